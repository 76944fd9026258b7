"""Positions that one can read: hands and fronts are written by seat, as `"Hammer 1, Saw 2"`."""

from engine.chance import QuickChance
from engine.games.hardhats import GAME
from engine.games.hardhats.cards import DECK
from engine.games.hardhats.rules import State
from engine.playthrough import Playthrough
from engine.screen import named

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]


def cards(text):
    return text.split(", ") if text else []


def position(hands, fronts=(), *, won=(), deck=None, turn=0):
    """Unless `deck` is given, top card first, every card not mentioned is in it."""
    held = [sorted(cards(hand)) for hand in hands]
    table = {card: seat for seat, front in enumerate(fronts) for card in cards(front)}
    winnings = [cards(pile) for pile in won] or [[] for _ in hands]
    placed = set(table).union(*held, *winnings)
    pile = [card for card in DECK if card not in placed] if deck is None else cards(deck)
    return Playthrough(GAME, b"position", State(held, pile[::-1], table, winnings, turn))


def dealt(seats, seed=b"deal"):
    return Playthrough.deal(GAME, seats, {}, seed)[0]


def random_game(seats):
    """The game after each move of random play, from the deal on."""
    play, chance = dealt(seats), QuickChance(seats)
    yield play
    while play.waiting:
        play.play(play.waiting[0], chance.pick(play.moves(play.waiting[0])))
        yield play


def heaped(seats, lying):
    """A big table, with `lying` cards spread in front of its players and seven in the first hand."""
    pile = [DECK[place * 29 % len(DECK)] for place in range(len(DECK))]
    hands = [", ".join(pile[:7]), *pile[7 : 6 + seats]]
    heap = pile[6 + seats :][:lying]
    return position(hands, [", ".join(heap[seat::seats]) for seat in range(seats)])


def told(lines):
    return [named(line.text, NAMES) for line in lines]
