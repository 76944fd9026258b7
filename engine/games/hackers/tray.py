"""The cards in front of a player, each as large as there is room for."""

from functools import cache

from msgspec import Struct

from engine.games.hackers import faces
from engine.games.hackers.cards import DATA, Card
from engine.games.hackers.faces import BLACK, EDGE, STRIP_HEIGHT, STRIP_WIDTH, empty_slot
from engine.kit import WIDTH, Box, Canvas, Sprite, svg, svg_text, text_width

_GAP = 4
_WARNING_WIDTH = 220
_PITCH = STRIP_HEIGHT + _GAP
_LEFT = WIDTH - EDGE - STRIP_WIDTH


@cache
def _tab(label: str, height: int, colour: str) -> Sprite:
    size = min(24, (height - 6) * 100 // text_width(label, 100))
    tab = f'<rect width="32" height="{height}" rx="8" fill="{colour}"/>'
    line = svg_text(label, -height / 2, 16 + size / 3, size, BLACK, "middle")
    return svg(f'{tab}<g transform="rotate(-90)">{line}</g>', 32, height)


class Tray(Struct, frozen=True):
    label: str
    cards: tuple[Card, ...]
    room: int
    """Its height, in strips."""
    lit: bool = False
    played: bool = True
    """Whether the cards show what playing them does, or only what they do from FILES."""
    warnings: tuple[str, ...] = ()
    """For each card, what choosing it could cost."""

    @property
    def height(self) -> int:
        return self.room * _PITCH

    def draw(self, canvas: Canvas, top: int) -> None:
        colour = canvas.theme.accent if self.lit else canvas.theme.muted
        canvas.paste(_tab(self.label, self.height - _GAP, colour), EDGE, top)
        if len(self.cards) <= self.room:
            self._strips(canvas, top)
        elif (len(self.cards) + 1) // 2 * (faces.TILE_HEIGHT + _GAP) <= self.height:
            _grid(canvas, [faces.tile(card, self.played) for card in self.cards], 2, top)
        else:
            _grid(canvas, [faces.line(card, DATA[card]) for card in self.cards], 3, top)

    def _strips(self, canvas: Canvas, top: int) -> None:
        spare = [empty_slot(STRIP_WIDTH, STRIP_HEIGHT)] * (self.room - len(self.cards))
        _grid(canvas, [*[faces.strip(card, self.played) for card in self.cards], *spare], 1, top)
        for place, warning in enumerate(self.warnings):
            if warning:
                width = min(text_width(warning, 25), _WARNING_WIDTH) + 18
                tag = Box(WIDTH - EDGE - 5 - width, top + place * _PITCH + 4, width, 37)
                canvas.panel(tag, canvas.theme.accent, radius=6)
                canvas.text(warning, *tag.centre, 25, BLACK, align="centre", width=_WARNING_WIDTH)


def _grid(canvas: Canvas, sprites: list[Sprite], columns: int, top: int) -> None:
    for place, sprite in enumerate(sprites):
        row, column = divmod(place, columns)
        x = _LEFT + column * (STRIP_WIDTH + _GAP) // columns
        canvas.paste(sprite, x, top + row * (sprite.height + _GAP))
