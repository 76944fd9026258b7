"""The pictures of the standings and of the podium. Names are given in order of place."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin

from msgspec import Struct

from engine.art.canvas import MARGIN, WIDTH, Box, Canvas
from engine.art.lettering import drawable, text_width, wrapped
from engine.art.scene import Scene
from engine.art.sprites import DARK, SEAT_COLOURS, Sprite, svg
from engine.chance import QuickChance
from engine.organising.tournaments.emblems import METALS, PANEL, RAISED, THEME, badge, cup, medal
from engine.organising.tournaments.scoring import PODIUM, WIN
from engine.wording import ordinal
from engine.words import tr

ROUNDS_SHOWN = 5
_ROW, _CHIP, _TOP = 58, 52, 148
_STAGE_HEIGHT, _FLOOR = 660, 580
_STEPS = (
    Box(240, 400, 240, _FLOOR - 400),
    Box(MARGIN, 440, 214, _FLOOR - 440),
    Box(486, 466, 214, _FLOOR - 466),
)


class Row(Struct, frozen=True):
    by_round: tuple[int | None, ...]
    points: int
    playing: bool
    out: bool


class Ladder(Scene, frozen=True):
    """The top of the standings."""

    title: str
    caption: str
    game: str
    rounds: int
    final: bool
    """Whether the last round is a final, which is shown by its places since it adds no points."""
    rows: tuple[Row, ...]
    footnote: str
    final_initial: str = "F"
    """The heading of the final's column."""

    def draw(self, names: Sequence[str]) -> Canvas:
        canvas = Canvas(THEME, _TOP + _ROW * len(self.rows) + (46 if self.footnote else 14), names)
        canvas.paste(badge(self.game, 84), MARGIN, 16)
        canvas.text(_title(self.title), 120, 40, 34, THEME.accent, width=WIDTH - 120 - MARGIN)
        canvas.text(self.caption, 120, 80, 24, THEME.muted, bold=False, width=WIDTH - 120 - MARGIN)
        last = self.final_initial if self.final else str(self.rounds)
        shown = [*map(str, range(1, self.rounds)), last][-ROUNDS_SHOWN:]
        left = WIDTH - MARGIN - 84 - _CHIP * len(shown)
        for number, column in enumerate(shown):
            canvas.text(column, left + _CHIP * number + 24, _TOP - 20, 22, THEME.muted, align="centre")
        canvas.text(tr("Pts"), WIDTH - MARGIN - 14, _TOP - 20, 22, THEME.muted, align="right")
        for place, row in enumerate(self.rows, 1):
            _draw_row(canvas, place, row, left, self.final)
        canvas.text(
            self.footnote, WIDTH // 2, canvas.height - 26, 22, THEME.muted, align="centre", bold=False
        )
        return canvas


def _draw_row(canvas: Canvas, place: int, row: Row, left: int, final: bool) -> None:
    box = Box(MARGIN, _TOP + _ROW * (place - 1), WIDTH - 2 * MARGIN, _ROW - 6)
    y, ink = box.centre[1], THEME.muted if row.out else THEME.ink
    canvas.panel(box, edge=THEME.accent if place == 1 and row.points else "")
    if place <= PODIUM and row.points:
        canvas.centre(medal(place, 38), box.x + 30, y)
    else:
        canvas.text(str(place), box.x + 30, y, 24, THEME.muted, align="centre")
    canvas.text(canvas.name(place - 1), box.x + 60, y, 28, ink, bold=not row.out, width=left - box.x - 68)
    scores = row.by_round[-ROUNDS_SHOWN:]
    for number, scored in enumerate(scores):
        chip = Box(left + _CHIP * number, y - 17, _CHIP - 4, 34)
        latest = number == len(scores) - 1
        if scored is None:
            canvas.text(
                "•••" if row.playing and latest else "–", *chip.centre, 22, THEME.muted, align="centre"
            )
            continue
        label, won = (ordinal(place), place == 1) if final and latest else (str(scored), scored == WIN)
        canvas.panel(chip, THEME.accent if won else RAISED, radius=9)
        canvas.text(label, *chip.centre, 22, DARK if won else THEME.ink, align="centre")
    canvas.text(str(row.points), box.right - 14, y, 30, ink, align="right")


class Podium(Scene, frozen=True):
    title: str
    caption: str
    games: tuple[str, ...]
    records: tuple[str, ...]
    """A few words for each step."""

    def draw(self, names: Sequence[str]) -> Canvas:
        canvas = Canvas(THEME, _STAGE_HEIGHT, names)
        canvas.paste(_stage(), 0, 0)
        canvas.text(_title(self.title), WIDTH // 2, 48, 40, THEME.accent, align="centre", width=WIDTH - 40)
        for place, (step, record) in enumerate(zip(_STEPS, self.records, strict=False), 1):
            size, x = 250 if place == 1 else 150, step.centre[0]
            canvas.panel(step, RAISED, radius=10)
            canvas.panel(step._replace(height=10), METALS[place - 1][0], radius=5)
            canvas.paste(cup(place, size), x - size // 2, step.y - size * 24 // 25)
            _engrave(canvas, step, canvas.name(place - 1), record, place)
        games = self.games[:4]
        for number, game in enumerate(games):
            canvas.paste(badge(game, 56), MARGIN + 62 * number, _FLOOR + 12)
        room = WIDTH - 2 * MARGIN - 62 * len(games)
        canvas.text(self.caption, WIDTH - MARGIN, _FLOOR + 40, 24, THEME.muted, align="right", width=room)
        return canvas


def _engrave(canvas: Canvas, step: Box, name: str, record: str, place: int) -> None:
    """A name is as large as will fit, or else takes two lines."""
    (x, y), room = step.centre, step.width - 16
    sizes = (48, 40, 32) if place == 1 else (32,)
    size = next((each for each in sizes if text_width(name, each) <= room), 24)
    first, *rest = wrapped(name, size, room, bold=True)
    lines = [first, " ".join(rest)] if rest else [first]
    for number, line in enumerate(lines):
        canvas.text(line, x, y - 14 * len(lines) + 28 * number, size, align="centre", width=room)
    canvas.text(record, x, y + 24 + 5 * len(lines), 24, METALS[place - 1][0], align="centre", width=room)


def _title(title: str) -> str:
    return drawable(title) or tr("Tournament")


@cache
def _stage() -> Sprite:
    """Rays from behind the winner's cup, and confetti that keeps clear of the title."""
    chance, (x, y) = QuickChance(7), (WIDTH // 2, 270)
    ends = [f"{x + 700 * cos(n * pi / 14):.0f} {y + 700 * sin(n * pi / 14):.0f}" for n in range(28)]
    rays = "".join(f"M{x} {y}L{one}L{other}z" for one, other in zip(ends[::2], ends[1::2], strict=True))
    confetti = "".join(
        f'<rect width="{chance.between(10, 18)}" height="7" rx="2" fill="{chance.pick(SEAT_COLOURS[:6])}"'
        f' transform="translate({12 + n * 11} {chance.between(96, 370)}) rotate({chance.below(180)})"/>'
        for n in range(64)
    )
    return svg(f'<path d="{rays}" fill="{PANEL}"/>{confetti}', WIDTH, _FLOOR)
