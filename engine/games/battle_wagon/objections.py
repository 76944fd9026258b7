"""Why an order cannot be given, and what can."""

from engine.contract import Move
from engine.games.battle_wagon.orders import SAILS, STRIKES, reach, strikes
from engine.games.battle_wagon.sea import DISTANCE, Square
from engine.games.battle_wagon.ships import CARRIER, FORMATIONS, NAMES, STRIKE_RANGE
from engine.games.battle_wagon.state import View
from engine.wording import listed


def objection(view: View, move: Move) -> str:
    assert view.seat is not None
    if view.forming:
        return "Arrange your fleet first. Name its ships from column B to F, like `DCWDS`, or type `keep`."
    if move in FORMATIONS:
        return "Your fleet is already at sea. Give an order: sail a ship, strike or hold."
    if move in STRIKES:
        return _to_striking(view, view.seat, STRIKES[move])
    return _to_sailing(view, view.seat, *SAILS[move])


def _to_sailing(view: View, seat: int, start: Square, to: Square) -> str:
    own, enemy = view.fleets[seat], view.fleets[1 - seat]
    ships = {token.square: token.kind for token in own if token.afloat}
    if not (kind := ships.get(start)):
        return f"You have no ship on {start}. Yours are on {listed(sorted(ships))}."
    if to == start:
        why = f"It is on {to} already."
    elif to in view.chart.islands:
        why = f"{to} is an island."
    elif DISTANCE[start][to] > 2:
        why = f"{to} is {DISTANCE[start][to]} steps away, and a ship sails one or two, never diagonally."
    elif view.at(to):
        why = f"There is a ship on {to}, and a voyage must end on an empty square."
    else:
        why = f"An island or an enemy blocks the way to {to}."
    squares = reach(view.chart, own, enemy, start)
    instead = f"can sail to {listed(squares, 'or')}" if squares else "is hemmed in, so pick another ship"
    return f"{why} Your {NAMES[kind]} on {start} {instead}."


def _to_striking(view: View, seat: int, target: Square) -> str:
    own, enemy = view.fleets[seat], view.fleets[1 - seat]
    carrier = next(token for token in own if token.kind == CARRIER)
    if not carrier.afloat:
        return "Your Carrier has sunk, and its aircraft with it. Sail a ship, or hold."
    if not view.squadrons[seat]:
        return "You have no squadrons left. Sail a ship, or hold."
    if any(token.afloat and token.square == target for token in enemy):
        steps = DISTANCE[carrier.square][target]
        why = f"{target} is {steps} steps from your Carrier, and its aircraft fly {STRIKE_RANGE}."
    else:
        why = f"There is no enemy ship on {target}."
    if targets := [STRIKES[order] for order in strikes(own, enemy)]:
        return f"{why} You can strike {listed(sorted(targets), 'or')}."
    return f"{why} No enemy is in range, so sail your Carrier closer."
