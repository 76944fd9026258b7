"""A picture that has not been drawn yet."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from engine.art import gif, png
from engine.art.canvas import Canvas

FRAME_MILLISECONDS = 90
FIRST_FRAME_MILLISECONDS = 500
"""Of the lead-in."""
POSTER_MILLISECONDS = 20
"""The shortest that a frame can be: browsers stretch anything less to 100."""


class Drawing(Struct, frozen=True):
    data: bytes
    extension: str


class Scene(Struct, frozen=True):
    """Holds all that its picture depends on, as plain data: equal scenes need not be drawn twice."""

    def draw(self, names: Sequence[str]) -> Canvas:
        """The picture at rest."""
        raise NotImplementedError

    def lead_in(self, names: Sequence[str]) -> Iterable[Canvas]:
        """The frames of an animation that plays once and comes to rest on the picture."""
        return ()

    def render(self, names: Sequence[str], still: bool = False) -> Drawing:
        """An animation also starts at rest, since its first frame is all that shows with autoplay off."""
        rest = self.draw(names)
        # A pause is the same frame several times over.
        frames = [(frame, len(list(run))) for frame, run in groupby(() if still else self.lead_in(names))]
        if not frames:
            return Drawing(png.encoded(rest.pixels, rest.theme.palette), "png")
        durations = [FIRST_FRAME_MILLISECONDS, *(FRAME_MILLISECONDS * repeats for _, repeats in frames[1:])]
        lead_in = zip((frame.pixels for frame, _ in frames), durations, strict=True)
        shown = [(rest.pixels, POSTER_MILLISECONDS), *lead_in, (rest.pixels, FRAME_MILLISECONDS)]
        return Drawing(gif.encoded(shown, rest.theme.palette), "gif")
