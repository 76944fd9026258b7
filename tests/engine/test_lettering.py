"""Text in any script is drawn as its readers write it."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageFont

from engine.art.canvas import Canvas
from engine.art.lettering import FONT_FILES, drawable, fitted, lettered, text_width, wrapped
from engine.art.shaping import runs, shaped
from engine.art.sprites import svg
from engine.art.typefaces import EUROPEAN, HOUSE
from engine.catalogue import GAMES
from engine.contract import Outcome
from engine.hosting.pictures import Standings
from engine.writing import isolated

NAMES = [
    "Nguyễn", "Ẹ̀bùn", "Δημήτρης", "Дмитрий", "张伟", "陳曉東", "山田たろう", "ハンマー", "김민준ㅋㅋ",
    "محمد", "علی\u200cرضا", "שָׁלוֹם", "น้ำผึ้ง", "लक्ष्मी", "Ada محمد 山田 น้ำ",
]  # fmt: skip
AWKWARD = st.sampled_from("".join(NAMES) + "<&>(1)\n\u202e\u2068\u2069\u200d\ud800🎲த")


def glyphs(text):
    """From left to right."""
    return [glyph.number for glyph in shaped(text, True).glyphs]


def seen(text):
    """The characters from left to right."""
    return "".join(run.text[:: -1 if run.level % 2 else 1] for run in runs(text))


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("name", [*NAMES, "ĩễĩ", "رر", "ปู่"])
def test_a_name_is_kept_and_drawn_whole(name, bold):
    assert drawable(name) == isolated(name)
    ink = np.asarray(lettered(drawable(name), 40, bold))
    roomy = np.asarray(shaped(drawable(name), bold).mask(40, 600, 200, (50, 100)))
    assert ink.sum() == pytest.approx(roomy.sum(), rel=0.001)
    assert ink.sum() > 20_000


@pytest.mark.parametrize("name", ["தமிழ்", "Ada ሰላም", "🎲🎲", ""])
def test_any_other_name_gives_way_to_its_seat(name):
    assert Canvas(GAMES["hlm"].theme, 10, ["Ada", name]).name(1) == "Player 2"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(AWKWARD).map("".join))
def test_no_text_draws_a_box_or_overflows(text):
    for each in (text, drawable(text)):
        assert 0 not in glyphs(each)
        assert lettered(fitted(each, 24, 90), 24, True).width <= 92


def test_arabic_letters_join_unless_told_not_to():
    [alone] = glyphs("م")
    assert len({alone, *glyphs("ممم")}) == 4
    assert glyphs("م\u200cم").count(alone) == 2


def test_devanagari_makes_conjuncts_and_puts_a_short_i_first():
    assert len(glyphs("क्ष")) == 1
    assert len(glyphs("क्\u200dष")) > 1
    assert glyphs("कि")[1:] == glyphs("क")


def test_a_character_takes_the_form_of_its_names_country():
    assert glyphs("直张")[0] != glyphs("直桜")[0]


def test_a_word_is_in_one_typeface():
    assert [run.typeface for run in runs("Nguyễn")] == [EUROPEAN]
    assert runs("山田 wins!")[-1].typeface is HOUSE


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("אבג wins!", "גבא wins!"),
        ("אבג 12!", "!12 גבא"),
        (f"{drawable('אב!')}, {drawable('גד 2')} 15", "!בא, 2 דג 15"),
        (f"{drawable('אב Ada 山田')} wins!", "Ada 山田 בא wins!"),
    ],
)
def test_each_part_of_a_line_runs_its_own_way(text, shown):
    assert seen(text) == shown


def test_the_ellipsis_is_where_a_right_to_left_name_ends():
    cut = fitted(drawable("אבגדהוזחטי"), 24, text_width("אבג…", 24))
    assert seen(f"{cut} 15") == "…גבא 15"


@pytest.mark.parametrize("letter", ["क्ष्मी", "เก่", "น้ำ", "Ẹ̀", "שָׁ", "山"])
def test_a_cut_falls_between_graphemes(letter):
    cuts = {fitted(letter * 9, 24, width) for width in range(0, text_width(letter * 9, 24), 3)}
    assert {letter * kept + "…" for kept in range(6)} <= cuts <= {letter * kept + "…" for kept in range(9)}


@pytest.mark.parametrize("width", range(140, 300, 22))
def test_japanese_wraps_with_its_punctuation_beside_its_words(width):
    text = "「ハンマー」で宝石を落とし、ドラゴン（Dragon）をちょっと起こす。120点です！"
    lines = wrapped(text, 22, width)
    assert "".join(lines) == text
    assert all(text_width(line, 22, False) <= width for line in lines)
    assert not any(line[0] in "」、。）！ーょっ" or line[-1] in "「（" for line in lines)
    assert all(any(word in line for line in lines) for word in ("Dragon", "120"))


def test_korean_wraps_at_spaces_and_thai_where_it_must():
    assert wrapped("보석을 떨어뜨리세요", 22, 150) == ["보석을", "떨어뜨리세요"]
    assert wrapped("น้ำ" * 6, 22, text_width("น้ำ" * 3, 22, False)) == ["น้ำ" * 3] * 2


def test_shaped_text_stands_on_the_same_line_as_plain():
    for size in range(22, 62, 2):
        plain, mixed = (lettered(text, size, True) for text in ("H", "H\u2069"))
        assert plain.getbbox()[3] - plain.height // 2 == mixed.getbbox()[3] - mixed.height // 2


@pytest.mark.parametrize("name", ["محمد", "山田太郎" * 5])
def test_the_result_names_its_winner(name):
    strip = Standings("hlm", Outcome.ranked([3, 1]), "", brief=True)
    assert strip.render([name, "Bo"]) != strip.render(["Player 1", "Bo"])


def test_only_the_fonts_that_are_needed_are_loaded():
    script = (
        "import sys; from engine.art.lettering import *\n"
        "for name in ('Zoë 🎲', 'محمد'): lettered(drawable(name) + ' wins…', 24, True)\n"
        "print(*sorted(name for name in sys.modules if name.startswith(('fontpkg_', 'noto_'))))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert loaded.split() == ["fontpkg_atkinson_hyperlegible", "fontpkg_noto_sans_arabic"]


@pytest.mark.parametrize("text", ["Security Officer", "相手の自称警備主任と入れ替える"])
def test_a_line_in_a_sprite_is_as_wide_as_it_was_measured(text):
    _, _, right, _ = svg(f'<text y="30" font-size="28">{text}</text>', 600, 40).getbbox()
    assert right == pytest.approx(text_width(text, 28), abs=5)


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("size", [17, 23, 26, 60])
def test_a_line_put_together_from_glyphs_is_the_one_that_pillow_draws(size, bold):
    text = "AVA To, fjord Åß’s 71… Wy_|"
    font = ImageFont.truetype(FONT_FILES[bold], size, layout_engine=ImageFont.Layout.BASIC)
    mask = lettered(text, size, bold)
    whole = Image.new("L", mask.size)
    ImageDraw.Draw(whole).text((1, mask.height / 2 + size * 0.334), text, 255, font, "ls")
    assert text_width(text, size, bold) == round(font.getlength(text))
    assert ImageChops.difference(mask, whole).getextrema()[1] <= 1
