"""Typed moves: `12 thump`, `smash at 3 o'clock`, `7k`, `spend`, `keep`."""

import re

from engine.games.hammer_time import labels
from engine.games.hammer_time.hammer import Force
from engine.games.hammer_time.knock import SPOTS
from engine.games.hammer_time.rules import KEEP, KNOCKS, SPEND, View
from engine.games.hammer_time.words import tr, tr_n
from engine.kit import Move, Unreadable, later_as

_ANSWERS = dict.fromkeys((later_as("typed", "spend"), "use", "fill", later_as("typed", "yes"), "y"), SPEND)
_ANSWERS |= dict.fromkeys(
    (later_as("typed", "keep"), "save", "hold", "pass", later_as("typed", "no"), "n", "dont"), KEEP
)
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"  # not words
_SPOTS = dict(zip(_NUMBERS.split(), SPOTS, strict=True)) | {str(spot): spot for spot in SPOTS}
_FILLER = {"a", "on", "hit", "play", "o", "clock"} | {
    later_as("typed", "at"),
    later_as("typed", "the"),
    later_as("typed", "with"),
    later_as("typed", "spot"),
    # To translators: as in "smash at 3 o'clock".
    later_as("typed", "oclock"),
}


def parse(view: View, text: str) -> Move:
    words = [word for word in re.findall(r"[0-9]+|[^\W0-9]+", text.replace(":00", "")) if word not in _FILLER]
    if words and words[0] in _ANSWERS and not any(map(_forces, words)):
        return _ANSWERS[words[0]]
    places = [word for word in words if word in _SPOTS or word.isdigit()]
    others = [word for word in words if word not in places]
    if len(others) > 1 and Force.KNOCK in others:
        others.remove(Force.KNOCK)  # It is the verb in "knock 5 with a tap".
    if len(places) > 1 or len(others) > 1 or not (places or any(map(_forces, others))):
        if view.may_spend:
            raise Unreadable(tr("I can't read that as a move. Try `spend` or `keep`."))
        raise Unreadable(tr("I can't read that as a move. Try a spot and a force, like `12 thump`."))
    if not places or places[0] not in _SPOTS:
        raise Unreadable(tr("Spots are numbered 1 to 12, like a clock. Say which, like `12 thump`."))
    spot, forces = _SPOTS[places[0]], _forces(others[0]) if others else []
    if len(forces) != 1:
        raise Unreadable(
            tr("How hard? Say `tap`, `knock`, `thump` or `smash`, like `{spot} thump`.", spot=spot)
        )
    return f"{spot} {forces[0]}"


def _forces(word: str) -> list[Force]:
    return [force for force in Force if force.startswith(word)]


def describe(view: View, move: Move) -> str:
    if move in KNOCKS:
        spot, force = KNOCKS[move]
        return tr("{force} spot {spot}", force=labels.title(force), spot=spot)
    assert view.mover is not None
    miner = view.miners[view.mover]
    if move == SPEND:
        return tr_n("Spend {n} task", "Spend {n} tasks", miner.missing)
    return tr_n("Keep {n} task", "Keep {n} tasks", len(miner.tasks))
