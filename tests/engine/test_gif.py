from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence

from engine.art import gif
from engine.art.palette import Palette


@pytest.mark.parametrize("colours", [5, 256])
def test_pillow_reads_back_every_frame_whether_or_not_a_colour_is_spare(colours):
    chance = np.random.default_rng(0)
    palette = Palette([part for place in range(colours) for part in (place, 255 - place, place * 7 % 256)])
    frames = [chance.integers(colours, size=(70, 90), dtype=np.uint8)]
    for box in (np.s_[3:9, 80:], np.s_[:0], np.s_[:, :], np.s_[::9, ::7], np.s_[69:, :1]):
        frames.append(frame := frames[-1].copy())
        frame[box] = chance.integers(colours, size=frame[box].shape)
    timed = [(frame, 20 * number) for number, frame in enumerate(frames, 1)]
    read = ImageSequence.Iterator(Image.open(BytesIO(gif.encoded(timed, palette))))
    assert [(frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in read] == [
        (palette.image(frame).convert("RGB").tobytes(), held) for frame, held in timed
    ]
