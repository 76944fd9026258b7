import pytest

from engine.games.hackers import GAME
from engine.games.hackers.state import BLOCK, DRAW, DROP, KEEP, PASS_LEFT, PLAY
from engine.playthrough import Playthrough
from tests.engine.games.hackers.positions import files, go, table


def finish_turn(play):
    turn, log = play.state.turn, ""
    while play.waiting and play.state.turn == turn:
        log += go(play, play.moves(play.waiting[0])[0])
    return log


class TestSetup:
    @pytest.mark.parametrize(("hands", "deck"), [([3, 2, 1], 12), ([3, 2, 2, 1], 10)])
    def test_the_starter_gets_three_and_the_player_on_their_right_one(self, hands, deck):
        play, _ = Playthrough.deal(GAME, len(hands), {}, b"deal")
        assert ([len(hand) for hand in play.state.hands], len(play.state.deck)) == (hands, deck)
        assert play.state.snoop
        assert play.waiting == (0,)

    @pytest.mark.parametrize(("options", "absent"), [({}, "cereal"), ({"phones": "nikon"}, "nikon")])
    def test_the_lobby_picks_who_fixes_the_phones(self, options, absent):
        play, [line] = Playthrough.deal(GAME, 3, options, b"deal")
        assert line.text.lower().startswith(f"{absent} is off fixing the phones")
        assert len(play.state.witnesses) == 19
        assert absent not in play.state.witnesses

    def test_the_winner_starts_the_next_game(self):
        assert GAME.winner_starts


class TestTurn:
    def test_play_draw_pass_left_pass_right_and_on_to_the_left(self):
        play = table("curtis dade burn", "- / - / - / -", top="gibson")
        go(play, "play curtis", "draw deck", "pass dade", "pass burn")
        assert [hand[-1] for hand in play.state.hands[1::2]] == ["dade", "burn"]
        assert (play.state.hands[0], play.waiting, play.state.step) == (["gibson"], (1,), PLAY)

    @pytest.mark.parametrize(
        ("reader", "told"),
        [(1, "Ada secretly passes Dade to Bo."), (3, "Ada secretly passes Burn to Di."), (2, ""), (None, "")],
    )
    def test_each_neighbour_is_told_only_what_reached_them(self, reader, told):
        play = table("dade burn gibson", "- / - / - / -", step=PASS_LEFT)
        assert go(play, "pass dade", "pass burn", reader=reader) == told

    def test_the_owner_picks_what_is_over_the_limit_and_may_pick_the_new_card(self):
        play = table("tap dade", "curtis gibson officer / - / -")
        go(play, "play tap")
        assert play.moves(0) == ["drop curtis", "drop gibson", "drop officer", "drop tap"]
        go(play, "drop tap")
        assert (files(play), play.state.deck[-1]) == ("curtis gibson officer / - / -", "tap")

    def test_the_limit_waits_until_the_play_has_fully_resolved(self):
        play = table("icons virus", "curtis gibson officer / - / -", top="dade tap")
        go(play, "play icons", "play virus", "file")
        assert (play.state.step, len(play.moves(0))) == (DROP, 20)

    def test_an_emptied_snoop_space_is_refilled_at_once(self):
        play = table("dade burn", snoop="gibson", top="curtis", step=DRAW)
        go(play, "draw snoop")
        assert (play.state.hands[0][-1], play.state.snoop) == ("gibson", "curtis")

    def test_garbage_file_and_phone_tap_combine(self):
        play = table("dade", "garbage tap / - / -", bottom="curtis gibson burn", step=DRAW)
        go(play, "draw bottom")
        assert play.state.hands[0] == ["dade", "burn", "gibson", "curtis"]

    def test_garbage_file_changes_neither_snoop_nor_a_cards_own_draw(self):
        play = table("icons curtis", "garbage / - / -", top="dade", snoop="burn")
        go(play, "play icons", "play curtis", "draw snoop")
        assert play.state.hands[0] == ["dade", "burn"]

    def test_one_card_is_kept_and_the_rest_go_under_in_the_order_they_came(self):
        play = table("gibson dade curtis", step=KEEP)
        go(play, "keep dade")
        assert (play.state.hands[0], play.state.deck[-2:]) == (["dade"], ["gibson", "curtis"])

    def test_files_go_under_in_the_order_they_came_however_they_are_named(self):
        play = table("dade", "tap curtis gibson icons officer / - / -", step=DROP)
        go(play, play.read(0, "drop icons tap"))
        assert play.state.deck[-2:] == ["tap", "icons"]


