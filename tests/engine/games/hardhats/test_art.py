from io import BytesIO

import pytest
from PIL import Image

from engine.games.hardhats import faces
from engine.games.hardhats.cards import RANKS, TOOLS
from tests.engine.games.hardhats.positions import NAMES, heaped, position


def test_every_tool_has_its_own_silhouette_inside_its_frame():
    masks = [faces.silhouette(tool).point(lambda alpha: 255 * (alpha > 160)) for tool in TOOLS]
    assert len({mask.resize((16, 16)).tobytes() for mask in masks}) == len(TOOLS)
    for tool, mask in zip(TOOLS, masks, strict=True):
        left, top, right, bottom = mask.getbbox()
        assert 0 < min(left, top) < max(right, bottom) < mask.width, tool


@pytest.mark.parametrize("face", [faces.whole, faces.tag, faces.token])
def test_ranks_differ_in_greyscale(face):
    assert len({face(f"Saw {rank}").convert("L").tobytes() for rank in RANKS}) == len(RANKS)


@pytest.mark.parametrize("lying", [0, 5, 10, 15, 32])
def test_twelve_players_and_a_full_table_fit_a_phone(lying):
    drawing = heaped(12, lying).screen(0).picture.scene.render(NAMES)
    assert Image.open(BytesIO(drawing.data)).height <= 900
    assert len(drawing.data) <= 100_000


def test_the_pegboard_grows_rather_than_leave_a_card_out():
    fewer, more = (heaped(12, lying).screen(None).picture.scene.draw(NAMES).image for lying in (40, 41))
    assert more.height > fewer.height


def test_the_spectators_picture_does_not_depend_on_any_hand():
    one, other = (position([hand, "File 1"], ["Vise 3"]) for hand in ("Drill 4", "Saw 1"))
    assert one.screen(None).picture == other.screen(None).picture
    assert one.screen(0).picture != other.screen(0).picture
