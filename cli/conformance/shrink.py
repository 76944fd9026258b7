"""Looks for fewer moves that show the same fault."""

import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from cli.conformance.finding import Finding, examine
from cli.conformance.walk import LONGEST_GAME, Deal, Position, Turn, random_turn
from cli.conformance.watchdog import Stuck
from engine.chance import QuickChance

SECONDS = 1.5
"""Of CPU time, for each way of looking."""
TRIES = 1500
OTHER_DEALS = 40


def shrunk(found: Finding) -> Finding:
    """Each way offers positions nearer the deal than the best so far. None proves it the nearest."""
    if isinstance(found.error, Stuck):
        return found  # Every try would take as long again.
    search = _Search(found)
    for way in (search.earlier, search.nearest, search.elsewhere, search.with_gaps):
        search.follow(way())
    return search.best


class _Search:
    def __init__(self, found: Finding) -> None:
        self.best = found

    def follow(self, way: Iterator[Position]) -> None:
        deadline = time.process_time() + SECONDS
        with suppress(Stuck):
            for at in islice(way, TRIES):
                if at.step < self.best.at.step:
                    found = examine(self.best.check, at)
                    if isinstance(found, Finding) and found.kind == self.best.kind:
                        self.best = found
                    elif isinstance(found, Finding) and isinstance(found.error, Stuck):
                        return
                if not self.best.at.step or time.process_time() > deadline:
                    return

    def earlier(self) -> Iterator[Position]:
        """The same game, stopped sooner: first by halves, in case it is long."""
        history, sound = self.best.at.history, -1
        while sound + 1 < self.best.at.step:
            middle = (sound + self.best.at.step) // 2 if sound >= 0 else 0
            yield history[middle]
            sound = sound if self.best.at.step == middle else middle
        yield from history[: self.best.at.step]

    def nearest(self) -> Iterator[Position]:
        """Every line of play from the same deal, shortest first."""
        queue, seen = [self.best.at.deal.start], set()
        for at in queue:
            if at.step + 1 >= self.best.at.step:
                return
            for turn in _legal(at):
                yield (after := at.then(turn))
                if _legal(after) and after.made.snapshot not in seen:
                    seen.add(after.made.snapshot)
                    queue.append(after)

    def elsewhere(self) -> Iterator[Position]:
        """Other deals, in which the cards may fall sooner."""
        game, seats = self.best.at.game, self.best.at.seats
        for seed in range(OTHER_DEALS):
            at, chance = Deal(game, seats, seed).start, QuickChance(LONGEST_GAME + seed)
            with suppress(Exception):  # Some other fault.
                while at.step < self.best.at.step:
                    yield at
                    at = at.then(random_turn(at.play, seats, chance))

    def with_gaps(self) -> Iterator[Position]:
        """The same moves with a run left out, and then any that are no longer legal."""
        size = self.best.at.step // 2
        while size:
            for start in count(0, size if size > self.best.at.seats else 1):
                history = self.best.at.history
                if start + size >= len(history):
                    break
                at = history[start]
                for turn in self.best.at.turns[start + size :]:
                    at = at.then(turn) if turn in _legal(at) else at
                yield at
            size = size // 2 if size > 2 * self.best.at.seats else size - 1


def _legal(at: Position) -> list[Turn]:
    try:
        return [(seat, move) for seat in range(at.seats) for move in at.play.moves(seat)]
    except Exception:  # Some other fault.
        return []
