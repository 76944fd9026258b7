"""The position without its picture: as a diagram, and in sentences."""

from collections.abc import Iterator, Sequence

from engine.games.battle_wagon.rules import LAST_ROUND, SEATS, TARGET
from engine.games.battle_wagon.sea import COLUMNS, ROWS, SIDES, Square, as_seen
from engine.games.battle_wagon.ships import KINDS, NAMES, Token, formations
from engine.games.battle_wagon.state import Fleets, View
from engine.games.battle_wagon.terms import called
from engine.screen import who
from engine.wording import count, listed


def diagram(view: View, fleets: Fleets, marked: Sequence[Square]) -> str:
    """The sea from the viewer's side, whose ships are in capitals."""
    ships = {
        ship.square: _symbol(ship) if seat == view.side else _symbol(ship).lower()
        for seat, fleet in enumerate(fleets)
        for ship in fleet
        if ship.afloat
    }

    def cell(square: Square) -> str:
        sea = "##" if square in view.chart.islands else "+ " if square in marked else ". "
        if square in view.chart.buoys:
            return f"{ships.get(square, sea.strip())}*".ljust(3)
        return f"{ships.get(square, sea)} "

    columns = as_seen(COLUMNS, view.side)
    lines = [f"{row} {''.join(cell(c + row) for c in columns)}" for row in as_seen(ROWS[::-1], view.side)]
    return "\n".join(line.rstrip() for line in (*lines, "  " + "  ".join(columns)))


def _symbol(ship: Token) -> str:
    return f"{ship.kind}{ship.hull}" if ship.kind else "X?"


def key(view: View, marked: Sequence[Square]) -> str:
    kinds = ", ".join(f"`{kind}` {NAMES[kind]}" for kind in KINDS)
    whose = f"{who(0)}'s" if view.seat is None else "yours"
    parts = [
        f"{kinds}, each with its hull",
        "`X?` face down",
        f"capitals are {whose}",
        "`##` island",
        "`*` buoy",
    ]
    return " · ".join([*parts, "`+` where it can go"] if marked else parts)


def stage(view: View) -> str:
    if view.over:
        return f"Ended in round {len(view.reports)}"
    return "Formations" if view.forming else f"Round {len(view.reports) + 1} of {LAST_ROUND}"


def sentences(view: View, fleets: Fleets) -> str:
    islands = f"Islands on {listed(view.chart.islands)}. " if view.chart.islands else ""
    sides = (_fleet(view, seat, fleets[seat]) for seat in as_seen(SEATS, view.side))
    goal = "" if view.over else f" {TARGET} points end the game."
    return f"{stage(view)}. {' '.join(sides)} {islands}Buoys on {listed(view.chart.buoys)}.{goal}"


def _fleet(view: View, seat: int, fleet: Sequence[Token]) -> str:
    subject = f"You are {SIDES[seat]}" if seat == view.seat else f"{who(seat)} is {SIDES[seat]}"
    holdings = f"{count(view.points[seat], 'point')} and {count(view.squadrons[seat], 'squadron')}"
    ships = [f"{called(ship)} with hull {ship.hull}" for ship in fleet if ship.afloat and ship.kind]
    if unknown := [ship.square for ship in fleet if not ship.kind]:
        ships.append(f"face down on {listed(unknown)}")
    sunk = [NAMES[ship.kind] for ship in fleet if ship.kind and not ship.afloat]
    return f"{subject}, with {holdings}: {'; '.join(ships) or 'no ships'}." + (
        f" Sunk: {listed(sunk)}." if sunk else ""
    )


def suspicions(view: View) -> Iterator[str]:
    """What each face-down ship may be, to someone who has watched closely."""
    for seat, fleet in enumerate(view.fleets):
        possible = formations(fleet)
        alike: dict[str, list[Square]] = {}
        for number, ship in enumerate(fleet):
            if not ship.kind:
                kinds = [NAMES[kind] for kind in KINDS if any(each[number] == kind for each in possible)]
                alike.setdefault(listed(kinds, "or"), []).append(ship.square)
        yield from (f"{who(seat)} on {listed(squares)}: {kinds}." for kinds, squares in alike.items())
