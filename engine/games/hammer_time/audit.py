"""What is hidden in Hammer Time, from everyone alike: the order of wagons and tasks below the top cards."""

from collections.abc import Iterable

from engine.games.hammer_time.rules import KEEP, State
from engine.kit import Chance, Move
from engine.kit import never_secret as secret

__all__ = ["components", "reveals", "scramble", "secret"]


def components(state: State) -> Iterable[str]:  # not words
    """Gems and tasks. A filled wagon leaves the game."""
    on_box = [gem for gem, point in enumerate(state.box) if point]
    gems = [*on_box, *state.loose, *(gem for player in state.players for gem in player.load)]
    tasks = [*state.tasks, *state.spent, *(task for player in state.players for task in player.tasks)]
    return [*(f"gem {gem}" for gem in gems), *tasks]


def scramble(state: State, viewer: int | None, chance: Chance) -> None:
    state.tasks[1:] = chance.shuffled(state.tasks[1:])
    for player in state.players:
        player.wagons[1:] = chance.shuffled(player.wagons[1:])


def reveals(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    """Any knock might take a task or fill a wagon, which uncovers the next card."""
    return move != KEEP
