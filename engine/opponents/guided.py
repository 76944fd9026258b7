"""Computer players for a game that has a rule of thumb, where playing on at random would mislead."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from engine.chance import Chance
from engine.contract import Move, Rules, S, V
from engine.opponents.search import Search, best_first
from engine.words import tr

HARD = 3_000
"""Imagined moves."""
SHORTLIST = 5
"""The moves that `hard` tries, and that `easy` strays among."""
REPLIES = 6
"""The most after which an imagined game is judged, if the searcher's lead has not changed before."""


@dataclass(frozen=True)
class Guided(Generic[S, V]):
    rules: Rules[S, V]
    lead: Callable[[S, int], float]
    hunches: Callable[[V], Mapping[Move, float]]

    def easy(self, view: V, chance: Chance) -> Move:
        liked = self._liked(view, chance)
        return chance.pick(liked[:SHORTLIST]) if chance.below(2) else liked[0]

    def normal(self, view: V, chance: Chance) -> Move:
        return self._liked(view, chance)[0]

    def hard(self, view: V, chance: Chance, iterations: int = HARD) -> Move:
        """Tries the likeliest moves, with every seat playing on as `normal` would."""
        assert view.seat is not None
        before = self.lead(self.rules.sample(view, chance), view.seat)

        def stop(state: S, seat: int, depth: int) -> bool:
            return depth >= REPLIES or self.lead(state, seat) != before

        search = Search(self.rules, self._reply, self.lead, stop)
        return search.best(view, chance, iterations // REPLIES, self._liked(view, chance)[:SHORTLIST])

    def reason(self, view: V, move: Move) -> str:
        return tr("It looks good by the computer's rule of thumb.")

    def _reply(self, state: S, seat: int, chance: Chance) -> Move:
        return self.normal(self.rules.view(state, seat), chance)

    def _liked(self, view: V, chance: Chance) -> list[Move]:
        """Best first. The likeliest are shuffled beforehand, so that equals are not always in one order."""
        hunches = self.hunches(view)
        ranked = best_first(hunches)
        least = hunches[ranked[:SHORTLIST][-1]]
        likeliest = chance.shuffled([move for move in ranked if hunches[move] >= least])
        return best_first({move: hunches[move] for move in likeliest})
