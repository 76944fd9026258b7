"""The leak checks. Each misses leaks that another finds. Each returns how much it compared.

The first three show that a view holds nothing hidden. The rest show that nothing gets round the view,
as it could through `legal`, a cache or a global: they compare what finally reaches a person.
"""

import gc
import sys
from itertools import islice

from engine.chance import QuickChance
from engine.opponents.levels import Level, choose
from engine.refusals import Refusal
from tests.conformance.walk import positions, viewers

NAMES = [f"Player {number}" for number in range(12)]
BRIEF_SEARCH = 4


def seen(play, viewer, lines=()):
    """All that reaches a viewer, including who is waited for."""
    return play.view(viewer), play.screen(viewer), play.waiting, [x for x in lines if x.reaches(viewer)]


def seen_after(play, seat, move, viewer):
    after = play.copy()
    return seen(after, viewer, after.play(seat, move))


def samples_look_like_the_real_game(game, seats):
    chance, compared = QuickChance(1), 0
    for play, _, _ in positions(game, seats, every=3):
        for viewer in viewers(seats, play.step):
            view = play.view(viewer)
            imagined = game.rules.sample(view, chance)
            assert game.rules.view(imagined, viewer) == view, "the view holds something hidden"
            assert sorted(game.audit.components(imagined)) == sorted(game.audit.components(play.state))
            compared += 1
    return compared


def secret_moves_look_alike(game, seats):
    compared = 0
    for play, seat, _ in positions(game, seats, every=3):
        if seat is None:
            continue
        for viewer in viewers(seats, play.step):
            secret = [move for move in play.moves(seat) if game.audit.secret(play.state, seat, move, viewer)]
            if len(secret) > 1:
                first, last = (seen_after(play, seat, move, viewer) for move in (secret[0], secret[-1]))
                assert first == last, "a secret move shows"
                compared += 1
    return compared


def hidden_cards_change_nothing(game, seats):
    chance, audit, compared = QuickChance(2), game.audit, 0
    for play, seat, move in positions(game, seats, every=3):
        for viewer in viewers(seats, play.step):
            twin = play.copy()
            audit.scramble(twin.state, viewer, chance)
            compared += twin.state != play.state
            assert seen(twin, viewer) == seen(play, viewer), "hidden cards change the screen"
            if seat is None or audit.reveals(play.state, seat, move, viewer):
                continue
            secret = audit.secret(play.state, seat, move, viewer)
            alike = [
                other
                for other in twin.moves(seat)
                if (audit.secret(twin.state, seat, other, viewer) if secret else other == move)
                and not audit.reveals(twin.state, seat, other, viewer)
            ]
            if alike:
                real = seen_after(play, seat, move, viewer)
                assert seen_after(twin, seat, alike[0], viewer) == real, "hidden cards change what is told"
    return compared


def twins(game, most, every=7):
    """An awaited seat, with two games that differ only in what it cannot know."""

    def found():
        chance = QuickChance(3)
        for play, seat, _ in positions(game, game.seats[0], every=every):
            if seat in play.waiting:
                twin = play.copy()
                game.audit.scramble(twin.state, seat, chance)
                if twin.state != play.state:
                    yield seat, play, twin

    return islice(found(), most)


def alike(pairs, observe, complaint):
    compared = 0
    for seat, play, twin in pairs:
        assert observe(play, seat) == observe(twin, seat), complaint
        compared += 1
    return compared


def after_the_others(play, viewer):
    """The host shows a table to every seat in turn, from one process."""
    return [*(seat for seat in range(play.game.seats[0]) if seat != viewer), viewer]


def pictures_hide_it(game):
    def picture(play, viewer):
        drawn = [play.screen(seat).picture.scene.render(NAMES) for seat in after_the_others(play, viewer)]
        return drawn[-1]

    return alike(twins(game, 2), picture, "the picture's bytes give it away")


def half_made_moves_hide_it(game):
    def screens(play, viewer):
        first = play.screen(viewer)
        return [first, *(play.screen(viewer, choice.draft) for choice in first.choices if choice.draft)]

    return alike(twins(game, 8), screens, "a half-made move's screen gives it away")


def legal_moves_hide_it(game):
    return alike(
        twins(game, 30, every=2), lambda play, seat: play.moves(seat), "the legal moves give it away"
    )


def refusals_hide_it(game):
    known = sorted({move for _, _, move in positions(game, game.seats[0]) if move})
    typed = QuickChance(4).shuffled(known)[:30]
    typed += sorted({word for move in [*typed, game.example] for word in move.split()})

    def answer(play, seat, text):
        try:
            return play.read(seat, text)
        except Refusal as refusal:
            return type(refusal), str(refusal)

    def answers(play, seat):
        return [answer(play, seat, text) for text in typed]

    return alike(twins(game, 6), answers, "a refusal gives it away")


def hints_hide_it(game):
    """Which move is hinted is a computer's choice, and checked as one."""

    def hints(play, seat):
        view, moves = play.view(seat), QuickChance(5).shuffled(play.moves(seat))[:12]
        return [(game.notation.describe(view, move), game.opponent.reason(view, move)) for move in moves]

    return alike(twins(game, 6), hints, "a hint gives it away")


def thinking_time_hides_it(game):
    def work(play, seat):
        view = play.view(seat)

        def think():
            chance = QuickChance(6)
            for level in (Level.EASY, Level.NORMAL):
                choose(game, view, level, chance)
            if len(game.rules.moves(view)) > 1:
                game.opponent.hard(view, chance, BRIEF_SEARCH)

        think()  # Whichever went first would otherwise pay to fill the caches.
        return calls_made(think)

    return alike(twins(game, 2), work, "the work of thinking gives it away")


def calls_made(task):
    """Stands in for time, which is too noisy to compare."""
    calls, profiler = 0, sys.getprofile()

    def tally(frame, event, argument):
        nonlocal calls
        calls += 1

    gc.disable()  # A collection would run other tests' finalisers in the middle.
    sys.setprofile(tally)
    try:
        task()
    finally:
        sys.setprofile(profiler)
        gc.enable()
    return calls


ROUND_THE_VIEW = (
    pictures_hide_it,
    half_made_moves_hide_it,
    legal_moves_hide_it,
    refusals_hide_it,
    hints_hide_it,
    thinking_time_hides_it,
)
