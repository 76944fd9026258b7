import pytest

from engine.kit import MAX_ALT, MAX_NAME, fitted_alt, who
from engine.screen import is_one_emoji, named


@pytest.mark.parametrize(
    ("part", "ending"), [(f"{who(0)} leads. ", "leads."), ("首位です。", "です。"), (f"{who(0)} leads, ", "")]
)
def test_alt_text_is_cut_whole_with_room_for_the_longest_names(part, ending):
    assert fitted_alt(part * 3) == part * 3
    cut = fitted_alt(part * 300)
    assert MAX_ALT * 0.8 < len(named(cut, ["W" * MAX_NAME])) <= MAX_ALT
    assert cut.endswith(ending or ("leads,", who(0)))


@pytest.mark.parametrize(
    "emoji", ["🎲", "♠\ufe0f", "🏴\u200d☠\ufe0f", "🧙🏽\u200d♂\ufe0f", "☝🏽", "🇫🇷", "🇦", "7\ufe0f\u20e3"]
)
def test_an_emoji_may_be_made_of_several_characters(emoji):
    assert is_one_emoji(emoji)


@pytest.mark.parametrize("text", ["", "7", "♠", "♤\ufe0f", ":dice:", "🎲🎲", "🎲 ", "🎲\u200d"])
def test_anything_else_is_not_one_emoji(text):
    assert not is_one_emoji(text)
