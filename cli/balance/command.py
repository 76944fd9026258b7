"""Runs a study, once the game is known to end."""

import sys
from collections.abc import Sequence

from rich.console import Console
from rich.progress import Progress

from cli.balance import report
from cli.balance.measure import Study
from cli.conformance import report as faults
from cli.conformance.checks import FIRST
from cli.conformance.suite import Suite


def run(study: Study, name: str, seats: Sequence[int], seconds: float, *, json: bool) -> bool:
    """Whether the game could be played."""
    suite = Suite(study.game, seats, FIRST, rounds=1)
    suite.run()
    if suite.findings:
        print(faults.worded(suite, name), file=sys.stderr)
        return False
    console, balances = Console(stderr=True), []
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        for number in progress.track(seats, description=study.game.title):
            balances.append(study.balance(number, seconds / len(seats)))
    print((report.as_json if json else report.worded)(study, balances))
    return True
