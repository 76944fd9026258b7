from collections import Counter

import pytest

from engine.chance import QuickChance
from engine.games.hardhats import GAME, rules
from engine.playthrough import Playthrough
from engine.refusals import Illegal, Unreadable
from tests.engine.games.hardhats.positions import cards, dealt, position, told


def whole_game(seats):
    chance = QuickChance(seats)
    state, events = rules.setup(seats, {}, chance)
    while rules.waiting(state):
        events += rules.apply(state, state.turn, chance.pick(state.hands[state.turn]), chance)
    return state, events


def players(events):
    return [event.seat for event in events if isinstance(event, rules.Played)]


def test_two_to_twelve_play():
    assert list(GAME.players) == list(range(2, 13))


@pytest.mark.parametrize("seats", range(2, 11))
def test_seven_cards_are_dealt_each_and_the_first_player_draws(seats):
    view = dealt(seats).view(None)
    assert view.held == (8, *[7] * (seats - 1))
    assert view.deck == 72 - 7 * seats - 1


def test_twelve_players_get_six_each_and_there_is_no_deck():
    play, lines = Playthrough.deal(GAME, 12, {}, b"deal")
    assert (play.view(None).held, play.view(None).deck, lines) == ((6,) * 12, 0, [])


def test_the_dealers_left_neighbour_starts_and_play_goes_to_the_left():
    assert players(whole_game(3)[1]) == [0, 1, 2] * 24


def test_the_first_draw_is_told_only_to_the_first_player():
    play, (line,) = Playthrough.deal(GAME, 3, {}, b"deal")
    assert (line.text, line.audience) == (f"You draw {play.view(0).drawn}.", (0,))


def test_a_turn_begins_with_the_top_card_of_the_deck_told_privately():
    play = position(["Saw 1, Saw 2", "Vise 1"], deck="Drill 4, File 1")
    _, draw = play.play(0, "Saw 1")
    assert (draw.text, draw.audience) == ("You draw Drill 4.", (1,))
    assert play.view(1).hand == ("Drill 4", "Vise 1")
    assert [play.view(seat).drawn for seat in (0, 1, None)] == [None, "Drill 4", None]


def test_nobody_draws_once_the_deck_is_empty():
    play = position(["Saw 1, Saw 2", "Vise 1, Vise 2"], deck="")
    assert told(play.play(0, "Saw 1")) == ["Ada plays Saw 1."]
    assert play.moves(1) == ["Vise 1", "Vise 2"]


def test_a_listed_tool_is_taken_at_any_rank():
    play = position(["Hammer 1", "Saw 1"], ["", "Chisel 4, Chisel 1"])
    play.play(0, "Hammer 1")
    assert play.state.winnings == [["Chisel 4", "Chisel 1"], []]


def test_the_red_screwdriver_takes_all_three_of_the_others():
    play = position(["Screwdriver 4", "Saw 1"], ["Screwdriver 3", "Screwdriver 2, Screwdriver 1"])
    play.play(0, "Screwdriver 4")
    assert play.state.table == {"Screwdriver 4": 0}


def test_only_the_card_just_played_captures():
    play = position(["File 1", "Saw 1"], ["Hammer 4", "Padlock 2"])
    play.play(0, "File 1")
    assert play.state.winnings == [[], []]


def test_the_card_played_stays_on_the_table_and_is_not_won():
    play = position(["Hammer 4", "Saw 1"], ["", "Chisel 1"])
    play.play(0, "Hammer 4")
    assert (play.state.table, play.view(None).scores) == ({"Hammer 4": 0}, [1, 0])


def test_you_cannot_pass():
    with pytest.raises(Unreadable, match="You can't pass"):
        dealt(2).read(0, "pass")


def test_a_new_card_never_covers_an_old_one():
    play = position(["Drill 1", "Saw 1"], ["Hammer 4"])
    play.play(0, "Drill 1")
    play.play(1, "Saw 1")
    assert play.state.winnings == [[], ["Hammer 4"]]


def test_winnings_are_safe_and_everyone_sees_the_totals():
    play = position(["Hammer 1", "Saw 1"], won=["", "Chisel 4"])
    play.play(0, "Hammer 1")
    assert play.view(None).scores == play.view(0).scores == [0, 10]


