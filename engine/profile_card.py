"""The picture of a person's honours."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.art.canvas import GAP, MARGIN, WIDTH, Box, Canvas, grid
from engine.art.lettering import drawable, text_width
from engine.art.scene import Scene
from engine.art.sprites import Sprite, svg
from engine.catalogue.hosted import hosted
from engine.organising.tournaments import emblems
from engine.organising.tournaments.emblems import THEME
from engine.wording import count
from engine.words import tr

MOST_CUPS = 3
MOST_MEDALS = 8

_TOP, _CAPTION, _CUP, _MEDAL = 140, 44, 150, 84
_FLAME = (
    '<path d="M52 2c6 26 36 38 36 70a38 38 0 0 1-76 0c0-16 8-26 16-34c1 10 5 15 10 17c-4-20 0-40 14-53z"'
    ' fill="#ff9e5e"/><path d="M52 52c3 12 18 18 18 34a20 20 0 0 1-40 0c0-14 16-20 22-34z" fill="#ffd166"/>'
)


class Cup(NamedTuple):
    place: int
    title: str


class Medal(NamedTuple):
    game: str
    title: str
    times: int


class ProfileCard(Scene, frozen=True):
    record: str
    streak: int
    best_streak: int
    cups: tuple[Cup, ...]
    medals: tuple[Medal, ...]

    def draw(self, names: Sequence[str]) -> Canvas:
        cups, medals = self.cups[:MOST_CUPS], self.medals[:MOST_MEDALS]
        shelf = _CAPTION + _CUP + GAP if cups else 0
        cabinet = _CAPTION + -(-len(medals) // 2) * (_MEDAL + GAP) if medals else 0
        canvas = Canvas(THEME, _TOP + shelf + cabinet + (GAP if shelf or cabinet else 0), names)
        self._draw_top(canvas)
        if cups:
            _caption(canvas, _TOP, tr("Trophies"), str(len(self.cups)))
        for cup, box in zip(cups, grid(len(cups), len(cups) or 1, _TOP + _CAPTION, _CUP), strict=True):
            canvas.panel(box)
            canvas.centre(emblems.cup(cup.place, 96), box.centre[0], box.y + 58)
            canvas.text(
                drawable(cup.title) or tr("Tournament"),
                box.centre[0],
                box.bottom - 26,
                22,
                align="centre",
                width=box.width - 16,
            )
        if medals:
            offered = sum(len(game.achievements) for game in hosted().values())
            _caption(
                canvas, _TOP + shelf, tr("Achievements"), tr("{n} of {all}", n=len(self.medals), all=offered)
            )
        for medal, box in zip(medals, grid(len(medals), 2, _TOP + shelf + _CAPTION, _MEDAL), strict=True):
            _draw_medal(canvas, medal, box)
        return canvas

    def _draw_top(self, canvas: Canvas) -> None:
        room = WIDTH - 2 * MARGIN
        if self.best_streak:
            box = Box(WIDTH - MARGIN - 250, MARGIN, 250, _TOP - 2 * MARGIN)
            canvas.panel(box)
            best = tr("daily, best {n}", n=self.best_streak)
            canvas.centre(_flame(), box.x + 44, box.centre[1])
            canvas.text(count(self.streak, "day"), box.x + 86, box.y + 34, 34, width=box.width - 92)
            canvas.text(best, box.x + 86, box.y + 72, 22, THEME.muted, bold=False, width=box.width - 92)
            room -= box.width + GAP
        name = canvas.name(0)
        size = next((size for size in (56, 46) if text_width(name, size) <= room), 38)
        canvas.text(name, MARGIN, 54, size, THEME.accent, width=room)
        canvas.text(self.record, MARGIN, 106, 26, bold=False, width=room)


def _caption(canvas: Canvas, top: int, title: str, note: str) -> None:
    canvas.text(title, MARGIN, top + 18, 24, THEME.muted)
    canvas.text(note, WIDTH - MARGIN, top + 18, 24, THEME.muted, align="right")


def _draw_medal(canvas: Canvas, medal: Medal, box: Box) -> None:
    left, width = box.x + _MEDAL, box.width - _MEDAL - 8
    canvas.panel(box)
    canvas.centre(_medal(medal.game), box.x + _MEDAL // 2, box.centre[1])
    canvas.text(medal.title + f" ×{medal.times}" * (medal.times > 1), left, box.y + 28, 24, width=width)
    canvas.text(hosted()[medal.game].title, left, box.y + 58, 22, THEME.muted, bold=False, width=width)


@cache
def _medal(game: str) -> Sprite:
    theme = hosted()[game].theme
    return svg(
        f'<circle cx="130" cy="130" r="122" fill="{theme.ground}" stroke="{THEME.accent}" stroke-width="14"/>'
        f'<g transform="translate(45 45) scale(.85)">{theme.emblem}</g>',
        68,
        68,
        (260, 260),
    )


@cache
def _flame() -> Sprite:
    return svg(_FLAME, 64, 72, (100, 112))
