from hypothesis import given
from hypothesis import strategies as st

from engine.rating_chart import RatingChart, gridlines


@given(st.integers(-500, 3000), st.integers(0, 3000))
def test_a_few_gridlines_span_any_ratings(low, spread):
    levels = gridlines(low, low + spread)
    assert 2 <= len(levels) <= 5
    assert levels[0] <= low <= low + spread <= levels[-1]


def test_a_rising_rating_is_drawn_rising(game):
    image = RatingChart(game.key, (1000, 1100), "1 Jan 2026", "2 Jan 2026").draw(()).image
    accent = game.theme.palette[game.theme.accent]
    left, right = (next(y for y in range(70, 400) if image.getpixel((x, y)) == accent) for x in (200, 600))
    assert right < left - 100
