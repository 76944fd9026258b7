"""Why an order cannot be given, and what can."""

from engine.games.battle_wagon.orders import SAILS, STRIKES, reach, strikes
from engine.games.battle_wagon.sea import DISTANCE, Square
from engine.games.battle_wagon.ships import CARRIER, FORMATIONS, STRIKE_RANGE
from engine.games.battle_wagon.state import View
from engine.games.battle_wagon.terms import called
from engine.games.battle_wagon.words import tr, tr_n
from engine.kit import Move, listed


def objection(view: View, move: Move) -> str:
    assert view.seat is not None
    if view.forming:
        return tr(
            "Arrange your fleet first. Name its ships from column B to F, like `DCWDS`, or type `keep`."
        )
    if move in FORMATIONS:
        return tr("Your fleet is already at sea. Give an order: sail a ship, strike or hold.")
    if move in STRIKES:
        return _to_striking(view, view.seat, STRIKES[move])
    return _to_sailing(view, view.seat, *SAILS[move])


def _to_sailing(view: View, seat: int, start: Square, to: Square) -> str:
    own, enemy = view.fleets[seat], view.fleets[1 - seat]
    ships = {token.square: token for token in own if token.afloat}
    if start not in ships:
        return tr(
            "You have no ship on {square}. Yours are on {squares}.",
            square=start,
            squares=listed(sorted(ships)),
        )
    if to == start:
        why = tr("It is on {square} already.", square=to)
    elif to in view.chart.islands:
        why = tr("{square} is an island.", square=to)
    elif DISTANCE[start][to] > 2:
        why = tr_n(
            "{square} is {n} step away, and a ship sails one or two, never diagonally.",
            "{square} is {n} steps away, and a ship sails one or two, never diagonally.",
            DISTANCE[start][to],
            square=to,
        )
    elif view.at(to):
        why = tr("There is a ship on {square}, and a voyage must end on an empty square.", square=to)
    else:
        why = tr("An island or an enemy blocks the way to {square}.", square=to)
    ship = called(ships[start])
    if squares := reach(view.chart, own, enemy, start):
        instead = tr("Your {ship} can sail to {squares}.", ship=ship, squares=listed(squares, "or"))
    else:
        instead = tr("Your {ship} is hemmed in, so pick another ship.", ship=ship)
    return f"{why} {instead}"


def _to_striking(view: View, seat: int, target: Square) -> str:
    own, enemy = view.fleets[seat], view.fleets[1 - seat]
    carrier = next(token for token in own if token.kind == CARRIER)
    if not carrier.afloat:
        return tr("Your Carrier has sunk, and its aircraft with it. Sail a ship, or hold.")
    if not view.squadrons[seat]:
        return tr("You have no squadrons left. Sail a ship, or hold.")
    if any(token.afloat and token.square == target for token in enemy):
        steps = DISTANCE[carrier.square][target]
        why = tr_n(
            "{square} is {n} step from your Carrier, and its aircraft fly {range}.",
            "{square} is {n} steps from your Carrier, and its aircraft fly {range}.",
            steps,
            square=target,
            range=STRIKE_RANGE,
        )
    else:
        why = tr("There is no enemy ship on {square}.", square=target)
    if targets := [STRIKES[order] for order in strikes(own, enemy)]:
        instead = tr("You can strike {squares}.", squares=listed(sorted(targets), "or"))
    else:
        instead = tr("No enemy is in range, so sail your Carrier closer.")
    return f"{why} {instead}"
