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
from engine.games.hammer_time.words import tr, tr_as, tr_n
from engine.kit import count, later, who

_HOLDINGS = {
    (False, False): later("{name} has filled {wagons}."),
    (True, False): later("{name} has filled {wagons} and holds {tasks}."),
    (False, True): later("{name} has filled {wagons} and needs {gems}."),
    (True, True): later("{name} has filled {wagons}, holds {tasks} and needs {gems}."),
}
"""By whether a player holds tasks, and whether they need gems."""


def alt(view: View, aim: int | None) -> str:
    box = tr_n(
        "A box with {n} gem on it, and twelve spots around it like a clock.",
        "A box with {n} gems on it, and twelve spots around it like a clock.",
        sum(map(bool, view.box)),
    )
    return " ".join([box, prospects(view, aim) if aim else _last_turn(view), *_table(view)])


def board(view: View) -> str:
    if view.mover is None:
        return " ".join(_table(view))
    stage = tr("This is the last round.") if view.last_round else tr("Round {n}.", n=view.round)
    return "\n".join([" ".join([stage, *_table(view)]), *(_spots(view) if view.knocking else ())])


def prospects(view: View, spot: int) -> str:
    """Each force at one spot."""
    forces, said = odds(view.box, view.technique)[spot], [tr("Spot {spot}.", spot=spot)]
    for force, band in lanes(view.box)[spot].items():
        fall, risk = count(forces[force].fall, "gem"), labels.chance_in_words(forces[force].dragon)
        reach = _reach(force, band)
        said.append(tr("{reach}: about {gems} in all, dragon {risk}.", reach=reach, gems=fall, risk=risk))
    return " ".join(said) + turning(view, spot)


def _reach(force: Force, band: list[Gem]) -> str:
    """Beyond what the gentler forces reach."""
    name, gems = labels.title(force), labels.gems_in_words(band)
    if force is Force.TAP:
        text = later("{force} reaches {gems}") if band else later("{force} reaches nothing")
    else:
        text = later("{force} also reaches {gems}") if band else later("{force} reaches nothing more")
    return tr(text, force=name, gems=gems)


def turning(view: View, spot: int) -> str:
    """A sentence to add, if the box must be turned to reach the spot."""
    if not must_turn(spot, view.technique):
        return ""
    risk = labels.chance_in_words(odds(view.box, view.technique)[spot][Force.TAP].spill)
    return " " + tr("Turning the box to this spot may spill gems and end the turn: {risk}.", risk=risk)


def counts(view: View) -> str:
    colours = Counter(COLOUR[gem] for gem, point in enumerate(view.box) if point)
    gems = tr("On the box: {gems}.", gems=labels.by_colour({colour: colours[colour] for colour in Colour}))
    hidden = Counter[Task]([*view.buried, *view.spent])
    tasks = "; ".join(
        # To translators: so many task cards that ask for this fall.
        tr("{n} for {fall}", n=number, fall=tr(labels.TASKS_IN_WORDS[task]))
        for task, number in sorted(hidden.items())
    )
    return "\n".join([gems, tr("Tasks under the top one: {tasks}.", tasks=tasks)]) if tasks else gems


def _last_turn(view: View) -> str:
    turn = view.last
    dragon = tr("The dragon is awake.") if turn and turn.result is Result.DRAGON else tr("The dragon sleeps.")
    if not turn:
        return dragon
    fall = tr(
        later("{force} at spot {spot} by {name}: {gems} fell.")
        if turn.fallen
        else later("{force} at spot {spot} by {name}: nothing fell."),
        force=labels.title(turn.force),
        spot=turn.spot,
        name=who(turn.seat),
        gems=labels.gems_in_words(turn.fallen),
    )
    return f"{fall} {dragon}"


def _table(view: View) -> Iterator[str]:
    for seat, miner in enumerate(view.miners):
        needs = _needs(miner) if miner.wagon and view.mover is not None else ""
        wagons, tasks = count(miner.filled, "wagon"), count(len(miner.tasks), "task")
        text = _HOLDINGS[bool(miner.tasks), bool(needs)]
        yield tr(text, name=who(seat), wagons=wagons, tasks=tasks, gems=needs)
    if view.task and view.mover is not None:
        yield tr("The task is a fall of {fall}.", fall=tr(labels.TASKS_IN_WORDS[view.task]))
    if (die := view.technique) and view.knocking:
        yield tr("The die says {technique}: {effect}.", technique=tr(die), effect=tr(labels.TECHNIQUES[die]))


def _needs(miner: Miner) -> str:
    assert miner.wagon
    gems = wanted(miner.wagon, miner.load)
    if miner.missing == 1:
        return labels.by_colour(gems, "or")
    each = labels.by_colour(gems)
    return tr("any {n} of {gems}", n=miner.missing, gems=each) if miner.missing < gems.total() else each


def _spots(view: View) -> Iterator[str]:
    """What the gauges show at a look: how hard each spot can be struck, and what that reaches."""
    yield tr(
        "At each spot, the hardest force with a dragon risk of {n}% or less, and what it reaches:", n=SAFE
    )
    chart = odds(view.box, view.technique)
    for spot, lane in lanes(view.box).items():
        said, reached = tr_as("force", "none"), list[Gem]()
        for force, band in lane.items():
            reached += band
            if chart[spot][force].safe:
                # To translators: gems from outside the spot's lane.
                gems = labels.gems_in_words(sorted(reached)) or tr("only strays")
                said = f"{tr(force)}, {gems}"
        yield tr("Spot {spot}: {best}.", spot=spot, best=said)
