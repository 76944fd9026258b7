"""The buttons. An order always has three rows, so that nothing moves between its two taps."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.battle_wagon import drafts
from engine.games.battle_wagon.drafts import AIRCRAFT, Draft, Placing, Sailing, Striking, fire_on
from engine.games.battle_wagon.icons import AIRCRAFT_ICON, ship_icon
from engine.games.battle_wagon.orders import HOLD, SAILS, STRIKES, sail, strike
from engine.games.battle_wagon.sea import BERTHS, Square, as_seen, beyond
from engine.games.battle_wagon.ships import (
    CARRIER,
    DESTROYER,
    NAMES,
    SHORT_NAMES,
    SINGLES,
    SUBMARINE,
    WAGON,
    Token,
    formation_of,
    formed,
)
from engine.games.battle_wagon.state import View
from engine.games.battle_wagon.terms import called, labelled
from engine.games.battle_wagon.words import tr
from engine.kit import Choice, Row, may_fit_a_phone

_EMOJI = {WAGON: "🚢", CARRIER: "🛫", DESTROYER: "🚤", SUBMARINE: "🤿", None: "❓"}
_LINE_UP = (WAGON, SUBMARINE, DESTROYER, CARRIER)
"""Two to a row, which leaves the Carrier beside its aircraft."""
_COMPASS = (
    ((-1, 1), (0, 1), (0, 2), (1, 1)),
    ((-2, 0), (-1, 0), (1, 0), (2, 0)),
    ((-1, -1), (0, -1), (0, -2), (1, -1)),
)
"""Steps to the right and ahead: a row of buttons for ahead, one for abeam and one for astern."""


def controls(view: View, draft: Draft) -> tuple[Row, ...]:
    if view.seat is None or view.over:
        return ()
    match draft:
        case Placing():
            return _berths(view, view.seat, draft)
        case Sailing():
            return _squares(view, view.seat, draft)
        case Striking():
            return _targets(view, view.seat, draft)
    return _fleet(view, view.seat)


def _berths(view: View, seat: int, draft: Placing) -> tuple[Row, ...]:
    def button(berth: Square) -> Choice:
        spoken = tr("{ship} on {square}", ship=tr(NAMES[draft.kind]), square=berth)
        if berth in draft.placed:
            return Choice(berth, idle=True)
        if draft.kind != SINGLES[-1]:
            return Choice(berth, draft=draft.then(berth), spoken=spoken)
        places = map(BERTHS[seat].index, (*draft.placed, berth))
        return Choice(berth, formed(dict(zip(places, SINGLES, strict=True))), spoken=spoken)

    keep = Choice(tr("Keep this formation"), formation_of(view.fleets[seat]), lit=True)
    return Row(tuple(map(button, as_seen(BERTHS[seat], seat)))), Row((_back() if draft.placed else keep,))


def _fleet(view: View, seat: int) -> tuple[Row, ...]:
    """Once the order is given they all stay, idle, with the one that gave it lit."""
    order = view.order or ""

    def button(ship: Token) -> Choice:
        assert ship.kind
        lost = tr("{ship} lost", ship=tr(SHORT_NAMES[ship.kind]))
        return Choice(
            labelled(ship.kind, ship.square) if ship.afloat else lost,
            draft=ship.square if ship.afloat else "",
            emoji=_EMOJI[ship.kind],
            icon=ship_icon(seat, ship.kind),
            lit=ship.afloat and order in SAILS and SAILS[order][0] == ship.square,
            idle=view.forming or not (ship.afloat and drafts.read(view, ship.square)),
        )

    fleet = as_seen(view.fleets[seat], seat)
    ships = [ship for kind in _LINE_UP for ship in fleet if ship.kind == kind]
    grounded = not drafts.read(view, AIRCRAFT)
    aircraft = Choice(
        # To translators: the order for an air strike.
        tr("Strike"),
        draft=AIRCRAFT,
        emoji="✈️",
        icon=AIRCRAFT_ICON,
        lit=order in STRIKES,
        idle=grounded,
    )
    hold = Choice(tr("Hold"), HOLD, lit=order == HOLD, idle=not view.awaited)
    return _three_rows([(ship, button(ship)) for ship in ships], aircraft, hold)


def _squares(view: View, seat: int, draft: Sailing) -> tuple[Row, ...]:
    def button(step: tuple[int, int]) -> Choice:
        square = beyond(draft.ship.square, *step, seat)
        if square is None or square not in draft.reach:
            return Choice(square or "––", idle=True, spoken=square or tr("Off the chart"))
        notes = [square]
        if square in view.chart.buoys:
            notes.append(tr("a buoy"))
        if damage := fire_on(draft.ship.kind, square, view.fleets[1 - seat]):
            notes.append(tr("under fire for {damage}", damage=damage))
        return Choice(square, sail(draft.ship.square, square), spoken=", ".join(notes))

    ahead, abeam, astern = (tuple(map(button, steps)) for steps in _COMPASS)
    return Row(ahead), Row(abeam), Row((*astern, _back()))


def _targets(view: View, seat: int, draft: Striking) -> tuple[Row, ...]:
    def button(ship: Token) -> Choice:
        able = ship.afloat and ship.square in draft.targets
        return Choice(
            tr("Strike {square}", square=ship.square) if ship.afloat else tr("Sunk"),
            strike(ship.square) if able else "",
            emoji=_EMOJI[ship.kind],
            icon=ship_icon(1 - seat, ship.kind),
            spoken=tr("Strike the {ship}", ship=called(ship)) if able else "",
            idle=not able,
        )

    return _three_rows([(ship, button(ship)) for ship in as_seen(view.fleets[1 - seat], seat)], _back())


def _back() -> Choice:
    return Choice(tr("Back"))


def _three_rows(ships: Sequence[tuple[Token, Choice]], *rest: Choice) -> tuple[Row, ...]:
    return _row(ships[:2]), _row(ships[2:4]), _row(ships[4:], *rest)


def _row(ships: Sequence[tuple[Token, Choice]], *rest: Choice) -> Row:
    """Where their names would wrap it, ships are known by their icons and squares."""
    named = (*(button for _, button in ships), *rest)
    if may_fit_a_phone(named):
        return Row(named)
    brief = (
        replace(full, label=ship.square if ship.afloat else tr("Sunk"), spoken=full.spoken or full.label)
        for ship, full in ships
    )
    return Row((*brief, *rest))
