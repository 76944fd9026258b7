"""`facedown check`: its arguments, its progress bar and its report."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from rich.console import Console
from rich.progress import Progress

from cli.arguments import BadArgument
from cli.conformance import report
from cli.conformance.check import Check
from cli.conformance.checks import CHECKS
from cli.conformance.fault import brief
from cli.conformance.suite import Suite
from cli.conformance.walk import Deal, Position
from cli.conformance.watchdog import Stuck, watching
from engine.screen import named
from engine.wording import listed, tidy


def checks_named(typed: Sequence[str]) -> Sequence[Check]:
    known = {check.name: check for check in CHECKS}
    names = ["-".join(tidy(each).replace("_", " ").split()) for each in typed]
    for name in names:
        if name not in known:
            near = listed(get_close_matches(name, known, cutoff=0), "or")
            raise BadArgument(f"There is no check called {name!r}. Did you mean {near}?")
    return [check for check in CHECKS if check.name in names or not names]


def position(deal: Deal, typed: str) -> Position:
    """Only the last move may break the game, since that is what there is to see."""
    try:
        turns = report.read(typed)
    except ValueError:
        raise BadArgument('Give each move after its seat, such as --moves "0: H3, 1: L2".') from None
    at = deal.start
    for seat, move in turns:
        try:
            with watching():
                legal = at.play.moves(seat) if seat in range(deal.seats) else []
        except (Exception, Stuck):
            return at
        if move not in legal:
            raise BadArgument(
                f"Move {at.step + 1} is not legal: seat {seat} has {brief(legal)}, not {move!r}."
            )
        at = at.then((seat, move))
    return at


def run(suite: Suite, name: str, at: Position | None) -> bool:
    """Whether the game passes."""
    if at:
        suite.replay(at)
        if not any(isinstance(finding.error, Stuck) for finding in suite.findings):
            _print_game(at)
    else:
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task(suite.game.title, total=len(suite.seats))
            suite.run(after_each=lambda: progress.advance(task))
    print(report.worded(suite, name))
    return not suite.findings


def _print_game(at: Position) -> None:
    """As far as it goes. The report says why it goes no further."""
    names = [f"Seat {seat}" for seat in range(at.seats)]
    with suppress(Exception):
        for each in at.history:
            print(f"{each.step}. {report.written([each.turn])}" if each.turn else "The deal")
            for line in each.made.lines:
                only = "" if line.audience is None else f" (told only to seats {list(line.audience)})"
                print(f"     {named(line.text, names)}{only}")
        print(f"The state is now {at.play.state}")
    print()
