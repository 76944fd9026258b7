"""Ships and what they did, plotted on a canvas by their squares."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import atan2, degrees, dist
from typing import Self

from engine.games.battle_wagon import effects, tokens
from engine.games.battle_wagon.paper import Point, between, box
from engine.games.battle_wagon.sea import Chart, Square, passages
from engine.games.battle_wagon.ships import RAM_DAMAGE, Token
from engine.games.battle_wagon.state import Fleets, Raid, Report, Shot, Voyage
from engine.kit import SEAT_COLOURS, Canvas, Sprite

ELBOW_ROOM = 68
"""How far an aircraft must be from the middle of a token to be clear of it."""
TURNED_BACK = 0.7
"""How much of its voyage a ship makes before it finds the square contested."""


@dataclass(frozen=True)
class Plot:
    canvas: Canvas
    chart: Chart
    side: int

    def copy(self) -> Self:
        return type(self)(self.canvas.copy(), self.chart, self.side)

    def centre(self, square: Square) -> Point:
        return box(square, self.side).centre

    def put(self, sprite: Sprite, square: Square, right: int = 0, down: int = 0) -> None:
        x, y = self.centre(square)
        self.canvas.centre(sprite, x + right, y + down)

    def span(self, sprite: Sprite, start: Square, to: Square) -> None:
        right, down = self.offset(start, to)
        self.put(sprite, start, right // 2, down // 2)

    def offset(self, start: Square, to: Square) -> Point:
        (x, y), (to_x, to_y) = self.centre(start), self.centre(to)
        return to_x - x, to_y - y

    def curve(self, start: Square, to: Square, enemy: Collection[Token]) -> tuple[Point, Point]:
        """The bend and the end of a voyage, which goes round islands and enemies."""
        ways = next(passage.ways for passage in passages(self.chart)[start] if passage.to == to)
        way = min(ways - {ship.square for ship in enemy if ship.afloat})
        end = self.offset(start, to)
        return between((0, 0), end, 0.5) if way == to else self.offset(start, way), end

    def buoys(self) -> None:
        for buoy in self.chart.buoys:
            self.put(tokens.buoy(), buoy)

    def old_wrecks(self, fleets: Fleets) -> None:
        for _, _, ship in ships(fleets):
            if ship.kind and not ship.afloat and ship.square not in self.chart.buoys:
                self.put(tokens.wreck(ship.kind), ship.square)

    def fleets(self, fleets: Fleets, but: Collection[tuple[int, int]] = ()) -> None:
        for seat, number, ship in ships(fleets):
            if ship.afloat and (seat, number) not in but:
                self.put(tokens.token(seat, ship), ship.square)

    def wake(self, voyage: Voyage, before: Fleets, part: float = 1) -> Point:
        """Returns how far from its start the ship has come."""
        bend, end = self.curve(voyage.start, voyage.to, before[1 - voyage.seat])
        part = part if voyage.arrived else min(part, TURNED_BACK)
        self.span(effects.wake(bend, end, part), voyage.start, voyage.to)
        self.buoys()
        x, y = effects.along(bend, end, part)
        return round(x), round(y)

    def flight(self, seat: int, start: Square, to: Square, part: float) -> None:
        """A dotted line from the Carrier, with the aircraft at the end of it."""
        base, target = self.centre(start), self.centre(to)
        far = dist(base, target)
        for flown in range(36, round(far * part) - 16, 17):
            self.canvas.centre(effects.dot(SEAT_COLOURS[seat]), *between(base, target, flown / far))
        heading = degrees(atan2(target[1] - base[1], target[0] - base[0]))
        self.canvas.centre(tokens.aircraft(seat, 66, 5 * round(heading / 5)), *between(base, target, part))

    def raid(self, raid: Raid, fleets: Fleets) -> None:
        """The aircraft over the last open water before their target, and the flak or the splash."""
        start = fleets[raid.seat][raid.carrier].square
        base, target = self.centre(start), self.centre(raid.square)
        taken = [target, *(self.centre(ship.square) for _, _, ship in ships(fleets) if ship.afloat)]

        def room(part: float) -> float:
            return min(ELBOW_ROOM, *(dist(between(base, target, part), ship) for ship in taken))

        part = max((step / 20 for step in range(18, 3, -1)), key=room)
        if not raid.found:
            self.put(effects.splash(), raid.square)
        self.flight(raid.seat, start, raid.square, part)
        x, y = between(base, target, part)
        for right, down in ((-34, -6), (33, 10)) if raid.flak else ():
            self.canvas.centre(effects.smoke(34), x + right, y + down)

    def shells(self, report: Report, part: float = 1) -> None:
        for shot in report.shots:
            gun, target = report.fleets[shot.seat][shot.ship], report.fleets[1 - shot.seat][shot.target]
            self.span(effects.tracer(self.offset(gun.square, target.square), part), gun.square, target.square)

    def sinking(self, seat: int, ship: Token) -> None:
        self.put(tokens.sinking(seat, ship.kind), ship.square)
        self.put(effects.smoke(40), ship.square, -30, -20)
        self.put(effects.blast(20), ship.square, -31, 6)

    def tallies(self, report: Report) -> None:
        """The damage that each ship took, and the points that it scored."""
        for (seat, number), damage in damage_done(report).items():
            self.put(effects.hit(damage), report.fleets[seat][number].square, 31, -26)
        for held in report.scored:
            for buoy in held:
                self.put(effects.point(), buoy, -30, -24)


def ships(fleets: Fleets) -> Iterator[tuple[int, int, Token]]:
    return ((seat, number, ship) for seat, fleet in enumerate(fleets) for number, ship in enumerate(fleet))


def damage_done(report: Report) -> Counter[tuple[int, int]]:
    """By seat and ship."""
    damage = Counter[tuple[int, int]]()
    for voyage in report.voyages if report.rammed else ():
        damage[voyage.seat, voyage.ship] += RAM_DAMAGE
    blows: tuple[Raid | Shot, ...] = (*report.raids, *report.shots)
    for blow in blows:
        damage[1 - blow.seat, blow.target] += blow.damage
    return +damage
