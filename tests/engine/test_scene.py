from io import BytesIO

from PIL import Image, ImageSequence

from engine.art.canvas import Box, Canvas
from engine.art.scene import FIRST_FRAME_MILLISECONDS, FRAME_MILLISECONDS, POSTER_MILLISECONDS, Scene
from engine.games.hammer_time.art import THEME


def square(x):
    canvas = Canvas(THEME, 40, ())
    canvas.fill(Box(x, 10, 20, 20), THEME.accent)
    return canvas


class Slide(Scene, frozen=True):
    def draw(self, names):
        return square(100)

    def lead_in(self, names):
        return [square(0), *[square(50)] * 3]


def pixels(image):
    return image.convert("RGB").tobytes()


def test_an_animation_starts_and_ends_at_rest_and_plays_once():
    animation = Image.open(BytesIO(Slide().render(()).data))
    shown = [(pixels(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(animation)]
    assert [frame for frame, _ in shown] == [pixels(square(x).image) for x in (100, 0, 50, 100)]
    assert [held for _, held in shown[:3]] == [
        POSTER_MILLISECONDS,
        FIRST_FRAME_MILLISECONDS,
        3 * FRAME_MILLISECONDS,
    ]
    assert "loop" not in animation.info


def test_a_still_is_the_picture_at_rest():
    still = Slide().render((), still=True)
    assert still.extension == "png"
    assert pixels(Image.open(BytesIO(still.data))) == pixels(square(100).image)
