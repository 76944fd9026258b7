import re

import pytest

from engine import rulebook
from engine.catalogue import GAMES


@pytest.fixture
def play(facedown):
    def run(key, *typed, seed=1):
        lines = "".join(f"{line}\n" for line in typed)
        result = facedown("play", key, "--seed", str(seed), "--level", "easy", typed=lines)
        assert result.exit_code == 0
        return result.stdout

    return run


def test_every_game_can_be_finished_by_numbers_alone(play, game):
    shown = play(game.key, *"1" * 2000)
    assert re.search("🏆|Not this time", shown)
    assert not re.search(r"\{\d+\}|\*\*[A-Za-z]|^-#", shown, re.MULTILINE)


def test_a_seed_repeats_the_game(play):
    assert play("hlm", 1, 2, 3) == play("hlm", 1, 2, 3) != play("hlm", 1, 2, 3, seed=2)


def test_a_move_in_two_steps_can_be_taken_back_or_typed_whole(play):
    back = re.search(r"\[(\d+)\] Back", play("hammer-time", 3))[1]
    stepped, typed = play("hammer-time", 3, back, 7, 1), play("hammer-time", ' "7  TAP" ')
    assert "Player taps spot 7" in typed
    assert stepped.endswith(typed[typed.index("Player taps spot 7") :])


def test_a_hint_names_a_move_that_can_be_typed(play):
    move = re.search(r"💡.* Type (.+)\.", play("beamz-solo", "HINT"))[1]
    assert play("beamz-solo", move).count("In hand") == 2


def test_board_hand_and_last_answer_in_words(play):
    answers = " ".join(play("hlm", 1, "board", "Hand?", "last").split()).split("> ")[-4:-1]
    assert "Cards taken: " in answers[0]
    assert answers[1].startswith("Your hand: Hammer")
    assert "Player Hammer" in answers[2]


def test_a_label_is_read_under_the_open_draft_and_a_hint_aims_where_it_advises(play):
    assert "Player thumps spot 7" in play("hammer-time", "Spot 7", "Thump")
    force, spot = re.search(r"💡 (\w+) spot (\d+)", play("hammer-time", "hint")).groups()
    aimed = play("hammer-time", int(spot) % 12 + 1, "hint", force)
    assert re.search(f"Player {force.lower()}e?s spot {spot}\\b", aimed)


def test_bad_input_is_explained_and_changes_nothing(play):
    shown = play("hlm", "99", "[bold]banana", "9" * 5000, "", 1)
    assert "Pick from 1 to 20" in shown
    assert "I can't read that" in shown
    assert shown.endswith(play("hlm", 1).partition("✨")[2])


def test_the_rules_are_shown_in_full(play):
    shown = play("hlm", "rules")
    assert all(heading in shown for heading in rulebook.pages(GAMES["hlm"]))


def test_what_only_a_computer_is_told_is_not_shown(play):
    shown = play("hardhats", 1, 1, 1)
    assert shown.count("You draw") == shown.count("Your hand:") == 4


def test_quit_the_end_of_input_and_ctrl_c_all_leave_cleanly(play, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    assert play("hlm", "quit", 1) == play("hlm")
    assert play("hlm").endswith("You left the game.\n")
    monkeypatch.setattr("builtins.input", interrupt)
    assert play("hlm").endswith("You left the game.\n")
