"""Information-set search: imagine the hidden cards many ways, and try each move in all of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Generic, TypeVar

from engine.chance import Chance, QuickChance
from engine.contract import Move, Rules, S, V

T = TypeVar("T")


def best_first(worths: Mapping[T, float]) -> list[T]:
    """Equals keep their order.

    >>> best_first({"pass": 0, "raid": 2, "wait": 0})
    ['raid', 'pass', 'wait']
    """
    return sorted(worths, key=worths.__getitem__, reverse=True)


@dataclass(frozen=True)
class Search(Generic[S, V]):
    """It starts from a view, so the only hidden cards that it meets are those it made up."""

    rules: Rules[S, V]
    policy: Callable[[S, int, Chance], Move] | None = None
    """How every seat plays on after the move being tried. At random, if None."""
    evaluate: Callable[[S, int], float] | None = None
    """What a state, finished or not, is worth to a seat. Its share of the win, if None."""
    stop: Callable[[S, int, int], bool] | None = None
    """Given the state, the searching seat and the moves since its own: whether to evaluate now."""

    def values(self, view: V, moves: Sequence[Move], chance: Chance, worlds: int) -> dict[Move, float]:
        """Each move's mean worth. All are tried in the same worlds, so that luck cancels out."""
        seeds = [chance.next() for _ in range(worlds)]
        return {move: sum(self._try(view, move, seed) for seed in seeds) / worlds for move in moves}

    def best(self, view: V, chance: Chance, iterations: int, among: Sequence[Move] = ()) -> Move:
        """The best move after about `iterations` playouts, dropping the worse half after each round."""
        field = list(among or self.rules.moves(view))
        rounds = (len(field) - 1).bit_length()
        totals = dict.fromkeys(field, 0.0)
        while len(field) > 1:
            worlds = max(1, iterations // (rounds * len(field)))
            for move, value in self.values(view, field, chance, worlds).items():
                totals[move] += value * worlds
            field = best_first({move: totals[move] for move in field})[: (len(field) + 1) // 2]
        return field[0]

    def overrule(
        self,
        view: V,
        hunches: Mapping[Move, float],
        chance: Chance,
        iterations: int,
        *,
        trust: float,
        most: int = 3,
        within: float = inf,
    ) -> Move:
        """A second opinion on the `most` moves that a rule of thumb likes, if they are `within` its best.

        Each point of a hunch still counts for `trust`, so that noise alone does not overrule it.
        """
        ranked = best_first(hunches)
        field = [move for move in ranked[:most] if hunches[ranked[0]] - hunches[move] < within]
        if len(field) == 1:
            return field[0]
        values = self.values(view, field, chance, max(1, iterations // len(field)))
        return max(field, key=lambda move: values[move] + trust * hunches[move])

    def _try(self, view: V, move: Move, seed: int) -> float:
        rules, policy, stop, me = self.rules, self.policy, self.stop, view.seat
        assert me is not None
        chance = QuickChance(seed)
        state = rules.sample(view, chance)
        rules.apply(state, me, move, chance)
        depth = 0
        while (waiting := rules.waiting(state)) and not (stop and stop(state, me, depth)):
            seat = waiting[0]
            reply = policy(state, seat, chance) if policy else chance.pick(rules.legal(state, seat))
            rules.apply(state, seat, reply, chance)
            depth += 1
        if self.evaluate:
            return self.evaluate(state, me)
        outcome = rules.outcome(state)
        assert outcome is not None, "a search that stops early needs `evaluate`"
        return outcome.share(me)