class TestCardsThatWereNotPlayed:
    def test_their_played_effect_does_not_happen(self):
        play = table("virus dade", "tap / gibson / -", top="burn")
        go(play, "play virus", "file")
        assert files(play) == "tap virus burn / gibson / -"

    def test_the_gibson_arrives_without_sending_1200_baud_files_under(self):
        play = table("virus dade", "payphone / - / -", top="gibson")
        go(play, "play virus", "file")
        assert files(play) == "payphone virus gibson / - / -"

    def test_the_gibsons_held_effect_still_happens(self):
        play = table("virus dade", "gibson / - / -", top="payphone")
        go(play, "play virus", "file")
        assert files(play) == "virus payphone / - / -"


class TestBlocking:
    def test_owners_are_asked_out_of_turn_in_order_and_protect_only_themselves(self):
        play = table("tap", "joey curtis / - / nikon gibson / garbage", others="burn dade / - / -")
        play.state.turn = play.state.asked = 1
        go(play, "play burn")
        assert play.waiting == (2,)
        go(play, "block nikon")
        assert play.waiting == (0,)
        go(play, "accept")
        assert (play.waiting, files(play)) == ((1,), "joey / burn / gibson / -")

    @pytest.mark.parametrize(("card", "prize"), [("diskette", "garbage"), ("scapegoat", "officer")])
    def test_a_hacker_stops_diskette_and_scapegoat(self, card, prize):
        play = table(f"{card} dade", f"- / joey {prize} / nikon curtis")
        go(play, f"play {card}", "block joey")
        assert (play.state.step, files(play)) == (DRAW, f"{card} / {prize} / nikon curtis")

    def test_an_accepted_scapegoat_swaps_once(self):
        play = table("scapegoat dade", "- / joey officer / nikon curtis")
        go(play, "play scapegoat", "accept")
        assert (play.state.step, files(play)) == (DRAW, "officer / joey scapegoat / nikon curtis")

    def test_special_agent_works_unasked_and_first(self):
        play = table("burn dade", "- / joey agent curtis / -")
        go(play, "play burn")
        assert (play.waiting, files(play)) == ((0,), "burn / joey agent curtis / -")

    def test_a_hacker_cannot_stop_hack_the_planet(self):
        play = table("virus dade", "tap / joey curtis / -")
        assert "HACK THE PLANET" in go(play, "play virus", "under")
        assert play.waiting == (0,)

    def test_a_snapshot_taken_in_the_middle_carries_on(self):
        play = table("burn dade", "- / joey curtis / nikon gibson")
        go(play, "play burn", "accept")
        resumed = play.copy()
        assert resumed.state.step is BLOCK
        go(resumed, "block nikon")
        assert files(resumed) == "burn / joey / gibson"


