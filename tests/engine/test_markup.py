import pytest

from engine.kit import narrowed, svg, svg_text


def inked(body):
    left, _, right, _ = svg(body, 400, 60).getbbox()
    return right - left


@pytest.mark.parametrize("size", [10.6, 26])
@pytest.mark.parametrize("text", ["Security Officer of the Watch", "電話の修理でお休みしています"])
def test_a_long_line_is_narrowed_to_its_room(text, size):
    assert 94 <= inked(narrowed(100, text, 5, 40, size, "white")) <= 101


def test_a_short_line_keeps_its_width():
    assert inked(narrowed(300, "Saw", 5, 40, 26, "white")) == inked(svg_text("Saw", 5, 40, 26, "white"))


def test_text_is_never_read_as_markup():
    assert inked(svg_text("R&D </text>", 5, 40, 26, "white")) > inked(svg_text("R&D", 5, 40, 26, "white"))
