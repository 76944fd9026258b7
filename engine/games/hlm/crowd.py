"""How careful players would play a trick, with every hand that they might hold.

The unplayed cards are dealt out many times, and each of those hands answers what it expects from the
others, until none would change. What a hand expects depends on the hand: with many Hammers of its own it
meets few, and meets rivals who are short of them and play accordingly.
"""

from collections.abc import Sequence

import numpy as np

from engine.games.hlm.cards import ORDER, Card
from engine.games.hlm.odds import Hands, edges_of, hand_of, prices_of
from engine.kit import Floats, equilibrium

DEALS = 100
COOLING = (4, 2, 1)
"""Multiples of the temperature. Warm mixtures settle quickly, and are a good start for cooler ones."""
PACE = 1.3
"""Also a multiple of it. By 1.8, the mixtures chase each other and never settle."""
RIDGE = 0.01
"""Keeps `Crowd` from reading much into a few deals."""


class Crowd:
    """It is worked out from what everyone knows, so it is the same for every seat."""

    def __init__(
        self, unplayed: Sequence[Card], seats: int, pot: int, temperature: float, rounds: int
    ) -> None:
        self._seats, self._stake = seats, pot + seats
        deck = hand_of(unplayed)
        self._copies = _by_card(deck)
        # These deals are imaginary, and which they are does not matter.
        deals = np.random.default_rng(0).permuted(np.tile(deck.T, (DEALS, 1)), axis=1)
        hands = np.ascontiguousarray(deals.reshape(DEALS * seats, -1).T)
        surplus, cost = self._surplus(hands), self._cost(hands)
        spread = surplus @ surplus.T + RIDGE * DEALS * seats * np.eye(len(ORDER), dtype=np.float32)
        # Least squares: how each card that a hand holds sways what it plays.
        fit = np.linalg.solve(spread, surplus).T

        def worths(mixtures: Floats) -> Floats:
            played = _by_card(hands, mixtures)
            self._usual, self._leaning = played.mean(axis=1, keepdims=True), played @ fit
            return edges_of(hands, self._expected(surplus), seats) - cost

        worth = worths(np.full_like(cost, 1 / len(hands)))
        for warmth in COOLING:
            heat = warmth * temperature
            worth = worths(equilibrium(worths, worth, heat, rounds // warmth, pace=PACE * heat))

    def worths(self, hands: Hands) -> Floats:
        """What each card gains against the crowd less what it costs later, for each card at stake."""
        return edges_of(hands, self._expected(self._surplus(hands)), self._seats) - self._cost(hands)

    def _surplus(self, hands: Hands) -> Floats:
        """How much more than its share of each card a hand holds."""
        return _by_card(hands) - self._copies / np.float32(self._seats)

    def _expected(self, surplus: Floats) -> Floats:
        """What a rival plays. Between them, the rivals are short of just what this hand has too much of."""
        expected: Floats = self._usual - self._leaning @ surplus / (self._seats - 1)
        return expected

    def _cost(self, hands: Hands) -> Floats:
        unseen = self._copies - _by_card(hands)
        return prices_of(hands, unseen / unseen.sum(axis=0), self._seats) / np.float32(self._stake)


def _by_card(hands: Hands, amounts: Floats | None = None) -> Floats:
    """For each hand, how many it has of each card, or the total of these amounts."""
    columns = hands.shape[1]
    cells = (hands * columns + np.arange(columns)).ravel()
    totals = np.bincount(cells, None if amounts is None else amounts.ravel(), len(ORDER) * columns)
    return totals.astype(np.float32).reshape(-1, columns)
