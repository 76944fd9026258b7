"""The same seed and moves always give the same game. Replays, restarts and fair deals all depend on it."""

import random
import sys
from collections.abc import Callable
from datetime import date
from types import FrameType

from cli.conformance import witness
from cli.conformance.check import DEALS, Counts, check, ends, every
from cli.conformance.fault import Fault, difference, require_same
from cli.conformance.walk import Position
from cli.sources import reference
from engine.chance import SecretChance
from engine.contract import AnyGame

_SHARED_GENERATOR = vars(random)["_inst"]
_PASSED_THROUGH = {"random", "secrets", "uuid", "datetime"}


@check(every(1, DEALS))
def all_chance_is_the_seeds(at: Position) -> None:
    """Calls are watched for, since a clock or a coin often gives the same answer twice."""
    rules, deal = at.game.rules, at.deal
    state = at.before.fresh().state if at.before else None
    chance = SecretChance(deal.secret, f"step {at.step}")

    def again() -> None:
        nonlocal state
        if at.turn:
            rules.apply(state, *at.turn, chance)
        else:
            state, _ = rules.setup(at.seats, dict(deal.options), chance)
        for seat in rules.waiting(state)[:1]:
            rules.legal(state, seat)
        rules.outcome(state)

    if at.seats != at.game.seats[0] and at.step:
        again()  # Watching is slow, and one player count meets nearly all the code.
    elif outside := _outside_calls(again):
        complaint = "The rules take chance from outside. Use only the `chance` that they are handed."
        raise Fault(complaint, outside[0])
    redone = at.fresh()
    redone.state = state
    complaint = (
        "The same seed and moves give a different game: the rules depend on something outside the state."
    )
    require_same(at.play.state, redone.copy().state, complaint, "state")


def _outside_calls(task: Callable[[], None]) -> list[str]:
    found, profiler = [], sys.getprofile()

    def watch(frame: FrameType, event: str, called: object) -> None:
        if event == "c_call" and (source := _source(called)):
            while frame.f_back and frame.f_globals.get("__name__") in _PASSED_THROUGH:
                frame = frame.f_back
            if not frame.f_globals.get("__name__", "").startswith("logging"):
                found.append(f'File "{frame.f_code.co_filename}", line {frame.f_lineno}, uses {source}.')

    sys.setprofile(watch)
    try:
        task()
    finally:
        sys.setprofile(profiler)
    return found


def _source(called: object) -> str:
    owner, name = getattr(called, "__self__", None), getattr(called, "__name__", "")
    if owner is _SHARED_GENERATOR:
        return "the `random` module"
    if name == "urandom":
        return "the system's randomness"
    dated = name in ("now", "utcnow", "today") and isinstance(owner, type) and issubclass(owner, date)
    return "the clock" if dated or owner is sys.modules["time"] else ""


def _no_name(game: AnyGame) -> str:
    return "" if reference(game) else "no module holds the game, so another process cannot load it"


@check(ends(2), Counts.BOTH_ENDS, enough=6, lacks=_no_name)
def another_process_plays_the_same_game(at: Position) -> bool:
    first, *others = witness.accounts(reference(at.game), at)
    for other in others:
        for one, another in zip(first, other, strict=False):
            if one != another:
                raise Fault(
                    "The same seed and moves give a different game in another process. That is nearly always"
                    " the order of a set, or `hash`: sort a set before going through it.",
                    difference(one, another, "game"),
                )
    return bool(first)
