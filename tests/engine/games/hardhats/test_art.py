from io import BytesIO

import pytest
from msgspec import structs
from PIL import Image

from engine.games.hardhats import art, faces
from engine.games.hardhats.cards import RANKS, TOOLS
from engine.games.hardhats.rules import captures
from tests.engine.games.hardhats.positions import NAMES, heaped, position


def test_every_tool_has_its_own_silhouette_inside_its_frame():
    masks = [faces.silhouette(tool).point(lambda alpha: 255 * (alpha > 160)) for tool in TOOLS]
    assert len({mask.resize((16, 16)).tobytes() for mask in masks}) == len(TOOLS)
    for tool, mask in zip(TOOLS, masks, strict=True):
        left, top, right, bottom = mask.getbbox()
        assert 0 < min(left, top) < max(right, bottom) < mask.width, tool


@pytest.mark.parametrize("face", [faces.whole, faces.tall_tag, faces.tag, faces.strip, faces.token])
def test_ranks_differ_in_greyscale(face):
    assert len({face(f"Saw {rank}").convert("L").tobytes() for rank in RANKS}) == len(RANKS)


@pytest.mark.parametrize("lying", [0, 5, 10, 15, 32])
def test_twelve_players_and_a_full_table_fit_a_phone(lying):
    drawing = heaped(12, lying).screen(0).picture.scene.render(NAMES)
    assert Image.open(BytesIO(drawing.data)).height == art.TALLEST
    assert len(drawing.data) <= 100_000


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_every_card_shows_on_the_pegboard_however_many_there_are(seats):
    scene = heaped(seats, 50).screen(0).picture.scene
    # Drawn without the tabs, which would show a change even if the pegboard did not.
    harmless = [lying for lying in scene.table if not captures("Saw 1", [lying[0]])]
    pictures = [
        structs.replace(scene, hand=("Saw 1",), table=tuple(harmless[:lying])).draw(NAMES).pixels
        for lying in range(len(harmless))
    ]
    assert len({pixels.tobytes() for pixels in pictures}) == len(pictures) > 30
    assert {len(pixels) for pixels in pictures} == {art.TALLEST}


def test_the_spectators_picture_does_not_depend_on_any_hand():
    one, other = (position([hand, "File 1"], ["Vise 3"]) for hand in ("Drill 4", "Saw 1"))
    assert one.screen(None).picture == other.screen(None).picture
    assert one.screen(0).picture != other.screen(0).picture
