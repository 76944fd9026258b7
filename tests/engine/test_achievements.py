"""Each achievement is earned by its deed, by the right seat, and not by the nearest miss."""

import pytest

from engine.achievements import Moment
from engine.catalogue import GAMES
from engine.games.battle_wagon.rules import TARGET
from tests.conformance.walk import walk
from tests.engine.games.battle_wagon import positions as wagon
from tests.engine.games.beamz.solitaire import positions as solitaire
from tests.engine.games.hackers import positions as hackers
from tests.engine.games.hardhats import positions as hardhats
from tests.engine.games.hlm import positions as hlm


def earners(play, key):
    seats = len(play.outcome.scores) if play.outcome else 2
    return [seat for seat in range(seats) if key in play.earned(seat)]


def test_every_game_has_a_handful_with_distinct_keys_and_short_words(game):
    assert 3 <= len({each.key for each in game.achievements}) == len(game.achievements) <= 6
    assert all(len(each.title) <= 20 and len(each.deed) <= 80 for each in game.achievements)


@pytest.mark.parametrize(
    ("key", "cards", "pot", "seats"),
    [
        ("jackpot", "L3 L5 L4", 12, [1]),
        ("jackpot", "L3 L5 L4", 9, []),
        ("giant_killer", "M1 L18 L3", 0, [0]),
        ("giant_killer", "M1 L17 L3", 0, []),
        ("giant_killer", "H1 L18 L3", 0, []),
    ],
)
def test_a_trick_of_hammers_lasers_mirrors(key, cards, pot, seats):
    play = hlm.about_to_play(cards, pot)
    play.state.tricks.clear()
    hlm.play_trick(play, cards)
    assert earners(play, key) == seats


@pytest.mark.parametrize(("broken", "seats"), [("H9 H5 H6", [0]), ("H9 H5 H16", [])])
def test_four_tricks_in_a_row(broken, seats):
    play = hlm.dealt()
    play.state.tricks = [hlm.trick(cards) for cards in ("L9 L1 L2", broken, "M9 M1 M2", "L8 L3 L4")]
    assert earners(play, "mind_reader") == seats


@pytest.mark.parametrize(("taken", "seats"), [([10, 12, 0], [0]), ([12, 12, 0], []), ([9, 12, 0], [])])
def test_the_last_laugh(taken, seats):
    play = hlm.position("ICE L9", "H1 L1", "H2 L2", taken=taken, pot=-3)
    hlm.play_trick(play, "ICE H1 H2")
    assert earners(play, "last_laugh") == seats


@pytest.mark.parametrize(
    ("key", "card", "front", "seats"),
    [
        ("clear_the_bench", "Hammer 2", "Chisel 1, Chisel 2, Magnet 1, Padlock 1", [0]),
        ("clear_the_bench", "Hammer 2", "Chisel 1, Chisel 2, Magnet 1, Saw 1", []),
        ("apprentices_day", "Hammer 1", "Chisel 4, Magnet 4", [0]),
        ("apprentices_day", "Hammer 2", "Chisel 4, Magnet 4", []),
        ("apprentices_day", "Hammer 1", "Chisel 4, Magnet 3", []),
    ],
)
def test_a_capture_in_hardhats(key, card, front, seats):
    play = hardhats.position([card, "Vise 1"], ["", front])
    play.play(0, card)
    assert earners(play, key) == seats


@pytest.mark.parametrize(
    ("last", "theirs", "keys"),
    [
        ("Hammer 4", "Saw 3, Saw 2, Saw 1", ["by_a_nail", "scrap_dealer"]),
        ("Hammer 4", "Saw 3, Saw 2", ["scrap_dealer"]),
        ("Hammer 1", "", ["by_a_nail"]),
        ("Hammer 4", "Saw 4", []),
    ],
)
def test_the_end_of_hardhats(last, theirs, keys):
    play = hardhats.position([last, ""], won=["", theirs], deck="")
    play.play(0, last)
    assert (play.earned(0), play.earned(1)) == (keys, [])


@pytest.mark.parametrize(
    ("theirs", "seats"), [("gibson curtis", [0]), ("gibson", []), ("officer curtis", [])]
)
def test_hacking_the_gibson(theirs, seats):
    play = hackers.table("burn joey", f"- / {theirs} / -")
    hackers.go(play, "play burn")
    assert earners(play, "hack_the_gibson") == seats


@pytest.mark.parametrize(
    ("card", "files", "keys"),
    [
        ("curtis", "gibson officer / scapegoat garbage / burn dade diskette", ["elite"]),
        ("joey", "payphone cyberdelia / gibson / scapegoat", ["dial_up"]),
        ("curtis", "garbage / burn / dade", ["owned"]),
        ("curtis", "garbage / scapegoat / dade", []),
    ],
)
def test_the_end_of_hackers(card, files, keys):
    play = hackers.table(f"{card} nikon", files, turns_left=0)
    hackers.go(play, f"play {card}")
    assert (play.earned(0), play.earned(1)) == (keys, [])


@pytest.mark.parametrize(
    ("south", "north", "points", "keys"),
    [
        ("SD4", "WD5:2", (0, 7), ["silent_service"]),
        ("DD4", "WD5:1", (0, 9), ["against_the_tide"]),
        ("DD4", "WD5:1", (0, 8), []),
        ("WA4:1", "", (TARGET - 1, 0), ["last_plank"]),
        ("WD4", "WD5:1 DC4:1 DE4:1", (0, 0), ["admiral"]),
        ("WD4", "WD5:1 DC4:1", (0, 0), []),
    ],
)
def test_the_end_of_battle_wagon(south, north, points, keys):
    play = wagon.playing(wagon.position(south, north, points=points))
    play.play(0, "hold")
    play.play(1, "hold")
    assert (play.outcome.winners, play.earned(0), play.earned(1)) == ((0,), keys, [])


def test_the_solitaires_ask_for_a_win():
    def keys(laid, won=True, **options):
        now = Moment(solitaire.position(laid, **options).state, 0, (), won)
        return [each.key for each in GAMES["beamz-solo"].achievements if each.earned(now)]

    to_the_corner = "EW@D5 EW@C5 EW@B5 NE@A5 NS@A4 NS@A3 NS@A2"
    assert keys(to_the_corner, level="medium") == []
    assert keys(f"{to_the_corner} S@A1", level="hard") == ["forty_lights", "far_corner"]
    assert keys(f"{solitaire.ONE_RAY_LEFT} W@F5", level="master") == ["web_master", "closed_circuit"]
    assert keys(f"{solitaire.ONE_RAY_LEFT} W@F5", won=False, level="master") == []


@pytest.mark.parametrize(
    ("played", "key", "number", "seat"),
    [
        ("beamz", "ringmaster", 3, 0),
        ("beamz", "supernova", 4, 1),
        ("beamz", "monopoly", 5, 0),
        ("beamz", "out_of_the_dark", 6, 0),
        ("hammer-time", "runaway_wagon", 2, 1),
        ("hammer-time", "let_it_sleep", 3, 1),
        ("hammer-time", "blind_luck", 15, 1),
        ("hammer-time", "one_swing", 58, 1),
    ],
)
def test_a_random_game_in_which_one_seat_earns_it(played, key, number, seat):
    earned = {n for play, _, _ in walk(GAMES[played], 2, number) for n in earners(play, key)}
    assert earned == {seat}
