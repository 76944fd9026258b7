import pytest

from engine.chance import QuickChance
from engine.games.beamz import misfits
from engine.games.beamz.board import Board
from engine.games.beamz.cards import CORNERS, PATTERNS
from engine.games.beamz.multiplayer import GAME, inference, placing, rules, scoring
from engine.games.beamz.multiplayer.events import Drew, Laid
from engine.games.beamz.multiplayer.placing import GRID
from engine.playthrough import Playthrough
from engine.refusals import Illegal
from tests.engine.games.beamz.multiplayer.positions import WHOLE_DEAL, cards, first, position, told


def refusal(play, move):
    with pytest.raises(Illegal) as refused:
        play.play(0, move)
    return str(refused.value)


def random_states(seats, seed):
    chance = QuickChance(seed)
    state, _ = rules.setup(seats, {}, chance)
    while state.turn is not None:
        yield state
        rules.apply(state, state.turn, chance.pick(rules.legal(state, state.turn)), chance)


@pytest.mark.parametrize("seats", GAME.seats)
def test_everyone_gets_seven_cards_and_seat_0_starts(seats):
    play, lines = Playthrough.deal(GAME, seats, {}, b"seven")
    drawn = [seat for turn in play.state.turns for seat in turn.seats]
    assert [len(hand) - drawn.count(seat) for seat, hand in enumerate(play.state.hands)] == [7] * seats
    assert [*drawn, *play.waiting][0] == 0
    assert lines[0].text == "Deal 1: {0} starts."


def test_only_a_corner_card_in_its_own_corner_opens():
    play = position("", "NE ES SW NW N NES", "N")
    assert play.moves(0) == ["ES A1", "SW E1", "NE A5", "NW E5"]
    assert refusal(play, "ES B2") == (
        "A deal opens with a corner card in its corner: down-right corner at A1, down-left corner at E1, "
        "up-right corner at A5 or up-left corner at E5. "
        "The down-right corner fits A1."
    )


def test_example_a_hand_with_one_corner_has_one_opening():
    assert position("", "N E NS EW NES NESW SW", "N").moves(0) == ["SW E1"]
    assert position("", "N E NS EW NES NESW W", "N").moves(0) == []


def test_a_player_without_a_corner_draws_and_the_next_may_open():
    deals = (rules.setup(2, {}, QuickChance(seed))[0] for seed in range(200))
    state = next(state for state in deals if state.turn == 1)
    assert set(state.hands[0][:7]).isdisjoint(CORNERS)
    assert len(state.hands[0]) == 8


def test_a_single_may_fill_a_corner_later():
    assert "W E1" in position("ES@A1 EW@B1 EW@C1 EW@D1", "W", "N").moves(0)


def test_no_ray_may_point_off_the_grid():
    assert (
        refusal(position("ES@A1", "NEW W", "N"), "NEW B1")
        == "At B1 its north ray would point off the grid. The up tee fits nowhere. You can lay a left single."
    )


def test_a_card_must_touch_another():
    assert refusal(position("ES@A1", "NS", "N"), "NS C3") == (
        "A card must go beside another, and C3 touches none. The vertical straight fits A2."
    )


def test_a_card_that_is_not_held_is_refused_with_those_that_fit():
    assert (
        refusal(position("ES@A1", "N EW S", "N"), "W B1")
        == "You don't hold a left single. You can lay an up single or a horizontal straight."
    )


def test_example_blank_meets_blank_only_after_the_set_is_closed():
    play = position("ES@A1 W@B1", "E NE N", "E")
    assert refusal(play, "E C1") == (
        "A card must join a ray, and none points at C1. Blank may meet blank alone only once the set is "
        "closed. The right single fits nowhere. You can lay an up single or an up-right corner."
    )
    assert (
        refusal(play, "NE B2")
        == "At B2 its north ray would hit the blank edge of B1. The up-right corner fits A2."
    )
    assert told(play, "N A2") == ["{0} lays an up single at A2 and closes a set for **4**."]
    assert told(play, "E C1")[0] == "{1} lays a right single at C1."
    assert play.state.totals == [4, 0]


def test_a_new_set_must_still_touch_a_card():
    assert position("ES@A1 W@B1 N@A2", "E", "N").moves(0) == ["E C1", "E B2", "E A3"]


def test_example_no_cell_may_be_left_dead():
    play = position("ES@A1 EW@B1 EW@C1 SW@D1 NE@D2", "W SW NEW NW", "N")
    for move in ("W E2", "SW E2"):
        assert refusal(play, move).startswith("At E2 its blank north edge would leave E1 dead")
    assert refusal(play, "NEW E2").startswith("At E2 its east ray would point off the grid.")
    assert "NW E2" in play.moves(0)


def test_the_look_up_of_placements_agrees_with_the_rules_as_written():
    def leaves_a_dead_cell(board, card, cell):
        after = [card if each == cell else laid for each, laid in enumerate(board.cards)]
        return any(
            all(after[beside] and not after[beside] & facing for _, beside, facing in GRID.neighbours[empty])
            for _, empty, _ in GRID.neighbours[cell]
            if not after[empty]
        )

    for board in (state.board for state in random_states(3, 0) if any(state.board.cards)):
        ways = [(cell, way) for cell in GRID.cells for way in GRID.neighbours[cell]]
        ends = {way.cell for cell, way in ways if board.cards[cell] & way.edge and not board.cards[way.cell]}
        assert set(placing.placements(board)) == {
            (card, cell)
            for cell in ends or GRID.cells
            for card in PATTERNS
            if not misfits.clash(board, card, cell) and not leaves_a_dead_cell(board, card, cell)
        }


