"""Battle Wagon, after an unreleased game by Kristoffer A. Silver. A move is a formation, then an order."""

from collections.abc import Sequence

from engine.games.battle_wagon.battle import fight
from engine.games.battle_wagon.objections import objection as objection
from engine.games.battle_wagon.orders import HOLD, sailings, strikes
from engine.games.battle_wagon.sea import BERTHS, CHARTS, Chart
from engine.games.battle_wagon.ships import (
    FORMATIONS,
    HULL,
    SQUADRONS,
    WAGON,
    Fleet,
    Formation,
    Kind,
    Ship,
    Token,
    formation_of,
    formations,
)
from engine.games.battle_wagon.state import Report
from engine.games.battle_wagon.state import State as State
from engine.games.battle_wagon.state import View as View
from engine.kit import Chance, Event, Move, Options, Outcome

TARGET = 12
"""The points that end the game."""
LAST_ROUND = 20
SEATS = (0, 1)


class Charted(Event, frozen=True):
    chart: Chart


class Formed(Event, frozen=True):
    pass


class Fought(Event, frozen=True):
    reports: tuple[Report, ...]
    """This round is the last of them."""
    moment = True


def setup(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    chart = chance.pick(CHARTS)
    fleets = [_drawn_up(seat, chance.pick(FORMATIONS)) for seat in SEATS]
    state = State(chart, fleets, orders=[None, None], squadrons=[SQUADRONS] * 2, points=[0, 0], reports=[])
    return state, [Charted(chart)]


def _drawn_up(seat: int, formation: Formation) -> list[Ship]:
    return [Ship(kind, berth, HULL[kind]) for kind, berth in zip(formation, BERTHS[seat], strict=True)]


def waiting(state: State) -> Sequence[int]:
    return () if state.over else [seat for seat in SEATS if not state.orders[seat]]


def view(state: State, seat: int | None) -> View:
    """Everyone sees where every ship is. Only its owner knows what a face-down ship is, until the end."""
    return View(
        seat,
        state.chart,
        fleets=tuple(
            tuple([ship.token(owned=owner == seat or state.over) for ship in state.fleets[owner]])
            for owner in SEATS
        ),
        order=None if seat is None else state.orders[seat],
        ordered=tuple(order is not None for order in state.orders),
        squadrons=tuple(state.squadrons),
        points=tuple(state.points),
        reports=tuple(state.reports),
        forming=state.forming,
        over=state.over,
    )


def moves(view: View) -> Sequence[Move]:
    return _choices(view, view.seat) if view.awaited and view.seat is not None else ()


def legal(state: State, seat: int) -> Sequence[Move]:
    return () if state.over or state.orders[seat] else _choices(state, seat)


def _choices(game: State | View, seat: int) -> Sequence[Move]:
    if game.forming:
        return FORMATIONS
    own, enemy = game.fleets[seat], game.fleets[1 - seat]
    return [HOLD, *sailings(game.chart, own, enemy), *(strikes(own, enemy) if game.squadrons[seat] else ())]


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    state.orders[seat] = move
    if state.forming:
        state.fleets[seat] = _drawn_up(seat, move)
    south, north = state.orders
    if not (south and north):
        return []
    state.orders = [None, None]
    if state.forming:
        state.forming = False
        return [Formed()]
    state.reports.append(fight(state, (south, north)))
    state.over = (
        not (wagon_afloat(state.fleets[0]) and wagon_afloat(state.fleets[1]))
        or max(state.points) >= TARGET
        or len(state.reports) == LAST_ROUND
    )
    return [Fought(tuple(state.reports))]


def wagon_afloat(fleet: Fleet) -> bool:
    return WAGON not in [ship.kind for ship in fleet if ship.hull == 0]


def hull_left(fleet: Fleet) -> int:
    return sum([ship.hull or 0 for ship in fleet])


def standing(game: State | View) -> Outcome:
    """A Battle Wagon afloat wins; failing that, more points; failing that, more hull left in all."""
    merits = [
        (wagon_afloat(game.fleets[seat]), game.points[seat], hull_left(game.fleets[seat])) for seat in SEATS
    ]
    return Outcome.ranked(game.points, by=merits)


def outcome(state: State) -> Outcome | None:
    return standing(state) if state.over else None


def sample(view: View, chance: Chance) -> State:
    state = imagined(view, [chance.pick(formations(fleet)) for fleet in view.fleets])
    for seat in SEATS:
        if seat == view.seat:
            state.orders[seat] = view.order
        elif view.ordered[seat]:
            fleet = state.fleets[seat]
            state.orders[seat] = formation_of(fleet) if view.forming else chance.pick(legal(state, seat))
    return state


def imagined(view: View, started: Sequence[Formation]) -> State:
    """The game before anyone's order, if the fleets started in these of their `formations`."""
    fleets = [list(map(_turned_over, *pair)) for pair in zip(view.fleets, started, strict=True)]
    squadrons, points, reports = list(view.squadrons), list(view.points), list(view.reports)
    return State(view.chart, fleets, [None, None], squadrons, points, reports, view.forming, view.over)


def _turned_over(token: Token, kind: Kind) -> Ship:
    """Whatever damages a ship turns it face up, so one that is face down is whole."""
    hull = HULL[kind] if token.hull is None else token.hull
    return Ship(kind, token.square, hull, token.face_up, token.held_fire)
