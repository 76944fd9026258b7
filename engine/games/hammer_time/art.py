"""The picture of Hammer Time."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PIL import Image

from engine.games.hammer_time import animation, labels, panels, props
from engine.games.hammer_time.bands import lanes
from engine.games.hammer_time.cards import Task
from engine.games.hammer_time.dragon import FIRE, dragon
from engine.games.hammer_time.gems import COLOUR, Colour, Gem
from engine.games.hammer_time.hammer import Force, Replay, Technique, must_turn
from engine.games.hammer_time.jewels import OUTLINE, jewel, shaded, socket
from engine.games.hammer_time.knock import SPOTS, Layout, Side
from engine.games.hammer_time.odds import Chart, Odds, odds
from engine.games.hammer_time.props import DARK_IRON, GEM, GOLD, GROUND, INK, LID, MUTED, PANEL, RIM
from engine.games.hammer_time.rules import Miner, Result, Turn
from engine.kit import Canvas, Scene, Sprite, Theme, wrapped


def _swatches() -> Iterator[Sprite]:
    yield from (props.cave(), props.lid(), props.shaded_lid())
    yield from (props.hammer(Side.TOP, False), props.wagon(148), dragon(240, 1.0))
    for colour in Colour:
        yield from (jewel(colour, 200), socket(colour, GEM), shaded(colour, GEM))
        for band in props.BANDS.values():
            yield Image.alpha_composite(Image.new("RGBA", (GEM, GEM), band), jewel(colour, GEM))


THEME = Theme(
    ground=GROUND,
    panel=PANEL,
    ink=INK,
    muted=MUTED,
    accent=GOLD,
    emblem=props.EMBLEM,
    swatches=_swatches,
    inks=FIRE[:2],
)

ICONS = {
    "box": partial(props.locator, None),
    "clear": partial(jewel, Colour.CLEAR, props.ICON),
    **{f"spot{spot}": partial(props.locator, spot) for spot in SPOTS},
}


class Mine(Scene, frozen=True, kw_only=True):
    """The table, which is the same for everyone."""

    stage: str
    box: Layout
    miners: tuple[Miner, ...]
    mover: int | None
    task: Task | None
    with_tasks: bool
    technique: Technique | None
    aim: int | None
    """A spot to pick out, while its force is being chosen."""
    last: Turn | None
    replay: Replay | None
    gauged: bool = False
    """Whether a knock is to be chosen, so that each spot shows which forces are safe."""
    chances: tuple[tuple[Odds, ...], ...] = ()
    """By spot and force, if the text needed them: working them out takes longer than drawing."""

    def draw(self, names: Sequence[str]) -> Canvas:
        canvas = _cave(names, len(self.miners), self.stage, self.technique, self.aim)
        panels.players(canvas, self.miners, self.mover, with_tasks=self.with_tasks)
        if self.gauged:
            _gauges(canvas, self._chart())
        if self.aim:
            lane = lanes(self.box)[self.aim]
            _pick_out(canvas, self.box, self.aim, [gem for band in lane.values() for gem in band])
            panels.prospects(canvas, self.task, self._chart()[self.aim])
        else:
            props.lay_out(canvas, self.box, jewel)
            panels.tray(canvas, self.task, self.last)
        return canvas

    def lead_in(self, names: Sequence[str]) -> Iterable[Canvas]:
        """The last knock, on the table as it then stood, so that nothing gives the result away."""
        turn, replay = self.last, self.replay
        if not turn or not replay:
            return ()
        miners = [turn.before if seat == turn.seat else miner for seat, miner in enumerate(self.miners)]
        backdrop = _cave(names, len(miners), self.stage, turn.technique, turn.spot)
        panels.players(backdrop, miners, turn.seat, with_tasks=self.with_tasks)
        panels.tray(backdrop, turn.task, turn, landed=False)
        return animation.frames(backdrop, replay, wakes=turn.result is Result.DRAGON)

    def _chart(self) -> Chart:
        if not self.chances:
            return odds(self.box, self.technique)
        return {
            spot: dict(zip(Force, row, strict=True)) for spot, row in zip(SPOTS, self.chances, strict=True)
        }


def _cave(
    names: Sequence[str], seats: int, stage: str, technique: Technique | None, lit: int | None
) -> Canvas:
    canvas = Canvas(THEME, panels.height(seats), names)
    canvas.paste(props.cave(), 0, 0)
    _stage(canvas, stage)
    for place, line in enumerate(wrapped(labels.title(technique) if technique else "", 22, 104, True)):
        canvas.text(line, 6, LID.bottom + 18 + 20 * place, 22, GOLD, width=104)
    for spot in SPOTS:
        unlit = (DARK_IRON, INK) if must_turn(spot, technique) else (INK, OUTLINE)
        canvas.centre(props.stud(spot, *((GOLD, OUTLINE) if spot == lit else unlit)), *props.beside(spot, 27))
    return canvas


def _stage(canvas: Canvas, stage: str) -> None:
    """In the top corner, on two small lines if one would not hold it."""
    lines = wrapped(stage, 17, 108)
    size = 22 if len(lines) == 1 else 17
    for place, line in enumerate(lines):
        y = 22 + 17 * place - 11 * (len(lines) - 1)
        canvas.text(line, 6, y, size, MUTED, bold=False, width=108)


def _gauges(canvas: Canvas, chart: Chart) -> None:
    for spot, forces in chart.items():
        (x, y), upright = props.beside(spot, 27), SPOTS[spot][0].inward[0]
        gauge = props.gauge(tuple(knock.safe for knock in forces.values()))
        canvas.centre(gauge, *((x - 4 * upright, y + 38) if upright else (x + 46, y)))


def _pick_out(canvas: Canvas, box: Layout, spot: int, near: Sequence[Gem]) -> None:
    """The box in shadow, but for one spot's bands and the gems in them."""
    lane, whole = props.lane(spot), LID.inset(-RIM)
    canvas.paste(props.shaded_lid(), whole.x, whole.y)
    canvas.fill(lane.inset(-5), GOLD)
    canvas.fill(lane.inset(-1), OUTLINE)
    canvas.paste(props.lid_near(spot), lane.x, lane.y)
    for gem, point in enumerate(box):
        if point:
            canvas.centre((jewel if gem in near else shaded)(COLOUR[gem], GEM), *props.pixel(point))
