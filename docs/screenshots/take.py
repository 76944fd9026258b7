"""Takes the README's screenshots from the sandbox: `python -m docs.screenshots.take [GAME ...]`."""

import re
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from engine.catalogue import GAMES
from tests.cli.browser import Visitor, chromium, sandbox

HERE = Path(__file__).parent
PHONE, DESKTOP = {"width": 390, "height": 1800}, {"width": 1000, "height": 1800}
TAPS = 6
MARGIN = 18


def save(visitor, name):
    """The newest message, once its pictures have loaded."""
    visitor.page.mouse.move(0, 0)
    visitor.page.wait_for_timeout(3000)  # An animation has to come to rest.
    visitor.page.wait_for_function("() => simcordPreview.ready")
    picture = Image.open(BytesIO(visitor.newest.locator(".message-components").screenshot())).convert("RGB")
    picture = ImageOps.expand(picture, MARGIN, picture.getpixel((picture.width - 1, picture.height - 1)))
    few_colours = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    few_colours.save(HERE / f"{name}.png", optimize=True)


def take(browser, game):
    with TemporaryDirectory() as folder, sandbox(folder, FACEDOWN_PACE="0") as process:
        visitor = Visitor(browser, process.said[-1], **PHONE, scale=1.5)
        visitor.pick_game(game)
        if not game.solitaire:
            visitor.press("Start")
        for _ in range(TAPS):
            if visitor.await_turn():
                visitor.tap()
        save(visitor, game.key)
        if game is next(iter(GAMES.values())):
            visitor.page.set_viewport_size(DESKTOP)
            save(visitor, "desktop")
        visitor.page.close()


def take_tabletop():
    """The example in `pictures.md`."""
    example = re.findall(r"```python(.*?)```", (HERE.parent / "pictures.md").read_text("utf-8"), re.DOTALL)[0]
    exec(example, made := {})
    (HERE / "tabletop.png").write_bytes(made["table"].render(["Ada", "Bo"]).data)


if __name__ == "__main__":
    take_tabletop()
    with chromium() as browser:
        for key in sys.argv[1:] or GAMES:
            take(browser, GAMES[key])
