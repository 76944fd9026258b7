from io import BytesIO
from itertools import combinations

import numpy as np
from PIL import Image

from engine.games.battle_wagon import tokens
from engine.games.battle_wagon.paper import box
from engine.games.battle_wagon.plot import damage_done, ships
from engine.games.battle_wagon.ships import HULL, KINDS, Token
from engine.games.battle_wagon.state import before
from tests.engine.games.battle_wagon.positions import battles, fight, playing, position

NAMES = ("Ada", "Bo")


def scene(state, seat=0, draft=""):
    return playing(state).screen(seat, draft).picture.scene


def melee():
    state = position("WD3 CE2 DC3 DE4:1 SC4", "WD6 CE7 DC5 DE5 SB3")
    fight(state, "strike E5", "D6 D4")
    return state


def test_the_reveal_is_animated_within_budget_and_starts_and_ends_at_rest():
    sea = scene(melee())
    drawing, rest = sea.render(NAMES), sea.draw(NAMES).image.convert("RGB")
    assert drawing.extension == "gif"
    assert len(drawing.data) <= 300_000
    gif = Image.open(BytesIO(drawing.data))
    assert gif.n_frames > 8
    for frame in (0, gif.n_frames - 1):
        gif.seek(frame)
        assert gif.convert("RGB").tobytes() == rest.tobytes()


def test_the_reveal_is_not_played_again_when_the_rival_orders_or_a_ship_is_picked():
    state = melee()
    first = scene(state)
    playing(state).play(1, "hold")
    assert scene(state) == first
    assert scene(state, draft="D3").render(NAMES).extension == "png"
    assert scene(state, seat=1).render(NAMES).extension == "png"


def test_a_round_in_which_nothing_moves_or_fires_is_a_still():
    state = position("DD4")
    fight(state)
    assert scene(state).render(NAMES).extension == "png"


def test_each_side_sees_its_home_row_at_the_bottom():
    assert box("A1", 0) == box("G7", 1)
    assert box("A1", 0).y > box("A7", 0).y


def test_the_damage_that_is_shown_is_the_hull_that_was_lost():
    hits = 0
    for state in battles(6):
        for report in state.reports[-1:]:
            damage, earlier = damage_done(report), before(state.reports)
            for seat, number, ship in ships(report.fleets):
                if ship.kind:
                    had = earlier[seat][number].hull
                    had = HULL[ship.kind] if had is None else had
                    assert ship.hull == max(0, had - damage[seat, number])
            hits += len(damage)
    assert hits > 30


def test_every_token_can_be_told_from_every_other_in_grey_on_a_phone():
    faces = [Token("D4", kind, 2, True, False) for kind in (*KINDS, None)]
    small = [tokens.token(seat, face).resize((39, 33)).convert("L") for seat in (0, 1) for face in faces]
    for one, other in combinations([np.asarray(image, int) for image in small], 2):
        assert np.count_nonzero(abs(one - other) > 60) > 50
