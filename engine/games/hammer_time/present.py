"""The screens and the log of Hammer Time. Nothing on any seat's screen is secret."""

from collections.abc import Iterable

from engine.contract import Event
from engine.games.hammer_time import labels, prompts, sentences
from engine.games.hammer_time.art import Mine
from engine.games.hammer_time.bands import lanes
from engine.games.hammer_time.cards import Wagon, wanted
from engine.games.hammer_time.controls import controls
from engine.games.hammer_time.gems import COLOUR, Gem
from engine.games.hammer_time.hammer import Force, Technique
from engine.games.hammer_time.knock import SPOTS
from engine.games.hammer_time.odds import SAFE, odds
from engine.games.hammer_time.rules import (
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
from engine.games.hammer_time.standings import reckoning
from engine.screen import Glance, Picture, Screen, Spoken, who
from engine.wording import count, listed, ordinal

DRAFTS = {str(spot): spot for spot in SPOTS}
COLUMNS = dict(zip(Force, (4, 5, 5, 6), strict=True))
"""The widths in the diagram. Deeper bands are broader."""
_RISKY = "!"
_GEM_KEY = " · ".join(
    f"{labels.EMOJI[colour]} `{letter}` {colour}" for colour, letter in labels.LETTERS.items()
)
_KEY = (
    f"{_GEM_KEY}, which is wild. A row has the gems near one spot, and a force reaches all to its left. "
    f"`+` more gems · `·` none · `{_RISKY}` over {SAFE}% to wake the dragon 🐉"
)


def present(view: View, draft: str) -> Screen:
    aim = DRAFTS.get(draft) if moves(view) and not view.may_spend else None
    prompt = prompts.prompt(view, aim)
    return Screen(
        picture=Picture(_scene(view, aim), sentences.alt(view, aim)),
        text="\n".join(_position(view)),
        diagram="" if view.mover is None else _diagram(view),
        prompt=prompt.text,
        controls=controls(view, aim),
        key=_GEM_KEY if view.mover is None else _KEY,
        counts=sentences.counts(view),
        glance=Glance(
            scores=tuple(f"{miner.filled}/{len(Wagon)}" for miner in view.miners),
            progress=_progress(view),
            news=_news(view),
            prompt=prompt.brief,
        ),
        spoken=Spoken(board=sentences.board(view), prompt=prompt.spoken),
        reckoning=reckoning(view),
    )


def _scene(view: View, aim: int | None) -> Mine:
    return Mine(
        stage=_round(view),
        box=view.box,
        miners=view.miners,
        mover=view.mover,
        task=view.task,
        with_tasks=view.with_tasks,
        technique=view.technique if view.knocking else None,
        aim=aim,
        last=None if aim else view.last,
        replay=None if aim else view.replay,
        gauged=view.knocking,
    )


def _round(view: View) -> str:
    if view.mover is None:
        return count(view.round, "round")
    return "Last round" if view.last_round else f"Round {view.round}"


def _progress(view: View) -> str:
    """The picture has the round, so unless it is the last, this says what the scores count."""
    return "Last round" if view.last_round and view.mover is not None else "wagons filled"


def _news(view: View) -> str:
    if not (turn := view.last):
        return f"Fill {len(Wagon)} wagons with gems to win."
    name, fell = who(turn.seat), len(turn.fallen)
    if (filled := view.miners[turn.seat].filled) > turn.before.filled:
        return f"{name} filled their {ordinal(filled)} wagon!"
    won_task = turn.task and turn.task.met_by(turn.fallen)
    haul = f"{fell} and won a task" if won_task else count(fell, "gem")
    return {
        Result.HAUL: f"{name} loaded {len(turn.loaded)} of {haul}.",
        Result.DRAGON: f"{name} woke the dragon: {fell} fell.",
        Result.SPILL: f"{name} spilled {count(fell, 'gem')}.",
        Result.NOTHING: f"{name} knocked nothing off.",
    }[turn.result]


def _position(view: View) -> Iterable[str]:
    for seat, miner in enumerate(view.miners):
        tasks = f" · {count(len(miner.tasks), 'task')}" if miner.tasks else ""
        yield f"{who(seat)} **{miner.filled}**/{len(Wagon)}{_needs(miner)}{tasks}"
    if view.mover is None:
        return
    task = f" · Task: **{labels.TASKS[view.task]}**" if view.task else ""
    yield f"{_round(view)}{task}"
    if view.technique and view.knocking:
        yield f"🎲 {_technique(view.technique)}"


def _needs(miner: Miner) -> str:
    if not miner.wagon:
        return ""
    gems = [labels.EMOJI[colour] for colour in wanted(miner.wagon, miner.load).elements()]
    if miner.missing == 1:
        return f" · needs {listed(gems, 'or')}"
    some = f"any {miner.missing} of " if miner.missing < len(gems) else ""
    return f" · needs {some}{''.join(gems)}"


def _technique(technique: Technique) -> str:
    return f"**{technique.capitalize()}**: {labels.TECHNIQUES[technique]}."


def _diagram(view: View) -> str:
    chart = odds(view.box, view.technique) if view.knocking else None
    lines = ["   " + " ".join(force.title().ljust(width) for force, width in COLUMNS.items())]
    for spot, lane in lanes(view.box).items():
        marks = {force: _RISKY if chart and not chart[spot][force].safe else " " for force in Force}
        lines.append(
            f"{spot:2}" + "".join(marks[force] + _cell(lane[force], COLUMNS[force]) for force in Force)
        )
    return "\n".join(line.rstrip() for line in lines)


def _cell(gems: list[Gem], width: int) -> str:
    letters = "".join(labels.LETTERS[COLOUR[gem]] for gem in gems) or "·"
    return letters.ljust(width) if len(letters) <= width else letters[: width - 1] + "+"


def narrate(event: Event) -> str:
    match event:
        case Knocked(turn) | DragonWoke(turn):
            return _turn(turn)
        case TookTask(seat, task):
            return f"{who(seat)} takes the task: {labels.TASKS_IN_WORDS[task]}."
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
    fallen = labels.gems_in_words(turn.fallen)
    match turn.result:
        case Result.HAUL:
            return f"{blow}. Down: {fallen}. Loaded: {labels.gems_in_words(turn.loaded) or 'none'}."
        case Result.DRAGON:
            return f"{blow}. {len(turn.fallen)} gems fall and the dragon wakes! They all go back."
        case Result.SPILL:
            return f"{who(turn.seat)} turns the box and spills {fallen}. The turn is lost."
        case Result.NOTHING:
            return f"{blow}, and nothing falls."
