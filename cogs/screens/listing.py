"""Other people's tables: a server's list of them, and the lobby that `/play` points to."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens import links, parts
from cogs.screens.fitting import shortened, small
from cogs.screens.lobby import clock_terms
from cogs.screens.result import NAME_IN_BRIEF
from cogs.words import tr, tr_n
from engine.hosting import lobby
from engine.hosting.clock import Clock
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.wording import count, listed

PAGE = 4
_CLOCKS = {
    Clock.LIVE: later("clock live"),
    Clock.RELAXED: later("clock relaxed"),
    Clock.SLOW: later("clock slow"),
    Clock.OFF: later("clock off"),
}


def listing_screen(tables: Sequence[Table], user: int, page: int, *, in_server: bool) -> Layout:
    """Lobbies that would take them come first, then games, then results, the newest of each on top."""
    ordered = sorted(tables, key=lambda table: (not lobby.would_seat(table, user), not table.open, -table.id))
    pages = -(-len(ordered) // PAGE)
    page = max(0, min(page, pages - 1))
    lobbies = sum(table.phase is Phase.LOBBY for table in tables)
    games = sum(table.open for table in tables) - lobbies
    turn = (
        Button(tr("Previous"), control_id("tables", page - 1), disabled=page == 0),
        Button(tr("Next"), control_id("tables", page + 1), disabled=page == pages - 1),
    )
    return Layout(
        (
            f"### {tr('Tables in this server') if in_server else tr('Tables in this chat')}",
            *(block for table in ordered[page * PAGE :][:PAGE] for block in _entry(table, user)),
            small(tr("{lobbies} waiting, {games} in play", lobbies=lobbies, games=games))
            + parts.page_number(page + 1, pages),
            turn if pages > 1 else (),
        )
    )


def already_waiting(theirs: Table, mine: Table) -> Layout:
    where = tr("table {table}", table=theirs.id)
    if theirs.venue != mine.venue:
        where = tr("table {table} in {place}", table=theirs.id, place=parts.place(theirs))
    terms = clock_terms(theirs.clock or theirs.usual_clock)
    join = Button(tr("Join"), control_id("switch", theirs.id, mine.id), ButtonStyle.primary)
    return Layout(
        (
            _who_waits(theirs, where),
            f"-# {terms} {tr('If you join, you leave your own lobby.')}",
            (join,),
        ),
        theirs.game.theme.accent,
    )


def _who_waits(table: Table, where: str) -> str:
    name, game = escaped(table.player(table.host).name), table.game.title
    if not table.people[1:]:
        return tr("{name} is already waiting to play {game}, at {where}.", name=name, game=game, where=where)
    return tr_n(
        "{name} is already waiting with {n} other to play {game}, at {where}.",
        "{name} is already waiting with {n} others to play {game}, at {where}.",
        len(table.people) - 1,
        name=name,
        game=game,
        where=where,
    )


def _entry(table: Table, user: int) -> Iterator[Block]:
    where = f" · {parts.place(table)}" if table.venue.guild else ""
    yield f"**{table.id}** {parts.title(table)} · {_people(table)}\n-# {_state(table)}{where}"
    row = [links.watch_button(table), *links.channel_button(table)]
    if lobby.would_seat(table, user):
        row.insert(0, Button(tr("Join"), control_id("join", table.id), ButtonStyle.primary))
    elif user in table.people and table.open:
        # To translators: a verb, on a button.
        row.insert(0, Button(tr("Open"), control_id("hand", table.id), ButtonStyle.primary))
    yield tuple(row)


def _people(table: Table) -> str:
    names = [player.name for player in table.players if player.user == table.host] or table.names
    host, rest = names[0], len(table.people) - 1
    name = escaped(shortened([host], NAME_IN_BRIEF)[0])
    return listed([name, count(rest, "other")]) if rest > 0 else name


def _state(table: Table) -> str:
    if table.phase is not Phase.LOBBY:
        return tr("in play") if table.open else tr("finished")
    seats = tr("lobby, {n} of {all} seats", n=len(table.people), all=table.game.players[-1])
    state = tr("lobby, invited only") if table.invited_only else seats
    return f"{state} · {tr(_CLOCKS[table.clock or table.usual_clock])}"
