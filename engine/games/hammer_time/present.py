"""The screens and the log of Hammer Time. Nothing on any seat's screen is secret."""

from collections import Counter
from collections.abc import Iterable

from engine.contract import Event
from engine.games.hammer_time import labels
from engine.games.hammer_time.art import Mine
from engine.games.hammer_time.bands import Lane, lanes
from engine.games.hammer_time.cards import Wagon, unmatched
from engine.games.hammer_time.gems import COLOUR, Colour, Gem
from engine.games.hammer_time.hammer import Force, Technique, must_turn
from engine.games.hammer_time.knock import SPOTS
from engine.games.hammer_time.notation import describe
from engine.games.hammer_time.rules import (
    KEEP,
    SPEND,
    WAKES_THE_DRAGON,
    Decided,
    DragonWoke,
    Filled,
    Knocked,
    Miner,
    Result,
    Rolled,
    TookTask,
    Turn,
    View,
    moves,
)
from engine.screen import Choice, Picture, Row, Screen, rows, who
from engine.wording import count, listed, ordinal

DRAFTS = {str(spot): spot for spot in SPOTS}
COLUMNS = dict(zip(Force, (6, 6, 7, 8), strict=True))
"""The widths in the diagram. Deeper bands are broader."""


def present(view: View, draft: str) -> Screen:
    aim = DRAFTS.get(draft) if moves(view) and not view.may_spend else None
    near = lanes(view.box)
    prompt, controls = _asking(view, aim, near) if moves(view) else ("", ())
    return Screen(
        picture=Picture(_scene(view, aim), _alt(view, aim)),
        text="\n".join(_position(view)),
        diagram="" if view.mover is None else _diagram(near),
        prompt=prompt,
        controls=controls,
    )


def _scene(view: View, aim: int | None) -> Mine:
    return Mine(
        stage=_round(view),
        box=view.box,
        miners=view.miners,
        mover=view.mover,
        task=view.task,
        with_tasks=view.with_tasks,
        technique=None if view.mover is None else view.technique,
        aim=aim,
        last=None if aim else view.last,
        replay=None if aim else view.replay,
    )


def _round(view: View) -> str:
    if view.mover is None:
        return count(view.round, "round")
    return "Last round" if view.last_round else f"Round {view.round}"


def _alt(view: View, aim: int | None) -> str:
    box = f"A box with {sum(map(bool, view.box))} gems on it, and twelve spots around it like a clock."
    if aim:
        return f"{box} Spot {aim} and its four bands are picked out."
    if view.last:
        turn = view.last
        fell = f"{turn.force.title()} at spot {turn.spot} by {who(turn.seat)}: {_named(turn.fallen)} fell."
        return f"{box} {fell} The dragon {'is awake' if turn.result is Result.DRAGON else 'sleeps'}."
    return f"{box} The dragon sleeps."


def _position(view: View) -> Iterable[str]:
    for seat, miner in enumerate(view.miners):
        tasks = f" · {count(len(miner.tasks), 'task')}" if miner.tasks else ""
        yield f"{who(seat)} **{miner.filled}**/{len(Wagon)}{_needs(miner)}{tasks}"
    if view.mover is None:
        return
    task = f" · Task: **{labels.TASKS[view.task]}**" if view.task else ""
    yield f"{_round(view)}{task}"
    if view.technique and not view.may_spend:
        yield f"🎲 {_technique(view.technique)}"


def _needs(miner: Miner) -> str:
    if not miner.wagon:
        return ""
    spaces = unmatched(miner.wagon, miner.load)
    some = f"any {miner.missing} of " if miner.missing < len(spaces) else ""
    return f" · needs {some}{''.join(labels.EMOJI[colour] for colour in spaces)}"


def _technique(technique: Technique) -> str:
    return f"**{technique.capitalize()}**: {labels.TECHNIQUES[technique]}."


