from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from msgspec import structs
from PIL import Image

from engine.catalogue import GAMES
from engine.games import hlm
from engine.screen import Choice, Glance, Reckoning, Row, Spoken, who
from tests.conformance import reading
from tests.conformance.walk import deal


@pytest.mark.parametrize("check", reading.CHECKS, ids=lambda check: check.__name__)
def test_it_reads_well(game, check):
    for seats in {game.seats[0], game.seats[-1]}:
        check(game, seats)


@pytest.mark.parametrize("key", GAMES)
def test_our_own_games_can_be_read_in_every_way(key):
    screen = deal(GAMES[key], GAMES[key].seats[0], 0)[0].screen(0)
    assert screen.glance
    assert screen.spoken


def planted(narrate=hlm.present.narrate, **parts):
    """Hammers Lasers Mirrors with some parts of every screen swapped."""

    def present(view, draft):
        return structs.replace(hlm.present.present(view, draft), **parts)

    return replace(hlm.GAME, presenter=SimpleNamespace(present=present, narrate=narrate))


def buttons(*choices):
    return planted(controls=(Row(choices),))


def with_icon(name, side):
    noise = Image.frombytes("RGBA", (side, side), Random(0).randbytes(4 * side * side))
    return replace(hlm.GAME, icons={**hlm.GAME.icons, name: lambda: noise})


FAULTS = [
    (reading.diagrams_fit_a_phone, planted(diagram=f"{who(0)} has 12"), "too wide"),
    (reading.diagrams_fit_a_phone, planted(diagram="🟩" * 14), "too wide"),
    (reading.glances_score_every_seat, planted(glance=Glance(scores=("1",))), "every seat"),
    (reading.glances_score_every_seat, planted(glance=Glance()), "no prompt"),
    (reading.sentences_are_only_words, planted(spoken=Spoken(board="A1 has ┗.")), "a glyph"),
    (reading.sentences_are_only_words, planted(spoken=Spoken(board="A | B")), "a grid"),
    (reading.sentences_are_only_words, planted(narrate=lambda event: "🔨 wins"), "a glyph"),
    (reading.sentences_are_only_words, buttons(Choice("🔨3", "H3")), "a glyph"),
    (reading.spoken_labels_differ, buttons(Choice("3", "H3"), Choice("3", "L3")), "sound alike"),
    (reading.results_say_why, planted(reckoning=None), "no reckoning"),
    (reading.results_say_why, planted(reckoning=Reckoning("Most cards.", ("9",))), "not broken down"),
    (reading.icons_can_be_emoji, buttons(Choice("3", "H3", icon="anvil")), "no icon anvil"),
    (reading.icons_can_be_emoji, with_icon("noise", 300), "over 256 KiB"),
    (reading.icons_can_be_emoji, with_icon("tiny", 16), "wrong size"),
    (reading.icons_can_be_emoji, with_icon("two words", 128), "name will not do"),
]


@pytest.mark.parametrize(("check", "faulty", "complaint"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_planted_fault_is_found(check, faulty, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(faulty, 3)


@pytest.mark.parametrize("check", reading.CHECKS, ids=lambda check: check.__name__)
def test_a_game_with_only_text_and_a_picture_passes(check):
    check(planted(glance=None, spoken=None, reckoning=None), 3)
