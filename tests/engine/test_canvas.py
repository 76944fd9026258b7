"""Drawing in a palette looks like drawing in full colour, as any viewer decodes it."""

import gc
from io import BytesIO

import numpy as np
import pytest
from cachetools import LRUCache
from PIL import Image

from engine.art import png, stamp
from engine.art.canvas import WIDTH, Canvas
from engine.art.sprites import svg, unpacked
from engine.art.theme import Theme

HEIGHT = 100
THEME = Theme(
    ground="#000000",
    panel="#404040",
    ink="#ffffff",
    muted="#808080",
    accent="#c0c0c0",
    emblem="",
    swatches=lambda: [Image.linear_gradient("L")],
)
SPRITES = {
    "mostly solid": '<circle cx="20" cy="20" r="19" fill="#fff"/><path d="M9 9h9v9" fill="#888"/>',
    "mostly clear": '<path d="M0 0L40 31" stroke="#fff" stroke-width="3"/>',
    "see-through": '<rect width="40" height="30" fill="#fff" opacity=".4"/>',
    "hard-edged": '<path d="M0 0H40V35L0 20Z" fill="#fff" shape-rendering="crispEdges"/>',
    "blank": "",
}
PLACES = [(30, 30), (-15, -9), (WIDTH - 12, 30), (WIDTH - 25, HEIGHT - 7), (-40, 0), (0, HEIGHT)]


def backdrop():
    canvas = Canvas(THEME, HEIGHT, ())
    canvas.paste(Image.linear_gradient("L").resize((WIDTH, HEIGHT)), 0, 0)
    return canvas


def saved(canvas):
    data = png.encoded(canvas.pixels, THEME.palette)
    Image.open(BytesIO(data)).verify()
    return Image.open(BytesIO(data)).convert("RGB")


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("colour", ["", THEME.accent])
@pytest.mark.parametrize("kind", SPRITES)
def test_a_sprite_or_a_mask_is_blended_and_clipped_as_pillow_would(kind, colour, place):
    canvas, sprite = backdrop(), svg(SPRITES[kind], 40, 40)
    expected, mask = saved(canvas), sprite.getchannel("A")
    expected.paste(colour or sprite, place, mask)
    canvas.paste(mask if colour else sprite, *place, colour)
    assert np.abs(np.asarray(saved(canvas), int) - np.asarray(expected, int)).max() <= 12


def test_nothing_is_kept_of_a_sprite_that_is_gone():
    backdrop()
    gc.collect()
    kept = len(stamp._made)
    for _ in range(20):
        backdrop()
    assert len(stamp._made) == kept


def test_a_sprite_pasted_again_blends_with_its_new_ground():
    sprite, canvas, fresh = svg(SPRITES["see-through"], 40, 40), backdrop(), backdrop()
    backdrop().paste(sprite, 30, 5)
    canvas.paste(sprite, 30, 55)
    fresh.paste(sprite.copy(), 30, 55)
    assert (canvas.pixels == fresh.pixels).all()


def test_stamps_keep_within_their_room(monkeypatch):
    monkeypatch.setattr(stamp, "_made", LRUCache(50_000, stamp._made.getsizeof))
    sprites, canvas = [svg(SPRITES["see-through"], 40, 40) for _ in range(20)], Canvas(THEME, HEIGHT, ())
    for sprite in sprites:
        canvas.paste(sprite, 0, 0)
    assert 0 < sum(made.places.nbytes + made.blends.nbytes for made in stamp._made.values()) <= 50_000


def test_a_packed_sprite_stays_packed_when_pasted_but_shows_what_is_drawn_on_it():
    sprite, canvas = svg(SPRITES["blank"], 40, 40), backdrop()
    canvas.paste(sprite, 0, 0)
    assert unpacked(sprite) is not sprite
    scribbled = svg(SPRITES["blank"], 40, 40)
    scribbled.paste("#ffffff", (0, 0, 40, 40))
    canvas.paste(scribbled, 0, 0)
    assert (canvas.pixels[:40, :40] == THEME.palette["#ffffff"]).all()
