import pytest

from engine.games.hlm import notation
from engine.games.hlm.cards import DECK
from engine.refusals import Unreadable
from engine.wording import tidy
from tests.engine.games.hlm.positions import dealt, position

VIEW = dealt().view(0)
FORMS = {
    "L12": [
        "laser 12",
        "L12",
        " LASER  12 ",
        "l 12",
        "12 laser",
        "12l",
        "lazer12",
        "laser #12",
        "L-12",
        "⚡️ 12",
    ],
    "H4": ["play hammer 4", "ham 4", "the 4 of hammers", "h04", "🔨4", "`H4`"],
    "M1": ["Mirror 1.", "mir 1", "my mirror 1", "Ｍ１", "mirorr 1", "Mirror: 1"],
    "ICE": ["ice", "Ice Cube", "icecube", "play an ice cube", "🧊"],
    "NULL": ["null", "a null", "🚫"],
    "TNT": ["Dynamite!", "dynamit", "tnt", "🧨"],
}


def read(typed):
    return notation.parse(VIEW, tidy(typed))


@pytest.mark.parametrize(("typed", "card"), [(form, card) for card, forms in FORMS.items() for form in forms])
def test_a_card_as_people_type_it(typed, card):
    assert read(typed) == card


def test_every_cards_name_reads_back():
    assert [read(notation.describe(VIEW, card)) for card in DECK] == list(DECK)


@pytest.mark.parametrize("typed", ["laser", "laser 0", "L19"])
def test_an_object_needs_one_of_its_numbers(typed):
    with pytest.raises(Unreadable, match="Lasers are numbered 1 to 18"):
        read(typed)


@pytest.mark.parametrize("typed", ["", "12", "play", "spanner 4", "3 laser 4", "h4 l5"])
def test_anything_else_gets_examples(typed):
    with pytest.raises(Unreadable, match="Try `laser 12`"):
        read(typed)


def test_what_a_button_says_can_be_typed():
    play = position("H2 L12 ICE TNT", "L2 L3 M7 M8", "M4 L5 NULL H1")
    choices = play.screen(0).choices
    assert [play.read(0, f"{c.emoji} {c.label}") for c in choices] == ["H2", "L12", "ICE", "TNT"]
    assert [play.read(0, choice.spoken) for choice in choices] == ["H2", "L12", "ICE", "TNT"]


def test_the_only_card_of_an_object_needs_no_number():
    assert position("H2 H3 L12", "L2 L3 M7", "M4 L5 H1").read(0, "laser") == "L12"
