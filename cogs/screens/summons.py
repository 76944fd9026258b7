"""What someone is told when a lobby is waiting for them."""

from enum import IntEnum

from discord import ButtonStyle

from cogs.kit.layout import Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens import parts
from cogs.screens.aloud import aloud
from cogs.screens.lobby import CLOCKS, answer_buttons, invitation
from cogs.screens.matched import ready_button
from cogs.screens.notices import left_screen
from cogs.screens.viewer import Viewer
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
        where = "" if table.private else f" in <#{table.venue.channel}>"
        blocks = _text(why, table, viewer), _buttons(why, table), f"-# Table {table.id}{where}"
        layout = Layout(blocks, table.game.theme.accent)
    return aloud(layout, table.names) if viewer.listens else layout


def ping(why: Summons, table: Table, viewer: Viewer) -> str:
    how = f"Press **{_buttons(why, table)[0].label}** at table {table.id}."
    return f"<@{viewer.user}> {_text(why, table, viewer)} {how}"


def seat_lost(table: Table, viewer: Viewer) -> Layout:
    if table.matched:
        return left_screen(table, viewer)
    text = f"You no longer have a seat at table {table.id}, {table.game.title}. `/tables` shows what is open."
    return Layout((text,), table.game.theme.accent)


def _text(why: Summons, table: Table, viewer: Viewer) -> str:
    game, terms = parts.title(table), f"Clock: {CLOCKS[table.clock_in_force]}."
    match why:
        case Summons.CONFIRM | Summons.READY:
            assert table.roll_call is not None
            deadline = f"<t:{viewer.to_wall(table.roll_call)}:R>"
            if why is Summons.READY:
                return f"You've been matched for {game}. {terms} Time runs out {deadline}."
            return f"{game} is about to start. {terms} Confirm {deadline} to keep your seat."
        case Summons.FULL:
            return f"Your table of {game} is full."
        case Summons.JOINED:
            return f"A friend has joined your table of {game}."
        case Summons.HOSTING:
            return f"You are now the host of a table of {game}."
    return f"{escaped(table.player(table.host).name)} invites you to {game}. {terms}"


def _buttons(why: Summons, table: Table) -> tuple[Button, ...]:
    leave = Button("Leave", control_id("leave", table.id))
    match why:
        case Summons.CONFIRM:
            return Button("Confirm", control_id("confirm", table.id), ButtonStyle.success), leave
        case Summons.READY:
            return ready_button(table), leave
        case Summons.FULL | Summons.HOSTING | Summons.JOINED:
            return Button("Start", control_id("start", table.id), ButtonStyle.success), leave
    return answer_buttons(table)
