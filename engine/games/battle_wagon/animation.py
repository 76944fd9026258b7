"""The frames of a reveal, in the order of the rules. A step in which nothing happened has none."""

from collections.abc import Iterator

from msgspec import structs

from engine.games.battle_wagon import effects, tokens
from engine.games.battle_wagon.plot import Plot, damage_done, ships
from engine.games.battle_wagon.ships import HULL, Token
from engine.games.battle_wagon.state import Fleets, Report
from engine.kit import Canvas

UNDER_WAY = (0.3, 0.6, 0.85)
"""How far ships and aircraft have gone in each frame."""
SHELLS = (0.35, 1.0)
BLASTS = (26, 42)
"""The radius of a hit in each frame."""


def frames(sea: Plot, before: Fleets, report: Report) -> Iterator[Canvas]:
    """`sea` has no ships on it, and `before` is the fleets as the viewer saw them when the round began."""
    if not (report.voyages or report.raids or report.shots):
        return
    start = sea.copy()
    start.fleets(before)
    yield start.canvas
    if report.voyages or report.raids:
        for part in UNDER_WAY:
            yield from [_under_way(sea.copy(), before, report, part)] * 2
    for voyage in report.voyages:
        sea.wake(voyage, before)
    yield from _engagement(sea, before, report)


def _under_way(frame: Plot, before: Fleets, report: Report, part: float) -> Canvas:
    come = [frame.wake(voyage, before, part) for voyage in report.voyages]
    frame.fleets(before, but=[(voyage.seat, voyage.ship) for voyage in report.voyages])
    for voyage, offset in zip(report.voyages, come, strict=True):
        frame.put(tokens.token(voyage.seat, before[voyage.seat][voyage.ship]), voyage.start, *offset)
    for raid in report.raids:
        frame.flight(raid.seat, before[raid.seat][raid.carrier].square, raid.square, part)
    return frame.canvas


def _engagement(sea: Plot, before: Fleets, report: Report) -> Iterator[Canvas]:
    """Ships turn face up, shells fly and hits land."""
    unhurt = tuple(tuple(map(_unhurt, *pair)) for pair in zip(before, report.fleets, strict=True))
    turning = [(seat, n) for seat, n, ship in ships(unhurt) if ship.face_up and not before[seat][n].face_up]
    if turning:
        frame = sea.copy()
        frame.fleets(unhurt, but=turning)
        for seat, number in turning:
            frame.put(tokens.edge_on(seat), unhurt[seat][number].square)
        yield frame.canvas
    sea.fleets(unhurt)
    for part in SHELLS if report.shots else ():
        frame = sea.copy()
        frame.shells(report, part)
        yield from [frame.canvas] * 2
    struck = [unhurt[seat][number].square for seat, number in damage_done(report)]
    for radius in BLASTS if struck else ():
        frame = sea.copy()
        for square in struck:
            frame.put(effects.blast(radius), square)
        yield from [frame.canvas] * 2


def _unhurt(then: Token, now: Token) -> Token:
    """A ship where it ended the round, with the hull that it began with."""
    if not now.kind:
        return structs.replace(then, square=now.square)
    return structs.replace(now, hull=HULL[now.kind] if then.hull is None else then.hull)
