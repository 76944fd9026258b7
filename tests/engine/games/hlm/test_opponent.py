import pytest
from msgspec import structs

from engine.chance import QuickChance
from engine.games.hlm import GAME, mixing, opponent, rules
from engine.games.hlm.cards import KIND, NUMBER
from engine.opponents.levels import Level
from engine.simulation import simulate
from tests.engine.games.hlm.farmer import farm
from tests.engine.games.hlm.positions import dealt, position, trick

HANDS = ("H1 H2 L3 M17 M18 TNT", "L4 L5 L6 L7 M1 H9", "L8 L9 L10 M2 M3 H10")
THRIFTY = tuple(trick(f"H{n} L{n} M{n}") for n in range(1, 6))
CARELESS = tuple(trick(f"H{n} L{n} M{n}") for n in (17, 2, 9, 14, 6))


def choices(level, view):
    return {level(view, QuickChance(seed)) for seed in range(20)}


def test_easy_sometimes_wastes_its_dynamite():
    view = position("H1 TNT", "L4 L5", "L8 L9").view(0)
    assert choices(opponent.easy, view) == {"H1", "TNT"}


@pytest.mark.parametrize(("pot", "cards"), [(0, {"H1", "H2", "L3"}), (3, {"M17", "M18"}), (6, {"TNT"})])
def test_normal_suits_its_card_to_the_pot(pot, cards):
    assert choices(opponent.normal, position(*HANDS, pot=pot).view(0)) == cards


def test_hard_keeps_its_dynamite_for_a_big_pot():
    for answer in (mixing.greedy, mixing.guarded):
        empty, big = (answer(position(*HANDS, pot=pot).view(0))["TNT"] for pot in (0, 12))
        assert empty < 0.05
        assert big > 0.9


def test_hard_judges_a_table_by_its_opening():
    view = dealt().view(0)
    assert mixing.careless(structs.replace(view, tricks=CARELESS + THRIFTY))
    assert not mixing.careless(structs.replace(view, tricks=THRIFTY + CARELESS))
    assert not mixing.careless(structs.replace(view, tricks=CARELESS[:1]))


@pytest.mark.parametrize("seats", [3, 4])
def test_a_careless_opening_cannot_lull_a_table_with_two_hard_players(seats):
    """Once lulled they would play the count, and be farmed for the rest of the game."""
    chance = QuickChance(1)
    for _ in range(40):
        state, _ = rules.setup(seats, {}, chance)
        for _ in range(mixing.OPENING):
            for seat in range(seats):
                view = rules.view(state, seat)
                wasteful = min(view.hand, key=lambda card: mixing.thrift(card, view.pot))
                rules.apply(state, seat, opponent.hard(view, chance) if seat < 2 else wasteful, chance)
            assert not any(mixing.careless(rules.view(state, seat)) for seat in range(2))


@pytest.mark.parametrize("seats", [3, 4])
def test_hard_opens_with_any_object(seats):
    mixture = opponent.strategy(dealt(seats).view(0), QuickChance(0))
    assert sum(mixture.values()) == pytest.approx(1)
    assert all(sum(share for card, share in mixture.items() if KIND[card] == kind) > 0.1 for kind in "HLM")


def test_hard_plays_the_end_for_the_win():
    """Dynamite now would take 3 and lose. Freezing first lets it take 6."""
    view = position("ICE TNT", "L4 L5", "L8 L9", taken=[10, 15, 0]).view(0)
    assert mixing.careless(view)
    assert choices(opponent.hard, view) == {"ICE"}


def test_knowing_the_policy_gains_less_from_hard_than_from_a_pure_counter():
    _, against_counter = farm(lambda view, chance: mixing.greedy(view), games=3, seed=1)
    _, against_hard = farm(opponent.strategy, games=3, seed=1)
    assert against_hard < 0.75 * against_counter


def test_normal_beats_random_play():
    report = simulate(GAME, [Level.NORMAL, Level.RANDOM, Level.RANDOM], games=120, seed=1)
    assert report.wins[0] > 0.42 * report.games


@pytest.mark.parametrize(
    ("card", "pot", "reason"),
    [
        ("M18", 3, "6 cards are at stake, and Mirror 18 beats 5 of the 8 cards in other hands."),
        ("M18", 0, "Mirror 18 beats 5 of the 8 cards in other hands, and nothing you hold beats more."),
        ("H1", 0, "The pot is empty, so save your stronger cards. Hammer 1 beats 1 of the 8 cards"),
        ("NULL", 0, "A Null never takes a trick, so shed it while the pot is empty."),
        ("NULL", 6, "A Null keeps the pot of 6 on the table, unless someone plays Dynamite."),
        ("ICE", 3, "An Ice Cube keeps 6 cards from your rivals for now, unless someone plays Dynamite."),
    ],
)
def test_a_hint_gives_its_reason(card, pot, reason):
    view = position("H1 M18 ICE NULL", "L4 L5 M1 TNT", "L8 L9 H9 H10", pot=pot).view(0)
    assert opponent.reason(view, card).startswith(reason)


def test_an_opening_of_even_cards_is_not_careless():
    evens = tuple(trick(f"H{n} L{n} M{n}") for n in (18, 2, 10, 14, 6))
    assert not mixing.careless(structs.replace(dealt().view(0), tricks=evens))


def test_hard_opens_with_an_even_card_or_else_a_thrifty_one():
    def opening(hand):
        view = structs.replace(dealt().view(0), hand=tuple(hand))
        return {NUMBER[card] for card in opponent.strategy(view, QuickChance(0))}

    assert opening(f"{kind}{n}" for kind in "HL" for n in range(1, 11)) == {2, 4, 6, 8, 10}
    assert opening([f"{kind}{n}" for kind in "HLM" for n in range(1, 19, 2)][:20]) == {1, 3, 5}
