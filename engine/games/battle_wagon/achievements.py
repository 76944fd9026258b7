"""Victories worth telling."""

from engine.games.battle_wagon.rules import State, wagon_afloat
from engine.games.battle_wagon.ships import SUBMARINE, WAGON
from engine.kit import Moment, achievement


def _sank_the_wagon(now: Moment[State]) -> bool:
    return now.won and not wagon_afloat(now.state.fleets[1 - now.seat])


@achievement("Silent service", "Sink the Battle Wagon with a torpedo from your Submarine, and win.")
def silent_service(now: Moment[State]) -> bool:
    own, enemy = now.state.fleets[now.seat], now.state.fleets[1 - now.seat]
    return _sank_the_wagon(now) and any(
        shot.seat == now.seat and (own[shot.ship].kind, enemy[shot.target].kind) == (SUBMARINE, WAGON)
        for shot in now.state.reports[-1].shots
    )


@achievement("Against the tide", "Win by sinking the Battle Wagon while eight points behind.")
def against_the_tide(now: Moment[State]) -> bool:
    return _sank_the_wagon(now) and now.state.points[1 - now.seat] - now.state.points[now.seat] >= 8


@achievement("Last plank", "Win with your Battle Wagon down to its last point of hull.")
def last_plank(now: Moment[State]) -> bool:
    return now.won and any(ship.kind == WAGON and ship.hull == 1 for ship in now.state.fleets[now.seat])


@achievement("Admiral", "Sink three ships, lose none, and win.")
def admiral(now: Moment[State]) -> bool:
    sunk = [sum(not ship.hull for ship in fleet) for fleet in now.state.fleets]
    return now.won and not sunk[now.seat] and sunk[1 - now.seat] >= 3


ACHIEVEMENTS = (silent_service, against_the_tide, last_plank, admiral)
