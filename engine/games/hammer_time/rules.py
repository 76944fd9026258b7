"""Hammer Time, by Shaun Graham and Scott Huntington.

A move is a spot and a force, such as `12 thump`, or the answer `spend` or `keep`.
"""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from engine.games.hammer_time.cards import SPACES, TASKS, Task, Wagon, fitting
from engine.games.hammer_time.gems import GEMS, Gem
from engine.games.hammer_time.hammer import Force, Hammering, Replay, Technique, hammer
from engine.games.hammer_time.knock import EMPTY, RETURN_MARGIN, SETUP_MARGIN, SPOTS, Layout, scatter
from engine.games.hammer_time.words import tr, tr_n
from engine.kit import Chance, Event, Move, Option, Options, Outcome, SeatView, later

WAKES_THE_DRAGON = 9

WITH_TASKS = Option("tasks", later("Tasks"), {"on": later("on"), "off": later("off, for beginners")})
VARIANT = Option(
    "variant",
    later("Variant"),
    {"standard": later("standard"), later("master"): later("master, with a die")},
    splits_boards=True,
)

KNOCKS = {f"{spot} {force}": (spot, force) for spot in SPOTS for force in Force}
SPEND, KEEP = "spend", "keep"


class Result(StrEnum):
    HAUL = "haul"
    DRAGON = "dragon"
    SPILL = "spill"
    NOTHING = "nothing"


class Player(Struct):
    wagons: list[Wagon]
    """Those still to fill, from the top."""
    load: list[Gem]
    tasks: list[Task]
    """Oldest first."""


class Miner(Struct, frozen=True):
    """A player, as everyone sees them."""

    wagon: Wagon | None
    below: tuple[Wagon, ...]
    """The other wagons still to fill, in no telling order."""
    load: tuple[Gem, ...]
    tasks: tuple[Task, ...]

    @property
    def filled(self) -> int:
        return len(Wagon) - len(self.below) - bool(self.wagon)

    @property
    def missing(self) -> int:
        return len(SPACES[self.wagon]) - len(self.load) if self.wagon else 0


class Turn(Struct, frozen=True):
    """What came of a player's knocking."""

    seat: int
    spot: int
    force: Force
    technique: Technique | None
    knocks: int
    result: Result
    fallen: tuple[Gem, ...]
    loaded: tuple[Gem, ...]
    before: Miner
    task: Task | None
    """The task that was on offer."""


class State(Struct):
    box: Layout
    loose: list[Gem]
    """Gems that go back on the box when the turn ends."""
    players: list[Player]
    tasks: list[Task]
    """The shuffled stack, from the top."""
    spent: list[Task]
    """The bottom of the same stack, whose order everyone has seen."""
    technique: Technique | None
    """None, except in the master variant."""
    turns: int = 0
    may_spend: bool = False
    last: Turn | None = None
    replay: Replay | None = None
    """Only until the next move."""


class View(SeatView, frozen=True):
    box: Layout
    loose: tuple[Gem, ...]
    miners: tuple[Miner, ...]
    task: Task | None
    buried: tuple[Task, ...]
    """The shuffled tasks under the top one, in no telling order."""
    spent: tuple[Task, ...]
    """The spent tasks under those, in order."""
    technique: Technique | None
    turns: int
    mover: int | None
    may_spend: bool
    last: Turn | None
    replay: Replay | None

    @property
    def round(self) -> int:
        return (self.turns - (self.mover is None)) // len(self.miners) + 1

    @property
    def last_round(self) -> bool:
        return not all(miner.wagon for miner in self.miners)

    @property
    def knocking(self) -> bool:
        """Whether someone is choosing a spot and a force."""
        return self.mover is not None and not self.may_spend

    @property
    def with_tasks(self) -> bool:
        return bool(self.task) or any(miner.tasks for miner in self.miners)


class Knocked(Event, frozen=True):
    turn: Turn


class DragonWoke(Event, frozen=True):
    turn: Turn
    moment = True


class TookTask(Event, frozen=True):
    seat: int
    task: Task


class Decided(Event, frozen=True):
    seat: int
    spent: int


class Filled(Event, frozen=True):
    seat: int
    wagons: int
    moment = True


class Rolled(Event, frozen=True):
    seat: int
    technique: Technique


