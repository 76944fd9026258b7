"""Sprites made ready for a canvas, so that pasting one is a copy and a few look-ups."""

import weakref
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.art.palette import COLOURS, OPAQUE, Palette, Pixels
from engine.art.sprites import Sprite

Crop: TypeAlias = tuple[int, int, int, int]


class Stamp(NamedTuple):
    """A sprite that is mostly solid lists the pixels that are not. Any other lists those that show."""

    solid: bool
    colours: Pixels | None
    """Of a solid sprite. A mask has none of its own."""
    places: NDArray[np.intp]
    """The listed pixels, as distances from the top left corner along the canvas's rows."""
    blends: NDArray[np.int32]
    """Where each one's colour and opacity start in the palette's `blends`."""


_made: dict[int, dict[tuple[Crop, Palette | None, int], Stamp]] = {}


def stamp(sprite: Sprite, crop: Crop, palette: Palette | None, canvas_width: int) -> Stamp:
    """With no palette, the sprite is a mask. The stamp is kept for as long as the sprite is."""
    made, key = _made.get(id(sprite)), (crop, palette, canvas_width)
    if made is None:
        made = _made[id(sprite)] = {}
        weakref.finalize(sprite, _made.pop, id(sprite))
    if key not in made:
        made[key] = _make(sprite.crop(crop), palette, canvas_width)
    return made[key]


def _make(sprite: Sprite, palette: Palette | None, canvas_width: int) -> Stamp:
    alpha = np.asarray(sprite.convert("RGBA").getchannel("A") if palette else sprite, np.int32)
    opacity = (alpha * OPAQUE + 127) // 255
    solid = np.count_nonzero(opacity == OPAQUE) >= np.count_nonzero(opacity == 0)
    rows, columns = np.nonzero(opacity < OPAQUE if solid else opacity)
    blends = opacity[rows, columns]
    colours = palette.nearest(sprite) if palette else None
    if colours is not None:
        blends += colours[rows, columns].astype(np.int32) * (OPAQUE + 1)
    return Stamp(bool(solid), colours if solid else None, rows * canvas_width + columns, blends * COLOURS)
