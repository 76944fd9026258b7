"""The pictures that every game has: its lobby, its result and the icons on its buttons."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO

from engine.art.canvas import GAP, MARGIN, WIDTH, Box, Canvas, grid
from engine.art.lettering import fitted, text_width, wrapped
from engine.art.scene import Drawing, Scene
from engine.art.sprites import Sprite
from engine.art.theme import badge_of
from engine.catalogue.hosted import hosted
from engine.contract import AnyGame, Outcome
from engine.wording import count, listed, ordinal
from engine.words import tr, tr_n

_BANNER = 240
_STRIP = 116
_TEXT_LEFT = 244
_TEXT_WIDTH = WIDTH - MARGIN - _TEXT_LEFT


def _banner(game: AnyGame, height: int, names: Sequence[str]) -> Canvas:
    canvas = Canvas(game.theme, height, names)
    canvas.paste(game.theme.badge, MARGIN, MARGIN)
    return canvas


def _headline(canvas: Canvas, text: str, y: int, left: int = _TEXT_LEFT) -> None:
    width = WIDTH - MARGIN - left
    size = next((size for size in (60, 52, 44, 38) if text_width(text, size) <= width), 34)
    canvas.text(text, left, y, size, canvas.theme.accent, width=width)


class Icon(Scene, frozen=True):
    """Not drawn on a canvas, which has no transparency."""

    game: str
    name: str

    def render(self, names: Sequence[str], still: bool = False) -> Drawing:
        return Drawing(icon_file(hosted()[self.game].icons[self.name]), "png")


@cache
def icon_file(draw: Callable[[], Sprite]) -> bytes:
    draw().save(file := BytesIO(), "PNG")
    return file.getvalue()


class Poster(Scene, frozen=True):
    game: str

    def draw(self, names: Sequence[str]) -> Canvas:
        game = hosted()[self.game]
        canvas = _banner(game, _BANNER, names)
        lines = wrapped(tr(game.blurb), 26, _TEXT_WIDTH)
        top = (_BANNER - 34 * len(lines)) // 2
        _headline(canvas, game.title, top - 4)
        for number, line in enumerate(lines):
            canvas.text(line, _TEXT_LEFT, top + 48 + 34 * number, 26, bold=False)
        return canvas


class Standings(Scene, frozen=True):
    game: str
    outcome: Outcome
    caption: str
    brief: bool = False
    """Only a strip with the verdict, to go under the last position."""

    def draw(self, names: Sequence[str]) -> Canvas:
        if self.brief:
            return self._strip(names)
        game, outcome = hosted()[self.game], self.outcome
        scores, places, winners = outcome.scores, outcome.places, outcome.winners
        columns = 1 + (len(scores) > 6)
        height = -(-len(scores) // columns)
        canvas = _banner(game, _BANNER + (0 if game.solitaire else height * (52 + GAP) + GAP), names)
        canvas.text(self.caption, _TEXT_LEFT, 66, 26, game.theme.muted, width=_TEXT_WIDTH)
        _headline(canvas, self._verdict(canvas), 120)
        if winners or game.solitaire:
            canvas.text(count(scores[winners[0] if winners else 0], game.unit), _TEXT_LEFT, 176, 32)
        if game.solitaire:
            return canvas
        boxes = grid(height * columns, columns, _BANNER, 52)
        for rank, seat in enumerate(sorted(range(len(scores)), key=places.__getitem__)):
            box = boxes[rank % height * columns + rank // height]
            won = seat in winners
            colour = game.theme.accent if won else game.theme.muted
            place = ordinal(places[seat]) if winners else "–"
            canvas.text(place, box.x + 54, box.centre[1], 24, colour, align="right")
            canvas.player(
                seat, Box(box.x + 64, box.y, box.width - 64, box.height), str(scores[seat]), active=won
            )
        return canvas

    def _strip(self, names: Sequence[str]) -> Canvas:
        theme = hosted()[self.game].theme
        canvas = Canvas(theme, _STRIP, names)
        canvas.centre(badge_of(theme.emblem, _STRIP - GAP), MARGIN + _STRIP // 2, _STRIP // 2)
        left = 2 * MARGIN + _STRIP
        canvas.text(self.caption, left, 28, 26, theme.muted, width=WIDTH - MARGIN - left)
        _headline(canvas, self._verdict(canvas), 76, left)
        return canvas

    def _verdict(self, canvas: Canvas) -> str:
        winners = self.outcome.winners
        if hosted()[self.game].solitaire:
            return tr("Solved!") if winners else tr("Not this time")
        if not winners:
            return tr("No winner")
        whole = _win([*map(canvas.name, winners)])
        if text_width(whole, 34) <= _TEXT_WIDTH:
            return whole
        if len(winners) > 1:
            return tr("A shared win!")
        name = canvas.name(winners[0])
        return _win([fitted(name, 34, _TEXT_WIDTH - text_width(_win([""]), 34) - GAP)])


def _win(names: Sequence[str]) -> str:
    return tr_n("{names} wins!", "{names} win!", len(names), names=listed(names))
