"""The 256 colours that a game's pictures are drawn in."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels: TypeAlias = NDArray[np.uint8]
"""Places in a palette."""

COLOURS = 256
OPAQUE = 24
"""Opacity is counted in steps, from 0 to this."""


class Palette:
    def __init__(self, channels: Sequence[int]) -> None:
        """`channels` are each colour's red, green and blue in turn."""
        self.channels = bytes(channels)
        self._sample = self.image(np.zeros((1, 1), np.uint8))
        self._named: dict[str, int] = {}
        self.blends = self._blends()
        """By a colour, its opacity and the colour under it: what they come to."""

    def __getitem__(self, colour: str) -> int:
        if colour not in self._named:
            self._named[colour] = self.nearest(Image.new("RGB", (1, 1), colour)).item()
        return self._named[colour]

    def nearest(self, image: Image.Image) -> Pixels:
        return np.asarray(image.convert("RGB").quantize(palette=self._sample, dither=Image.Dither.NONE))

    def image(self, pixels: Pixels) -> Image.Image:
        image = Image.fromarray(pixels)
        image.putpalette(self.channels)
        return image

    def _blends(self) -> Pixels:
        under = np.tile(np.arange(COLOURS, dtype=np.uint8), (COLOURS, 1))
        over = under.T
        ends = self.image(under).convert("RGB"), self.image(over).convert("RGB")
        between = (self.nearest(Image.blend(*ends, step / OPAQUE)) for step in range(1, OPAQUE))
        return np.stack([under, *between, over], axis=1)
