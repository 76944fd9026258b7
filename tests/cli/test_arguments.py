import pytest

from cli.arguments import game_named
from engine.catalogue import GAMES


def test_a_game_is_found_by_key_or_title_however_it_is_typed(game):
    for typed in (game.key, game.key.upper().replace("-", "_"), f' "{game.title.lower()}" '):
        assert game_named(typed) is game


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_a_wrong_game_lists_the_right_ones(facedown, command):
    result = facedown(command, "chess")
    assert result.exit_code == 2
    assert all(key in result.stderr for key in GAMES)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate hlm --seats easy,easy", "3 to 4 seats, and --seats gives 2"),
        ("simulate hlm --seats easy,easy,expert", "'expert'. Choose random, easy, normal or hard"),
        ("simulate hammer-time --option tasks=maybe", "tasks=on|off"),
        ("simulate hammer-time --option tasks", "tasks=on|off"),
        ("simulate beamz --option speed=1", "It has none"),
        ("simulate hardhats --option series=fair", "single games"),
        ("play beamz-solo --seats 2", "has 1 seat,"),
        ("play hlm --level 3", "no level called '3'"),
    ],
)
def test_a_bad_argument_is_one_line_that_names_the_cause(facedown, command, cause):
    result = facedown(*command.split())
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert cause in line
