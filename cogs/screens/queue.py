"""Someone's place in the queue, the line that asks for more players, and a server's settings for both."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import BRAND, Block, Button, Layout, RoleSelect, Select, control_id
from cogs.kit.names import escaped
from cogs.screens.lobby import CLOCKS
from cogs.screens.parts import place
from cogs.screens.settings import settings_page
from engine.catalogue import GAMES
from engine.hosting.table import Table
from engine.organising.seek import Seek, Stage, Ticket
from engine.wording import ordinal

LEFT = Layout(("You've left the queue.",))
MOVED = Layout(("-# Your seek has moved to a newer message.",))
GREETING = "A game against someone in another server will be played here."
REACHES = {"on": "in any server", "off": "only here"}


def ticket_screen(ticket: Ticket) -> Layout:
    seek = ticket.seek
    blocks = _dropped(seek) if seek.dropped else _waiting(ticket) if seek.waiting else _seated(seek)
    return Layout(tuple(blocks), GAMES[seek.game].theme.accent if seek.game in GAMES else BRAND)


def lobby_instead(table: Table) -> Layout:
    host, clock = escaped(table.player(table.host).name), CLOCKS[table.clock or table.usual_clock]
    return Layout(
        (
            f"{host} is already waiting to play {table.game.title}, at table {table.id} in {place(table)}.",
            f"-# Clock: {clock}. If you join, you leave the queue.",
            (Button("Join", control_id("seek-join", table.id), ButtonStyle.primary),),
        ),
        table.game.theme.accent,
    )


def dropped_ping(seek: Seek) -> str:
    """In the open, where the reason may be nobody else's business."""
    return f"<@{seek.user}> You're no longer in the queue for {_game(seek)}. `/seek` joins it again."


def advertisement(seek: Seek, role: int) -> str:
    return f"<@&{role}> Someone is looking for {_game(seek)}. Clock: {CLOCKS[seek.clock]}. `/seek` to play."


def queue_settings(everywhere: bool, role: int | None, fix: str) -> Layout:
    return settings_page(
        "The queue",
        "Members who choose to can be matched with people in other servers."
        " Those games are played by DM under made-up names, and stay off this server's boards.",
        Select.of(control_id("seek-reach"), "Seeks", REACHES, "on" if everywhere else "off"),
        "A role can be pinged when a `/seek` goes unanswered: in its channel, once an hour at most.",
        RoleSelect(control_id("seek-role"), "Role to ping: none", role),
        fix and f"⚠️ {fix}",
    )


def _game(seek: Seek) -> str:
    return f"a game of {GAMES[seek.game].title}" if seek.game in GAMES else "any game"


def _waiting(ticket: Ticket) -> Iterator[Block]:
    seek = ticket.seek
    yield f"### Looking for {_game(seek)}"
    yield f"{'In every server' if seek.everywhere else 'In this server'}. Clock: {CLOCKS[seek.clock]}."
    if seek.since > ticket.now:
        yield f"You've walked out on several games lately, so matching starts <t:{round(seek.since)}:R>."
    elif ticket.among > 1:
        yield f"You are {ordinal(ticket.place)} of {ticket.among} waiting. Near ratings meet first."
    else:
        yield "Nobody else is waiting yet."
    if seek.stage is Stage.OFFERED:
        yield "There is no match so far. Keep waiting, or play computers now."
        yield (Button("Play computers", control_id("seek-computers"), ButtonStyle.success),)
    if seek.venue.guild:
        label, reach = ("Only this server", "here") if seek.everywhere else ("Try every server", "everywhere")
        yield (Button(label, control_id("seek-where", reach)),)
    yield Button("Refresh", control_id("seek-show")), Button("Leave the queue", control_id("seek-leave"))
    start = "I'll call you to press Ready" if seek.clock.is_live else "A match starts at once"
    yield f"-# {start}. This lapses <t:{round(seek.until)}:R>, and `/seek` shows it again."


def _seated(seek: Seek) -> Iterator[Block]:
    yield f"Your seek is over: you have a seat at table {seek.table}."
    yield (Button("Show the table", control_id("hand", seek.table), ButtonStyle.primary),)


def _dropped(seek: Seek) -> Iterator[Block]:
    yield f"You're no longer in the queue for {_game(seek)}. {seek.dropped}"
    yield f"-# `/seek`{f' in <#{seek.venue.channel}>' if seek.venue.guild else ''} joins it again."
