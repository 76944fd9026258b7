"""A game that is over: its result, or why it has none."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, control_id
from cogs.screens import lesson, parts, result
from cogs.screens.daily import board_button
from cogs.screens.records import check_button, record_button, replay_button
from cogs.screens.tournaments.words import standings_button
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.hosting.modes import mode_of
from engine.hosting.table import Kind, Phase, Table


class _Ending(NamedTuple):
    screen: Callable[[Table, Viewer], Iterable[Block]]
    onward: Callable[[Table, Viewer], Iterable[Button]]
    """What to do next."""


def _next_game(table: Table, viewer: Viewer) -> Iterator[Button]:
    welcome = table.people if viewer.user is None else viewer.user in table.people
    if table.fixture:
        yield standings_button(table.fixture.tournament)
    elif welcome and not table.open:
        yield Button(tr("Rematch"), control_id("rematch", table.id), ButtonStyle.success)


_ENDINGS = {
    Kind.GAME: _Ending(result.ending, _next_game),
    Kind.LESSON: _Ending(lesson.ending, lesson.onward),
    Kind.DAILY: _Ending(result.ending, lambda table, _: [board_button(table.day)]),
}


def closing_screen(table: Table, viewer: Viewer) -> Iterator[Block]:
    ending = _ENDINGS[table.kind]
    if table.phase is Phase.ENDED:
        yield f"### {parts.title(table)}"
        yield tr("This table has closed. {why}", why=tr(table.ending))
        yield viewer.note
    else:
        yield from ending.screen(table, viewer)
    yield from _buttons(table, tuple(ending.onward(table, viewer)))
    yield _footer(table, viewer)


def _buttons(table: Table, onward: tuple[Button, ...]) -> Iterator[Block]:
    """With a record they take two rows of a phone."""
    deal, about = table.deal, (parts.details_button(table), parts.rules_button(table))
    if deal and deal.outcome and mode_of(table).keeps_result:
        yield *onward, replay_button(table.id, deal.number), check_button(table.id, deal.number)
        yield *about, record_button(table.id, deal.number)
    elif deal:
        yield *onward, *about


def _footer(table: Table, viewer: Viewer) -> str:
    """The seed takes the seal's place under a picture, since the one gives the other."""
    seed = parts.revealed_seed(table)
    if not seed or viewer.listens or not (viewer.user is None or table.private):
        return parts.footer(table, viewer)
    if viewer.glances:
        where = parts.with_stakes(f"-# {parts.label(table)} · {table.game.title}", table, viewer)
        return f"{where} · {tr('seed {seed}', seed=seed)}"
    return f"{parts.footer(table, viewer)}\n-# {tr('seed {seed}', seed=seed)}"