def _diagram(near: dict[int, Lane]) -> str:
    lines = ["   " + " ".join(force.title().ljust(width) for force, width in COLUMNS.items())]
    for spot, lane in near.items():
        lines.append(f"{spot:2} " + " ".join(_cell(lane[force], width) for force, width in COLUMNS.items()))
    key = [f"{letter} {colour}" for colour, letter in labels.LETTERS.items()]
    lines += ["  ".join(key[:3]), "  ".join(key[3:]), "A force reaches all to its left."]
    return "\n".join(line.rstrip() for line in lines)


def _cell(gems: list[Gem], width: int) -> str:
    letters = "".join(labels.LETTERS[COLOUR[gem]] for gem in gems) or "·"
    return letters.ljust(width) if len(letters) <= width else letters[: width - 1] + "+"


def _asking(view: View, aim: int | None, near: dict[int, Lane]) -> tuple[str, tuple[Row, ...]]:
    if view.may_spend:
        spend = Choice(describe(view, SPEND), move=SPEND, emoji="💎", lit=True)
        keep = Choice(describe(view, KEEP), move=KEEP)
        return "Your tasks can fill this wagon. Spend them, or keep them to break a tie?", rows([spend, keep])
    if aim:
        forces = [Choice(force.title(), move=f"{aim} {force}") for force in Force]
        return _how_hard(view, aim, near[aim]), rows([*forces, Choice("Back")], width=3)
    hampered = view.technique is Technique.HEAD_ON_TABLE
    spots = (
        Choice(draft, draft=draft, lit=hampered and not must_turn(spot, view.technique))
        for draft, spot in DRAFTS.items()
    )
    return "Pick a spot. Gems slide toward the hammer.", rows(spots, width=4)


def _how_hard(view: View, spot: int, lane: Lane) -> str:
    lines, reached = [f"How hard at **spot {spot}**? {WAKES_THE_DRAGON} gems wake the dragon."], 0
    for force, band in lane.items():
        more = f" · {'+' if reached else ''}{_shown(band)}" if band else ""
        reached += len(band)
        dragon = " 🐉" if reached >= WAKES_THE_DRAGON else ""
        lines.append(f"**{force.title()}** reaches {reached}{dragon}{more}")
    turning = " Turning the box to this spot may spill gems." if must_turn(spot, view.technique) else ""
    return "\n".join([*lines, f"-# Gems further off may fall too.{turning}"])


def _shown(gems: Iterable[Gem]) -> str:
    return "".join(labels.EMOJI[COLOUR[gem]] for gem in gems)


def _named(gems: Iterable[Gem]) -> str:
    colours = Counter[Colour](COLOUR[gem] for gem in gems)
    return listed(f"{number} {colour}" for colour, number in colours.items()) or "nothing"


def narrate(event: Event) -> str:
    match event:
        case Knocked(turn) | DragonWoke(turn):
            return _turn(turn)
        case TookTask(seat, task):
            return f"{who(seat)} takes the task: {labels.TASKS[task]}."
        case Decided(seat, spent):
            return f"{who(seat)} spends {count(spent, 'task')}." if spent else f"{who(seat)} spends no tasks."
        case Filled(seat, wagons):
            last = " This is the last round." if wagons == len(Wagon) else ""
            return f"{who(seat)} fills their {ordinal(wagons)} wagon!{last}"
    assert isinstance(event, Rolled)
    return f"{who(event.seat)} rolls **{event.technique.capitalize()}**."


def _turn(turn: Turn) -> str:
    verb = "smashes" if turn.force is Force.SMASH else f"{turn.force}s"
    again = {1: "", 2: " twice"}.get(turn.knocks, f", {turn.knocks} times")
    blow = f"{who(turn.seat)} {verb} spot {turn.spot}{again}"
    match turn.result:
        case Result.HAUL:
            return f"{blow}. Down: {_shown(turn.fallen)}. Loaded: {_shown(turn.loaded) or 'none'}."
        case Result.DRAGON:
            return f"{blow}. {len(turn.fallen)} gems fall and 🐉 the dragon wakes! They all go back."
        case Result.SPILL:
            return f"{who(turn.seat)} turns the box and spills {_shown(turn.fallen)}. The turn is lost."
        case Result.NOTHING:
            return f"{blow}, and nothing falls."
