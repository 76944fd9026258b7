import pytest

from engine.games.hammer_time import notation
from engine.refusals import Unreadable
from engine.wording import tidy
from tests.engine.games.hammer_time.positions import table

VIEW = table().view(0)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Thump 12", "12 thump"),
        ("12th", "12 thump"),
        ("7k", "7 knock"),
        ("s3", "3 smash"),
        ("smash at 3 o'clock!", "3 smash"),
        ("12:00 smash", "12 smash"),
        ("knock 5", "5 knock"),
        ("knock spot 5 with a tap", "5 tap"),
        ("tap, eleven", "11 tap"),
        ("yes", "spend"),
        ("use 2 tasks", "spend"),
        ("keep them", "keep"),
        ("don't spend", "keep"),
    ],
)
def test_moves_as_people_type_them(typed, move):
    assert notation.parse(VIEW, tidy(typed)) == move


@pytest.mark.parametrize(
    ("typed", "help_"),
    [
        ("13 tap", "numbered 1 to 12"),
        ("thump", "numbered 1 to 12"),
        ("4", "How hard.*`4 thump`"),
        ("4 t", "How hard"),
        ("4 wallop", "How hard"),
        ("4 5 tap", "a spot and a force"),
        ("4 tap smash", "a spot and a force"),
        ("hello", "a spot and a force"),
    ],
)
def test_an_unreadable_move_says_what_is_missing(typed, help_):
    with pytest.raises(Unreadable, match=help_):
        notation.parse(VIEW, typed)
