"""The conformance suite: all that a game must do for the bot to host it. `facedown check` runs it."""

from cli.conformance.report import worded
from cli.conformance.suite import Suite
from cli.sources import reference
from engine.contract import AnyGame

__all__ = ["assert_conforms"]


def assert_conforms(game: AnyGame, seats: int | None = None, rounds: int | None = None) -> None:
    """For a game's own tests. It fails with the report that `facedown check` would print."""
    __tracebackhide__ = True
    suite = Suite(game, game.seats if seats is None else [seats], rounds=rounds)
    suite.run()
    if suite.findings:
        raise AssertionError(f"{game.title} does not conform.\n\n{worded(suite, reference(game))}")
