"""What happened, in words."""

from collections.abc import Iterator

from engine.contract import Event
from engine.games.battle_wagon.orders import HOLD
from engine.games.battle_wagon.rules import SEATS, Charted, Formed, Fought
from engine.games.battle_wagon.ships import RAM_DAMAGE, SUBMARINE
from engine.games.battle_wagon.state import Fleets, Raid, Report, View, Voyage, before
from engine.games.battle_wagon.terms import all_called, called, kind_of
from engine.screen import who
from engine.wording import count, listed


def narrate(event: Event) -> str:
    match event:
        case Charted(chart=chart):
            return f"The chart, from west to east: {listed((chart.west, chart.centre, chart.east))}."
        case Formed():
            return "Both fleets are in formation, face down."
    assert isinstance(event, Fought)
    report, earlier = event.reports[-1], before(event.reports)
    parts = (*_orders(report), *_sightings(report, earlier), *_gunfire(report, earlier), *_scores(report))
    return " ".join((f"Round {len(event.reports)}.", *parts))


def _orders(report: Report) -> Iterator[str]:
    if set(report.orders) == {HOLD}:
        yield "Both hold."
    elif HOLD in report.orders:
        yield f"{who(report.orders.index(HOLD))} holds."
    if report.rammed:
        south, north = report.voyages
        kind, harm = kind_of(report.fleets[0][south.ship]), f"for {RAM_DAMAGE} damage each"
        yield f"The {kind}s on {south.start} and {north.start} both head for {south.to} and ram, {harm}."
    else:
        yield from (_voyage(report, voyage) for voyage in sorted(report.voyages, key=lambda v: not v.arrived))
    yield from (_raid(report, raid) for raid in report.raids)


def _voyage(report: Report, voyage: Voyage) -> str:
    ship = f"{who(voyage.seat)}'s {kind_of(report.fleets[voyage.seat][voyage.ship])}"
    if voyage.arrived:
        return f"{ship} sails from {voyage.start} to {voyage.to}."
    return f"{ship} heads there too, but is lighter and stays on {voyage.start}."


def _raid(report: Report, raid: Raid) -> str:
    target = report.fleets[1 - raid.seat][raid.target]
    if not raid.found:
        return f"{who(raid.seat)} strikes {raid.square} and misses."
    if target.kind == SUBMARINE:
        return f"{who(raid.seat)} strikes the {called(target)}, which dives unhurt."
    flak = " through flak" if raid.flak else ""
    return f"{who(raid.seat)} strikes the {called(target)} for {raid.damage} damage{flak}."


def _sightings(report: Report, earlier: Fleets) -> Iterator[str]:
    sighted = []
    for seat in SEATS:
        pairs = zip(report.fleets[seat], earlier[seat], strict=True)
        if turned := [now for now, then in pairs if now.face_up and not then.face_up]:
            sighted.append(f"{who(seat)}'s {all_called(turned)}")
    if sighted:
        yield f"Now face up: {'; '.join(sighted)}."


def _gunfire(report: Report, earlier: Fleets) -> Iterator[str]:
    for seat in SEATS:
        shelled = {shot.target for shot in report.shots if shot.seat != seat}
        fates = [
            f"{called(ship)} is shelled to hull {ship.hull}" if ship.afloat else f"{called(ship)} sinks"
            for number, ship in enumerate(report.fleets[seat])
            if number in shelled or ship.afloat != earlier[seat][number].afloat
        ]
        owners = [f"{who(seat)}'s", *["their"] * len(fates)]
        if fates:
            yield f"{listed(map(' '.join, zip(owners, fates, strict=False)))}."


def _scores(report: Report) -> Iterator[str]:
    if scorers := [f"{who(seat)} scores {len(held)}" for seat, held in enumerate(report.scored) if held]:
        yield f"{listed(scorers)}."


def news(view: View) -> str:
    """The one thing about the last round that the viewer most needs to hear, or before any, the aim."""
    if not view.reports:
        return "Hold buoys, or sink their Wagon."
    report, earlier = view.reports[-1], before(view.reports)
    sunk = [
        (seat, ship)
        for seat in SEATS
        for ship, then in zip(report.fleets[seat], earlier[seat], strict=True)
        if then.afloat and not ship.afloat
    ]
    if len(sunk) > 1:
        return f"{count(len(sunk), 'ship')} sank."
    for seat, ship in sunk:
        whose = "Your" if seat == view.seat else f"{who(seat)}'s"
        return f"{whose} {kind_of(ship)} sank."
    if report.rammed:
        return f"Two ships rammed at {report.voyages[0].to}."
    for raid in sorted(report.raids, key=lambda raid: raid.seat == view.seat):
        result = f"did {raid.damage or 'no'} damage" if raid.found else "missed"
        return f"The strike on {raid.square} {result}."
    for voyage in sorted(report.voyages, key=lambda voyage: (voyage.arrived, voyage.seat == view.seat)):
        if not voyage.arrived:
            return f"The heavier ship took {voyage.to}."
        if voyage.seat != view.seat:
            return f"{who(voyage.seat)} sailed {voyage.start} to {voyage.to}."
    return "Both held." if not report.voyages else f"{who(1 - report.voyages[0].seat)} held."
