"""What the mover is asked, in each of the three ways that a screen is read."""

from typing import NamedTuple

from engine.games.hammer_time import labels, sentences
from engine.games.hammer_time.bands import lanes
from engine.games.hammer_time.cards import Wagon
from engine.games.hammer_time.gems import COLOUR
from engine.games.hammer_time.hammer import Force
from engine.games.hammer_time.odds import odds
from engine.games.hammer_time.rules import WAKES_THE_DRAGON, View, moves
from engine.games.hammer_time.words import tr, tr_n


class Prompt(NamedTuple):
    brief: str
    text: str
    spoken: str


def prompt(view: View, aim: int | None) -> Prompt:
    if not moves(view):
        return Prompt("", "", "")
    if view.may_spend:
        offer = _offer(view)
        in_full = " ".join([tr("Your tasks can fill this wagon."), offer])
        return Prompt(offer, in_full, in_full)
    return _how_hard(view, aim) if aim else _where(view)


def _where(view: View) -> Prompt:
    die = view.technique
    note = f"🎲 {tr(labels.TECHNIQUES_IN_BRIEF[die])}" if die else tr("More lit bars, less risk")
    return Prompt(
        tr("Pick a spot. {note}.", note=note),
        tr("Pick a spot. Gems slide toward the hammer."),
        tr("Pick a spot from 1 to 12 to hear its odds. Gems slide toward the hammer."),
    )


def _how_hard(view: View, spot: int) -> Prompt:
    forces = odds(view.box, view.technique)[spot]
    lines = [tr("How hard at **spot {spot}**? {n} gems wake the dragon.", spot=spot, n=WAKES_THE_DRAGON)]
    reached = ""
    for force, band in lanes(view.box)[spot].items():
        reached += "".join(labels.EMOJI[COLOUR[gem]] for gem in band)
        fall = tr_n("about {n} gem", "about {n} gems", forces[force].fall)
        parts = [f"**{labels.title(force)}** {fall}", f"🐉 {labels.chance(forces[force].dragon)}"]
        lines.append(" · ".join([*parts, tr("reaches {gems}", gems=reached)] if reached else parts))
    strays = tr("Gems further off fall too, and the odds count them.")
    spill = forces[Force.TAP].spill
    return Prompt(
        tr("How hard? Risk of a spill: {risk}.", risk=labels.chance(spill))
        if spill
        else tr("How hard? {n} gems wake the dragon.", n=WAKES_THE_DRAGON),
        "\n".join([*lines, f"-# {strays}{sentences.turning(view, spot)}"]),
        " ".join([sentences.prospects(view, spot), tr("How hard? Or pick another spot.")]),
    )


def _offer(view: View) -> str:
    """Keeping is put forward only while the game may go on, since a wagon outranks any number of tasks."""
    assert view.mover is not None
    miner, last_wagon = view.miners[view.mover], len(Wagon) - 1
    if view.last_round:
        to_beat = max(len(other.tasks) for other in view.miners if not other.wagon)
        if miner.filled == last_wagon and len(miner.tasks) - miner.missing >= to_beat:
            return tr("Spend to finish too. Keeping loses.")
        return tr("Last turn: keeping gains nothing.")
    if miner.filled < last_wagon:
        return tr("Spend for a wagon now, or keep?")
    if any(other.filled == last_wagon for other in view.miners[view.mover + 1 :]):
        return tr("Spend to make this the last round?")
    return tr("Spend to fill your last wagon and win!")
