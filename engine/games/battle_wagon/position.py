"""The position without its picture: as a diagram, and in sentences."""

from collections.abc import Iterator, Sequence

from engine.games.battle_wagon.rules import LAST_ROUND, SEATS, TARGET
from engine.games.battle_wagon.sea import COLUMNS, ROWS, SIDES, Square, as_seen
from engine.games.battle_wagon.ships import KINDS, NAMES, Token, formations
from engine.games.battle_wagon.state import Fleets, View
from engine.games.battle_wagon.terms import called, sentence
from engine.games.battle_wagon.words import tr
from engine.kit import count, later, listed, who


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
    kinds = ", ".join(f"`{kind}` {tr(NAMES[kind])}" for kind in KINDS)
    parts = [
        tr("{ships}, each with its hull", ships=kinds),
        tr("`X?` face down"),
        tr("capitals are {name}'s", name=who(0)) if view.seat is None else tr("capitals are yours"),
        tr("`##` island"),
        tr("`*` buoy"),
    ]
    return " · ".join([*parts, tr("`+` where it can go")] if marked else parts)


def stage(view: View) -> str:
    if view.over:
        return tr("Ended in round {n}", n=len(view.reports))
    if view.forming:
        return tr("Formations")
    return tr("Round {n} of {last}", n=len(view.reports) + 1, last=LAST_ROUND)


def sentences(view: View, fleets: Fleets) -> str:
    said = [sentence(stage(view)), *(_fleet(view, seat, fleets[seat]) for seat in as_seen(SEATS, view.side))]
    if view.chart.islands:
        said.append(tr("Islands on {squares}.", squares=listed(view.chart.islands)))
    said.append(tr("Buoys on {squares}.", squares=listed(view.chart.buoys)))
    if not view.over:
        said.append(tr("{n} points end the game.", n=TARGET))
    return " ".join(said)


def _fleet(view: View, seat: int, fleet: Sequence[Token]) -> str:
    ships = [tr("{ship} with hull {n}", ship=called(ship), n=ship.hull) for ship in fleet if ship.hull]
    if unknown := [ship.square for ship in fleet if not ship.kind]:
        ships.append(tr("face down on {squares}", squares=listed(unknown)))
    holdings = tr(
        later("You are {side}, with {points} and {squadrons}: {ships}.")
        if seat == view.seat
        else later("{name} is {side}, with {points} and {squadrons}: {ships}."),
        name=who(seat),
        side=tr(SIDES[seat]),
        points=count(view.points[seat], "point"),
        squadrons=count(view.squadrons[seat], "squadron"),
        ships="; ".join(ships) or tr("no ships"),
    )
    sunk = [tr(NAMES[ship.kind]) for ship in fleet if ship.kind and not ship.afloat]
    return f"{holdings} {tr('Sunk: {ships}.', ships=listed(sunk))}" if sunk else holdings


def suspicions(view: View) -> Iterator[str]:
    """What each face-down ship may be, to someone who has watched closely."""
    for seat, fleet in enumerate(view.fleets):
        possible = formations(fleet)
        alike: dict[str, list[Square]] = {}
        for number, ship in enumerate(fleet):
            if not ship.kind:
                kinds = [tr(NAMES[kind]) for kind in KINDS if any(each[number] == kind for each in possible)]
                alike.setdefault(listed(kinds, "or"), []).append(ship.square)
        for suspects, squares in alike.items():
            # To translators: what a player's face-down ships on those squares may be.
            yield tr("{name} on {squares}: {ships}.", name=who(seat), squares=listed(squares), ships=suspects)
