"""What is said of a game that waits for days: absences, last calls, claims and the list of turns."""

import math
from collections.abc import Sequence

from discord import ButtonStyle

from cogs.kit.layout import Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens import links, parts, situation
from cogs.screens.aloud import aloud
from cogs.screens.fitting import small
from cogs.screens.viewer import Viewer
from cogs.words import tr, tr_n
from engine.hosting import claims, patience
from engine.hosting.clock import Clock
from engine.hosting.hours import span
from engine.hosting.table import Phase, Player, Table
from engine.screen import who
from engine.wording import count, listed

LISTED_IN_FULL = 4


def delay(table: Table, viewer: Viewer) -> str:
    """Why the game may stand still, and what can be done about it."""
    return _claim(table, viewer) or _absence(table)


def _absence(table: Table) -> str:
    away = {seat: each.hours.away_until for seat, each in enumerate(table.players) if each.on_leave}
    if not (away and patience.applies(table)):
        return ""
    last = max(away, key=away.__getitem__)
    name, when = who(last), f"<t:{away[last]}:f>"
    if len(away) == 1:
        return "🌴 " + tr("{name} is away until {when}.", name=name, when=when)
    return "🌴 " + tr_n(
        "{name} is away until {when}, and {n} other for less.",
        "{name} is away until {when}, and {n} others for less.",
        len(away) - 1,
        name=name,
        when=when,
    )


def _claim(table: Table, viewer: Viewer) -> str:
    waits = claims.awaited(table)
    late = [seat for seat in waits if table.players[seat].late and not table.players[seat].on_leave]
    if not late:
        return ""
    seat = min(late, key=lambda seat: (table.players[seat].user != viewer.user, waits[seat]))
    player, when = table.players[seat], f"<t:{viewer.to_wall(waits[seat])}:R>"
    if player.user == viewer.user and player.gone:
        return "⌛ " + tr("Unless you move, the others can claim the game now.")
    if player.user == viewer.user:
        return "⌛ " + tr("Unless you move, the others can claim the game {when}.", when=when)
    if player.gone:
        return "⌛ " + tr("{name} is long gone, so the game can be claimed.", name=who(seat))
    return "⌛ " + tr("Unless {name} moves, the game can be claimed {when}.", name=who(seat), when=when)


def claim_button(table: Table, viewer: Viewer) -> tuple[Button, ...]:
    """It is there from the last call on, for a screen that changes only when it is tapped."""
    if not any(table.players[seat].warned for seat in claims.awaited(table)):
        return ()
    stayed = claims.stayed(table)
    offered = stayed if viewer.user is None else viewer.user in stayed
    # To translators: a short button, to claim the win from a player who has gone.
    return (Button(tr("Claim"), control_id("claim", table.id), ButtonStyle.success),) * bool(offered)


def banks(table: Table) -> str:
    """As they stood before the decision that is open."""
    if table.clock is not Clock.SLOW or table.phase is not Phase.PLAYING:
        return ""
    each = (f"{who(seat)} {span(player.bank)}" for seat, player in enumerate(table.players) if player.present)
    return tr("Time in the bank, before this move: {times}", times=" · ".join(each))


def last_call(table: Table, viewer: Viewer) -> str:
    allowance = _reader(table, viewer).allowance
    assert allowance is not None
    when = f"<t:{viewer.to_wall(allowance.ends)}:R>"
    stake = tr("Time runs out {when}.", when=when)
    if table.clock is Clock.OFF:
        stake = tr(
            "Unless you move, the others can claim the game {when}, and you will be placed last.", when=when
        )
    text = tr(
        "Last call: it's your move in {game}, at table {table}. {stake}",
        game=table.game.title,
        table=table.id,
        stake=stake,
    )
    return (text if viewer.listens else f"⏰ {text}") + links.in_text(viewer.link)


def last_call_ping(table: Table, viewer: Viewer) -> str:
    return f"<@{viewer.user}> {last_call(table, viewer)}"


def offer(table: Table, viewer: Viewer) -> Layout:
    alone = sum(player.present and not player.gone for player in table.players) == 1
    then = (
        tr("Computers play it out at once.")
        if alone
        else tr("A computer takes over, and the rest of you play on.")
    )
    terms = f"{tr('You can claim the game, which places them last.')} {then}"
    buttons = claim_button(table, viewer) + links.go_to_table(viewer.link)
    blocks = f"{_gone(table)} {terms}", buttons, small(parts.label(table))
    layout = Layout(blocks, table.game.theme.accent)
    return aloud(layout, table.names) if viewer.listens else layout


def offer_ping(table: Table, viewer: Viewer) -> str:
    how = tr("Press **Claim** at table {table} to place them last.", table=table.id)
    return f"<@{viewer.user}> {_gone(table)} {how}{links.in_text(viewer.link)}"


def _gone(table: Table) -> str:
    names = listed(escaped(player.name) for player in table.players if player.gone)
    return tr("{game} has waited days for {names}.", game=table.game.title, names=names)


def turn_list(tables: Sequence[Table], viewer: Viewer) -> Layout:
    """The most urgent first. A long list has a line for each."""
    tables = sorted(tables, key=lambda table: (_reader(table, viewer).due or math.inf, table.id))
    heading = "### " + tr_n("{n} table needs you", "{n} tables need you", len(tables))
    few = len(tables) <= LISTED_IN_FULL
    entries = ((_entry if few or viewer.listens else _brief_entry)(table, viewer) for table in tables)
    across = 2 if few else 3
    buttons = [
        Button(parts.label(it) if few else f"#{it.id}", control_id("hand", it.id), ButtonStyle.primary)
        for it in tables
    ]
    rows = (tuple(buttons[start : start + across]) for start in range(0, len(buttons), across))
    layout = Layout((heading, *entries, *rows), boxed=few)
    return aloud(layout, [name for table in tables for name in table.names]) if viewer.listens else layout


def _entry(table: Table, viewer: Viewer) -> str:
    player = _reader(table, viewer)
    rivals = [escaped(table.player(user).name) for user in table.people if user != viewer.user]
    rival, *others = rivals or [""]
    names = listed([rival, count(len(others), "other")]) if others else rival
    company = tr("with {names}", names=names) if rivals else tr("with computers")
    state = [tr("I played your last move")] * bool(player.missed)
    if player.due is not None:
        call = tr("**last call**") if player.warned else tr("your move")
        state.append(f"{call} · {situation.runs_out(viewer.to_wall(player.due))}")
    return f"**{table.id}** {table.game.emoji} {table.game.title}, {company}\n-# {' · '.join(state)}"


def _brief_entry(table: Table, viewer: Viewer) -> str:
    player = _reader(table, viewer)
    news = (
        tr("**last call**") if player.warned else tr("I played for you") if player.missed else tr("your move")
    )
    due = "" if player.due is None else f" · <t:{viewer.to_wall(player.due)}:R>"
    return f"-# **{table.id}** {table.game.emoji} {news}{due}"


def _reader(table: Table, viewer: Viewer) -> Player:
    assert viewer.user is not None
    return table.player(viewer.user)
