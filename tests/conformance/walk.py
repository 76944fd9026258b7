"""The conformance suite's random games, for tests of one game's own screens and computers."""

from contextlib import contextmanager
from unittest.mock import patch

from cli.conformance.walk import LONGEST_GAME, Deal, random_turn, screens, viewers
from engine.chance import QuickChance
from engine.playthrough import Playthrough

__all__ = ["deal", "each_screen_made_once", "positions", "screens", "viewers", "walk"]


def deal(game, seats, number):
    return Deal(game, seats, number).dealt()


def walk(game, seats, number):
    """Yields the playthrough before each move, with that move; and at the end, with (None, None)."""
    play, _ = deal(game, seats, number)
    chance = QuickChance(number)
    while play.waiting:
        assert play.step < LONGEST_GAME, "the game does not end"
        seat, move = random_turn(play, seats, chance)
        yield play, seat, move
        play.play(seat, move)
    yield play, None, None


def positions(game, seats, games=2, every=1):
    """Positions from a few games, always with the first and the last."""
    for number in range(games):
        for play, seat, move in walk(game, seats, number):
            if seat is None or play.step == 0 or (play.step + number) % every == 0:
                copy = play.copy()
                copy.events = play.events
                yield copy, seat, move


@contextmanager
def each_screen_made_once():
    """Until another position is looked at. It is for one game in one language."""

    def remembering(make):
        kept = {}

        def remembered(play, *arguments):
            if (position := play.snapshot()) not in kept:
                kept.clear()
            if arguments not in (made := kept.setdefault(position, {})):
                made[arguments] = make(play, *arguments)
            return made[arguments]

        return remembered

    quick = {name: remembering(getattr(Playthrough, name)) for name in ("screen", "suggestions")}
    with patch.multiple(Playthrough, **quick):
        yield
