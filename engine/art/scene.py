"""A picture that has not been drawn yet."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain, groupby

from msgspec import Struct

from engine.art import png
from engine.art.canvas import Canvas

FRAME_MILLISECONDS = 90
FIRST_FRAME_MILLISECONDS = 500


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
        frames = chain(() if still else self.lead_in(names), [self.draw(names)])
        # A pause is the same frame several times over.
        (first, _), *rest = ((canvas, len(list(repeats))) for canvas, repeats in groupby(frames))
        if not rest:
            return Drawing(png.encoded(first.pixels, first.theme.palette), "png")
        file = BytesIO()
        durations = [FIRST_FRAME_MILLISECONDS, *(FRAME_MILLISECONDS * repeats for _, repeats in rest)]
        first.image.save(
            file,
            "GIF",
            save_all=True,
            append_images=[frame.image for frame, _ in rest],
            duration=durations,
            optimize=False,
        )
        return Drawing(file.getvalue(), "gif")
