"""Positions that one can read: a hand or a trick is its cards, such as "H4 L12 ICE"."""

from engine.chance import QuickChance
from engine.games.hlm import GAME, rules
from engine.games.hlm.cards import DECK, in_order
from engine.playthrough import Playthrough


def trick(cards, pot=0):
    played = tuple(cards.split())
    return rules.Trick(played, *rules.judge(played), pot)


def position(*hands, pot=0, taken=None, after=()):
    """A game with these hands left, just after these tricks. The rest of the deck was played before."""
    held, seats = [in_order(hand.split()) for hand in hands], len(hands)
    gone = QuickChance(0).shuffled(DECK)
    for card in " ".join([*hands, *after]).split():
        gone.remove(card)
    earlier = [" ".join(gone[start : start + seats]) for start in range(0, len(gone), seats)]
    tricks = [trick(cards) for cards in (*earlier, *after)]
    return Playthrough(GAME, b"test", rules.State(held, [None] * seats, taken or [0] * seats, pot, tricks))


def about_to_play(cards, pot=0):
    """Each seat holds its card of the trick, and two spares so that the game goes on."""
    spares = [card for card in DECK if card not in cards.split()]
    return position(*(f"{card} {spares.pop(0)} {spares.pop(0)}" for card in cards.split()), pot=pot)


def play_trick(play, cards):
    """Everyone plays, in seat order. Returns the log."""
    return [line.text for seat, card in enumerate(cards.split()) for line in play.play(seat, card)]


def whole_game(seats, number=0):
    """The game after each move of random play, from the deal on."""
    play, chance = Playthrough.deal(GAME, seats, {}, b"game %d" % number)[0], QuickChance(number)
    yield play
    while play.waiting:
        seat = chance.pick(play.waiting)
        play.play(seat, chance.pick(play.moves(seat)))
        yield play


def dealt(seats=3):
    return Playthrough.deal(GAME, seats, {}, b"test")[0]