def test_the_quick_look_ups_that_play_uses_agree_with_the_placements():
    for state in random_states(3, 0):
        board, hand = state.board, state.hands[0]
        ways = placing.placements(board)
        assert placing.wanted(board) == {card for card, _ in ways}
        assert placing.moves(board, hand) == [GRID.moves[cell][card] for card, cell in ways if card in hand]


def test_example_a_whole_deal_scores_both_sets_and_all_three_perimeters():
    board, scored = Board.empty(GRID), {}
    for number, move in enumerate(WHOLE_DEAL.split(), 1):
        placement = GRID.placements[move.replace("@", " ")]
        assert placement in placing.placements(board)
        if scores := scoring.scores(board, *placement):
            scored[number] = {score.feat: score.points for score in scores}
        placing.lay(board, *placement)
    assert scored == {8: {"centre": 3}, 22: {"set": 46}, 24: {"outer": 28}, 25: {"set": 4, "second": 19}}


def test_a_loop_is_a_set_too():
    assert "closes a set for **8**" in told(position("ES@A1 SW@B1 NE@A2", "NW", "E"), "NW B2")[0]


def test_a_run_of_draws_is_one_line_and_drawing_ends_a_turn():
    play = position("ES@A1", "W S", "E", "S", deck="E N S E E E")
    assert told(play, "W B1")[1:] == ["Nothing to lay: {1} draws 2, {2} draws 1 and {0} draws 1."]
    assert play.waiting == (2,)


def test_an_empty_hand_just_draws():
    play = position("ES@A1", "W", "E", deck="S N S S")
    told(play, "W B1")
    assert (play.waiting, play.state.hands[0]) == ((0,), cards("N"))


def test_a_player_with_one_placement_is_still_asked():
    play = position("ES@A1", "W", "N S")
    told(play, "W B1")
    assert play.moves(1) == ["N A2"]


def test_filling_the_grid_ends_the_deal_and_sets_the_fillers_cards_aside():
    play = position(first(24), "S NESW NESW", "E E EW")
    assert told(play, "S D4")[:3] == [
        "{0} lays a down single at D4, closes a set for **4** and fills the second perimeter for **19**.",
        "Deal 1 is over: {0} filled the grid. {0} scored 23 and has **23**. "
        "{1} scored 0, lost 3 for cards held, and has **-3**.",
        "Deal 2: {1} starts.",
    ]
    assert not any(play.state.board.cards)


def test_drawing_the_last_card_ends_the_deal_and_that_card_costs_a_point():
    play = position("ES@A1", "W N", "E", deck="N")
    assert told(play, "W B1")[2].startswith("Deal 1 is over: the deck ran out.")
    assert play.state.totals == [-1, -2]


def test_a_cell_whose_cards_are_used_up_stays_empty():
    play = position(first(23), "NE", "E", deck="E E E")
    told(play, "NE D5")
    assert (play.state.summary.filler, play.state.summary.cards.count(0)) == (None, 1)


def test_totals_are_compared_only_after_a_deal():
    play = position("ES@A1 W@B1", "N", "E", totals=[99, 0])
    told(play, "N A2")
    assert (play.state.totals, play.outcome) == ([103, 0], None)


def test_the_highest_total_of_100_or_more_wins():
    play = position(first(24), "S", "E", totals=[80, 110])
    told(play, "S D4")
    assert (play.outcome.scores, play.outcome.winners) == ((103, 109), (1,))


@pytest.mark.parametrize(("before", "over"), [(76, False), (77, True)])
def test_exactly_100_is_enough(before, over):
    play = position(first(24), "S", "E", totals=[before, 0])
    told(play, "S D4")
    assert bool(play.outcome) == over


def test_example_a_tied_lead_means_another_deal():
    play = position("ES@A1", "W E E E S S S", "E", deck="S", totals=[108, 104])
    assert told(play, "W B1")[2].endswith("A tie for the lead: deal again!")
    assert (play.state.totals, play.state.deal, play.outcome) == ([102, 102], 2, None)


def test_a_draw_rules_patterns_out_of_the_cards_held_but_not_of_the_one_drawn():
    north, west = cards("N W")
    turns = (Drew((1,), (north,)), Drew((1,), (west,)))
    assert inference.ruled_out(turns, 1, 1) == ({north, west}, {west}, set())
    assert inference.ruled_out((*turns, Laid(1, north, 0)), 1, 1) == ({north, west}, set())


def test_imagined_hands_agree_with_the_draws_seen():
    state = next(state for state in random_states(2, 1) if state.turns and isinstance(state.turns[-1], Drew))
    drew = state.turns[-1]
    drawer = drew.seats[-1]
    for seed in range(20):
        imagined = rules.sample(rules.view(state, 1 - drawer), QuickChance(seed))
        assert sum(card in drew.wanted for card in imagined.hands[drawer]) <= 1


def test_whoever_is_asked_can_play_in_an_imagined_game():
    for state in random_states(4, 2):
        assert rules.legal(rules.sample(rules.view(state, None), QuickChance(0)), state.turn)
