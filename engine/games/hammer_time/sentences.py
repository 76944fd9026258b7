"""The position in plain sentences, for screen readers and the picture's alt text."""

from collections import Counter
from collections.abc import Iterator

from engine.games.hammer_time import labels
from engine.games.hammer_time.bands import lanes
from engine.games.hammer_time.cards import Task, wanted
from engine.games.hammer_time.gems import COLOUR, Colour, Gem
from engine.games.hammer_time.hammer import Force, must_turn
from engine.games.hammer_time.odds import SAFE, odds
from engine.games.hammer_time.rules import Miner, Result, View
from engine.screen import who
from engine.wording import count, listed


def alt(view: View, aim: int | None) -> str:
    box = f"A box with {sum(map(bool, view.box))} gems on it, and twelve spots around it like a clock."
    return " ".join([box, prospects(view, aim) if aim else _last_turn(view), *_table(view)])


def board(view: View) -> str:
    if view.mover is None:
        return " ".join(_table(view))
    stage = "This is the last round." if view.last_round else f"Round {view.round}."
    return "\n".join([" ".join([stage, *_table(view)]), *(_spots(view) if view.knocking else ())])


def prospects(view: View, spot: int) -> str:
    """Each force at one spot."""
    forces, said = odds(view.box, view.technique)[spot], [f"Spot {spot}."]
    for force, band in lanes(view.box)[spot].items():
        more = "" if force is Force.TAP else " more"
        reach = (
            f"{'also ' * bool(more)}reaches {labels.gems_in_words(band)}"
            if band
            else f"reaches nothing{more}"
        )
        fall, risk = count(forces[force].fall, "gem"), labels.chance_in_words(forces[force].dragon)
        said.append(f"{force.title()} {reach}: about {fall} in all, dragon {risk}.")
    return " ".join(said) + turning(view, spot)


def turning(view: View, spot: int) -> str:
    """A sentence to add, if the box must be turned to reach the spot."""
    if not must_turn(spot, view.technique):
        return ""
    risk = labels.chance_in_words(odds(view.box, view.technique)[spot][Force.TAP].spill)
    return f" Turning the box to this spot may spill gems and end the turn: {risk}."


def counts(view: View) -> str:
    colours = Counter(COLOUR[gem] for gem, point in enumerate(view.box) if point)
    gems = f"On the box: {listed(f'{colours[colour]} {colour}' for colour in Colour)}."
    hidden = Counter[Task]([*view.buried, *view.spent])
    tasks = "; ".join(
        f"{number} for {labels.TASKS_IN_WORDS[task]}" for task, number in sorted(hidden.items())
    )
    return f"{gems}\nTasks under the top one: {tasks}." if tasks else gems


def _last_turn(view: View) -> str:
    if not (turn := view.last):
        return "The dragon sleeps."
    fell = labels.gems_in_words(turn.fallen) or "nothing"
    dragon = "is awake" if turn.result is Result.DRAGON else "sleeps"
    return f"{turn.force.title()} at spot {turn.spot} by {who(turn.seat)}: {fell} fell. The dragon {dragon}."


def _table(view: View) -> Iterator[str]:
    for seat, miner in enumerate(view.miners):
        tasks = [f"holds {count(len(miner.tasks), 'task')}"] if miner.tasks else []
        needs = [f"needs {_needs(miner)}"] if miner.wagon and view.mover is not None else []
        filled = f"has filled {count(miner.filled, 'wagon')}"
        yield f"{who(seat)} {listed([filled, *tasks, *needs])}."
    if view.task and view.mover is not None:
        yield f"The task is a fall of {labels.TASKS_IN_WORDS[view.task]}."
    if view.technique and view.knocking:
        yield f"The die says {view.technique}: {labels.TECHNIQUES[view.technique]}."


def _needs(miner: Miner) -> str:
    assert miner.wagon
    gems = wanted(miner.wagon, miner.load)
    each = [f"{number} {colour}" for colour, number in gems.items()]
    if miner.missing == 1:
        return listed(each, "or")
    return f"any {miner.missing} of {listed(each)}" if miner.missing < gems.total() else listed(each)


def _spots(view: View) -> Iterator[str]:
    """What the gauges show at a look: how hard each spot can be struck, and what that reaches."""
    yield f"At each spot, the hardest force with a dragon risk of {SAFE}% or less, and what it reaches:"
    chart = odds(view.box, view.technique)
    for spot, lane in lanes(view.box).items():
        said, reached = "none", list[Gem]()
        for force, band in lane.items():
            reached += band
            if chart[spot][force].safe:
                said = f"{force}, {labels.gems_in_words(sorted(reached)) or 'only strays'}"
        yield f"Spot {spot}: {said}."
