"""A picture being put together, directly in its theme's palette, which is how it will be saved."""

from collections.abc import Sequence
from copy import copy
from typing import Literal, NamedTuple, Self

import numpy as np
from PIL import Image

from engine.art.lettering import drawable, fitted, lettered, size_to_fit, text_width
from engine.art.palette import Pixels
from engine.art.sprites import Sprite, rounded, seat_mark
from engine.art.stamp import stamp
from engine.art.theme import Theme
from engine.words import tr

WIDTH = 720
"""A phone shows half of this, so text is 22 pixels or more."""
MARGIN = 20
GAP = 10

Align = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def grid(cells: int, columns: int, top: int, height: int, gap: int = GAP) -> list[Box]:
    """Equal boxes across the picture, in reading order."""
    width = (WIDTH - 2 * MARGIN - gap * (columns - 1)) // columns
    return [
        Box(MARGIN + cell % columns * (width + gap), top + cell // columns * (height + gap), width, height)
        for cell in range(cells)
    ]


class Canvas:
    def __init__(self, theme: Theme, height: int, names: Sequence[str]) -> None:
        self.theme = theme
        self.names = names
        self.height = height
        self.pixels: Pixels = np.full((height, WIDTH), theme.palette[theme.ground], np.uint8)

    @property
    def image(self) -> Image.Image:
        return self.theme.palette.image(self.pixels)

    def copy(self) -> Self:
        twin = copy(self)
        twin.pixels = self.pixels.copy()
        return twin

    def paste(self, sprite: Sprite, x: int, y: int, colour: str = "") -> None:
        """Paste by the top left corner. With a colour, the sprite is a mask to paint through."""
        width, height = sprite.size
        left, top, right, bottom = x, y, x + width, y + height
        if x < 0 or y < 0 or right > WIDTH or bottom > self.height:
            left, top, right, bottom = max(x, 0), max(y, 0), min(right, WIDTH), min(bottom, self.height)
        if left >= right or top >= bottom:
            return
        palette, crop = self.theme.palette, (left - x, top - y, right - x, bottom - y)
        made = stamp(sprite, crop, None if colour else palette, WIDTH)
        solid, colours, places, _ = made
        if edged := places.size:
            onward = self.pixels.ravel()[top * WIDTH + left :]
            blended = made.blended(onward, palette, colour)
        if solid:
            self.pixels[top:bottom, left:right] = palette[colour] if colours is None else colours
        if edged:
            onward[places] = blended

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        width, height = sprite.size
        self.paste(sprite, x - width // 2, y - height // 2)

    def fill(self, box: Box, colour: str) -> None:
        self.pixels[max(box.y, 0) : box.bottom, max(box.x, 0) : box.right] = self.theme.palette[colour]

    def panel(self, box: Box, fill: str = "", *, edge: str = "", radius: int = 14) -> None:
        """A rounded rectangle."""
        radius = min(radius, box.width // 2, box.height // 2)
        if edge:
            self.panel(box, edge, radius=radius)
            box, radius = box.inset(3), max(1, radius - 3)
        self.paste(rounded(box.width, box.height, radius), box.x, box.y, fill or self.theme.panel)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        colour: str = "",
        *,
        align: Align = "left",
        bold: bool = True,
        width: int = WIDTH,
    ) -> int:
        """One line, centred on `y` and cut to `width`. Returns how wide it came out."""
        if text_width(text, size, bold) > width:
            size = size_to_fit(text, size, width, bold)
            text = fitted(text, size, width, bold)
        mask = lettered(text, size, bold)
        across, down = mask.size
        left = x if align == "left" else x - across if align == "right" else x - across // 2
        self.paste(mask, left, y - down // 2, colour or self.theme.ink)
        return across

    def name(self, seat: int) -> str:
        """A player's name, or the number on their mark if no typeface can draw it."""
        return drawable(self.names[seat]) or tr("Player {n}", n=seat + 1)

    def heading(self, title: str, note: str = "") -> int:
        """The strip across the top of every picture. Returns where the rest can start."""
        taken = self.text(title, MARGIN, 36, 30, self.theme.accent)
        room = WIDTH - 2 * MARGIN - taken - GAP
        self.text(note, WIDTH - MARGIN, 36, 24, self.theme.muted, align="right", width=room)
        return 68

    def player(self, seat: int, box: Box, score: str = "", *, active: bool = False) -> None:
        """A panel with a seat's mark, name and score in its first 52 pixels. Below those, it is yours."""
        self.panel(box, edge=self.theme.accent if active else "")
        line = min(box.height, 52)
        y, mark = box.y + line // 2, line - 18
        self.centre(seat_mark(seat, mark), box.x + 10 + mark // 2, y)
        self.text(score, box.right - 12, y, 28, align="right")
        room = box.width - mark - 42 - text_width(score, 28)
        self.text(self.name(seat), box.x + mark + 17, y, 24, width=room)
