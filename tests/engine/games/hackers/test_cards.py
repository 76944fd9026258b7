import pytest

from engine.games.hackers.cards import FACES, total
from engine.games.hackers.state import BLOCK, DRAW, DROP, PLAY
from tests.engine.games.hackers.positions import files, go, table


def test_the_twenty_cards_have_their_printed_data_and_baud():
    printed = {
        baud: [face.data for face in FACES.values() if face.baud == baud] for baud in (300, 1200, 2400)
    }
    assert printed == {300: [0, 0, 1, 2, 3, 3, 3, 3, 3], 1200: [3, 3, 3, 4, 4, 4], 2400: [5, 5, 6, 9, 9]}


@pytest.mark.parametrize("malware", ["virus", "worm"])
class TestVirusAndWorm:
    def test_it_needs_another_card_in_files(self, malware):
        assert table(f"{malware} curtis").moves(0) == ["play curtis"]

    def test_it_files_the_drawn_card_and_then_hacks_the_planet(self, malware):
        play = table(f"{malware} dade", "curtis / - / -", top="gibson")
        assert "HACK" not in go(play, f"play {malware}")
        assert "HACK THE PLANET" in go(play, "file")
        assert files(play) == f"curtis {malware} gibson / - / -"

    def test_it_may_put_the_drawn_card_under_unseen(self, malware):
        play = table(f"{malware} dade", "curtis / - / -", top="gibson")
        log = go(play, f"play {malware}", "under")
        assert "HACK THE PLANET" in log
        assert "Gibson" not in log
        assert play.state.deck[-1] == "gibson"


def test_media_icons_draws_one_and_plays_another():
    play = table("icons dade", top="curtis")
    go(play, "play icons")
    assert play.moves(0) == ["play dade", "play curtis"]
    go(play, "play curtis")
    assert (files(play), play.state.step) == ("icons curtis / - / -", DRAW)


def test_dumpster_dive_draws_three_and_secretly_removes_any_card_in_hand():
    play = table("dive dade", top="curtis gibson burn")
    assert "Dade" not in go(play, "play dive", "remove dade")
    assert (play.state.hands[0], play.state.removed) == (["curtis", "gibson", "burn"], ["dade"])


def test_phone_tap_may_draw_from_the_bottom():
    play = table("tap dade", bottom="gibson")
    go(play, "play tap")
    assert play.moves(0) == ["draw deck", "draw bottom", "draw snoop"]
    go(play, "draw bottom")
    assert play.state.hands[0] == ["dade", "gibson"]


@pytest.mark.parametrize("hacker", ["cereal", "joey", "nikon", "phreak"])
def test_a_300_baud_hacker_goes_under_to_ignore_a_card(hacker):
    play = table("burn dade", f"- / {hacker} gibson / -")
    go(play, "play burn", f"block {hacker}")
    assert (files(play), play.state.deck[-1]) == ("burn / gibson / -", hacker)


@pytest.mark.parametrize("hacker", ["burn", "dade"])
def test_special_agent_stops_1200_baud_hackers(hacker):
    play = table(f"{hacker} curtis", "- / agent gibson / -")
    assert "Special Agent keeps Bo safe" in go(play, f"play {hacker}")
    assert files(play) == f"{hacker} / agent gibson / -"


def test_special_agent_does_not_stop_diskette():
    play = table("diskette curtis", "- / agent garbage / -")
    go(play, "play diskette")
    assert files(play) == "diskette garbage / agent / -"


@pytest.mark.parametrize("card", ["payphone", "cyberdelia"])
def test_payphone_and_cyberdelia_double_once_beside_300_baud_cards(card):
    assert [total([card, *rest]) for rest in ([], ["dade"], ["virus"], ["virus", "worm"])] == [3, 7, 6, 6]


def test_diskette_takes_garbage_file_from_another_player():
    play = table("diskette curtis", "- / - / garbage")
    go(play, "play diskette")
    assert files(play) == "diskette garbage / - / -"


