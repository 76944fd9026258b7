"""Seeded random games, stopped at every position."""

from contextlib import contextmanager
from unittest.mock import patch

from engine.catalogue import GAMES
from engine.chance import QuickChance
from engine.playthrough import Playthrough

LONGEST_GAME = 5000
_KEPT = {}


def deal(game, seats, number):
    """Game 0 has the default options, and later ones work through the other choices."""
    options = game.defaults
    for option in game.options:
        values = sorted(option.choices, key=lambda value: value != options[option.key])
        options[option.key] = values[number % len(values)]
    return Playthrough.deal(game, seats, options, f"{game.key} {seats} {number}".encode())


def walk(game, seats, number):
    """Yields the playthrough before each move, with that move; and at the end, with (None, None)."""
    play, _ = deal(game, seats, number)
    chance = QuickChance(number)
    while play.waiting:
        assert play.step < LONGEST_GAME, "the game does not end"
        able = [seat for seat in range(seats) if play.moves(seat)]
        seat = chance.pick(able if chance.below(8) == 0 else play.waiting)
        move = chance.pick(play.moves(seat))
        yield play, seat, move
        play.play(seat, move)
    yield play, None, None


def positions(game, seats, games=2, every=1):
    """Positions from a few games, always with the first and the last."""
    for number in range(games):
        for (seed, snapshot, step), events, seat, move in _walked(game, seats, number):
            if seat is None or step == 0 or (step + number) % every == 0:
                play = Playthrough.resume(game, seed, snapshot, step, game.version)
                play.events = events
                yield play, seat, move


def _walked(game, seats, number):
    """Most tests look at the same few deals, so those of the catalogue's games are played only once."""
    stops = (
        ((play.seed, play.snapshot(), play.step), play.events, seat, move)
        for play, seat, move in walk(game, seats, number)
    )
    if GAMES.get(game.key) is not game:
        return stops
    if (key := (game.key, seats, number)) not in _KEPT:
        _KEPT[key] = list(stops)
    return _KEPT[key]


def viewers(seats, step):
    """A spectator and up to three seats, which take turns at a big table."""
    return [None, *sorted({(step + offset) % seats for offset in (0, 1, 2)})]


def screens(play, seat):
    """Every screen that a seat can reach without making a move."""
    found, drafts = {}, [""]
    while drafts:
        draft = drafts.pop()
        if draft not in found:
            found[draft] = play.screen(seat, draft)
            drafts += [choice.draft for choice in found[draft].choices if not choice.move]
    return found.values()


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
