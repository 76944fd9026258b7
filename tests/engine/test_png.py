from io import BytesIO

import numpy as np
from PIL import Image

from engine.art import png
from engine.art.palette import Palette


def test_pillow_reads_back_the_same_pixels():
    picture = Image.effect_mandelbrot((101, 67), (-2, -1, 1, 1), 50).convert("RGB").quantize(40)
    data = png.encoded(np.asarray(picture), Palette(picture.getpalette()))
    Image.open(BytesIO(data)).verify()
    assert Image.open(BytesIO(data)).convert("RGB").tobytes() == picture.convert("RGB").tobytes()
