"""GIFs that play once, in which each frame holds only what changed.

Pillow's `save_all` does the same, but spends as long in comparing the frames as in compressing them.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import GifImagePlugin, Image

from engine.art.palette import COLOURS, Palette, Pixels

_LEAVE_IN_PLACE = 1
_TRAILER = b";"


def encoded(frames: Sequence[tuple[Pixels, int]], palette: Palette) -> bytes:
    """Each frame comes with its milliseconds."""
    screen = palette.image(frames[0][0])
    screen.putpalette(palette.channels.ljust(3 * COLOURS, b"\0"))  # Any place may stand for "unchanged".
    header, _ = GifImagePlugin.getheader(screen, info={"duration": frames[0][1], "optimize": False})
    return b"".join([*header, *_blocks(frames), _TRAILER])


def _blocks(frames: Sequence[tuple[Pixels, int]]) -> Iterator[bytes]:
    before: Pixels | None = None
    for pixels, milliseconds in frames:
        patch, corner, clear = (pixels, (0, 0), None) if before is None else _changes(before, pixels)
        options = {} if clear is None else {"transparency": clear}
        yield from GifImagePlugin.getdata(
            Image.fromarray(patch), corner, duration=milliseconds, disposal=_LEAVE_IN_PLACE, **options
        )
        before = pixels


def _changes(before: Pixels, after: Pixels) -> tuple[Pixels, tuple[int, int], int | None]:
    """The box that changed, its corner, and the colour in it that means "unchanged", if one is spare."""
    changed = before != after
    rows = np.flatnonzero(changed.any(axis=1))
    if not rows.size:
        return after[:1, :1], (0, 0), None
    down = slice(rows[0], rows[-1] + 1)
    columns = np.flatnonzero(changed[down].any(axis=0))
    box, corner = (down, slice(columns[0], columns[-1] + 1)), (int(columns[0]), int(rows[0]))
    # Arithmetic on bytes is many times as fast as `np.where`.
    shown = changed[box].view(np.uint8)
    patch = after[box] * shown
    used = patch.tobytes()
    clear = next((place for place in range(COLOURS - 1, 0, -1) if place not in used), None)
    if clear is None:
        return after[box], corner, None
    patch |= (shown - np.uint8(1)) & np.uint8(clear)
    return patch, corner, clear
