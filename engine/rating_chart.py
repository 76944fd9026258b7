"""The picture of a rating over time."""

from collections.abc import Sequence
from itertools import count

from engine.art.canvas import MARGIN, WIDTH, Box, Canvas
from engine.art.scene import Scene
from engine.art.sprites import Sprite, svg
from engine.art.theme import Theme
from engine.catalogue.hosted import hosted
from engine.words import tr

_HEIGHT = 400
_PANEL = Box(MARGIN, 68, WIDTH - 2 * MARGIN, _HEIGHT - 68 - MARGIN)
_PLOT = Box(_PANEL.x + 92, _PANEL.y + 28, _PANEL.width - 92 - 28, _PANEL.height - 28 - 56)
_BLEED = 12
"""Room round the plot for the dots on its edge."""
_MOST_BANDS = 4
_MOST_DOTS = 30


class RatingChart(Scene, frozen=True):
    """Two or more ratings, a game apart."""

    game: str
    ratings: tuple[int, ...]
    first_day: str
    last_day: str

    def draw(self, names: Sequence[str]) -> Canvas:
        game = hosted()[self.game]
        theme, levels = game.theme, gridlines(min(self.ratings), max(self.ratings))
        canvas = Canvas(theme, _HEIGHT, names)
        canvas.heading(game.title, tr("Rating {n}", n=self.ratings[-1]))
        canvas.panel(_PANEL)
        for level in levels:
            y = _PLOT.y + round(_depth(level, levels))
            canvas.text(str(level), _PLOT.x - 18, y, 24, theme.muted, align="right", bold=False)
        canvas.paste(self._plot(theme, levels), _PLOT.x - _BLEED, _PLOT.y - _BLEED)
        canvas.text(self.first_day, _PLOT.x, _PLOT.bottom + 30, 24, theme.muted, bold=False)
        canvas.text(self.last_day, _PLOT.right, _PLOT.bottom + 30, 24, theme.muted, align="right", bold=False)
        return canvas

    def _plot(self, theme: Theme, levels: range) -> Sprite:
        width, height = _PLOT.width, _PLOT.height
        apart = width / (len(self.ratings) - 1)
        points = [(number * apart, _depth(rating, levels)) for number, rating in enumerate(self.ratings)]
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        rules = "".join(f"M0 {round(_depth(level, levels))}h{width}" for level in levels)
        dotted = points[:-1] if len(points) <= _MOST_DOTS else []
        dots = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="6"/>' for x, y in dotted)
        # The opacities are sixths because those blends are in every theme's palette.
        return svg(
            f'<g transform="translate({_BLEED} {_BLEED})" fill="{theme.accent}">'
            f'<polygon points="0,{height} {line} {width},{height}" opacity="{1 / 6}"/>'
            f'<path d="{rules}" stroke="{theme.muted}" stroke-width="2" opacity="{2 / 6}"/>'
            f'<polyline points="{line}" fill="none" stroke="{theme.accent}" stroke-width="5"'
            f' stroke-linejoin="round" stroke-linecap="round"/>{dots}'
            f'<circle cx="{width}" cy="{points[-1][1]:.1f}" r="8" fill="{theme.ink}"'
            f' stroke="{theme.accent}" stroke-width="5"/></g>',
            width + 2 * _BLEED,
            height + 2 * _BLEED,
        )


def gridlines(low: int, high: int) -> range:
    """Two to five round numbers that span both.

    >>> list(gridlines(987, 1104))
    [950, 1000, 1050, 1100, 1150]
    """
    steps = (unit * 10**power for power in count(1) for unit in (1, 2, 5))
    spans = (range(low // step * step, max(high, low + 1) + step, step) for step in steps)
    return next(span for span in spans if len(span) <= _MOST_BANDS + 1)


def _depth(rating: int, levels: range) -> float:
    return (levels[-1] - rating) / (levels[-1] - levels[0]) * _PLOT.height
