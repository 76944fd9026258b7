from collections import Counter
from itertools import combinations

import pytest

from engine.games.hlm.cards import DECK, KIND, NUMBER
from engine.games.hlm.rules import Verdict, judge
from engine.refusals import Illegal
from tests.engine.games.hlm.positions import about_to_play, dealt, play_trick, position


def result(cards, pot=0):
    """The cards that each seat has taken, and the pot, after one trick."""
    play = about_to_play(cards, pot)
    play_trick(play, cards)
    return play.state.taken, play.state.pot


def test_the_deck_has_sixty_cards():
    assert Counter(KIND[card] for card in DECK) == {"H": 18, "L": 18, "M": 18, "ICE": 3, "NULL": 2, "TNT": 1}


@pytest.mark.parametrize("kind", "HLM")
def test_each_object_is_numbered_1_to_18(kind):
    assert [NUMBER[card] for card in DECK if KIND[card] == kind] == list(range(1, 19))


@pytest.mark.parametrize(("seats", "cards"), [(3, 20), (4, 15)])
def test_the_whole_deck_is_dealt(seats, cards):
    assert [len(hand) for hand in dealt(seats).state.hands] == [cards] * seats


def test_nothing_is_turned_over_until_everyone_has_played():
    play = about_to_play("H4 L5 H6")
    assert play.play(2, "H6") == play.play(0, "H4") == []
    assert play.waiting == (1,)
    assert len(play.play(1, "L5")) == 1
    assert play.waiting == (0, 1, 2)


def test_you_may_change_your_card_until_the_last_player_commits():
    play = position("H1 M2 M3", "L4 L5 L6", "L7 L8 L9")
    play.play(0, "H1")
    play_trick(play, "M2 L4 L7")
    assert play.state.taken == [3, 0, 0]
    assert play.state.hands[0] == ["H1", "M3"]


def test_others_see_only_that_you_have_played():
    play = about_to_play("H4 L5 H6")
    play.play(0, "H4")
    assert (play.view(1).committed, play.view(1).face_down) == ((True, False, False), None)


@pytest.mark.parametrize(
    ("cards", "verdict", "taker"),
    [
        pytest.param("NULL ICE H18 TNT", Verdict.DYNAMITE, 3, id="Dynamite takes it whatever else is played"),
        pytest.param("H1 NULL ICE", Verdict.CANCELLED, None, id="a Null cancels, even against an Ice Cube"),
        pytest.param("H1 ICE M2", Verdict.FROZEN, None, id="an Ice Cube is a stalemate"),
        pytest.param("H1 L2 M3", Verdict.ALL_THREE, None, id="all three objects are a stalemate"),
        pytest.param("L18 M1 L2", Verdict.BEATEN, 1, id="Mirror beats Laser"),
        pytest.param("H18 H2 L1", Verdict.BEATEN, 2, id="Laser beats Hammer"),
        pytest.param("H1 M18 M2", Verdict.BEATEN, 0, id="Hammer beats Mirror"),
        pytest.param("L9 H18 L10 H1", Verdict.BEATEN, 2, id="the highest of the winning object takes it"),
        pytest.param("M9 M10 M2", Verdict.HIGHEST, 1, id="with one object the highest takes it"),
    ],
)
def test_who_takes_a_trick(cards, verdict, taker):
    assert judge(cards.split()) == (verdict, taker)


def test_example_mirror_1_takes_3_from_the_highest_lasers():
    assert result("M1 L18 L17") == ([3, 0, 0], 0)


def test_example_hammer_9_takes_the_trick_and_the_pot():
    assert result("H4 H9 M18", pot=3) == ([0, 6, 0], 0)


def test_example_all_three_objects_go_to_the_pot():
    assert result("H2 L3 M4 M5") == ([0, 0, 0, 0], 4)


def test_example_a_null_removes_three_cards_and_the_pot_stays():
    assert result("NULL ICE L7", pot=6) == ([0, 0, 0], 6)


def test_example_dynamite_takes_9_past_a_null_and_an_ice_cube():
    assert result("TNT NULL ICE", pot=6) == ([9, 0, 0], 0)


@pytest.mark.parametrize(
    ("seats", "taken", "stalemates", "cancelled"), [(3, 20_683, 10_288, 3_249), (4, 200_044, 227_475, 60_116)]
)
def test_the_counts_over_every_possible_trick(seats, taken, stalemates, cancelled):
    verdicts = Counter(judge(cards)[0] for cards in combinations(DECK, seats))
    assert verdicts[Verdict.DYNAMITE] + verdicts[Verdict.BEATEN] + verdicts[Verdict.HIGHEST] == taken
    assert verdicts[Verdict.FROZEN] + verdicts[Verdict.ALL_THREE] == stalemates
    assert verdicts[Verdict.CANCELLED] == cancelled


def test_the_last_trick_is_turned_over_with_the_one_before():
    play = position("H1 M9", "L2 L3", "M4 L5")
    assert len(play_trick(play, "H1 L2 M4")) == 2
    assert play.outcome.scores == (6, 0, 0)


def test_the_most_cards_wins_and_the_pot_is_nobodys():
    play = position("H1 ICE", "L2 L3", "M4 L5", pot=9, taken=[9, 12, 6])
    play_trick(play, "H1 L2 M4")
    assert (play.outcome.scores, play.outcome.winners, play.state.pot) == ((9, 12, 6), (1,), 15)


def test_tied_leaders_share_the_win():
    play = position("H9 ICE", "M2 L3", "M4 L5", taken=[9, 12, 6])
    play_trick(play, "H9 M2 M4")
    assert play.outcome.winners == (0, 1)


def test_the_cards_in_other_hands_are_known_exactly():
    assert position("H1 ICE", "L2 ICE", "M4 TNT").view(0).unseen == ["L2", "M4", "ICE", "TNT"]


@pytest.mark.parametrize(
    ("card", "refusal"),
    [
        ("H2", "You don't hold Hammer 2. You have Hammer 1 and 7."),
        ("L2", "You hold no Laser. Play a card from your hand, such as Hammer 7."),
        ("TNT", "You hold no Dynamite. Play a card from your hand, such as Hammer 7."),
        ("H1", "Hammer 1 is already your face-down card. Pick another to change it."),
    ],
)
def test_a_refusal_says_why_and_what_to_do(card, refusal):
    play = position("H1 H7 ICE", "L2 L3 L4", "M4 L5 L6")
    play.play(0, "H1")
    with pytest.raises(Illegal) as refused:
        play.play(0, card)
    assert str(refused.value) == refusal
