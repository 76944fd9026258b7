"""Someone's place in the queue, the line that asks for more players, and a server's settings for both."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import BRAND, Block, Button, Layout, RoleSelect, Select, control_id, worded
from cogs.kit.names import escaped
from cogs.screens.lobby import CLOCKS
from cogs.screens.parts import place
from cogs.screens.settings import settings_page
from cogs.words import tr
from engine.catalogue.hosted import hosted
from engine.hosting.clock import Clock
from engine.hosting.table import Table
from engine.language.catalogs import later
from engine.organising.seek import Seek, Stage, Ticket
from engine.wording import ordinal

GREETING = later("A game against someone in another server will be played here.")
REACHES = {"on": later("in any server"), "off": later("only here")}


def ticket_screen(ticket: Ticket) -> Layout:
    seek = ticket.seek
    blocks = _dropped(seek) if seek.dropped else _waiting(ticket) if seek.waiting else _seated(seek)
    return Layout(tuple(blocks), hosted()[seek.game].theme.accent if seek.game in hosted() else BRAND)


def left_screen() -> Layout:
    return Layout((tr("You've left the queue."),))


def moved_screen() -> Layout:
    return Layout(("-# " + tr("Your seek has moved to a newer message."),))


def lobby_instead(table: Table) -> Layout:
    waiting = tr(
        "{name} is already waiting to play {game}, at table {table} in {place}.",
        name=escaped(table.player(table.host).name),
        game=table.game.title,
        table=table.id,
        place=place(table),
    )
    return Layout(
        (
            waiting,
            f"-# {_clock(table.clock or table.usual_clock)} " + tr("If you join, you leave the queue."),
            (Button(tr("Join"), control_id("seek-join", table.id), ButtonStyle.primary),),
        ),
        table.game.theme.accent,
    )


def dropped_ping(seek: Seek) -> str:
    """In the open, where the reason may be nobody else's business."""
    return f"<@{seek.user}> {_no_longer(seek)} " + tr("`/seek` joins it again.")


def advertisement(seek: Seek, role: int) -> str:
    title = _title(seek)
    wanted = (
        tr("Someone is looking for a game of {game}.", game=title)
        if title
        else tr("Someone is looking for any game.")
    )
    return f"<@&{role}> {wanted} {_clock(seek.clock)} " + tr("`/seek` to play.")


def queue_settings(everywhere: bool, role: int | None, fix: str) -> Layout:
    return settings_page(
        tr("The queue"),
        tr(
            "Members who choose to can be matched with people in other servers."
            " Those games are played by DM under made-up names, and stay off this server's boards."
        ),
        Select.of(control_id("seek-reach"), tr("Seeks"), worded(REACHES), "on" if everywhere else "off"),
        tr("A role can be pinged when a `/seek` goes unanswered: in its channel, once an hour at most."),
        RoleSelect(control_id("seek-role"), tr("Role to ping: none"), role),
        fix and f"⚠️ {fix}",
    )


def _title(seek: Seek) -> str:
    return hosted().title(seek.game)


def _clock(clock: Clock) -> str:
    return tr("Clock: {clock}.", clock=tr(CLOCKS[clock]))


def _no_longer(seek: Seek) -> str:
    if title := _title(seek):
        return tr("You're no longer in the queue for a game of {game}.", game=title)
    return tr("You're no longer in the queue for any game.")


def _waiting(ticket: Ticket) -> Iterator[Block]:
    seek, title = ticket.seek, _title(ticket.seek)
    yield "### " + (tr("Looking for a game of {game}", game=title) if title else tr("Looking for any game"))
    where = tr("In every server.") if seek.everywhere else tr("In this server.")
    yield f"{where} {_clock(seek.clock)}"
    if seek.since > ticket.now:
        yield tr(
            "You've walked out on several games lately, so matching starts {when}.",
            when=f"<t:{round(seek.since)}:R>",
        )
    elif ticket.among > 1:
        yield tr(
            "You are {place} of {n} waiting. Near ratings meet first.",
            place=ordinal(ticket.place),
            n=ticket.among,
        )
    else:
        yield tr("Nobody else is waiting yet.")
    if seek.stage is Stage.OFFERED:
        yield tr("There is no match so far. Keep waiting, or play computers now.")
        yield (Button(tr("Play computers"), control_id("seek-computers"), ButtonStyle.success),)
    if seek.venue.guild:
        label, reach = (
            (tr("Only this server"), "here") if seek.everywhere else (tr("Try every server"), "everywhere")
        )
        yield (Button(label, control_id("seek-where", reach)),)
    yield (
        Button(tr("Refresh"), control_id("seek-show")),
        Button(tr("Leave the queue"), control_id("seek-leave")),
    )
    start = tr("I'll call you to press Ready.") if seek.clock.is_live else tr("A match starts at once.")
    lapses = tr("This lapses {when}, and `/seek` shows it again.", when=f"<t:{round(seek.until)}:R>")
    yield f"-# {start} {lapses}"


def _seated(seek: Seek) -> Iterator[Block]:
    yield tr("Your seek is over: you have a seat at table {table}.", table=str(seek.table))
    yield (Button(tr("Show the table"), control_id("hand", seek.table), ButtonStyle.primary),)


def _dropped(seek: Seek) -> Iterator[Block]:
    yield f"{_no_longer(seek)} {tr(seek.dropped)}"
    if seek.venue.guild:
        yield "-# " + tr("`/seek` in {channel} joins it again.", channel=f"<#{seek.venue.channel}>")
    else:
        yield "-# " + tr("`/seek` joins it again.")
