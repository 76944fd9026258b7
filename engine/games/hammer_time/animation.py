"""The frames of a knock. Each that redraws the box costs over 20 KB, so there are few."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.games.hammer_time import knock, props
from engine.games.hammer_time.dragon import FIRE, dragon
from engine.games.hammer_time.gems import COLOUR, Gem
from engine.games.hammer_time.hammer import Replay
from engine.games.hammer_time.jewels import jewel, moving
from engine.games.hammer_time.knock import SPOTS, Jolt, Layout
from engine.games.hammer_time.panels import SHELF
from engine.games.hammer_time.props import GEM, GOLD, GROUND, RIM
from engine.games.hammer_time.words import tr
from engine.kit import WIDTH, Box, Canvas

STEPS = {4: (0, 1, 2, 5), 3: (0, 2, 5), 2: (0, 5), 1: (5,)}
"""Which steps of a knock to show in so many frames. Settling is too slight to need a frame for each."""
RECOIL = (5, 2, 0, 0)
"""How many pixels the box has jumped in each frame after a blow."""
FALLING = (GEM, 29, 26, 23)
"""A gem's size in each frame, from the one in which it goes over the edge."""
PAUSE = 3
"""For how many frames the fallen lie beside the box before they go back."""
ROAR = (0.6,) * 2 + (1.0,) * 8
"""How far the dragon's fire reaches in each frame."""


def frames(backdrop: Canvas, replay: Replay, *, wakes: bool) -> Iterator[Canvas]:
    """The dragon takes the place of two frames of sliding and a bounce of one, to keep the file small."""
    bounces = len(replay.jolts) - 1
    for frame in _knocking(backdrop, replay, [max(STEPS) - 2 * wakes - bounces] + [1] * bounces):
        yield frame
    yield from [frame] * PAUSE
    if wakes:
        yield from _roaring(backdrop)


def _knocking(backdrop: Canvas, replay: Replay, lengths: Sequence[int]) -> Iterator[Canvas]:
    """The hammer rises and strikes, and the gems slide and drop."""
    box, frame = replay.start, backdrop.copy()
    props.lay_out(frame, box, jewel)
    _hammer(frame, replay.jolts[0], raised=True)
    yield frame
    airborne = Counter[Gem]()
    for jolt, length in zip(replay.jolts, lengths, strict=True):
        steps = knock.frames(box, jolt)
        shown = [steps[step] for step in STEPS[length]] if jolt.spot else steps * length
        x, y = SPOTS[jolt.spot][0].inward if jolt.spot else (1, 0)
        for layout, recoil in zip(shown, RECOIL, strict=False):
            frame = backdrop.copy()
            props.lay_out(frame, layout, moving, (x * recoil, y * recoil))
            if recoil:
                _hammer(frame, jolt, raised=recoil < RECOIL[0])
            _drop(frame, layout, airborne)
            yield frame
        box = tuple(point if point and knock.holds(*point) else None for point in steps[-1])


def _roaring(backdrop: Canvas) -> list[Canvas]:
    """The dragon, in place of the box and the shelf."""
    roars, window = {}, Box(2, 2, WIDTH - 4, SHELF.bottom + 4)
    for fire in dict.fromkeys(ROAR):
        frame = roars[fire] = backdrop.copy()
        frame.panel(window, GROUND, edge=FIRE[0], radius=16)
        frame.text(
            tr("The dragon wakes!"), WIDTH // 2, window.y + 56, 60, GOLD, align="centre", width=WIDTH - 32
        )
        sprite = dragon(600, fire)
        frame.paste(sprite, window.x + 58, window.bottom - 3 - sprite.height)
    return [roars[fire] for fire in ROAR]


def _hammer(canvas: Canvas, jolt: Jolt, *, raised: bool) -> None:
    if jolt.spot:
        canvas.centre(props.hammer(SPOTS[jolt.spot][0], raised), *props.beside(jolt.spot, RIM))


def _drop(canvas: Canvas, layout: Layout, airborne: Counter[Gem]) -> None:
    """Gems past the edge carry on outward and shrink. `airborne` counts the frames of each one's fall."""
    for gem, point in enumerate(layout):
        if point and not knock.holds(*point):
            age, (x, y) = airborne[gem], props.pixel(point)
            x += 9 * age * ((point[0] > knock.WIDTH) - (point[0] < 0))
            y += 9 * age * ((point[1] > knock.HEIGHT) - (point[1] < 0))
            canvas.centre(moving(COLOUR[gem], FALLING[age]), x, y)
            airborne[gem] += 1