def setup(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    state = State(
        box=scatter(EMPTY, chance.shuffled(GEMS), SETUP_MARGIN, chance),
        loose=[],
        players=[Player(chance.shuffled(list(Wagon)), load=[], tasks=[]) for _ in range(seats)],
        tasks=chance.shuffled(TASKS) if options[WITH_TASKS.key] == "on" else [],
        spent=[],
        technique=None,
    )
    return state, [_roll(state, 0, chance)] if options[VARIANT.key] == "master" else []


def waiting(state: State) -> Sequence[int]:
    """Play goes round. Once someone has filled a fourth wagon, the round is finished."""
    seat = state.turns % len(state.players)
    return (seat,) if seat or all(player.wagons for player in state.players) else ()


def view(state: State, seat: int | None) -> View:
    return View(
        seat,
        box=state.box,
        loose=tuple(state.loose),
        miners=tuple(map(_miner, state.players)),
        task=_top_task(state),
        buried=tuple(sorted(state.tasks[1:])),
        spent=tuple(state.spent if state.tasks else state.spent[1:]),
        technique=state.technique,
        turns=state.turns,
        mover=next(iter(waiting(state)), None),
        may_spend=state.may_spend,
        last=state.last,
        replay=state.replay,
    )


def _miner(player: Player) -> Miner:
    top = player.wagons[0] if player.wagons else None
    return Miner(top, tuple(sorted(player.wagons[1:])), tuple(player.load), tuple(player.tasks))


def _top_task(state: State) -> Task | None:
    return next(iter(state.tasks or state.spent), None)


def moves(view: View) -> Sequence[Move]:
    return _choices(view.may_spend) if view.seat is not None and view.seat == view.mover else ()


def legal(state: State, seat: int) -> Sequence[Move]:
    return _choices(state.may_spend) if seat in waiting(state) else ()


def _choices(may_spend: bool) -> Sequence[Move]:
    return (SPEND, KEEP) if may_spend else tuple(KNOCKS)


def objection(view: View, move: Move) -> str:
    assert view.seat is not None
    if view.may_spend:
        return tr_n(
            "You have knocked this turn. Now `spend` {n} task to fill your wagon, or `keep` what you hold.",
            "You have knocked this turn. Now `spend` {n} tasks to fill your wagon, or `keep` what you hold.",
            view.miners[view.seat].missing,
        )
    rule = tr("Tasks are spent only after a knock, when they would fill your wagon.")
    why = rule if view.with_tasks else tr("This game has no tasks.")
    return " ".join([why, tr("Pick a spot and a force, like `12 thump`.")])


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    events = _decide(state, seat, move) if state.may_spend else _knock(state, seat, move, chance)
    return events if state.may_spend else events + _end_turn(state, chance)


def judge(hammering: Hammering) -> Result:
    if not hammering.knocks:
        return Result.SPILL
    if len(hammering.fallen) >= WAKES_THE_DRAGON:
        return Result.DRAGON
    return Result.HAUL if hammering.fallen else Result.NOTHING


def _knock(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    player, (spot, force) = state.players[seat], KNOCKS[move]
    hammering = hammer(state.box, spot, force, state.technique, chance)
    result, fallen = judge(hammering), hammering.fallen
    loaded = tuple(fitting(player.wagons[0], player.load, fallen)) if result is Result.HAUL else ()
    before, task = _miner(player), _top_task(state)
    turn = Turn(seat, spot, force, state.technique, hammering.knocks, result, fallen, loaded, before, task)
    state.box, state.last, state.replay = hammering.box, turn, hammering.replay
    state.loose = [gem for gem in fallen if gem not in loaded]
    if result is Result.HAUL:
        return [Knocked(turn), *_take_task(state, turn), *_load(state, turn)]
    return [DragonWoke(turn) if result is Result.DRAGON else Knocked(turn)]


def _take_task(state: State, turn: Turn) -> list[Event]:
    """A fall that meets the top task takes it, and uses up no gems."""
    if not turn.task or not turn.task.met_by(turn.fallen):
        return []
    state.players[turn.seat].tasks.append((state.tasks or state.spent).pop(0))
    return [TookTask(turn.seat, turn.task)]


def _load(state: State, turn: Turn) -> list[Event]:
    player = state.players[turn.seat]
    player.load += turn.loaded
    missing = _missing(player)
    state.may_spend = 0 < missing <= len(player.tasks)
    return [] if missing else [_set_aside(state, turn.seat)]


def _missing(player: Player) -> int:
    return len(SPACES[player.wagons[0]]) - len(player.load)


def _decide(state: State, seat: int, move: Move) -> list[Event]:
    """Tasks stand in for clear gems, but only to complete a wagon. The oldest go under the stack."""
    state.may_spend, state.replay = False, None
    if move == KEEP:
        return [Decided(seat, spent=0)]
    player = state.players[seat]
    missing = _missing(player)
    state.spent += player.tasks[:missing]
    del player.tasks[:missing]
    return [Decided(seat, spent=missing), _set_aside(state, seat)]


def _set_aside(state: State, seat: int) -> Event:
    """A full wagon's gems go back. Nothing carries over to the next."""
    player = state.players[seat]
    state.loose += player.load
    player.load = []
    del player.wagons[0]
    return Filled(seat, len(Wagon) - len(player.wagons))


def _end_turn(state: State, chance: Chance) -> list[Event]:
    state.box = scatter(state.box, sorted(state.loose), RETURN_MARGIN, chance)
    state.loose = []
    state.turns += 1
    return [_roll(state, seat, chance) for seat in waiting(state) if state.technique]


def _roll(state: State, seat: int, chance: Chance) -> Event:
    state.technique = chance.pick(list(Technique))
    return Rolled(seat, state.technique)


def outcome(state: State) -> Outcome | None:
    """Four wagons win. Unspent tasks break ties."""
    if waiting(state):
        return None
    standings = [(len(Wagon) - len(player.wagons), len(player.tasks)) for player in state.players]
    return Outcome.ranked([wagons for wagons, _ in standings], by=standings)


def sample(view: View, chance: Chance) -> State:
    players = [
        Player(
            [miner.wagon, *chance.shuffled(miner.below)] if miner.wagon else [], [*miner.load], [*miner.tasks]
        )
        for miner in view.miners
    ]
    return State(
        box=view.box,
        loose=list(view.loose),
        players=players,
        tasks=[view.task, *chance.shuffled(view.buried)] if view.task else [],
        spent=list(view.spent),
        technique=view.technique,
        turns=view.turns,
        may_spend=view.may_spend,
        last=view.last,
        replay=view.replay,
    )
