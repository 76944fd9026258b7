"""Why an order is worth giving. A reason claims only what holds whatever the face-down ships are."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engine.games.battle_wagon.orders import SAILS, STRIKES
from engine.games.battle_wagon.sea import BERTHS, DISTANCE, Square, voyages_to
from engine.games.battle_wagon.ships import (
    CARRIER,
    DAMAGE_THROUGH_FLAK,
    DESTROYER,
    FLAK_RANGE,
    GUNS,
    SIGHT,
    STRIKE_DAMAGE,
    STRIKE_RANGE,
    SUBMARINE,
    WAGON,
    Formation,
    Token,
    formations,
)
from engine.games.battle_wagon.state import View
from engine.games.battle_wagon.terms import called, kind_of
from engine.games.battle_wagon.words import tr
from engine.kit import Move, later, listed


def reason(view: View, move: Move) -> str:
    seat = view.seat
    assert seat is not None
    if view.forming:
        return _for_forming(move, BERTHS[seat])
    own, enemy = ([token for token in view.fleets[side] if token.afloat] for side in (seat, 1 - seat))
    if move in STRIKES:
        return _for_striking(view.fleets[1 - seat], STRIKES[move])
    if move in SAILS:
        start, to = SAILS[move]
        ship = next(token for token in own if token.square == start)
        merits = chain(_at_once(view, ship, to, enemy), _soon(view, ship, to, own, enemy))
        return next(merits, _at_least(view, ship, to, own))
    if held := sorted(t.square for t in own if t.square in view.chart.buoys and t.kind != SUBMARINE):
        return tr("Staying put keeps you on {squares}, and each buoy scores 1 a round.", squares=listed(held))
    return tr("Holding lets the enemy commit first, and your guns fire without orders.")


def _for_forming(formation: Formation, berths: Sequence[Square]) -> str:
    square = berths[formation.index(WAGON)]
    if WAGON + DESTROYER in formation or DESTROYER + WAGON in formation:
        return tr("Your Battle Wagon starts on {square}, with a Destroyer beside it for flak.", square=square)
    return tr(
        "Your Battle Wagon starts on {square}, and your Destroyers are free to race for the buoys.",
        square=square,
    )


def _for_striking(fleet: Sequence[Token], square: Square) -> str:
    target = next(token for token in fleet if token.afloat and token.square == square)
    if target.kind is None or target.hull is None:
        return tr("If the ship on {square} stays there, your aircraft turn it face up.", square=square)
    if target.kind == SUBMARINE:
        return tr("Aircraft can't hurt a Submarine, so this only spends a squadron.")
    ship = kind_of(target)
    if target.hull <= DAMAGE_THROUGH_FLAK:
        return tr("If their {ship} stays on {square}, your aircraft sink it.", ship=ship, square=square)
    if all(_escorted(fleet, formation, square) for formation in formations(fleet)):
        # Its escort may sail away.
        return tr(
            "If their {ship} stays on {square}, your aircraft do at least {n} damage.",
            ship=ship,
            square=square,
            n=DAMAGE_THROUGH_FLAK,
        )
    text = (
        later("If their {ship} stays on {square}, your aircraft sink it, unless a Destroyer gives flak.")
        if target.hull <= STRIKE_DAMAGE
        else later(
            "If their {ship} stays on {square}, your aircraft do {n} damage, unless a Destroyer gives flak."
        )
    )
    return tr(text, ship=ship, square=square, n=STRIKE_DAMAGE)


def _escorted(fleet: Sequence[Token], formation: Formation, square: Square) -> bool:
    return any(
        kind == DESTROYER and token.afloat and 0 < DISTANCE[token.square][square] <= FLAK_RANGE
        for kind, token in zip(formation, fleet, strict=True)
    )


def _at_once(view: View, ship: Token, to: Square, enemy: Sequence[Token]) -> Iterator[str]:
    """What a voyage gains this round, with the most telling first."""
    yours = kind_of(ship)
    if to in view.chart.buoys and ship.kind != SUBMARINE:
        yield tr("On the buoy at {to}, your {ship} scores 1 a round.", to=to, ship=yours)
    for target in enemy:
        if damage := _damage(ship, target, DISTANCE[to][target.square]):
            yield tr(
                "If their {enemy} stays on {square}, your {ship} hits it for {damage} from {to}.",
                enemy=kind_of(target),
                square=target.square,
                ship=yours,
                damage=damage,
                to=to,
            )
    for threat in enemy:
        away = DISTANCE[threat.square]
        if _damage(threat, ship, away[ship.square]) and not _damage(threat, ship, away[to]):
            yield tr(
                "This takes your {ship} out of range of their {enemy}.", ship=yours, enemy=called(threat)
            )


def _soon(view: View, ship: Token, to: Square, own: Sequence[Token], enemy: Sequence[Token]) -> Iterator[str]:
    """What it prepares."""
    yours = kind_of(ship)

    def closes(other: Token, reach: int) -> bool:
        return DISTANCE[to][other.square] <= reach < DISTANCE[ship.square][other.square]

    for buoy in view.chart.buoys:
        voyages = voyages_to(view.chart, buoy)
        if ship.kind != SUBMARINE and voyages[to] == 1 < voyages[ship.square] and not view.at(buoy):
            yield tr(
                "From {to}, your {ship} is within two steps of the empty buoy at {buoy}.",
                to=to,
                ship=yours,
                buoy=buoy,
            )
    for target in enemy:
        if _damage(ship, target, 1) and _nearer(ship.square, to, target.square):
            yield tr(
                "This brings your {ship} nearer to their {enemy}, which it can hurt.",
                ship=yours,
                enemy=called(target),
            )
    for friend in own:
        if ship.kind == DESTROYER and friend.kind in (WAGON, CARRIER) and closes(friend, FLAK_RANGE):
            yield tr(
                "On {to}, your Destroyer can give your {ship} flak against aircraft.",
                to=to,
                ship=kind_of(friend),
            )
    armed = ship.kind == CARRIER and view.seat is not None and view.squadrons[view.seat]
    for target in enemy:
        if armed and closes(target, STRIKE_RANGE):
            yield tr("From {to}, your aircraft can reach the ship on {square}.", to=to, square=target.square)
        if target.kind is None and closes(target, SIGHT):
            yield tr(
                "If the face-down ship stays on {square}, your {ship} sights it from {to}.",
                square=target.square,
                ship=yours,
                to=to,
            )


def _at_least(view: View, ship: Token, to: Square, own: Sequence[Token]) -> str:
    yours, held = kind_of(ship), [friend.square for friend in own]
    for buoy in sorted(view.chart.buoys, key=DISTANCE[to].__getitem__):
        if buoy not in held and _nearer(ship.square, to, buoy):
            return tr("This brings your {ship} nearer to the buoy at {buoy}.", ship=yours, buoy=buoy)
    return tr(
        "This moves your {ship} off {square}, where the enemy expects to find it.",
        ship=yours,
        square=ship.square,
    )


def _damage(ship: Token, target: Token, distance: int) -> int:
    """What one ship's guns are known to do to another."""
    guns = GUNS.get(ship.kind or "")
    return guns.damage if guns and target.kind in guns.targets and distance <= guns.range else 0


def _nearer(start: Square, to: Square, goal: Square) -> bool:
    return DISTANCE[to][goal] < DISTANCE[start][goal]
