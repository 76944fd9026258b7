from io import BytesIO

import pytest
from msgspec import structs
from PIL import Image

from engine.games.hammer_time.cards import Task
from engine.games.hammer_time.hammer import Technique
from engine.games.hammer_time.props import LID
from tests.engine.games.hammer_time.positions import dealt, table, told

NAMES = ["Bartholomew Quigg", "Magdalena", "山田太郎", "W" * 20]


def scene(play, draft=""):
    return play.screen(play.waiting[0], draft).picture.scene


def opened(picture):
    return Image.open(BytesIO(picture.render(NAMES).data))


def test_the_animation_plays_once_and_starts_and_ends_on_the_new_position():
    play = dealt()
    told(play, "3 knock")
    animation, still = opened(scene(play)), opened(structs.replace(scene(play), replay=None))
    assert "loop" not in animation.info
    assert animation.n_frames > 4
    for frame in (0, animation.n_frames - 1):
        animation.seek(frame)
        assert animation.convert("RGB").tobytes() == still.convert("RGB").tobytes()


def test_a_draft_is_a_still_that_differs_by_spot():
    play = dealt(tasks="off")
    told(play)
    first, second = (scene(play, draft).render(NAMES) for draft in ("1", "2"))
    assert first.extension == second.extension == "png"
    assert first != second


def test_the_master_die_changes_the_odds_in_the_picture():
    def pictured(technique, draft):
        play = dealt()
        play.state.technique = technique
        return scene(play, draft).draw(NAMES).pixels[: LID.bottom]  # The die's name is below this.

    for draft in ("", "12"):
        assert (pictured(Technique.HANDLE, draft) != pictured(Technique.FIST, draft)).any()


def test_the_knock_is_not_shown_again_after_tasks_are_spent():
    play = table("RRB", held=[Task.ODD])
    told(play)
    assert list(scene(play).lead_in(NAMES))
    told(play, "spend")
    assert not list(scene(play).lead_in(NAMES))


@pytest.mark.parametrize(
    ("technique", "move", "result", "jolts"),
    [
        (Technique.FIST, "12 smash", "dragon", 1),
        (Technique.NO_THUMB, "1 smash", "dragon", 2),
        (Technique.NO_THUMB, "4 knock", "haul", 2),
    ],
)
def test_the_busiest_animations_fit_in_300_kb(technique, move, result, jolts):
    def knocked(seed):
        play = dealt(4, seed, variant="master")
        play.state.technique = technique
        told(play, move)
        return scene(play)

    scenes = map(knocked, range(30))
    busy = next(each for each in scenes if (each.last.result, len(each.replay.jolts)) == (result, jolts))
    assert len(busy.render(NAMES).data) <= 300_000


def test_a_spill_and_an_empty_turn_are_animated_too():
    for play, result in (
        (table("RRBBRRBB", technique=Technique.HEAD_ON_TABLE), "spill"),
        (table(), "nothing"),
    ):
        told(play)
        assert play.state.last.result == result
        assert opened(scene(play)).n_frames > 2
