import pytest
from facedown_liars_dice import GAME, Bid, Cup, State, Table

from cli.conformance import assert_conforms
from engine.kit import QuickChance, Unreadable


def played(cups: list[Cup], *moves: str, wild: bool = True) -> State:
    state = State(cups, Table(wild))
    for typed in moves:
        seat = state.table.turn
        GAME.rules.apply(
            state, seat, GAME.notation.parse(GAME.rules.view(state, seat), typed), QuickChance(0)
        )
    return state


def test_it_conforms_at_its_fullest_table() -> None:
    """`facedown check liars-dice` tries every size."""
    assert_conforms(GAME, seats=6, rounds=1)


@pytest.mark.parametrize("typed", ["three 4s", "3 fours", "3x4", "bid 3 4"])
def test_a_bid_is_typed_as_it_is_said(typed: str) -> None:
    assert played([(2, 3), (5, 6)], typed).table.bids == ((0, Bid(3, 4)),)


@pytest.mark.parametrize("typed", ["two 4s", "two 3s", "one 6", "three 1s", "five 2s"])
def test_a_bid_must_be_higher_and_possible(typed: str) -> None:
    with pytest.raises(Unreadable, match="Beat 2 fours"):
        played([(2, 3), (5, 6)], "two 4s", typed)


@pytest.mark.parametrize(("wild", "held", "starter"), [(True, [2, 1], 1), (False, [1, 2], 0)])
def test_whoever_was_wrong_loses_a_die_and_starts(wild: bool, held: list[int], starter: int) -> None:
    state = played([(1, 4), (4, 6)], "three 4s", "liar", wild=wild)
    assert ([len(cup) for cup in state.cups], state.table.turn) == (held, starter)


def test_players_are_placed_by_how_long_they_lasted() -> None:
    state = played([(2,), (3,), (4,)], "one 2", "challenge")
    assert (state.table.out, state.table.turn) == ((1,), 2)
    state.cups = [(2,), (), (4,)]
    for seat, move in ((2, "Bid 2 sixes"), (0, "Challenge")):
        GAME.rules.apply(state, seat, move, QuickChance(0))
    outcome = GAME.rules.outcome(state)
    assert outcome
    assert outcome.places == (1, 3, 2)


def test_the_computer_challenges_a_wild_bid_and_not_one_that_it_holds() -> None:
    def answer(bid: str) -> str:
        view = GAME.rules.view(played([(2, 3, 5), (4, 4, 6)], bid), 1)
        return GAME.opponent.normal(view, QuickChance(0))

    assert answer("four 5s") == "Challenge"
    assert answer("two 4s") != "Challenge"
