"""Knocks worth telling."""

from engine.games.hammer_time.cards import Wagon
from engine.games.hammer_time.hammer import Force, Technique
from engine.games.hammer_time.rules import Filled, Knocked, Result, State, Turn
from engine.kit import Moment, achievement


def _turns(now: Moment[State]) -> list[Turn]:
    return [knocked.turn for knocked in now.saw(Knocked) if knocked.turn.seat == now.seat]


@achievement("One swing", "Fill an empty wagon of six spaces with one fall.")
def one_swing(now: Moment[State]) -> bool:
    return any(len(turn.loaded) == 6 for turn in _turns(now))


@achievement("Let it sleep", "Smash exactly eight gems off the box, one short of the dragon.")
def let_it_sleep(now: Moment[State]) -> bool:
    hauls = (turn for turn in _turns(now) if turn.result is Result.HAUL)
    return any(turn.force is Force.SMASH and len(turn.fallen) == 8 for turn in hauls)


@achievement("Blind luck", "Finish your fourth wagon by a knock with your eyes closed.")
def blind_luck(now: Moment[State]) -> bool:
    last = any(filled.wagons == len(Wagon) for filled in now.saw(Filled))
    return last and any(turn.technique is Technique.EYES_CLOSED for turn in _turns(now))


@achievement("Runaway wagon", "Win before anyone else has filled a second wagon.")
def runaway_wagon(now: Moment[State]) -> bool:
    rivals = (player for seat, player in enumerate(now.state.players) if seat != now.seat)
    return now.won and all(len(rival.wagons) >= 3 for rival in rivals)


ACHIEVEMENTS = (one_swing, let_it_sleep, blind_luck, runaway_wagon)
