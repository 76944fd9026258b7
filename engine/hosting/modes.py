"""What sets a lesson and the daily apart from an ordinary game. The host and dealer ask, and never branch."""

from typing import Any

from engine import coach
from engine.contract import AnyGame, Move
from engine.hosting import lobby
from engine.hosting.clock import Clock
from engine.hosting.table import Kind, Person, Table, Venue
from engine.opponents.levels import Level
from engine.playthrough import Playthrough

Play = Playthrough[Any, Any]


class Mode:
    """An ordinary game."""

    draws_for_seats = True
    keeps_result = True
    offers_rematch = True
    one_try = False
    """Whether closing the table spends something that cannot be had again."""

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
    draws_for_seats = keeps_result = offers_rematch = False

    @staticmethod
    def table(game: AnyGame, venue: Venue, learner: Person) -> Table:
        table = lobby.new_table(game, venue, learner, Clock.OFF)
        table.kind, table.options = Kind.LESSON, {**game.defaults, **game.lesson.options}
        for _ in range(game.lesson.seats - 1):
            lobby.add_computer(table, Level.EASY)
        return table

    def replaces(self, new: Table, old: Table) -> str:
        return "A new lesson took its place."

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
    draws_for_seats = offers_rematch = False
    one_try = True

    @staticmethod
    def table(game: AnyGame, venue: Venue, player: Person, day: str) -> Table:
        table = lobby.new_table(game, venue, player, Clock.OFF)
        table.kind, table.day, table.options = Kind.DAILY, day, {**game.defaults, **(game.daily or {})}
        return table

    def replaces(self, new: Table, old: Table) -> str:
        return "Its day is over." if old.day != new.day else ""


_MODES = {Kind.GAME: Mode(), Kind.LESSON: Lesson(), Kind.DAILY: Daily()}


def mode_of(table: Table) -> Mode:
    return _MODES[table.kind]
