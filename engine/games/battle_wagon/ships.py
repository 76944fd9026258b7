"""The fleets: what each kind of ship can do, and what can be seen of one."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from engine.games.battle_wagon.sea import Square
from engine.kit import later

Kind: TypeAlias = str
Formation: TypeAlias = str
"""The kinds of ship that start on columns B to F, such as `DCWDS`."""

WAGON, CARRIER, DESTROYER, SUBMARINE = "W", "C", "D", "S"
KINDS = (WAGON, CARRIER, DESTROYER, SUBMARINE)
"""Heaviest first."""
NAMES = {
    WAGON: later("Battle Wagon"),
    CARRIER: later("Carrier"),
    DESTROYER: later("Destroyer"),
    SUBMARINE: later("Submarine"),
}
SHORT_NAMES = NAMES | {WAGON: later("Wagon")}

FLEET = (WAGON, CARRIER, DESTROYER, DESTROYER, SUBMARINE)
SINGLES = (WAGON, CARRIER, SUBMARINE)
"""Placing these settles a formation."""
FORMATIONS = tuple(dict.fromkeys(map("".join, permutations(FLEET))))

HULL = {WAGON: 8, CARRIER: 3, DESTROYER: 3, SUBMARINE: 2}
SQUADRONS = 3
STRIKE_RANGE = 5
STRIKE_DAMAGE = 2
DAMAGE_THROUGH_FLAK = 1
FLAK_RANGE = 1
RAM_DAMAGE = 1
SIGHT = 2
"""No gun outranges it, so a ship that fires or is fired at is already face up."""


class Guns(NamedTuple):
    range: int
    damage: int
    targets: tuple[Kind, ...]


GUNS: Mapping[Kind, Guns] = {
    WAGON: Guns(range=2, damage=1, targets=(WAGON, CARRIER, DESTROYER)),
    CARRIER: Guns(range=0, damage=0, targets=()),
    DESTROYER: Guns(range=1, damage=1, targets=KINDS),
    SUBMARINE: Guns(range=1, damage=2, targets=(WAGON, CARRIER)),
}


class Token(Struct, frozen=True, array_like=True):
    """A ship as someone sees it: `kind` and `hull` are None if they cannot."""

    square: Square
    kind: Kind | None
    hull: int | None
    face_up: bool
    held_fire: bool

    @property
    def afloat(self) -> bool:
        return self.hull != 0


class Ship(Struct):
    kind: Kind
    square: Square
    """Or where it sank."""
    hull: int
    face_up: bool = False
    held_fire: bool = False
    """It was beside an air strike and gave no flak, so everyone knows that it is no Destroyer."""

    def token(self, owned: bool = False) -> Token:
        if owned or self.face_up:
            return Token(self.square, self.kind, self.hull, self.face_up, self.held_fire)
        return Token(self.square, None, None, False, self.held_fire)


Fleet: TypeAlias = Sequence[Ship] | Sequence[Token]


def formation_of(fleet: Fleet) -> Formation:
    """Of a fleet whose ships are all known."""
    return "".join([ship.kind or "" for ship in fleet])


def formed(placed: Mapping[int, Kind]) -> Formation:
    """
    >>> formed({2: WAGON, 0: CARRIER, 4: SUBMARINE})
    'CDWDS'
    """
    return "".join(placed.get(number, DESTROYER) for number in range(len(FLEET)))


def formations(fleet: Sequence[Token]) -> Sequence[Formation]:
    """Those that the fleet may have started in, which is all that is hidden about it.

    >>> formations([Token("B1", kind, 3, False, False) for kind in ("D", None, "W", None, "D")])
    ('DCWSD', 'DSWCD')
    """
    return _fitting(tuple([(token.kind, token.held_fire) for token in fleet]))


@cache
def _fitting(seen: tuple[tuple[Kind | None, bool], ...]) -> tuple[Formation, ...]:
    return tuple(
        formation
        for formation in FORMATIONS
        if all(
            known in (None, kind) and not (held_fire and kind == DESTROYER)
            for kind, (known, held_fire) in zip(formation, seen, strict=True)
        )
    )
