"""The mixed strategy of `hard`.

Every play is shown, so everyone can work out which object the count favours, and whoever always plays it
is easily beaten. Against rivals who think, `hard` instead answers the way of playing that would leave no
object favoured, and rolls dice among the cards that come close.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import exp

from engine.games.hlm.cards import KIND, Card, in_order
from engine.games.hlm.odds import HEIGHT, Mixture, evenly, prices, worths
from engine.games.hlm.rules import View

OPENING = 5
"""How many tricks the rivals are judged on. Later, a hand forces cards out and thrift stops showing."""
FIRST_IMPRESSION = 2
THRIFTY = 0.35
"""A mean `thrift` above this is seldom luck."""
RESERVE = 0.01
"""The credit that `hard` keeps in hand."""

# Temperatures: how much less a card can be worth and still be played about a third as often.
GREEDY, GUARDED, CROWD = 0.004, 0.035, 0.07
ROUNDS = 30


def thrift(card: Card, pot: int) -> float:
    """How well a card fits the rule of small cards for an empty pot, and big ones for a full one."""
    return HEIGHT[card] if pot else -HEIGHT[card]


def _credit(view: View, seat: int) -> float:
    """How much more thrift a seat has shown in the opening than it takes to look careful."""
    return sum([thrift(trick.cards[seat], trick.pot) - THRIFTY for trick in view.tricks[:OPENING]])


def careless(view: View) -> bool:
    """Whether every rival's opening ignored the pot. Such a table is not counting cards either."""
    rivals = [seat for seat in range(len(view.taken)) if seat != view.seat]
    return len(view.tricks) >= FIRST_IMPRESSION and all(_credit(view, seat) < 0 for seat in rivals)


def greedy(view: View) -> Mixture:
    """The best answer to rivals who play at random."""
    seats, unseen = len(view.taken), view.unseen
    rivals = [evenly(unseen)] * (seats - 1)
    return softened(worths(prices(view.hand, unseen, seats), rivals, view.pot + seats), GREEDY)


def guarded(view: View) -> Mixture:
    """An answer to the balanced crowd, which gives little away."""
    seats, unseen = len(view.taken), view.unseen
    crowd = _balance(tuple(in_order([*view.hand, *unseen])), seats, view.pot)
    worth = worths(prices(view.hand, unseen, seats), [crowd] * (seats - 1), view.pot + seats)
    mixture = softened(worth, GUARDED)
    return _thriftily(mixture, view) if len(view.tricks) < OPENING else mixture


def _thriftily(mixture: Mixture, view: View) -> Mixture:
    """The same chance of each kind, as far as the hand allows, from the cards that keep its credit.

    Balanced play looks random, so without this two `hard` players would take each other for careless.
    """
    assert view.seat is not None
    thrifts = {card: thrift(card, view.pot) for card in mixture}
    enough = min(THRIFTY + RESERVE - _credit(view, view.seat), max(thrifts.values()))
    whole: defaultdict[str, float] = defaultdict(float)
    kept: defaultdict[str, dict[Card, float]] = defaultdict(dict)
    for card, share in mixture.items():
        whole[KIND[card]] += share
        if thrifts[card] >= enough:
            kept[KIND[card]][card] = share
    return _scaled(
        {card: share * whole[kind] for kind, cards in kept.items() for card, share in _scaled(cards).items()}
    )


@lru_cache(maxsize=16)
def _balance(unplayed: tuple[Card, ...], seats: int, pot: int) -> Mixture:
    """A mixture of the unplayed cards that is its own soft best answer, found by fictitious play."""
    crowd, price = evenly(unplayed), prices(unplayed, unplayed, seats)
    copies = Counter(unplayed)
    for past in range(ROUNDS):
        liked = softened(worths(price, [crowd] * (seats - 1), pot + seats), CROWD)
        answer = _scaled({card: share * copies[card] for card, share in liked.items()})
        crowd = {card: share + (answer[card] - share) / (past + 3) for card, share in crowd.items()}
    return crowd


def softened(worth: Mapping[Card, float], temperature: float) -> Mixture:
    """Better cards more often, and any card sometimes."""
    best = max(worth.values())
    return _scaled({card: exp((value - best) / temperature) for card, value in worth.items()})


def _scaled(weights: Mapping[Card, float]) -> Mixture:
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}
