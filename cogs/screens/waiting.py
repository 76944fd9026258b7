"""What is said of a game that waits for days: absences, last calls, claims and the list of turns."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.kit.layout import MAX_TEXT, Button, Layout, button_rows, control_id
from cogs.kit.names import escaped
from cogs.screens import links, parts
from cogs.screens.aloud import aloud
from cogs.screens.viewer import Viewer
from engine.hosting import claims, patience
from engine.hosting.clock import Clock
from engine.hosting.hours import span
from engine.hosting.table import Phase, Player, Table
from engine.screen import who
from engine.wording import count, listed


def delay(table: Table, viewer: Viewer) -> str:
    """Why the game may stand still, and what can be done about it."""
    return _claim(table, viewer) or _absence(table)


def _absence(table: Table) -> str:
    away = {seat: each.hours.away_until for seat, each in enumerate(table.players) if each.on_leave}
    if not (away and patience.applies(table)):
        return ""
    last = max(away, key=away.__getitem__)
    others = f", and {count(len(away) - 1, 'other')} for less" if len(away) > 1 else ""
    return f"🌴 {who(last)} is away until <t:{away[last]}:f>{others}."


def _claim(table: Table, viewer: Viewer) -> str:
    waits = claims.awaited(table)
    late = [seat for seat in waits if table.players[seat].late and not table.players[seat].on_leave]
    if not late:
        return ""
    seat = min(late, key=lambda seat: (table.players[seat].user != viewer.user, waits[seat]))
    player, when = table.players[seat], f"<t:{viewer.to_wall(waits[seat])}:R>"
    if player.user == viewer.user:
        return f"⌛ Unless you move, the others can claim the game {'now' if player.gone else when}."
    if player.gone:
        return f"⌛ {who(seat)} is long gone, so the game can be claimed."
    return f"⌛ Unless {who(seat)} moves, the game can be claimed {when}."


def claim_button(table: Table, viewer: Viewer) -> tuple[Button, ...]:
    """It is there from the last call on, for a screen that changes only when it is tapped."""
    stayed = claims.stayed(table)
    offered = stayed if viewer.user is None else viewer.user in stayed
    warned = any(table.players[seat].warned for seat in claims.awaited(table))
    return (Button("Claim", control_id("claim", table.id), ButtonStyle.success),) * bool(offered and warned)


def banks(table: Table) -> str:
    """As they stood before the decision that is open."""
    if table.clock is not Clock.SLOW or table.phase is not Phase.PLAYING:
        return ""
    each = (f"{who(seat)} {span(player.bank)}" for seat, player in enumerate(table.players) if player.present)
    return f"Time in the bank, before this move: {' · '.join(each)}"


def last_call(table: Table, viewer: Viewer) -> str:
    allowance = _reader(table, viewer).allowance
    assert allowance is not None
    when = f"<t:{viewer.to_wall(allowance.ends)}:R>"
    stake = f"Time runs out {when}."
    if table.clock is Clock.OFF:
        stake = f"Unless you move, the others can claim the game {when}, and you will be placed last."
    text = f"Last call: it's your move in {table.game.title}, at table {table.id}. {stake}"
    return (text if viewer.listens else f"⏰ {text}") + links.in_text(viewer.link)


def last_call_ping(table: Table, viewer: Viewer) -> str:
    return f"<@{viewer.user}> {last_call(table, viewer)}"


def offer(table: Table, viewer: Viewer) -> Layout:
    alone = sum(player.present and not player.gone for player in table.players) == 1
    then = "Computers play it out at once" if alone else "A computer takes over, and the rest of you play on"
    terms = f"You can claim the game, which places them last. {then}."
    buttons = claim_button(table, viewer) + links.go_to_table(viewer.link)
    blocks = f"{_gone(table)} {terms}", buttons, f"-# Table {table.id}"
    layout = Layout(blocks, table.game.theme.accent)
    return aloud(layout, table.names) if viewer.listens else layout


def offer_ping(table: Table, viewer: Viewer) -> str:
    how = f"Press **Claim** at table {table.id} to place them last."
    return f"<@{viewer.user}> {_gone(table)} {how}{links.in_text(viewer.link)}"


def _gone(table: Table) -> str:
    names = listed(escaped(player.name) for player in table.players if player.gone)
    return f"{table.game.title} has waited days for {names}."


def turn_list(tables: Sequence[Table], viewer: Viewer) -> Layout:
    """The most urgent first."""
    tables = sorted(tables, key=lambda table: (_reader(table, viewer).due or float("inf"), table.id))
    heading = f"### {count(len(tables), 'table')} {'needs' if len(tables) == 1 else 'need'} you"
    full, brief = ([heading, *(_entry(each, viewer, named) for each in tables)] for named in (True, False))
    buttons = (
        Button(f"Table {table.id}", control_id("hand", table.id), ButtonStyle.primary, table.game.emoji)
        for table in tables
    )
    text = "\n".join(full if len("\n".join(full)) <= MAX_TEXT else brief)
    layout = Layout((text, *button_rows(buttons)))
    return aloud(layout, [name for table in tables for name in table.names]) if viewer.listens else layout


def _entry(table: Table, viewer: Viewer, named: bool) -> str:
    player, others = _reader(table, viewer), [user for user in table.people if user != viewer.user]
    rivals = [escaped(table.player(user).name) for user in others]
    rivals = rivals if len(rivals) <= 2 else [rivals[0], count(len(rivals) - 1, "other")]
    state = ["I played your last move"] * bool(player.missed)
    if player.due is not None:
        call = "**last call**" if player.warned else "your move"
        state.append(f"{call} · time runs out <t:{viewer.to_wall(player.due)}:R>")
    company = f", with {listed(rivals)}" if rivals and named else ""
    return f"**{table.id}** {parts.title(table)}{company}\n-# {' · '.join(state)}"


def _reader(table: Table, viewer: Viewer) -> Player:
    assert viewer.user is not None
    return table.player(viewer.user)
