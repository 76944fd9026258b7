"""What someone is told when a lobby is waiting for them."""

from enum import IntEnum

from discord import ButtonStyle

from cogs.kit.layout import Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens import parts
from cogs.screens.aloud import aloud
from cogs.screens.fitting import small
from cogs.screens.lobby import answer_buttons, clock_terms, invitation
from cogs.screens.matched import ready_button
from cogs.screens.notices import left_screen
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.hosting.table import Table


class Summons(IntEnum):
    """The numbers are stored with the messages."""

    CHALLENGE = 1
    REMATCH = 2
    CONFIRM = 3
    FULL = 4
    HOSTING = 5
    READY = 6
    JOINED = 7


def by_dm(why: Summons, table: Table, viewer: Viewer) -> Layout:
    if why is Summons.REMATCH:
        layout = invitation(table)
    else:
        where = parts.label(table) if table.private else parts.whereabouts(table)
        blocks = _text(why, table, viewer), _buttons(why, table), small(where)
        layout = Layout(blocks, table.game.theme.accent)
    return aloud(layout, table.names) if viewer.listens else layout


def ping(why: Summons, table: Table, viewer: Viewer) -> str:
    how = tr("Press **{button}** at table {table}.", button=_buttons(why, table)[0].label, table=table.id)
    return f"<@{viewer.user}> {_text(why, table, viewer)} {how}"


def seat_lost(table: Table, viewer: Viewer) -> Layout:
    if table.matched:
        return left_screen(table, viewer)
    text = tr(
        "You no longer have a seat at table {table}, {game}. `/tables` shows what is open.",
        table=table.id,
        game=table.game.title,
    )
    return Layout((text,), table.game.theme.accent)


def _text(why: Summons, table: Table, viewer: Viewer) -> str:
    game, terms = parts.title(table), clock_terms(table.clock_in_force)
    match why:
        case Summons.CONFIRM | Summons.READY:
            assert table.roll_call is not None
            when = f"<t:{viewer.to_wall(table.roll_call)}:R>"
            if why is Summons.READY:
                return tr(
                    "You've been matched for {game}. {terms} Time runs out {when}.",
                    game=game,
                    terms=terms,
                    when=when,
                )
            return tr(
                "{game} is about to start. {terms} Confirm {when} to keep your seat.",
                game=game,
                terms=terms,
                when=when,
            )
        case Summons.FULL:
            return tr("Your table of {game} is full.", game=game)
        case Summons.JOINED:
            return tr("A friend has joined your table of {game}.", game=game)
        case Summons.HOSTING:
            return tr("You are now the host of a table of {game}.", game=game)
    return tr(
        "{name} invites you to {game}. {terms}",
        name=escaped(table.player(table.host).name),
        game=game,
        terms=terms,
    )


def _buttons(why: Summons, table: Table) -> tuple[Button, ...]:
    leave = Button(tr("Leave"), control_id("leave", table.id))
    match why:
        case Summons.CONFIRM:
            return Button(tr("Confirm"), control_id("confirm", table.id), ButtonStyle.success), leave
        case Summons.READY:
            return ready_button(table), leave
        case Summons.FULL | Summons.HOSTING | Summons.JOINED:
            return Button(tr("Start"), control_id("start", table.id), ButtonStyle.success), leave
    return answer_buttons(table)
