"""Positions that one can read. Gems are letters: R, B, G, Y, X for black and * for clear."""

from engine.chance import Chance, QuickChance
from engine.games.hammer_time import GAME
from engine.games.hammer_time.cards import Wagon
from engine.games.hammer_time.gems import COLOUR, GEMS
from engine.games.hammer_time.labels import LETTERS
from engine.games.hammer_time.rules import Player, State
from engine.playthrough import Playthrough


class SplitMix64(Chance):
    def __init__(self, seed):
        self.state = seed

    def next(self):
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        return mixed ^ mixed >> 31


def letters(gems):
    return "".join(LETTERS[COLOUR[gem]] for gem in gems)


def table(brink="", *, at=(), wagons="ABCD", load="", held=(), stack=(), technique=None, seats=2):
    """Seat 0 to move. Any knock at 12 drops the gems on the `brink`; `at` places others as (letter, x, y)."""
    spare = list(GEMS)

    def take(letter):
        gem = next(gem for gem in spare if letters([gem]) == letter)
        spare.remove(gem)
        return gem

    places = [*((letter, 400 + 180 * place, 0) for place, letter in enumerate(brink)), *at]
    box = {take(letter): (x, y) for letter, x, y in places}
    first = Player([Wagon(wagon) for wagon in wagons], [take(letter) for letter in load], list(held))
    others = [Player(list(Wagon), [], []) for _ in range(seats - 1)]
    state = State(tuple(map(box.get, GEMS)), [], [first, *others], list(stack), [], technique)
    return Playthrough(GAME, b"position", state)


def dealt(seats=2, seed=0, **options):
    return Playthrough.deal(GAME, seats, options, f"seed {seed}".encode())[0]


def wander(play, seed=0):
    """Random play, stopping after each move."""
    chance = QuickChance(seed)
    while play.waiting:
        play.play(play.waiting[0], chance.pick(play.moves(play.waiting[0])))
        yield play


def told(play, move="12 tap"):
    return [line.text for line in play.play(play.waiting[0], move)]


def on_box(play):
    return letters(gem for gem in GEMS if play.state.box[gem])
