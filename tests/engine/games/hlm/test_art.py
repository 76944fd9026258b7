import pytest
from msgspec import structs
from PIL import ImageChops

from engine.art import canvas
from engine.games.hlm.art import fate
from engine.games.hlm.cards import DECK
from engine.games.hlm.faces import Fate
from engine.language.catalogs import offered
from engine.language.speaking import speaking
from tests.engine.games.hlm.positions import dealt, trick

NAMES = ["Ada", "山田太郎", "W" * 20, "Bo"]
TABLE = dealt(4).screen(0).picture.scene
REVEALS = {
    "M18 H9 H4 M2": [Fate.SMASHED, None, Fate.LOWER, Fate.SMASHED],
    "H1 L2 H3 H4": [Fate.MELTED, None, Fate.MELTED, Fate.MELTED],
    "M1 L2 M3 L4": [Fate.LOWER, Fate.REFLECTED, None, Fate.REFLECTED],
    "NULL TNT ICE L4": [Fate.BLOWN_UP, None, Fate.BLOWN_UP, Fate.BLOWN_UP],
    "ICE H1 ICE L4": [None, Fate.FROZEN, None, Fate.FROZEN],
    "ICE NULL H1 L4": [Fate.CANCELLED, None, Fate.CANCELLED, Fate.CANCELLED],
    "H1 L2 M3 L4": [None] * 4,
}


def drawn(**changes):
    return structs.replace(TABLE, **changes).draw(NAMES).image


@pytest.mark.parametrize(("cards", "fates"), REVEALS.items())
def test_the_reveal_marks_what_became_of_each_card(cards, fates):
    assert [fate(trick(cards), seat) for seat in range(4)] == fates
    assert drawn(reveals=(trick(cards),)) != drawn()


@pytest.mark.parametrize(
    "change",
    [{"face_down": TABLE.hand[3]}, {"committed": (False, True, False, False)}, {"pot": 4}],
    ids=lambda change: next(iter(change)),
)
def test_a_change_shows_in_greyscale(change):
    difference = ImageChops.difference(drawn().convert("L"), drawn(**change).convert("L"))
    assert difference.getextrema()[1] > 128


def test_no_hand_makes_the_picture_too_tall_for_a_phone():
    assert max(drawn(hand=DECK[:cards]).height for cards in (8, 16, 20)) <= 900


@pytest.mark.parametrize("language", offered())
def test_no_language_has_a_word_cut_short(language, monkeypatch):
    lines, letter = [], canvas.lettered
    monkeypatch.setattr(canvas, "lettered", lambda text, *style: lines.append(text) or letter(text, *style))
    with speaking(language):
        TABLE.draw(["Bo"] * 4)
    assert lines
    assert not [line for line in lines if "…" in line]
