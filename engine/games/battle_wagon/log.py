"""What happened, in words."""

from collections.abc import Iterator

from engine.games.battle_wagon.orders import HOLD
from engine.games.battle_wagon.rules import SEATS, Charted, Formed, Fought
from engine.games.battle_wagon.ships import CARRIER, DESTROYER, RAM_DAMAGE, SUBMARINE, WAGON, Token
from engine.games.battle_wagon.state import Fleets, Raid, Report, View, Voyage, before
from engine.games.battle_wagon.terms import all_called, called, kind_of, sentence
from engine.games.battle_wagon.words import tr, tr_n
from engine.kit import Event, later, listed, who

_PAIRS = {
    WAGON: later("Battle Wagons"),
    CARRIER: later("Carriers"),
    DESTROYER: later("Destroyers"),
    SUBMARINE: later("Submarines"),
}


def narrate(event: Event) -> str:
    match event:
        case Charted(chart=chart):
            sections = listed(map(tr, (chart.west, chart.centre, chart.east)))
            return tr("The chart, from west to east: {sections}.", sections=sections)
        case Formed():
            return tr("Both fleets are in formation, face down.")
    assert isinstance(event, Fought)
    report, earlier = event.reports[-1], before(event.reports)
    parts = (*_orders(report), *_sightings(report, earlier), *_gunfire(report, earlier), *_scores(report))
    return " ".join((tr("Round {n}.", n=len(event.reports)), *parts))


def _orders(report: Report) -> Iterator[str]:
    if set(report.orders) == {HOLD}:
        yield tr("Both hold.")
    elif HOLD in report.orders:
        yield tr("{name} holds.", name=who(report.orders.index(HOLD)))
    if report.rammed:
        yield _ramming(report)
    else:
        yield from (_voyage(report, voyage) for voyage in sorted(report.voyages, key=lambda v: not v.arrived))
    yield from (_raid(report, raid) for raid in report.raids)


def _ramming(report: Report) -> str:
    south, north = report.voyages
    kind = report.fleets[0][south.ship].kind
    assert kind
    return tr(
        "The {ships} on {south} and {north} both head for {to} and ram, for {damage} damage each.",
        ships=tr(_PAIRS[kind]),
        south=south.start,
        north=north.start,
        to=south.to,
        damage=RAM_DAMAGE,
    )


def _voyage(report: Report, voyage: Voyage) -> str:
    ship = kind_of(report.fleets[voyage.seat][voyage.ship])
    text = (
        later("{name}'s {ship} sails from {start} to {to}.")
        if voyage.arrived
        else later("{name}'s {ship} heads there too, but is lighter and stays on {start}.")
    )
    return tr(text, name=who(voyage.seat), ship=ship, start=voyage.start, to=voyage.to)


def _raid(report: Report, raid: Raid) -> str:
    name, target = who(raid.seat), report.fleets[1 - raid.seat][raid.target]
    if not raid.found:
        return tr("{name} strikes {square} and misses.", name=name, square=raid.square)
    ship, damage = called(target), raid.damage
    if target.kind == SUBMARINE:
        return tr("{name} strikes the {ship}, which dives unhurt.", name=name, ship=ship)
    if raid.flak:
        return tr("{name} strikes the {ship} for {n} damage through flak.", name=name, ship=ship, n=damage)
    return tr("{name} strikes the {ship} for {n} damage.", name=name, ship=ship, n=damage)


def _sightings(report: Report, earlier: Fleets) -> Iterator[str]:
    sighted = []
    for seat in SEATS:
        pairs = zip(report.fleets[seat], earlier[seat], strict=True)
        if turned := [now for now, then in pairs if now.face_up and not then.face_up]:
            sighted.append(tr("{name}'s {ships}", name=who(seat), ships=all_called(turned)))
    if sighted:
        yield tr("Now face up: {ships}.", ships="; ".join(sighted))


def _gunfire(report: Report, earlier: Fleets) -> Iterator[str]:
    for seat in SEATS:
        shelled = {shot.target for shot in report.shots if shot.seat != seat}
        struck = [
            ship
            for number, ship in enumerate(report.fleets[seat])
            if number in shelled or ship.afloat != earlier[seat][number].afloat
        ]
        if struck:
            yield sentence(listed([_fate(seat, struck[0]), *map(_further_fate, struck[1:])]))


def _fate(seat: int, ship: Token) -> str:
    if ship.hull:
        return tr("{name}'s {ship} is shelled to hull {n}", name=who(seat), ship=called(ship), n=ship.hull)
    return tr("{name}'s {ship} sinks", name=who(seat), ship=called(ship))


def _further_fate(ship: Token) -> str:
    if ship.hull:
        # To translators: it follows "Ada's Carrier on D4 sinks and", and is about the same player.
        return tr("their {ship} is shelled to hull {n}", ship=called(ship), n=ship.hull)
    return tr("their {ship} sinks", ship=called(ship))


def _scores(report: Report) -> Iterator[str]:
    scored = [(seat, len(held)) for seat, held in enumerate(report.scored) if held]
    if scored:
        yield sentence(listed(tr("{name} scores {n}", name=who(seat), n=n) for seat, n in scored))


def news(view: View) -> str:
    """The one thing about the last round that the viewer most needs to hear, or before any, the aim."""
    if not view.reports:
        return tr("Hold buoys, or sink their Wagon.")
    report, earlier = view.reports[-1], before(view.reports)
    sunk = [
        (seat, ship)
        for seat in SEATS
        for ship, then in zip(report.fleets[seat], earlier[seat], strict=True)
        if then.afloat and not ship.afloat
    ]
    if len(sunk) > 1:
        return tr_n("{n} ship sank.", "{n} ships sank.", len(sunk))
    for seat, ship in sunk:
        if seat == view.seat:
            return tr("Your {ship} sank.", ship=kind_of(ship))
        return tr("{name}'s {ship} sank.", name=who(seat), ship=kind_of(ship))
    if report.rammed:
        return tr("Two ships rammed at {square}.", square=report.voyages[0].to)
    for raid in sorted(report.raids, key=lambda raid: raid.seat == view.seat):
        return _raid_in_brief(raid)
    for voyage in sorted(report.voyages, key=lambda voyage: (voyage.arrived, voyage.seat == view.seat)):
        if not voyage.arrived:
            return tr("The heavier ship took {square}.", square=voyage.to)
        if voyage.seat != view.seat:
            return tr(
                "{name} sailed {start} to {to}.", name=who(voyage.seat), start=voyage.start, to=voyage.to
            )
    return tr("{name} held.", name=who(1 - report.voyages[0].seat)) if report.voyages else tr("Both held.")


def _raid_in_brief(raid: Raid) -> str:
    if not raid.found:
        return tr("The strike on {square} missed.", square=raid.square)
    if not raid.damage:
        return tr("The strike on {square} did no damage.", square=raid.square)
    return tr("The strike on {square} did {n} damage.", square=raid.square, n=raid.damage)
