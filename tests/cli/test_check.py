import re
import shlex
from functools import reduce
from pathlib import Path

import pytest

from cli.conformance import assert_conforms, report, watchdog
from cli.conformance.walk import Deal, Position
from tests.conformance import toy

TOY = toy.__name__


def line_of(mark):
    lines = Path(toy.__file__).read_text().splitlines()
    return f'toy.py", line {next(n for n, line in enumerate(lines, 1) if line.endswith(f"# {mark}"))},'


def printed_command(said):
    return shlex.split(re.search(r"^ +facedown (check .*)$", said, re.MULTILINE)[1])


def trapped(at):
    """Whether the cards that set off each planted fault have been played, or cannot be avoided."""
    onward = [at.then((seat, move)) for seat in at.play.waiting for move in at.play.moves(seat)]
    return toy.rising(at.play.state.played) or (onward and all(map(trapped, onward)))


def test_a_sound_game_passes_and_is_told_what_was_skipped(facedown):
    result = facedown("check", f"{TOY}:GAME", "--rounds", "1")
    said = " ".join(result.stdout.split())
    assert result.exit_code == 0, said
    for part in ("lesson of its own", "art for its buttons", "achievements", "translations"):
        assert f"the game has no {part}." in said
    assert re.search(r"Toy, with 2 to 3 players: \d+ checks passed, 0 failed, \d+ skipped\.$", said)


@pytest.mark.parametrize(
    ("name", "words", "fewest"),
    [
        ("LEAK", ["A leak: hidden cards change what is told", "The next card is"], 3),
        ("DEAD_END", ["A dead end", "first mend what stops"], 3),
        ("ENDLESS", ["The game does not end"], 1),
        ("RANDOM", ["chance from outside", line_of("Random"), "the `random` module"], 0),
        ("CLOCK", ["chance from outside", line_of("Clock"), "the clock"], 3),
        ("SET_ORDER", ["the order of a set"], 0),
        ("LARGE", ["A screen's text is too large", "and 2,400 fit"], 3),
        ("CRASH", ["raised an exception", line_of("Crash"), "IndexError"], 3),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_explained_with_the_fewest_moves_and_they_show_it_again(facedown, name, words, fewest):
    result = facedown("check", f"{TOY}:{name}", "--seats", "2")
    assert result.exit_code == 1
    assert [each for each in words if each not in " ".join(result.stdout.split())] == [], result.stdout
    assert "cli/conformance" not in result.stdout

    *command, moves = printed_command(result.stdout)
    turns = report.read(moves.removeprefix("--moves="))
    assert len(turns) == fewest
    again = facedown(*command, moves)
    assert again.exit_code == 1
    assert words[0] in " ".join(again.stdout.split())
    if turns:
        seed = int(command[command.index("--seed") + 1])
        assert trapped(reduce(Position.then, turns, Deal(toy.GAME, 2, seed).start))
        assert f"1. {report.written(turns[:1])}\n     Seat 0 plays" in again.stdout
        assert facedown(*command, report.written(turns[:-1])).exit_code == 0


def test_a_loop_that_never_returns_is_stopped_and_shown(facedown, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE", 0.3)
    result = facedown("check", f"{TOY}:SPINNING")
    assert result.exit_code == 1
    assert "without returning" in result.stdout
    assert "while rising" in result.stdout or "in rising" in result.stdout
    assert "without returning" in facedown(*printed_command(result.stdout)).stdout


def test_one_exception_is_told_once_however_many_checks_meet_it(facedown):
    said = facedown("check", f"{TOY}:UNSHOWABLE", "--seats", "2", "--rounds", "1").stdout
    assert said.count("ZeroDivisionError") == said.count("FAILED") == 1
    assert "the same error" in " ".join(said.split())


def test_a_check_that_is_run_alone_says_why_the_game_cannot_be_played(facedown):
    result = facedown("check", f"{TOY}:DEAD_END", "--only", "Results say why")
    assert result.exit_code == 1
    assert "FAILED someone-can-always-move" in result.stdout


def test_a_designers_own_test_fails_with_the_same_report():
    with pytest.raises(AssertionError, match=rf"(?s)A dead end.*facedown check {TOY}:DEAD_END --only"):
        assert_conforms(toy.DEAD_END)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "screens-fit"], "Did you mean screens-fit-discord"),
        (["--moves", "Play 3"], "Give each move after its seat"),
        (["--moves", "0: Play 99"], "Move 1 is not legal"),
        (["--moves", "7: Play 1"], "Move 1 is not legal"),
        (["--seats", "9"], "2 to 3 seats"),
    ],
)
def test_a_bad_argument_is_one_line(facedown, arguments, cause):
    result = facedown("check", f"{TOY}:GAME", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert cause in line
