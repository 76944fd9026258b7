"""The three ways of reading a screen. A game can leave out the parts that they look at."""

import re
from collections.abc import Iterator

from rich.cells import cell_len

from cli.conformance.check import Counts, check, ends, every
from cli.conformance.checks.screens import LONG_NAMES
from cli.conformance.fault import Fault, brief, require, require_within
from cli.conformance.walk import Position
from engine.screen import GLYPH, MAX_COLUMNS, Screen, named

GRID = re.compile(r"```|\||#| {3}")


def require_diagram_fits(screen: Screen) -> None:
    for line in named(screen.diagram, LONG_NAMES).splitlines():
        require_within(cell_len(line), MAX_COLUMNS, "A diagram", "columns", line)


@check(every(5, games=1), Counts.BOTH_ENDS)
def diagrams_fit_a_phone(at: Position) -> bool:
    for screen in at.screens:
        require_diagram_fits(screen)
    return any(screen.diagram for screen in at.screens)


@check(every(5, games=1), Counts.BOTH_ENDS)
def glances_score_every_seat(at: Position) -> bool:
    for screen in at.screens:
        if glance := screen.glance:
            require(len(glance.scores) in (0, at.seats), "A glance does not score every seat.")
            require("\n" not in glance.progress + glance.news + glance.prompt, "A glance has a line break.")
            require(glance.prompt or not (screen.prompt and screen.choices), "A glance has no prompt.")
    return any(screen.glance for screen in at.screens)


def _read_aloud(at: Position) -> Iterator[str]:
    """Everything of the game's that is said in Sentences, other than refusals."""
    game = at.game
    for screen in at.screens:
        if screen.spoken:
            yield from (screen.spoken.board, screen.spoken.hand, screen.spoken.prompt, screen.counts)
        yield from (choice.spoken or choice.label for choice in screen.choices)
        yield from (screen.reckoning.why, *screen.reckoning.scores) if screen.reckoning else ()
    if (seat := at.awaited) is not None:
        view = at.play.view(seat)
        yield at.chance().pick(at.play.suggestions(seat)).label
        yield game.opponent.reason(view, game.opponent.normal(view, at.chance()))
    yield from (line.text for each in at.history[-5:] for line in each.made.lines)
    yield from (tip.text for tip in game.lesson.tips)


@check(every(5, games=1), Counts.BOTH_ENDS)
def sentences_are_only_words(at: Position) -> bool:
    if not at.play.screen(at.seat).spoken:
        return False
    for text in _read_aloud(at):
        require(not GLYPH.search(text), "A screen reader would meet a glyph.", text)
        require(not GRID.search(text), "A screen reader would meet a grid.", text)
    return True


@check(every(5, games=1), Counts.BOTH_ENDS)
def spoken_labels_differ(at: Position) -> bool:
    spoken = [screen for screen in at.screens if screen.spoken]
    for screen in spoken:
        labels = [(choice.spoken or choice.label, choice.detail) for choice in screen.choices]
        if len(set(labels)) != len(labels):
            raise Fault("Two choices sound alike.", brief(max(labels, key=labels.count)[0]))
    return bool(spoken)


@check(ends(2), Counts.BOTH_ENDS)
def results_say_why(at: Position) -> bool:
    screen = at.play.screen(None)
    if at.play.waiting or not screen.glance:
        return False
    if not screen.reckoning:
        raise Fault("A result has no reckoning.")
    require(screen.reckoning.why, "A result does not say why.")
    require(sum(map(bool, screen.reckoning.scores)) == at.seats, "A score is not broken down.")
    return True
