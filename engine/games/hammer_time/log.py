"""What happened, in words."""

from engine.games.hammer_time import labels
from engine.games.hammer_time.cards import Wagon
from engine.games.hammer_time.hammer import Force
from engine.games.hammer_time.rules import (
    Decided,
    DragonWoke,
    Filled,
    Knocked,
    Result,
    Rolled,
    TookTask,
    Turn,
)
from engine.games.hammer_time.words import tr, tr_as, tr_n
from engine.kit import Event, later, ordinal, who

_BLOWS = {
    Force.TAP: later("{name} taps spot {spot}"),
    Force.KNOCK: later("{name} knocks spot {spot}"),
    Force.THUMP: later("{name} thumps spot {spot}"),
    Force.SMASH: later("{name} smashes spot {spot}"),
}


def narrate(event: Event) -> str:
    match event:
        case Knocked(turn) | DragonWoke(turn):
            return _turn(turn)
        case TookTask(seat, task):
            return tr("{name} takes the task: {fall}.", name=who(seat), fall=tr(labels.TASKS_IN_WORDS[task]))
        case Decided(seat, 0):
            return tr("{name} spends no tasks.", name=who(seat))
        case Decided(seat, spent):
            return tr_n("{name} spends {n} task.", "{name} spends {n} tasks.", spent, name=who(seat))
        case Filled(seat, wagons):
            filled = tr("{name} fills their {nth} wagon!", name=who(seat), nth=ordinal(wagons))
            return " ".join([filled, tr("This is the last round.")]) if wagons == len(Wagon) else filled
    assert isinstance(event, Rolled)
    return tr("{name} rolls **{technique}**.", name=who(event.seat), technique=labels.title(event.technique))


def _turn(turn: Turn) -> str:
    blow, fallen = _blow(turn), labels.gems_in_words(turn.fallen)
    match turn.result:
        case Result.HAUL:
            loaded = labels.gems_in_words(turn.loaded) if turn.loaded else tr_as("gems", "none")
            # To translators: the blow is a whole clause, such as "Ada taps spot 3".
            return tr("{blow}. Down: {fallen}. Loaded: {loaded}.", blow=blow, fallen=fallen, loaded=loaded)
        case Result.DRAGON:
            return tr(
                "{blow}. {n} gems fall and the dragon wakes! They all go back.", blow=blow, n=len(turn.fallen)
            )
        case Result.SPILL:
            return tr(
                "{name} turns the box and spills {gems}. The turn is lost.", name=who(turn.seat), gems=fallen
            )
        case Result.NOTHING:
            return tr("{blow}, and nothing falls.", blow=blow)


def _blow(turn: Turn) -> str:
    blow = tr(_BLOWS[turn.force], name=who(turn.seat), spot=turn.spot)
    if turn.knocks > 2:
        return tr("{blow}, {n} times", blow=blow, n=turn.knocks)
    return tr("{blow} twice", blow=blow) if turn.knocks == 2 else blow
