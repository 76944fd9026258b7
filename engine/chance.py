"""Every shuffle and roll. The rules are handed a `Chance` and never make their own."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from hashlib import blake2b, sha256
from random import Random
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

SEED_BYTES = 32
_WORDS = Struct("<8Q")


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def seal(seed: bytes) -> str:
    """The hash that is shown before a game, which the seed revealed after it must match."""
    return sha256(seed).hexdigest()


class Chance(ABC):
    """Shuffles and picks, spelled out here so that no Python release can change a stored game."""

    @abstractmethod
    def next(self) -> int:
        """The next 64 random bits."""

    def below(self, limit: int) -> int:
        return self.next() % limit

    def between(self, low: int, high: int) -> int:
        """A number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        """A pick in proportion to the weights. For computer players: rules use no floats."""
        mark = self.next() / 2**64 * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            mark -= weight
            if mark < 0:
                return item
        return items[-1]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """A Fisher-Yates shuffle of a copy."""
        pile, below = list(items), self.below
        for top in range(len(pile) - 1, 0, -1):
            other = below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return pile

    def redeal(self, piles: Sequence[list[T]]) -> None:
        """Shuffle the piles together, and give each back as many as it had."""
        pile = self.shuffled([item for each in piles for item in each])
        for each in piles:
            each[:] = [pile.pop() for _ in each]


class SecretChance(Chance):
    """Keyed BLAKE2b in counter mode: nothing already seen helps to predict what comes next.

    Each `purpose` is an independent stream, so a game needs to store its seed and no position.
    """

    def __init__(self, seed: bytes, purpose: str) -> None:
        self._stream = blake2b(purpose.encode() + b"\0", key=seed)
        self._block = 0
        self._words: list[int] = []

    def next(self) -> int:
        if not self._words:
            block = self._stream.copy()
            block.update(self._block.to_bytes(8, "little"))
            self._block += 1
            self._words = list(_WORDS.unpack(block.digest())[::-1])
        return self._words.pop()


class QuickChance(Chance):
    """Fast and predictable: for computer players and simulations, never for a real deal."""

    def __init__(self, seed: int) -> None:
        generator = Random(seed)
        self._bits = generator.getrandbits
        self._fraction = generator.random

    def next(self) -> int:
        return self._bits(64)

    def below(self, limit: int) -> int:
        return int(self._fraction() * limit)
