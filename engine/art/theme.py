"""A game's colours, and how its palette is chosen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from PIL import Image, ImageColor

from engine.art.palette import COLOURS, Palette
from engine.art.sprites import DARK, SEAT_COLOURS, Sprite, svg, unpacked

Colour = tuple[int, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Theme:
    ground: str
    panel: str
    ink: str
    muted: str
    accent: str
    emblem: str
    """The game's badge on lobbies and results: SVG in units of 200 by 200."""
    swatches: Callable[[], Iterable[Sprite]]
    """Sprites that between them have every other colour that the game uses."""
    inks: tuple[str, ...] = ()
    """Any other colours of text and panels."""

    @cached_property
    def badge(self) -> Sprite:
        return badge_of(self.emblem, 200)

    @cached_property
    def palette(self) -> Palette:
        """The flat colours and the edges of text, with the rest learned from the swatches."""
        flat = (self.ground, self.panel, self.ink, self.muted, self.accent, *self.inks)
        colours = [_rgb(colour) for colour in (*flat, *SEAT_COLOURS, DARK)]
        for ink in flat[2:]:
            colours += _blends(ink, self.panel, 5)
        for ink in (self.ink, self.accent):
            colours += _blends(ink, self.ground, 4)
        for ink in SEAT_COLOURS:
            colours += _blends(ink, DARK, 2)
        colours = list(dict.fromkeys(colours))
        learned = self._swatch_sheet().quantize(COLOURS - len(colours), Image.Quantize.MEDIANCUT, kmeans=2)
        return Palette([part for colour in colours for part in colour] + (learned.getpalette() or []))

    def _swatch_sheet(self) -> Image.Image:
        """Each colour of the swatches, weighted by the root of its area so that smooth edges count too."""
        pixels = bytearray()
        for sprite in (self.badge, *self.swatches()):
            backed = Image.new("RGBA", sprite.size, self.ground)
            backed.alpha_composite(unpacked(sprite).convert("RGBA"))
            # Pillow matches colours on six bits a channel, so finer differences would waste entries.
            coarse = backed.convert("RGB").point(lambda part: part & 0xFC)
            for area, colour in coarse.getcolors(sprite.width * sprite.height) or ():
                assert isinstance(colour, tuple)
                pixels += bytes(colour) * round(area**0.5)
        return Image.frombytes("RGB", (len(pixels) // 3, 1), pixels)


@lru_cache(maxsize=64)
def badge_of(emblem: str, size: int) -> Sprite:
    return svg(emblem, size, size, (200, 200))


def _rgb(colour: str) -> Colour:
    return ImageColor.getrgb(colour)[:3]


def _blends(one: str, other: str, steps: int) -> list[Colour]:
    pairs = list(zip(_rgb(one), _rgb(other), strict=True))
    return [tuple(a + (b - a) * step // (steps + 1) for a, b in pairs) for step in range(1, steps + 1)]
