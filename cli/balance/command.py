"""Runs a study, once the game is known to end."""

import sys
from collections.abc import Sequence

from rich.console import Console
from rich.progress import Progress

from cli.balance import report
from cli.balance.measure import Study
from cli.conformance.report import unplayable


def run(study: Study, name: str, seats: Sequence[int], seconds: float, *, json: bool) -> bool:
    """Whether the game could be played."""
    if faults := unplayable(study.game, name, seats, rounds=1):
        print(faults, file=sys.stderr)
        return False
    console, balances = Console(stderr=True), []
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        for number in progress.track(seats, description=study.game.title):
            balances.append(study.balance(number, seconds / len(seats)))
    print((report.as_json if json else report.worded)(study, balances))
    return True