def test_the_last_round_plays_itself_and_leftovers_count():
    play = position(["Saw 1, Drill 4", "Vise 2", "File 3"], ["", "Wrench 3"], deck="")
    assert told(play.play(0, "Saw 1")) == [
        "Ada plays Saw 1.",
        "Everyone is down to their last card.",
        "Bo plays Vise 2.",
        "Cy’s File 3 blunts Ada’s Saw 1: **+1**.",
        "Ada’s Drill 4 bores through Bo’s Vise 2: **+2**.",
        "Tools down! Everyone keeps the cards in front of them: Ada **+10**, Bo **+5** and Cy **+5**.",
    ]
    assert list(play.outcome.scores) == play.view(None).scores == [12, 5, 6]
    assert play.outcome.winners == (0,)


@pytest.mark.parametrize("seats", GAME.seats)
def test_a_game_is_always_72_turns_and_uneven_turns_stand(seats):
    state, events = whole_game(seats)
    turns = Counter(players(events))
    assert turns.total() == 72
    extra = [seat for seat in range(seats) if turns[seat] > turns[seats - 1]]
    assert extra == list(range({5: 2, 7: 2, 10: 2, 11: 6}.get(seats, 0)))
    assert sum(rules.outcome(state).scores) == 324


def test_example_a_screwdriver_takes_only_the_lower_screwdrivers():
    play = position(["Screwdriver 3", "Saw 1"], ["", "Screwdriver 4, Screwdriver 2, Screwdriver 1"])
    play.play(0, "Screwdriver 3")
    assert play.view(None).scores == [3, 0]
    assert list(play.state.table) == ["Screwdriver 4", "Screwdriver 3"]


def test_example_a_yellow_hammer_takes_seventeen_with_your_own_magnet():
    play = position(["Hammer 1", "File 1", "File 2"], ["Magnet 3", "Chisel 4", "Padlock 2, Saw 1"])
    play.play(0, "Hammer 1")
    assert play.view(None).scores == [17, 0, 0]
    assert list(play.state.table) == ["Saw 1", "Hammer 1"]


def test_example_the_saw_does_not_strike_back():
    play = position(["Hammer 4", "File 1"], ["", "Saw 2, Paintbrush 1"])
    play.play(0, "Hammer 4")
    assert play.view(None).scores == [0, 0]
    assert list(play.state.table) == ["Saw 2", "Paintbrush 1", "Hammer 4"]


def test_example_the_last_turn_ties_at_162_and_the_leaders_share_the_win():
    play = position(["", "Glue Gun 4"], ["Drill 3, File 2", "Wrench 4"], turn=1)
    rest, play.state.deck = play.state.deck, []
    reds = [card for card in rest if card.endswith("4")]
    play.state.winnings = [reds, [card for card in rest if card not in reds]]
    assert play.view(None).scores == [160, 137]
    play.play(1, "Glue Gun 4")
    assert (play.outcome.scores, play.outcome.winners) == ((162, 162), (0, 1))


def test_example_eleven_players_get_six_each_and_the_first_six_draw_once():
    assert dealt(11).view(None).held == (7, *[6] * 10)
    _, events = whole_game(11)
    assert [event.audience for event in events if isinstance(event, rules.Drew)] == [(n,) for n in range(6)]
    assert list(Counter(players(events)).values()) == [7] * 6 + [6] * 5


@pytest.mark.parametrize(
    ("move", "problem", "instead"),
    [
        ("Saw 4", "You don't hold Saw 4.", "Saw 1 or Saw 2"),
        ("Vise 3", "Vise 3 is already on the table.", "Drill 1, Saw 1 or Saw 2"),
        ("Drill 2", "Drill 2 has already been taken.", "Drill 1"),
    ],
)
def test_a_card_that_you_do_not_hold_is_refused_with_those_that_you_do(move, problem, instead):
    play = position(["Saw 1, Saw 2, Drill 1", "Saw 4"], ["Vise 3"], won=["", "Drill 2"])
    with pytest.raises(Illegal) as refused:
        play.play(0, move)
    assert str(refused.value) == f"{problem} You must play a card from your hand: {instead}."
    assert play.moves(0) == cards("Drill 1, Saw 1, Saw 2")