class TestDoingAsMuchAsYouCan:
    def test_a_draw_takes_what_is_left(self):
        play = table("dade", "garbage / - / -", deck="burn curtis", step=DRAW)
        go(play, "draw deck")
        assert play.state.hands[0] == ["dade", "burn", "curtis"]

    def test_a_last_card_goes_left_without_asking(self):
        play = table("curtis dade", deck="", snoop=None, turns_left=3)
        go(play, "play curtis")
        assert (play.state.hands[0], play.state.hands[1][-1], play.waiting) == ([], "dade", (1,))

    def test_an_unplayable_hand_is_still_asked_since_nobody_else_can_see_it(self):
        play = table("virus worm")
        assert play.moves(0) == ["skip"]
        go(play, "skip")
        assert play.state.step is DRAW

    def test_an_empty_snoop_space_is_refilled_once_the_deck_has_a_card(self):
        play = table("dade burn", deck="", snoop=None, turns_left=3, step=KEEP)
        go(play, "keep dade")
        assert (play.state.snoop, play.state.deck) == ("burn", [])

    def test_virus_with_nothing_to_draw_asks_nothing(self):
        play = table("virus dade burn", "tap / - / -", deck="", turns_left=3)
        go(play, "play virus")
        assert play.state.step is PASS_LEFT


class TestHackThePlanet:
    @pytest.mark.parametrize("draw", ["draw deck", "draw snoop"])
    def test_it_is_called_when_the_deck_runs_out(self, draw):
        play = table("dade burn", deck="curtis", step=DRAW)
        [call] = [line for line in play.play(0, draw) if line.moment]
        assert "The deck has run out" in call.text

    def test_it_is_called_when_the_deck_runs_out_for_a_moment(self):
        play = table("virus dade", "tap / - / -", deck="curtis")
        assert "The deck has run out" in go(play, "play virus", "under")
        assert play.state.deck == ["curtis"]

    def test_everyone_has_one_more_turn_and_the_caller_is_last(self):
        play = table("virus dade burn", "gibson officer / - / -")
        go(play, "play virus", "under")
        turns = []
        while play.waiting:
            turns.append(play.state.turn)
            finish_turn(play)
        assert turns == [0, 1, 2, 0]

    def test_later_calls_change_nothing(self):
        play = table("virus dade", "tap / - / -", turns_left=1)
        assert "HACK" not in go(play, "play virus", "under")
        assert play.state.turns_left == 1

    @pytest.mark.parametrize(("rounds", "turns_left"), [(14, None), (15, 2)])
    def test_it_is_called_after_fifteen_rounds(self, rounds, turns_left):
        play = table("dade burn", round=rounds, turn=2, asked=2, step=KEEP)
        finish_turn(play)
        assert (play.state.turn, play.state.turns_left) == (0, turns_left)

    def test_the_others_may_shout_once_and_it_changes_nothing_else(self):
        play = table("virus dade", "tap / - / -")
        assert not play.moves(1)
        go(play, "play virus", "under")
        assert (play.moves(1), play.moves(2)) == (["shout"], ["shout"])
        assert "shout" not in play.moves(0)
        expected = play.copy().state
        expected.silent = [1]
        play.play(2, "shout")
        assert (play.state, play.moves(2)) == (expected, [])

    def test_those_who_never_shouted_are_lamers_and_may_still_win(self):
        play = table("curtis dade", "- / - / gibson", turns_left=0, silent=[2])
        assert go(play, "play curtis").endswith("Cy never shouted back. Lamer.")
        assert play.outcome.winners == (2,)

    def test_the_most_data_wins_as_soon_as_the_last_play_has_resolved(self):
        play = table("curtis dade", "tap joey payphone / gibson / officer", turns_left=0)
        go(play, "play curtis", "drop joey")
        assert (play.outcome.scores, play.outcome.places) == ((14, 9, 9), (1, 2, 2))

    def test_a_tie_deals_the_same_table_again_with_the_same_starter(self):
        play = table("curtis dade", "- / gibson / officer", turns_left=0, silent=[1])
        assert "A tie! Bo and Cy have 9 data each" in go(play, "play curtis")
        assert (play.outcome, play.waiting, files(play)) == (None, (0,), "- / - / -")
        state = play.state
        assert (state.deal, state.turns_left, state.silent, state.sitting_out) == (2, None, [], "cereal")
