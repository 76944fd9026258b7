"""What the suite found, in words for a designer."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from textwrap import fill, indent
from traceback import format_exception_only, format_list

from cli.conformance import watchdog
from cli.conformance.check import once
from cli.conformance.checks import FIRST
from cli.conformance.fault import Fault
from cli.conformance.finding import Finding
from cli.conformance.suite import Suite
from cli.conformance.walk import Turn
from cli.sources import games_frames
from engine.contract import AnyGame
from engine.wording import count, listed

WIDTH = 100
FRAMES = 4
MOST_MOVES = 300
"""That are printed in full."""
MOST_NAMED = 15


def written(turns: Sequence[Turn]) -> str:
    return ", ".join(f"{seat}: {move}" for seat, move in turns)


def read(typed: str) -> list[Turn]:
    """The reverse of `written`. Raises ValueError."""
    parts = (part.partition(":") for part in re.split(r",\s+(?=\d+\s*:)", typed) if part.strip())
    return [(int(seat), move.strip()) for seat, _, move in parts]


def unplayable(game: AnyGame, name: str, seats: Sequence[int], rounds: int | None) -> str:
    """Why it cannot be played to its end, or "" if it can."""
    suite = Suite(game, seats, FIRST, rounds=rounds)
    suite.run()
    return worded(suite, name) if suite.findings else ""


def worded(suite: Suite, name: str) -> str:
    """`name` is what the game is called on a command line, or "" if it cannot be."""
    parts = [_told(finding, name, suite) for finding in suite.findings]
    skipped = defaultdict(list)
    for result in suite.results:
        if not result.finding and (result.skipped or not result.tested.total()):
            skipped[result.skipped or "the games that were played gave nothing to test"].append(
                result.check.name
            )
    parts.append("\n".join(_skipped(names, why) for why, names in skipped.items()))
    left_out, failed = sum(map(len, skipped.values())), len(suite.findings)
    fewest, most = suite.seats[0], suite.seats[-1]
    players = count(most, "player") if fewest == most else f"{fewest} to {most} players"
    passed = count(len(suite.results) - left_out - failed, "check")
    parts.append(f"{suite.game.title}, with {players}: {passed} passed, {failed} failed, {left_out} skipped.")
    return "\n\n".join(filter(None, parts))


def _skipped(names: Sequence[str], why: str) -> str:
    which = listed(names) if len(names) <= MOST_NAMED else f"{len(names)} checks"
    return fill(f"Skipped {which}: {why}.", WIDTH, subsequent_indent="  ", break_on_hyphens=False)


def _told(finding: Finding, name: str, suite: Suite) -> str:
    body = "\n".join([*_trouble(finding), "", *_whereabouts(finding, name, suite)]).rstrip()
    return f"FAILED {finding.check.name}\n{indent(body, '  ')}"


def _trouble(finding: Finding) -> Iterator[str]:
    error = finding.error
    if isinstance(error, Fault):
        yield fill(error.complaint, WIDTH)
        yield from filter(None, [error.detail, *getattr(error, "__notes__", ())])
        return
    theirs = games_frames(error)
    if isinstance(error, watchdog.Stuck):
        yield f"The game's code ran for {watchdog.PATIENCE:g} seconds without returning. Is a loop endless?"
    else:
        yield (
            "The game's code raised an exception." if theirs else "Facedown cannot use what the game gave it."
        )
    yield "".join(format_list((theirs or finding.frames)[-FRAMES:])).rstrip()
    if isinstance(error, Exception):
        yield "".join(format_exception_only(error)).rstrip()


def _whereabouts(finding: Finding, name: str, suite: Suite) -> Iterator[str]:
    at, turns = finding.at, finding.at.turns
    again = ["facedown", "check", name, "--only", finding.check.name, "--seats", str(at.seats), "--seed"]
    options = "".join(f", {key}={value}" for key, value in at.deal.options.items())
    deal = f"Seed {at.deal.seed}, {count(at.seats, 'player')}{options}"
    if len(turns) > MOST_MOVES:
        yield f"{deal}, after {len(turns):,} moves, which end (seat: move):\n  {written(turns[-12:])}"
        again += [str(suite.seed), *(["--rounds", str(suite.rounds)] if suite.rounds else [])]
    elif turns:
        yield f"{deal}, after {count(len(turns), 'move')}, the fewest found (seat: move):\n  {written(turns)}"
        again += [str(at.deal.seed), "--moves", written(turns)]
    else:
        yield f"{deal}." if finding.check.sample is once else f"{deal}, before any move."
        again += [str(at.deal.seed), "--moves="]
    if name:
        yield "To see it again:"
        yield "  " + " ".join(map(_quoted, again))


def _quoted(word: str) -> str:
    """In double quotes where that is safe, since every shell reads those."""
    quoted = shlex.quote(word)
    return f'"{word}"' if quoted != word and not re.search(r'["$`\\!]', word) else quoted
