"""Computer players for any game, which know only its rules and who is ahead."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from math import log, sqrt
from typing import Generic

from engine.chance import Chance
from engine.contract import Move, Rules, S, V
from engine.opponents.search import Search
from engine.words import tr

# Imagined moves, which cost much the same in a long game as in a short one.
EASY, NORMAL, HARD = 100, 700, 12_000
WHIMS = 2
"""`easy` makes one move in this many without thinking."""
NEAREST, HORIZON = 2, 40
"""The fewest and most replies after which an imagined game is judged by who is ahead."""
WIDE = 12
"""An imagined move costs about twice as much where there are this many to choose from."""
CLEAR_LEAD = 2
"""A lead of this much counts for half of what any lead can."""
CURIOSITY = 0.7


@dataclass(frozen=True)
class Searcher(Generic[S, V]):
    """Imagines what is hidden with `sample`, so neither its choice nor its work depends on the truth."""

    rules: Rules[S, V]
    lead: Callable[[S, int], float]
    """How far a seat is ahead in a state, finished or not."""

    def easy(self, view: V, chance: Chance) -> Move:
        if chance.below(WHIMS) == 0:
            return chance.pick(self.rules.moves(view))
        return self._best(view, chance, EASY)

    def normal(self, view: V, chance: Chance) -> Move:
        return self._best(view, chance, NORMAL)

    def hard(self, view: V, chance: Chance, iterations: int = HARD) -> Move:
        """It also learns, as it searches, what each seat does best with what that seat can see."""
        return self._best(view, chance, iterations, _Habits(self.rules, self._worth))

    def reason(self, view: V, move: Move) -> str:
        return tr("It did best when the computer played on from here.")

    def _best(self, view: V, chance: Chance, steps: int, habits: "_Habits[S, V] | None" = None) -> Move:
        moves = _varied(self.rules.moves(view), chance)
        steps = steps * WIDE // (WIDE + len(moves))
        # Halving tries each move at least twice on average, so many moves mean a nearer horizon, then fewer.
        moves = moves[: max(2, steps // (2 * (NEAREST + 1)))]
        horizon, deepest = max(NEAREST, min(HORIZON, steps // (2 * len(moves)) - 1)), 0

        def stop(state: S, seat: int, depth: int) -> bool:
            nonlocal deepest
            deepest = max(deepest, min(depth + 1, horizon))
            return depth >= horizon

        search = Search(
            self.rules, habits.choose if habits else None, habits.learn if habits else self._worth, stop
        )
        search.values(view, moves[:3], chance, 1)  # To find how long an imagined game is.
        return search.best(view, chance, steps // (deepest + 1), moves)

    def _worth(self, state: S, seat: int) -> float:
        """From 0 to about 1: the win above all, and then the margin."""
        outcome, lead = self.rules.outcome(state), self.lead(state, seat)
        ahead = (1 + lead / (abs(lead) + CLEAR_LEAD)) / 2
        return (ahead + outcome.share(seat)) / 2 if outcome else ahead


@dataclass
class _Habits(Generic[S, V]):
    """A search tree (UCT) whose nodes are views, so that no imagined seat acts on what it could not see."""

    rules: Rules[S, V]
    worth: Callable[[S, int], float]
    tried: dict[str, dict[Move, list[float]]] = field(default_factory=dict)
    """For each view, how often each move was made and what it was worth in all."""
    path: list[tuple[int, list[float]]] = field(default_factory=list)
    lost: bool = False
    """Whether this playout has come to a view that is new, after which it plays at random."""

    def choose(self, state: S, seat: int, chance: Chance) -> Move:
        if self.lost:
            return chance.pick(self.rules.legal(state, seat))
        view = self.rules.view(state, seat)
        moves, tried = self.rules.moves(view), self.tried.setdefault(repr(view), {})
        self.lost = not tried
        if untried := [move for move in moves if move not in tried]:
            move = chance.pick(untried)
        else:
            doubt = log(sum(times for times, _ in tried.values()))
            move = max(moves, key=lambda move: _hope(doubt, *tried[move]))
        tally = tried.setdefault(move, [0, 0.0])
        tally[0] += 1
        self.path.append((seat, tally))
        return move

    def learn(self, state: S, me: int) -> float:
        worths = {seat: self.worth(state, seat) for seat in sorted({me, *(seat for seat, _ in self.path)})}
        for seat, tally in self.path:
            tally[1] += worths[seat]
        self.path, self.lost = [], False
        return worths[me]


def _varied(moves: Sequence[Move], chance: Chance) -> list[Move]:
    """Shuffled, but with each first word in turn, so that a lone "Pass" is not lost among a hundred bids."""
    kinds: dict[str, list[Move]] = {}
    for move in chance.shuffled(moves):
        kinds.setdefault(move.partition(" ")[0], []).append(move)
    return [move for turn in zip_longest(*kinds.values()) for move in turn if move is not None]


def _hope(doubt: float, times: float, total: float) -> float:
    return total / times + CURIOSITY * sqrt(doubt / times)
