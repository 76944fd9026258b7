"""What the conformance suite must be told about a `Design`, worked out from its `view` and `sample`.

It takes the view's word for what is hidden, and holds all else to that: the log, the screen and the moves.
"""

from collections.abc import Callable, Hashable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from typing import Generic

from engine.chance import Chance, QuickChance
from engine.contract import Move, Rules, S, V
from engine.kit.log import Shown


class _Watched(QuickChance):
    used = False

    def next(self) -> int:
        self.used = True
        return super().next()

    def below(self, limit: int) -> int:
        self.used = True
        return super().below(limit)


@dataclass(frozen=True)
class SampledAudit(Generic[S, V]):
    rules: Rules[S, V]
    pieces: Callable[[S], Iterable[Hashable]]

    def components(self, state: S) -> Iterable[Hashable]:
        return self.pieces(state)

    def scramble(self, state: S, viewer: int | None, chance: Chance) -> None:
        imagined = self.rules.sample(self.rules.view(state, viewer), chance)
        for name in state.__struct_fields__:
            setattr(state, name, getattr(imagined, name))

    def secret(self, state: S, seat: int, move: Move, viewer: int | None) -> bool:
        """A seat's moves are secret if they leave its own view different, and the viewer's all alike."""
        made, mattered = self._after(state, seat, move), False
        if made is None:
            return False
        for other in self.rules.legal(state, seat):
            instead = self._after(state, seat, other)
            if instead is None or not self._alike(made, instead, viewer):
                return False
            mattered = mattered or not self._alike(made, instead, seat)
        return mattered

    def reveals(self, state: S, seat: int, move: Move, viewer: int | None) -> bool:
        """It does, unless it leaves the same view in a world that the viewer imagines."""
        imagined = self.rules.sample(self.rules.view(state, viewer), QuickChance(0))
        if move not in self.rules.legal(imagined, seat):
            return True
        real, other = self._after(state, seat, move), self._after(imagined, seat, move)
        return real is None or other is None or not self._alike(real, other, viewer)

    def _after(self, state: S, seat: int, move: Move) -> S | None:
        """None if the move is `Shown`, or turns on chance: then there is nothing to compare."""
        after, chance = deepcopy(state), _Watched(0)
        events = self.rules.apply(after, seat, move, chance)
        return None if chance.used or any(isinstance(event, Shown) for event in events) else after

    def _alike(self, one: S, other: S, viewer: int | None) -> bool:
        return self.rules.view(one, viewer) == self.rules.view(other, viewer)
