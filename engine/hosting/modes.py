"""What sets a lesson, the daily and a tournament's game apart. Host and screens ask, and never branch."""

from typing import Any

from engine import coach, daily
from engine.contract import AnyGame, Move
from engine.hosting import lobby
from engine.hosting.clock import Clock
from engine.hosting.table import Kind, Person, Table, Venue
from engine.language.catalogs import later
from engine.opponents.levels import Level
from engine.playthrough import Playthrough
from engine.words import tr

Play = Playthrough[Any, Any]


class Mode:
    """An ordinary game."""

    draws_for_seats = True
    keeps_result = True
    offers_rematch = True
    one_try = False
    """Whether closing the table spends something that cannot be had again."""
    sealed = True
    """Whether its deal is left to chance, and so has a seal to show."""
    reveals_seed = True
    """Whether the seed is shown as soon as the game is over."""

    def subtitle(self, table: Table) -> str:
        return tr("game {n} of {all}", n=table.round, all=table.rounds) if table.rounds > 1 else ""

    def counts_until(self, table: Table) -> int | None:
        """The Unix time by which it has to be finished, if there is one."""
        return None

    def untold(self, table: Table) -> list[str]:
        """The tips that never came up."""
        return []

    def replaces(self, new: Table, old: Table) -> str:
        """Why opening a table closes another of the same person's and the same kind, if it does."""
        return ""

    def take_up(self, table: Table) -> None:
        """Fit a stored table to this release's game."""
        in_force = table.options if table.open and table.deal else table.game.offered(table.options)
        table.options = {**table.game.defaults, **in_force}

    def script(self, play: Play, seat: int) -> Move | None:
        """The move that a computer, or a hint, has to give."""
        return None

    def hurries(self, play: Play) -> bool:
        """Whether computers move without their pause."""
        return False

    def person_moved(self, table: Table) -> None:
        pass

    def goes_on(self, table: Table, play: Play) -> bool:
        """Asked at each position of a game that the rules have not ended."""
        return True


class Lesson(Mode):
    draws_for_seats = keeps_result = offers_rematch = sealed = reveals_seed = False

    @staticmethod
    def table(game: AnyGame, venue: Venue, learner: Person) -> Table:
        table = lobby.new_table(game, venue, learner, Clock.OFF)
        table.kind, table.options = Kind.LESSON, {**game.defaults, **game.lesson.options}
        for _ in range(game.lesson.seats - 1):
            lobby.add_computer(table, Level.EASY)
        return table

    def subtitle(self, table: Table) -> str:
        return tr("lesson")

    def untold(self, table: Table) -> list[str]:
        tips = () if table.open else table.game.lesson.tips
        return [tr(tip.text) for number, tip in enumerate(tips) if number not in table.tips_told]

    def replaces(self, new: Table, old: Table) -> str:
        return later("A new lesson took its place.")

    def take_up(self, table: Table) -> None:
        super().take_up(table)
        table.tips = [tip for tip in table.tips if tip < len(table.game.lesson.tips)]

    def script(self, play: Play, seat: int) -> Move:
        return coach.scripted(play, seat)

    def hurries(self, play: Play) -> bool:
        """Computers play at once when the learner could, so that the deal unfolds as chosen."""
        return coach.LEARNER in play.waiting

    def person_moved(self, table: Table) -> None:
        table.lesson_moves += 1
        table.tips = []

    def goes_on(self, table: Table, play: Play) -> bool:
        lesson = table.game.lesson
        if play.waiting != (coach.LEARNER,):
            return True
        if table.lesson_moves >= lesson.moves:
            return False
        table.tips = coach.due(lesson, play.view(coach.LEARNER), table.tips_told)
        table.tips_told += table.tips
        return True


class Daily(Mode):
    draws_for_seats = offers_rematch = reveals_seed = False
    one_try = True

    @staticmethod
    def table(game: AnyGame, venue: Venue, player: Person, day: str) -> Table:
        table = lobby.new_table(game, venue, player, Clock.OFF)
        table.kind, table.day, table.options = Kind.DAILY, day, {**game.defaults, **(game.daily or {})}
        return table

    def subtitle(self, table: Table) -> str:
        return tr("daily {day}", day=table.day)

    def counts_until(self, table: Table) -> int:
        return daily.end_of(table.day)

    def replaces(self, new: Table, old: Table) -> str:
        return later("Its day is over.") if old.day != new.day else ""


class Paired(Mode):
    """A tournament's game, whose seats were dealt out with its pairing."""

    draws_for_seats = offers_rematch = False

    def subtitle(self, table: Table) -> str:
        assert table.fixture is not None
        return tr("final") if table.fixture.final else tr("round {n}", n=table.fixture.round)


_PAIRED = Paired()
_MODES = {Kind.GAME: Mode(), Kind.LESSON: Lesson(), Kind.DAILY: Daily()}


def mode_of(table: Table) -> Mode:
    return _PAIRED if table.fixture else _MODES[table.kind]
