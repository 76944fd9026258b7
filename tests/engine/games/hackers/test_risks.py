import pytest

from engine.chance import QuickChance
from engine.games.hackers import GAME, events, opponent, rules
from engine.games.hackers.cards import FACES
from engine.games.hackers.choices import ACCEPT, cards_in
from engine.games.hackers.risks import exposed, sunk
from engine.games.hackers.state import BLOCK, PASS_LEFT, PASS_RIGHT, PAYLOAD, PLAY
from tests.conformance.walk import positions
from tests.engine.games.hackers.positions import go, table


def test_a_card_costs_its_player_what_the_warning_says():
    warned = 0
    for play, seat, move in positions(GAME, 4, games=40):
        if move and move.split()[0] in ("play", "file") and play.state.step in (PLAY, PAYLOAD):
            [card] = cards_in(move) or play.state.payload
            log = rules.apply(play.copy().state, seat, move, QuickChance(0))
            losses = [e for e in log if isinstance(e, events.Lost) and (e.seat, e.because) == (seat, card)]
            assert sunk(play.view(seat), card) == [lost for event in losses for lost in event.cards]
            warned += bool(losses)
    assert warned > 10


@pytest.mark.parametrize("mine", ["gibson garbage", "officer joey", "agent officer garbage", "payphone"])
def test_a_pass_is_flagged_exactly_when_the_card_can_come_back(mine):
    for card in set(FACES) - {"cereal", "tap", "curtis", "nikon", *mine.split()}:
        play = table(f"{card} tap", f"{mine} / curtis / -", others="nikon / -", step=PASS_LEFT)
        flagged = exposed(play.view(0), card)
        go(play, f"pass {card}", f"play {card}")
        if play.state.step is BLOCK:
            go(play, ACCEPT)
        assert flagged == [held for held in mine.split() if held not in play.state.files[0]]


def test_the_warnings_are_shown_in_every_mode():
    passing = table("burn tap joey", "gibson / - / -", step=PASS_LEFT).screen(0)
    playing = table("tap burn", "gibson / - / -").screen(0)
    assert passing.picture.scene.trays[0].warnings == ("Can hit you", "", "")
    assert playing.picture.scene.trays[0].warnings == ("", "You lose 1 card")
    [menu] = table("burn tap joey dive", "gibson / - / -", step=PASS_LEFT).screen(0).controls
    assert [choice.move for choice in menu.choices if "Can hit you" in choice.detail] == ["pass burn"]
    for screen, words in ((passing, "played against The Gibson"), (playing, "would cost you The Gibson")):
        assert screen.prompt.count(words) == screen.spoken.hand.count(words) == 1


@pytest.mark.parametrize("level", [opponent.normal, opponent.hard])
def test_a_hint_keeps_the_burn_that_would_hit_the_gibson(level):
    play = table("burn tap curtis", "gibson phreak / diskette / agent", step=PASS_LEFT)
    for _ in range(2):
        go(play, level(play.view(0), QuickChance(1)))
    assert play.state.hands[0] == ["burn"]


def test_a_hint_that_must_pass_an_attack_says_so():
    view = table("burn dade", "gibson / - / -", step=PASS_RIGHT).view(0)
    reason = opponent.reason(view, opponent.normal(view, QuickChance(1)))
    assert reason.startswith("You have to pass an attack.")
    assert "against The Gibson" in reason
