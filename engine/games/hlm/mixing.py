"""The mixed strategy of `hard`.

Every play is shown, so everyone can work out which object the count favours, and whoever always plays it
is easily beaten. Against rivals who think, `hard` instead plays as one of a `Crowd` whose members cannot
take advantage of each other, and rolls dice among the cards that come close.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache

import numpy as np

from engine.games.hlm.cards import KIND, NUMBER, Card, in_order
from engine.games.hlm.crowd import Crowd
from engine.games.hlm.odds import HEIGHT, Mixture, evenly, hand_of, prices, worths
from engine.games.hlm.rules import View
from engine.kit import favouring

OPENING = 5
"""How many tricks the rivals are judged on. Later, a hand forces cards out and thrift stops showing."""
FIRST_IMPRESSION = 2
THRIFTY = 0.35
"""A mean `thrift` above this is seldom luck."""
RESERVE = 0.01
"""The credit that `hard` keeps in hand."""

# Temperatures: how much less a card can be worth and still be played about a third as often.
GREEDY, CROWD = 0.004, 0.05
GUARDED = CROWD
"""Any sharper than the crowd that it answers, and it would tip the balance that the crowd found."""
ROUNDS = 30


def thrift(card: Card, pot: int) -> float:
    """How well a card fits the rule of small cards for an empty pot, and big ones for a full one."""
    return HEIGHT[card] if pot else -HEIGHT[card]


def _credit(view: View, seat: int) -> float:
    """How much more thrift a seat has shown in the opening than it takes to look careful."""
    return sum([thrift(trick.cards[seat], trick.pot) - THRIFTY for trick in view.tricks[:OPENING]])


def _even(card: Card) -> bool:
    """Special cards have no number, and count as even."""
    return NUMBER[card] % 2 == 0


def _all_even(view: View, seat: int) -> bool:
    return all(_even(trick.cards[seat]) for trick in view.tricks[:OPENING])


def careless(view: View) -> bool:
    """Whether every rival's opening ignored the pot. Such a table is not counting cards either.

    An opening of even cards is how `hard` plays, and seldom luck.
    """
    rivals = [seat for seat in range(len(view.taken)) if seat != view.seat]
    careful = any(_credit(view, seat) >= 0 or _all_even(view, seat) for seat in rivals)
    return len(view.tricks) >= FIRST_IMPRESSION and not careful


def greedy(view: View) -> Mixture:
    """The best answer to rivals who play at random."""
    seats, unseen = len(view.taken), view.unseen
    rivals = [evenly(unseen)] * (seats - 1)
    return softened(worths(prices(view.hand, unseen, seats), rivals, view.pot + seats), GREEDY)


def guarded(view: View) -> Mixture:
    """An answer to the balanced crowd, which gives little away."""
    crowd = _crowd(tuple(in_order([*view.hand, *view.unseen])), len(view.taken), view.pot)
    shares = favouring(crowd.worths(hand_of(view.hand))[:, 0], GUARDED).tolist()
    mixture = {card: share * view.hand.count(card) for card, share in zip(view.hand, shares, strict=True)}
    return _narrowed(mixture, _convincing(view)) if len(view.tricks) < OPENING else mixture


def _convincing(view: View) -> list[Card]:
    """The cards of the opening that keep it from looking careless.

    Balanced play looks random, so without this two `hard` players would take each other for careless. Even
    cards cost it little, where thrift lets a rival win cheaply, so it is thrifty only when short of them.
    """
    assert view.seat is not None
    evens = list(filter(_even, view.hand))
    if _all_even(view, view.seat) and len(evens) >= OPENING - len(view.tricks):
        return evens
    thrifts = {card: thrift(card, view.pot) for card in view.hand}
    enough = min(THRIFTY + RESERVE - _credit(view, view.seat), max(thrifts.values()))
    return [card for card in view.hand if thrifts[card] >= enough]


def _narrowed(mixture: Mixture, cards: Collection[Card]) -> Mixture:
    """The same chance of each kind, as far as these cards allow."""
    whole: defaultdict[str, float] = defaultdict(float)
    kept: defaultdict[str, dict[Card, float]] = defaultdict(dict)
    for card, share in mixture.items():
        whole[KIND[card]] += share
        if card in cards:
            kept[KIND[card]][card] = share
    return _scaled(
        {card: share * whole[kind] for kind, some in kept.items() for card, share in _scaled(some).items()}
    )


@lru_cache(maxsize=16)
def _crowd(unplayed: tuple[Card, ...], seats: int, pot: int) -> Crowd:
    return Crowd(unplayed, seats, pot, CROWD, ROUNDS)


def softened(worth: Mapping[Card, float], temperature: float) -> Mixture:
    """Better cards more often, and any card sometimes."""
    return dict(zip(worth, favouring(np.array(list(worth.values())), temperature).tolist(), strict=True))


def _scaled(weights: Mapping[Card, float]) -> Mixture:
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}
