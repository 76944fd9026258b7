"""Webs worth telling."""

from engine.games.beamz.solitaire.rules import GRID, State
from engine.kit import Moment, achievement, later


@achievement(later("Forty lights"), later("Win at the hard level."))
def forty_lights(now: Moment[State]) -> bool:
    return now.won and now.state.level == "hard"


@achievement(later("Web master"), later("Win at the master level."))
def web_master(now: Moment[State]) -> bool:
    return now.won and now.state.level == "master"


@achievement(later("Closed circuit"), later("Win with a card that leaves no ray open."))
def closed_circuit(now: Moment[State]) -> bool:
    return now.won and not now.state.board.open


@achievement(later("Far corner"), later("Grow the web into a corner of the grid, and win."))
def far_corner(now: Moment[State]) -> bool:
    return now.won and any(len(GRID.neighbours[cell]) == 2 for cell in now.state.laid)


ACHIEVEMENTS = (forty_lights, web_master, closed_circuit, far_corner)
