"""Other people's tables: a server's list of them, and the lobby that `/play` points to."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens import links, parts
from cogs.screens.fitting import shortened
from cogs.screens.lobby import CLOCKS
from cogs.screens.result import NAME_IN_BRIEF
from engine.hosting import lobby
from engine.hosting.table import Phase, Table
from engine.wording import count

PAGE = 4


def listing_screen(tables: Sequence[Table], user: int, page: int, *, in_server: bool) -> Layout:
    """Lobbies that would take them come first, then games, then results, the newest of each on top."""
    ordered = sorted(tables, key=lambda table: (not lobby.would_seat(table, user), not table.open, -table.id))
    pages = -(-len(ordered) // PAGE)
    page = max(0, min(page, pages - 1))
    lobbies = sum(table.phase is Phase.LOBBY for table in tables)
    games = sum(table.open for table in tables) - lobbies
    turn = (
        Button("Previous", control_id("tables", page - 1), disabled=page == 0),
        Button("Next", control_id("tables", page + 1), disabled=page == pages - 1),
    )
    return Layout(
        (
            f"### Tables in this {'server' if in_server else 'chat'}",
            *(block for table in ordered[page * PAGE :][:PAGE] for block in _entry(table, user)),
            f"-# {lobbies} waiting, {games} in play"
            + (f" · page {page + 1} of {pages}" if pages > 1 else ""),
            turn if pages > 1 else (),
        )
    )


def already_waiting(theirs: Table, mine: Table) -> Layout:
    host = escaped(theirs.player(theirs.host).name)
    others = f" with {count(len(theirs.people) - 1, 'other')}" if theirs.people[1:] else ""
    where = "" if theirs.venue == mine.venue else f" in {parts.place(theirs)}"
    join = Button("Join", control_id("switch", theirs.id, mine.id), ButtonStyle.primary)
    return Layout(
        (
            f"{host} is already waiting{others} to play {theirs.game.title}, at table {theirs.id}{where}.",
            f"-# Clock: {CLOCKS[theirs.clock or theirs.usual_clock]}. If you join, you leave your own lobby.",
            (join,),
        ),
        theirs.game.theme.accent,
    )


def _entry(table: Table, user: int) -> Iterator[Block]:
    where = f" · {parts.place(table)}" if table.venue.guild else ""
    yield f"**{table.id}** {parts.title(table)} · {_people(table)}\n-# {_state(table)}{where}"
    row = [links.watch_button(table), *links.channel_button(table)]
    if lobby.would_seat(table, user):
        row.insert(0, Button("Join", control_id("join", table.id), ButtonStyle.primary))
    elif user in table.people and table.open:
        row.insert(0, Button("Open", control_id("hand", table.id), ButtonStyle.primary))
    yield tuple(row)


def _people(table: Table) -> str:
    names = [player.name for player in table.players if player.user == table.host] or table.names
    host, rest = names[0], len(table.people) - 1
    others = f" and {count(rest, 'other')}" if rest > 0 else ""
    return escaped(shortened([host], NAME_IN_BRIEF)[0]) + others


def _state(table: Table) -> str:
    if table.phase is not Phase.LOBBY:
        return "in play" if table.open else "finished"
    seats = "invited only" if table.invited_only else f"{len(table.people)} of {table.game.players[-1]} seats"
    return f"lobby, {seats} · clock {table.clock or table.usual_clock}"
