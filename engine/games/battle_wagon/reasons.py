"""Why an order is worth giving. A reason claims only what holds whatever the face-down ships are."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engine.contract import Move
from engine.games.battle_wagon.orders import SAILS, STRIKES
from engine.games.battle_wagon.sea import BERTHS, DISTANCE, Square, voyages_to
from engine.games.battle_wagon.ships import (
    CARRIER,
    DAMAGE_THROUGH_FLAK,
    DESTROYER,
    FLAK_RANGE,
    GUNS,
    NAMES,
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
from engine.wording import listed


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
        return f"Staying put keeps you on {listed(held)}, and each buoy scores 1 a round."
    return "Holding lets the enemy commit first, and your guns fire without orders."


def _for_forming(formation: Formation, berths: Sequence[Square]) -> str:
    wagon = f"Your Battle Wagon starts on {berths[formation.index(WAGON)]}"
    if WAGON + DESTROYER in formation or DESTROYER + WAGON in formation:
        return f"{wagon}, with a Destroyer beside it for flak."
    return f"{wagon}, and your Destroyers are free to race for the buoys."


def _for_striking(fleet: Sequence[Token], square: Square) -> str:
    target = next(token for token in fleet if token.afloat and token.square == square)
    if target.kind is None or target.hull is None:
        return f"If the ship on {square} stays there, your aircraft turn it face up."
    if target.kind == SUBMARINE:
        return "Aircraft can't hurt a Submarine, so this only spends a squadron."
    raid = f"If their {NAMES[target.kind]} stays on {square}, your aircraft"
    if target.hull <= DAMAGE_THROUGH_FLAK:
        return f"{raid} sink it."
    if all(_escorted(fleet, formation, square) for formation in formations(fleet)):
        return f"{raid} do at least {DAMAGE_THROUGH_FLAK} damage."  # Its escort may sail away.
    harm = "sink it" if target.hull <= STRIKE_DAMAGE else f"do {STRIKE_DAMAGE} damage"
    return f"{raid} {harm}, unless a Destroyer gives flak."


def _escorted(fleet: Sequence[Token], formation: Formation, square: Square) -> bool:
    return any(
        kind == DESTROYER and token.afloat and 0 < DISTANCE[token.square][square] <= FLAK_RANGE
        for kind, token in zip(formation, fleet, strict=True)
    )


def _at_once(view: View, ship: Token, to: Square, enemy: Sequence[Token]) -> Iterator[str]:
    """What a voyage gains this round, with the most telling first."""
    yours = _named("your", ship)
    if to in view.chart.buoys and ship.kind != SUBMARINE:
        yield f"On the buoy at {to}, {yours} scores 1 a round."
    for target in enemy:
        if damage := _damage(ship, target, DISTANCE[to][target.square]):
            theirs = _named("their", target)
            yield f"If {theirs} stays on {target.square}, {yours} hits it for {damage} from {to}."
    for threat in enemy:
        away = DISTANCE[threat.square]
        if _damage(threat, ship, away[ship.square]) and not _damage(threat, ship, away[to]):
            yield f"This takes {yours} out of range of {_named('their', threat)} on {threat.square}."


def _soon(view: View, ship: Token, to: Square, own: Sequence[Token], enemy: Sequence[Token]) -> Iterator[str]:
    """What it prepares."""
    yours = _named("your", ship)

    def closes(other: Token, reach: int) -> bool:
        return DISTANCE[to][other.square] <= reach < DISTANCE[ship.square][other.square]

    for buoy in view.chart.buoys:
        voyages = voyages_to(view.chart, buoy)
        if ship.kind != SUBMARINE and voyages[to] == 1 < voyages[ship.square] and not view.at(buoy):
            yield f"From {to}, {yours} is within two steps of the empty buoy at {buoy}."
    for target in enemy:
        if _damage(ship, target, 1) and _nearer(ship.square, to, target.square):
            theirs = _named("their", target)
            yield f"This brings {yours} nearer to {theirs} on {target.square}, which it can hurt."
    for friend in own:
        if ship.kind == DESTROYER and friend.kind in (WAGON, CARRIER) and closes(friend, FLAK_RANGE):
            yield f"On {to}, {yours} can give {_named('your', friend)} flak against aircraft."
    armed = ship.kind == CARRIER and view.seat is not None and view.squadrons[view.seat]
    for target in enemy:
        if armed and closes(target, STRIKE_RANGE):
            yield f"From {to}, your aircraft can reach the ship on {target.square}."
        if target.kind is None and closes(target, SIGHT):
            yield f"If the face-down ship stays on {target.square}, {yours} sights it from {to}."


def _at_least(view: View, ship: Token, to: Square, own: Sequence[Token]) -> str:
    yours, held = _named("your", ship), [friend.square for friend in own]
    for buoy in sorted(view.chart.buoys, key=DISTANCE[to].__getitem__):
        if buoy not in held and _nearer(ship.square, to, buoy):
            return f"This brings {yours} nearer to the buoy at {buoy}."
    return f"This moves {yours} off {ship.square}, where the enemy expects to find it."


def _damage(ship: Token, target: Token, distance: int) -> int:
    """What one ship's guns are known to do to another."""
    guns = GUNS.get(ship.kind or "")
    return guns.damage if guns and target.kind in guns.targets and distance <= guns.range else 0


def _nearer(start: Square, to: Square, goal: Square) -> bool:
    return DISTANCE[to][goal] < DISTANCE[start][goal]


def _named(whose: str, token: Token) -> str:
    assert token.kind is not None
    return f"{whose} {NAMES[token.kind]}"
