from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import structs

from engine.chance import QuickChance
from engine.contract import Event
from engine.games import battle_wagon, hlm
from engine.games.battle_wagon.art import Sea
from engine.games.battle_wagon.ships import WAGON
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


@pytest.mark.parametrize("check", leaks.ROUND_THE_VIEW)
def test_nothing_hidden_gets_round_the_view(game, check):
    assert check(game)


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


class Spy:
    """Plants leaks in Battle Wagon that leave its views clean, by keeping the state that was last viewed."""

    def __init__(self):
        self.state = self.seat = None

    def view(self, state, seat):
        self.state, self.seat = state, seat
        return battle_wagon.rules.view(state, seat)

    @property
    def wagon(self):
        return enemy_wagon(self.state, self.seat)

    def planted(self, part, **leaky):
        game = battle_wagon.GAME
        game = replace(game, rules=SimpleNamespace(**{**vars(game.rules), "view": self.view}))
        return replace(game, **{part: SimpleNamespace(**{**vars(getattr(game, part)), **leaky})})


def enemy_wagon(state, seat):
    """Which of the enemy's ships it is."""
    return [ship.kind for ship in state.fleets[1 - (seat or 0)]].index(WAGON)


def pixel_left_by_the_last_picture(spy):
    last = [0]

    class Smudged(Sea, frozen=True):
        def draw(self, names):
            canvas = Sea.draw(self, names)
            canvas.pixels[0, last[0]] ^= 1
            last[0] = [ship.kind for ship in self.fleets[self.side]].index(WAGON)
            return canvas

    def present(view, draft):
        screen = battle_wagon.present.present(view, draft)
        scene = Smudged(**structs.asdict(screen.picture.scene))
        return structs.replace(screen, picture=structs.replace(screen.picture, scene=scene))

    return spy.planted("presenter", present=present)


def alt_text_of_a_draft(spy):
    def present(view, draft):
        screen = battle_wagon.present.present(view, draft)
        picture = structs.replace(screen.picture, alt=f"Aim for ship {spy.wagon}.")
        return structs.replace(screen, picture=picture) if draft else screen

    return spy.planted("presenter", present=present)


def order_of_the_legal_moves(spy):
    def legal(state, seat):
        moves, turn = list(battle_wagon.rules.legal(state, seat)), enemy_wagon(state, seat)
        return moves[turn:] + moves[:turn]

    return spy.planted("rules", legal=legal)


def knowing_refusal(spy):
    return spy.planted("rules", objection=lambda view, move: f"Ship {spy.wagon} is too strong.")


def knowing_hint(spy):
    return spy.planted("opponent", reason=lambda view, move: f"It keeps clear of ship {spy.wagon}.")


def longer_thought_with_the_same_answer(spy):
    def hard(view, chance, iterations):
        for _ in range(spy.wagon):
            battle_wagon.rules.moves(view)
        return battle_wagon.rules.moves(view)[0]

    return spy.planted("opponent", hard=hard)


@pytest.mark.parametrize(
    ("plant", "check"),
    [
        (pixel_left_by_the_last_picture, leaks.pictures_hide_it),
        (alt_text_of_a_draft, leaks.half_made_moves_hide_it),
        (order_of_the_legal_moves, leaks.legal_moves_hide_it),
        (knowing_refusal, leaks.refusals_hide_it),
        (knowing_hint, leaks.hints_hide_it),
        (longer_thought_with_the_same_answer, leaks.thinking_time_hides_it),
    ],
)
def test_each_check_finds_a_leak_that_gets_round_the_view(plant, check):
    game = plant(Spy())
    assert leaks.samples_look_like_the_real_game(game, 2)
    with pytest.raises(AssertionError, match="it away"):
        check(game)
