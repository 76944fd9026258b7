"""Hacks worth telling."""

from engine.games.hackers.cards import GIBSON, HACKERS_1200, at_baud, total
from engine.games.hackers.events import Lost
from engine.games.hackers.state import State
from engine.kit import Moment, achievement


def _struck(now: Moment[State]) -> list[Lost]:
    """What this seat's Burn or Dade has just cost the others."""
    mine = now.state.turn == now.seat
    return [lost for lost in now.saw(Lost) if mine and lost.seat != now.seat and lost.because in HACKERS_1200]


@achievement("Elite", "Win with 23 data or more.")
def elite(now: Moment[State]) -> bool:
    return now.won and total(now.state.files[now.seat]) >= 23


@achievement("Hack the Gibson", "Send a rival's Gibson under, and another of their cards with it.")
def hack_the_gibson(now: Moment[State]) -> bool:
    return any(GIBSON in lost.cards and len(lost.cards) > 1 for lost in _struck(now))


@achievement("Dial-up", "Win with no 2400-baud card in your FILES.")
def dial_up(now: Moment[State]) -> bool:
    return now.won and not at_baud(2400, now.state.files[now.seat])


@achievement("Owned", "Win with more data than all the others together.")
def owned(now: Moment[State]) -> bool:
    return now.won and 2 * total(now.state.files[now.seat]) > sum(map(total, now.state.files))


ACHIEVEMENTS = (elite, hack_the_gibson, dial_up, owned)
