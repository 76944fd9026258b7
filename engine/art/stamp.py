"""Sprites made ready for a canvas, so that pasting one is a copy and a few look-ups."""

import weakref
from operator import attrgetter
from typing import NamedTuple, TypeAlias

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from engine.art.palette import COLOURS, OPAQUE, Palette, Pixels
from engine.art.sprites import Sprite, unpacked

Crop: TypeAlias = tuple[int, int, int, int]

KEPT_BYTES = 40_000_000
"""However many games there are. A stamp that is dropped takes under a millisecond to make again."""
_OVERHEAD = 1500
_SMALL = 2000
"""Up to so many pixels, a sprite with hard edges is quicker to list whole than to copy."""


class Stamp(NamedTuple):
    """A sprite that is mostly solid lists the pixels that are not. Any other lists those that show."""

    solid: bool
    colours: Pixels | None
    """Of a solid sprite. A mask has none of its own."""
    places: NDArray[np.intp]
    """The listed pixels, as distances from the top left corner along the canvas's rows."""
    blends: NDArray[np.int32]
    """Where each one's colour and opacity start in the palette's `blends`."""


class KeptStamp(Stamp):
    """Most sprites land on the same ground as the last time, so remembering that saves the look-ups."""

    opaque: Pixels | None
    """The listed pixels' colours, if no ground shows through any."""
    last: dict[tuple[Palette, str], tuple[bytes, Pixels]]
    watch: "weakref.ref[Sprite]"

    def blended(self, onward: Pixels, palette: Palette, colour: str) -> Pixels:
        """What the listed pixels come to, on a canvas that starts at the corner. A mask is in `colour`."""
        if self.opaque is not None:
            return self.opaque
        under = onward[self.places]
        ground, last = under.tobytes(), self.last.get((palette, colour))
        if last is None or last[0] != ground:
            table = palette.blends[palette[colour]] if colour else palette.blends
            last = self.last[palette, colour] = ground, table.take(self.blends + under)
        return last[1]

    @property
    def size(self) -> int:
        """About how many bytes it holds."""
        listed = self.places.nbytes + self.blends.nbytes + 2 * len(self.places)
        return _OVERHEAD + listed + (0 if self.colours is None else self.colours.nbytes)


_made: LRUCache[tuple[int, Crop, Palette | None, int], KeptStamp] = LRUCache(KEPT_BYTES, attrgetter("size"))


def stamp(sprite: Sprite, crop: Crop, palette: Palette | None, canvas_width: int) -> KeptStamp:
    """With no palette, the sprite is a mask. The stamp is kept while its sprite is, and there is room."""
    key = id(sprite), crop, palette, canvas_width
    try:
        return _made[key]
    except KeyError:
        made = _made[key] = _make(unpacked(sprite).crop(crop), palette, canvas_width)
        forget = _made.pop  # A sprite can outlast this module's names, as Python exits.
        made.watch = weakref.ref(sprite, lambda _: forget(key, None))
        return made


def _make(sprite: Sprite, palette: Palette | None, canvas_width: int) -> KeptStamp:
    alpha = np.asarray(sprite.convert("RGBA").getchannel("A") if palette else sprite, np.int32)
    opacity = (alpha * OPAQUE + 127) // 255
    full, clear = np.count_nonzero(opacity == OPAQUE), np.count_nonzero(opacity == 0)
    crisp = full + clear == opacity.size and full <= _SMALL
    solid = bool(full >= clear and not (crisp and clear))
    rows, columns = np.nonzero(opacity < OPAQUE if solid else opacity)
    blends = opacity[rows, columns]
    colours = palette.nearest(sprite) if palette else None
    if colours is not None:
        blends += colours[rows, columns].astype(np.int32) * (OPAQUE + 1)
    made = KeptStamp(solid, colours if solid else None, rows * canvas_width + columns, blends * COLOURS)
    made.opaque, made.last = colours[rows, columns] if crisp and colours is not None else None, {}
    return made
