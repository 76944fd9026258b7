from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import structs

from engine.chance import QuickChance
from engine.contract import Event
from engine.games import hlm
from engine.opponents.levels import Level, choose
from tests.conformance import leaks
from tests.conformance.walk import positions


def test_a_sample_looks_like_the_real_game(game, seats):
    assert leaks.samples_look_like_the_real_game(game, seats)


def test_secret_moves_look_alike(game, seats):
    has_secrets = any(
        game.audit.secret(play.state, seat, move, None) for play, seat, move in positions(game, seats) if move
    )
    assert bool(leaks.secret_moves_look_alike(game, seats)) == has_secrets


def test_hidden_cards_change_neither_screen_nor_events(game, seats):
    assert leaks.hidden_cards_change_nothing(game, seats), "the audit's scramble changes nothing"


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_computers_choose_the_same_whatever_is_hidden(game, level):
    for play, seat, _ in positions(game, game.seats[0], games=1, every=17):
        if seat in play.waiting:
            twin = play.copy()
            game.audit.scramble(twin.state, seat, QuickChance(play.step))
            real, other = (choose(game, each.view(seat), level, QuickChance(7)) for each in (play, twin))
            assert real == other
            assert real in play.moves(seat)


def planted(**leaky):
    """Hammers Lasers Mirrors with some of its rules swapped for leaky ones."""
    return replace(
        hlm.GAME,
        rules=SimpleNamespace(**{**vars(hlm.rules), **leaky}),
        presenter=SimpleNamespace(present=hlm.present.present, narrate=repr),
    )


class Whisper(Event, frozen=True):
    card: str


def whispering(card):
    def apply(state, seat, move, chance):
        return [Whisper(card(state, seat, move)), *hlm.rules.apply(state, seat, move, chance)]

    return planted(apply=apply)


def test_the_sample_check_finds_a_view_that_knows_too_much():
    def view(state, seat):
        hammers = sum(card.startswith("H") for card in state.hands[0])
        return structs.replace(hlm.rules.view(state, seat), pot=hammers)

    with pytest.raises(AssertionError, match="the view holds something hidden"):
        leaks.samples_look_like_the_real_game(planted(view=view), 3)


def test_the_secret_move_check_finds_an_event_that_names_the_card():
    game = whispering(lambda state, seat, move: move)
    assert leaks.samples_look_like_the_real_game(game, 3)
    with pytest.raises(AssertionError, match="a secret move shows"):
        leaks.secret_moves_look_alike(game, 3)


def test_the_scramble_check_finds_an_event_that_names_a_held_card():
    game = whispering(lambda state, seat, move: state.hands[seat][0])
    assert leaks.samples_look_like_the_real_game(game, 3)
    assert leaks.secret_moves_look_alike(game, 3)
    with pytest.raises(AssertionError, match="hidden cards change what is told"):
        leaks.hidden_cards_change_nothing(game, 3)
