"""The screens of Hammer Time. Nothing on any seat's screen is secret."""

from collections.abc import Iterable

from msgspec import structs

from engine.games.hammer_time import labels, prompts, sentences
from engine.games.hammer_time.art import Mine
from engine.games.hammer_time.bands import lanes
from engine.games.hammer_time.cards import Wagon, wanted
from engine.games.hammer_time.controls import controls
from engine.games.hammer_time.gems import COLOUR, Gem
from engine.games.hammer_time.hammer import Force, Technique
from engine.games.hammer_time.knock import SPOTS
from engine.games.hammer_time.log import narrate as narrate
from engine.games.hammer_time.odds import SAFE, odds
from engine.games.hammer_time.rules import (
    Miner,
    Result,
    View,
    moves,
)
from engine.games.hammer_time.standings import reckoning
from engine.games.hammer_time.words import tr, tr_n
from engine.kit import Glance, Picture, Screen, Spoken, count, listed, ordinal, who

DRAFTS = {str(spot): spot for spot in SPOTS}
COLUMNS = dict(zip(Force, (4, 5, 5, 6), strict=True))
"""The widths in the diagram. Deeper bands are broader."""
_RISKY = "!"


def glimpse(view: View, draft: str) -> Screen:
    aim = _aim(view, draft)
    return Screen(
        picture=Picture(_scene(view, aim), sentences.alt(view, aim)),
        text="",
        controls=controls(view, aim),
        glance=Glance(
            scores=tuple(f"{miner.filled}/{len(Wagon)}" for miner in view.miners),
            progress=_progress(view),
            news=_news(view),
            prompt=prompts.prompt(view, aim).brief,
        ),
    )


def present(view: View, draft: str) -> Screen:
    prompt = prompts.prompt(view, _aim(view, draft))
    return structs.replace(
        glimpse(view, draft),
        text="\n".join(_position(view)),
        diagram="" if view.mover is None else _diagram(view),
        prompt=prompt.text,
        key=_key(view),
        counts=sentences.counts(view),
        spoken=Spoken(board=sentences.board(view), prompt=prompt.spoken),
        reckoning=reckoning(view),
    )


def _aim(view: View, draft: str) -> int | None:
    return DRAFTS.get(draft) if moves(view) and not view.may_spend else None


def _scene(view: View, aim: int | None) -> Mine:
    chart = odds(view.box, view.technique) if view.knocking else {}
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
        chances=tuple(tuple(forces.values()) for forces in chart.values()),
    )


def _round(view: View) -> str:
    if view.mover is None:
        return count(view.round, "round")
    return tr("Last round") if view.last_round else tr("Round {n}", n=view.round)


def _progress(view: View) -> str:
    """The picture has the round, so unless it is the last, this says what the scores count."""
    return tr("Last round") if view.last_round and view.mover is not None else tr("wagons filled")


def _news(view: View) -> str:
    if not (turn := view.last):
        return tr("Fill 4 wagons with gems to win.")
    name, fell, loaded = who(turn.seat), len(turn.fallen), len(turn.loaded)
    if (filled := view.miners[turn.seat].filled) > turn.before.filled:
        return tr("{name} filled their {nth} wagon!", name=name, nth=ordinal(filled))
    match turn.result:
        case Result.HAUL if turn.task and turn.task.met_by(turn.fallen):
            return tr("{name} loaded {loaded} of {n} and won a task.", name=name, loaded=loaded, n=fell)
        case Result.HAUL:
            return tr_n(
                "{name} loaded {loaded} of {n} gem.",
                "{name} loaded {loaded} of {n} gems.",
                fell,
                name=name,
                loaded=loaded,
            )
        case Result.DRAGON:
            return tr("{name} woke the dragon: {n} fell.", name=name, n=fell)
        case Result.SPILL:
            return tr_n("{name} spilled {n} gem.", "{name} spilled {n} gems.", fell, name=name)
        case Result.NOTHING:
            return tr("{name} knocked nothing off.", name=name)


def _position(view: View) -> Iterable[str]:
    for seat, miner in enumerate(view.miners):
        tasks = f" · {count(len(miner.tasks), 'task')}" if miner.tasks else ""
        yield f"{who(seat)} **{miner.filled}**/{len(Wagon)}{_needs(miner)}{tasks}"
    if view.mover is None:
        return
    task = [tr("Task: **{task}**", task=tr(labels.TASKS[view.task]))] if view.task else []
    yield " · ".join([_round(view), *task])
    if view.technique and view.knocking:
        yield f"🎲 {_technique(view.technique)}"


def _needs(miner: Miner) -> str:
    if not miner.wagon:
        return ""
    emoji = [labels.EMOJI[colour] for colour in wanted(miner.wagon, miner.load).elements()]
    gems = listed(emoji, "or") if miner.missing == 1 else "".join(emoji)
    if 1 < miner.missing < len(emoji):
        gems = tr("any {n} of {gems}", n=miner.missing, gems=gems)
    return " · " + tr("needs {gems}", gems=gems)


def _technique(technique: Technique) -> str:
    return tr(
        "**{technique}**: {effect}.",
        technique=labels.title(technique),
        effect=tr(labels.TECHNIQUES[technique]),
    )


def _diagram(view: View) -> str:
    chart = odds(view.box, view.technique) if view.knocking else None
    # To translators: headings of columns that are 4, 5, 5 and 6 letters wide. Shorten or pad each to fit.
    lines = ["   " + tr("Tap  Knock Thump Smash")]
    for spot, lane in lanes(view.box).items():
        marks = {force: _RISKY if chart and not chart[spot][force].safe else " " for force in Force}
        lines.append(
            f"{spot:2}" + "".join(marks[force] + _cell(lane[force], COLUMNS[force]) for force in Force)
        )
    return "\n".join(line.rstrip() for line in lines)


def _key(view: View) -> str:
    gems = " · ".join(
        f"{labels.EMOJI[colour]} `{letter}` {tr(colour)}" for colour, letter in labels.LETTERS.items()
    )
    if view.mover is None:
        return gems
    # To translators: the list of gems ends with the clear one.
    return tr(
        "{gems}, which is wild. A row has the gems near one spot, and a force reaches all to its left. "
        "`+` more gems · `·` none · `{mark}` over {n}% to wake the dragon 🐉",
        gems=gems,
        mark=_RISKY,
        n=SAFE,
    )


def _cell(gems: list[Gem], width: int) -> str:
    letters = "".join(labels.LETTERS[COLOUR[gem]] for gem in gems) or "·"
    return letters.ljust(width) if len(letters) <= width else letters[: width - 1] + "+"
