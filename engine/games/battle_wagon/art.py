"""The picture of Battle Wagon: the chart from one side, under a line of scores."""

from collections.abc import Iterable, Iterator, Sequence

from engine.games.battle_wagon import animation, effects, icons, sections, tokens
from engine.games.battle_wagon.drafts import Draft, Placing, Sailing, Striking, fire_on
from engine.games.battle_wagon.orders import SAILS, STRIKES
from engine.games.battle_wagon.paper import (
    AMBER,
    DOWN,
    FADED,
    FLAME,
    FLASH,
    HEIGHT,
    LINE,
    NAVY,
    NIGHT,
    PAPER,
    RED,
    STEEL,
    WATER,
    WHITE,
    sheet,
)
from engine.games.battle_wagon.plot import Plot, ships
from engine.games.battle_wagon.rules import TARGET
from engine.games.battle_wagon.sea import BERTHS, SQUARES, Chart
from engine.games.battle_wagon.ships import CARRIER, HULL, WAGON, Token
from engine.games.battle_wagon.state import Fleets, Report
from engine.kit import SEAT_COLOURS, WIDTH, Box, Canvas, Move, Scene, Sprite, Theme, seat_mark

TRACK = 346
"""How far each side's points have to come to reach the middle."""


def _swatches() -> Iterator[Sprite]:
    varied = ("Lighthouse", "The Cove", "The Cliffs", "The Lagoon")  # not words
    yield from (sections.section(name, 1) for name in varied)
    yield sheet(0)
    afloat = [tokens.buoy(), tokens.mooring(), tokens.wreck(WAGON), effects.hatching()]
    afloat += [effects.wake((0, DOWN), (0, 2 * DOWN), 1), effects.tracer((0, 2 * DOWN), 1), effects.blast(42)]
    afloat += [effects.hit(2), effects.smoke(44), effects.splash(), effects.sights()]
    for seat in (0, 1):
        afloat += [tokens.back(seat), tokens.aircraft(seat, 66)]
        afloat.append(tokens.token(seat, Token("D4", WAGON, HULL[WAGON] // 2, False, False)))
    yield from map(sections.on_water, afloat)


THEME = Theme(
    ground=NIGHT,
    panel=STEEL,
    ink=PAPER,
    muted=FADED,
    accent=AMBER,
    emblem=icons.EMBLEM,
    swatches=_swatches,
    inks=(NAVY, WATER, LINE, WHITE, RED, FLAME, FLASH),
)


class Sea(Scene, frozen=True, kw_only=True):
    chart: Chart
    side: int
    fleets: Fleets
    points: tuple[int, ...]
    squadrons: tuple[int, ...]
    draft: Draft
    order: Move | None
    report: Report | None
    """The last round, until the viewer starts on the next."""
    before: Fleets
    """The fleets when that round began."""

    def draw(self, names: Sequence[str]) -> Canvas:
        plot = self._empty_sea(names)
        _scores(plot.canvas, self.points, self.squadrons)
        if self.report:
            self._aftermath(plot, self.report)
        elif self.order:
            self._order(plot, self.order)
        else:
            self._choices(plot)
        return plot.canvas

    def lead_in(self, names: Sequence[str]) -> Iterable[Canvas]:
        """Under the scores as they then stood, so that nothing gives the result away."""
        if not (report := self.report):
            return ()
        plot = self._empty_sea(names)
        points = [now - len(held) for now, held in zip(self.points, report.scored, strict=True)]
        squadrons = [
            left + (order in STRIKES) for left, order in zip(self.squadrons, report.orders, strict=True)
        ]
        _scores(plot.canvas, points, squadrons)
        return animation.frames(plot, self.before, report)

    def _empty_sea(self, names: Sequence[str]) -> Plot:
        plot = Plot(Canvas(THEME, HEIGHT, names), self.chart, self.side)
        sections.lay_out(plot.canvas, self.chart, self.side)
        for buoy in self.chart.buoys:
            plot.put(tokens.mooring(), buoy)
        plot.buoys()
        plot.old_wrecks(self.before or self.fleets)
        return plot

    def _aftermath(self, plot: Plot, report: Report) -> None:
        """The next order is chosen from this, so little goes over the tokens."""
        for voyage in report.voyages:
            plot.wake(voyage, self.before)
        if report.rammed:
            plot.put(effects.blast(34), report.voyages[0].to)
        for seat, number, ship in ships(self.fleets):
            if not ship.afloat and self.before[seat][number].afloat:
                plot.sinking(seat, ship)
        for raid in report.raids:
            plot.raid(raid, report.fleets)
        plot.fleets(self.fleets)
        plot.shells(report)
        plot.tallies(report)

    def _order(self, plot: Plot, order: Move) -> None:
        if order in SAILS:
            start, to = SAILS[order]
            plot.put(effects.halo(), start)
            plot.span(effects.course(*plot.curve(start, to, self.fleets[1 - self.side])), start, to)
        plot.fleets(self.fleets)
        if order in STRIKES:
            carrier = next(ship for ship in self.fleets[self.side] if ship.kind == CARRIER)
            plot.flight(self.side, carrier.square, STRIKES[order], 0.5)
            plot.put(effects.sights(), STRIKES[order])

    def _choices(self, plot: Plot) -> None:
        draft = self.draft
        if isinstance(draft, Sailing):
            self._reach(plot, draft)
        plot.fleets(self.fleets)
        if isinstance(draft, Striking):
            for target in draft.targets:
                plot.put(effects.sights(), target)
        elif isinstance(draft, Placing) and draft.placed:
            for berth in BERTHS[self.side]:
                if berth not in draft.placed:
                    plot.put(effects.berth(berth), berth)

    def _reach(self, plot: Plot, draft: Sailing) -> None:
        """Where the ship can go, and where the enemy's face-up guns could hurt it."""
        fire = {square: fire_on(draft.ship.kind, square, self.fleets[1 - self.side]) for square in SQUARES}
        for square, damage in fire.items():
            if damage and square not in self.chart.islands:
                plot.put(effects.hatching(), square)
        plot.put(effects.halo(), draft.ship.square)
        for square in draft.reach:
            plot.put(effects.berth(square), square, 0, 14 * bool(fire[square] or square in self.chart.buoys))
            if fire[square]:
                plot.put(effects.hit(fire[square]), square, 27, -19)


def _scores(canvas: Canvas, points: Sequence[int], squadrons: Sequence[int]) -> None:
    """South on the left and North on the right, whose points race to the middle."""
    middle, y = WIDTH // 2, 25
    canvas.text("–", middle, y, 34, FADED, align="centre")
    for seat, way in enumerate((-1, 1)):
        colour = SEAT_COLOURS[seat]
        canvas.text(str(points[seat]), middle + way * 44, y, 44, colour, align="centre")
        canvas.centre(seat_mark(seat, 34), middle + way * 334, y)
        left = middle + way * 310
        canvas.text(canvas.name(seat), left, y, 26, align="left" if way < 0 else "right", width=140)
        for squadron in range(squadrons[seat]):
            canvas.centre(tokens.aircraft(seat, 34), middle + way * (92 + 30 * squadron), y)
        for point in range(TARGET):
            x = middle + way * (TRACK - TRACK * point // TARGET - 4)
            canvas.panel(
                Box(x - 9, 48, TRACK // TARGET - 4, 8), colour if point < points[seat] else STEEL, radius=3
            )
