"""The three leak checks. Each misses leaks that another finds. Each returns how much it compared."""

from engine.chance import QuickChance
from tests.conformance.walk import positions, viewers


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
