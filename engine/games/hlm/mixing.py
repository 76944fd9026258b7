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
FIRST_IMPRESSION = 3
THRIFTY = 0.3
"""A mean `thrift` above this is seldom luck."""

# Temperatures: how much less a card can be worth and still be played about a third as often.
GREEDY, GUARDED, CROWD, OPENING_HEIGHT = 0.004, 0.035, 0.07, 0.16
ROUNDS = 30


def thrift(card: Card, pot: int) -> float:
    """How well a card fits the rule of small cards for an empty pot, and big ones for a full one."""
    return HEIGHT[card] if pot else -HEIGHT[card]


def careless(view: View) -> bool:
    """Whether every rival's opening ignored the pot. Such a table is not counting cards either."""
    opening = view.tricks[:OPENING]
    return len(opening) >= FIRST_IMPRESSION and all(
        sum([thrift(trick.cards[seat], trick.pot) for trick in opening]) <= THRIFTY * len(opening)
        for seat in range(len(view.taken))
        if seat != view.seat
    )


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
    return _thriftily(mixture, view.pot) if len(view.tricks) < OPENING else mixture


def _thriftily(mixture: Mixture, pot: int) -> Mixture:
    """The same chance of each kind, with numbers that suit the pot.

    Balanced play looks random, so without this two `hard` players would take each other for careless.
    """
    kinds: defaultdict[str, dict[Card, float]] = defaultdict(dict)
    for card in mixture:
        kinds[KIND[card]][card] = thrift(card, pot)
    return {
        card: share * sum([mixture[alike] for alike in cards])
        for cards in kinds.values()
        for card, share in softened(cards, OPENING_HEIGHT).items()
    }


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
