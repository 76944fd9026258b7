"""What the mover is asked, in each of the three ways that a screen is read."""

from typing import NamedTuple

from engine.games.hammer_time import labels, sentences
from engine.games.hammer_time.bands import lanes
from engine.games.hammer_time.cards import Wagon
from engine.games.hammer_time.gems import COLOUR
from engine.games.hammer_time.hammer import Force
from engine.games.hammer_time.odds import odds
from engine.games.hammer_time.rules import WAKES_THE_DRAGON, View, moves
from engine.wording import count


class Prompt(NamedTuple):
    brief: str
    text: str
    spoken: str


def prompt(view: View, aim: int | None) -> Prompt:
    if not moves(view):
        return Prompt("", "", "")
    if view.may_spend:
        offer = _offer(view)
        return Prompt(offer, *[f"Your tasks can fill this wagon. {offer}"] * 2)
    return _how_hard(view, aim) if aim else _where(view)


def _where(view: View) -> Prompt:
    die = view.technique
    note = f"🎲 {labels.TECHNIQUES_IN_BRIEF[die]}" if die else "More lit bars, less risk"
    return Prompt(
        f"Pick a spot. {note}.",
        "Pick a spot. Gems slide toward the hammer.",
        "Pick a spot from 1 to 12 to hear its odds. Gems slide toward the hammer.",
    )


def _how_hard(view: View, spot: int) -> Prompt:
    forces = odds(view.box, view.technique)[spot]
    waking = f"{WAKES_THE_DRAGON} gems wake the dragon."
    lines = [f"How hard at **spot {spot}**? {waking}"]
    reached = ""
    for force, band in lanes(view.box)[spot].items():
        reached += "".join(labels.EMOJI[COLOUR[gem]] for gem in band)
        fall, risk = count(forces[force].fall, "gem"), labels.chance(forces[force].dragon)
        lines.append(f"**{force.title()}** about {fall} · 🐉 {risk}{f' · reaches {reached}' * bool(reached)}")
    spill = forces[Force.TAP].spill
    turning = sentences.turning(view, spot)
    return Prompt(
        f"How hard? Risk of a spill: {labels.chance(spill)}." if spill else f"How hard? {waking}",
        "\n".join([*lines, f"-# Gems further off fall too, and the odds count them.{turning}"]),
        f"{sentences.prospects(view, spot)} How hard? Or pick another spot.",
    )


def _offer(view: View) -> str:
    """Keeping is put forward only while the game may go on, since a wagon outranks any number of tasks."""
    assert view.mover is not None
    miner, last_wagon = view.miners[view.mover], len(Wagon) - 1
    if view.last_round:
        to_beat = max(len(other.tasks) for other in view.miners if not other.wagon)
        if miner.filled == last_wagon and len(miner.tasks) - miner.missing >= to_beat:
            return "Spend to finish too. Keeping loses."
        return "Last turn: keeping gains nothing."
    if miner.filled < last_wagon:
        return "Spend for a wagon now, or keep?"
    if any(other.filled == last_wagon for other in view.miners[view.mover + 1 :]):
        return "Spend to make this the last round?"
    return "Spend to fill your last wagon and win!"