def test_diskette_takes_garbage_file_from_snoop_which_is_refilled():
    play = table("diskette curtis", snoop="garbage", top="dade")
    go(play, "play diskette")
    assert (files(play), play.state.snoop) == ("diskette garbage / - / -", "dade")


@pytest.mark.parametrize("hacker", ["burn", "dade"])
def test_a_1200_baud_hacker_sends_only_the_others_2400_baud_cards_under(hacker):
    play = table(f"{hacker} tap", "curtis / gibson garbage / officer payphone")
    go(play, f"play {hacker}")
    assert files(play) == f"curtis {hacker} / - / payphone"


def test_curtis_does_nothing():
    play = table("curtis dade")
    assert go(play, "play curtis") == "Ada plays Curtis."


def test_garbage_file_draws_three_from_the_deck():
    play = table("garbage dade", top="curtis gibson burn")
    go(play, "play garbage", "draw deck")
    assert play.state.hands[0] == ["dade", "curtis", "gibson", "burn"]


def test_scapegoat_changes_places_with_security_officer():
    play = table("scapegoat dade", "- / - / officer curtis")
    go(play, "play scapegoat")
    assert files(play) == "officer / - / curtis scapegoat"


def test_scapegoat_leaves_ones_own_security_officer_alone():
    play = table("scapegoat dade", "officer / - / -")
    go(play, "play scapegoat")
    assert files(play) == "officer scapegoat / - / -"


def test_security_officer_sends_300_baud_files_under_only_when_played():
    play = table("officer dade", "tap payphone / joey / -")
    go(play, "play officer")
    assert files(play) == "payphone officer / joey / -"
    play = table("tap dade", "officer / - / -")
    go(play, "play tap")
    assert files(play) == "officer tap / - / -"


def test_the_gibson_sends_1200_baud_files_under():
    play = table("gibson dade", "tap payphone burn / agent / -")
    go(play, "play gibson")
    assert files(play) == "tap gibson / agent / -"


def test_the_gibson_goes_under_when_a_1200_baud_card_is_added():
    play = table("payphone dade", "gibson / - / -")
    go(play, "play payphone")
    assert (files(play), play.state.deck[-1]) == ("payphone / - / -", "gibson")


class TestWorkedExamples:
    def test_payphone_cyberdelia_and_phone_tap_make_15(self):
        assert total(["payphone", "cyberdelia", "tap"]) == 15

    def test_security_officer_clears_room_so_nothing_is_over_the_limit(self):
        play = table("officer dade", "tap joey curtis / - / -")
        go(play, "play officer")
        assert play.state.step is not DROP
        assert (play.state.deck[-2:], total(play.state.files[0])) == (["tap", "joey"], 14)

    def test_dade_sinks_the_gibson_and_still_strikes(self):
        play = table("dade burn", "gibson / curtis / -")
        go(play, "play dade")
        assert files(play) == "dade / - / -"

    @pytest.mark.parametrize(("answer", "left"), [("block nikon", "gibson"), ("accept", "nikon")])
    def test_burn_spares_one_asks_one_and_passes_one_by(self, answer, left):
        play = table("burn dade", "- / agent curtis / nikon gibson / joey payphone")
        go(play, "play burn")
        assert (play.waiting, play.state.step) == ((2,), BLOCK)
        go(play, answer)
        assert (play.waiting, files(play)) == ((0,), f"burn / agent curtis / {left} / joey payphone")

    def test_phone_tap_stays_when_scapegoat_brings_security_officer(self):
        play = table("scapegoat dade", "tap / officer / -")
        go(play, "play scapegoat")
        assert files(play) == "tap officer / scapegoat / -"

    def test_media_icons_then_virus_into_empty_files(self):
        play = table("icons virus")
        go(play, "play icons")
        assert play.state.step is PLAY
        assert "play virus" in play.moves(0)
