"""Counting finished games into ratings and boards, as they finish or all over again."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations, product
from typing import NamedTuple

from msgspec import structs

from db import boards
from db.boards import ALL_GAMES, ALL_TIME, EVERYWHERE, FIGURES, ON_BOARD, Board, Standing
from db.sanctions import UNLISTED
from db.sql import Connection, replacing
from engine import ratings
from engine.hosting.aliases import is_alias
from engine.hosting.anonymity import is_anonymous
from engine.hosting.table import Rating
from engine.ratings import Placing, Skill

DERIVED = ("skills", "standings", "members", "rating_history", "rivals")
"""Every table that a tally writes. Each has a `user` and a `guild`."""
_BOARD_KEY = "user, guild, game, season"


class Counted(NamedTuple):
    """A game that belongs on the boards."""

    id: int
    game: str
    guild: int | None
    """None if it counts for no server."""
    finished_at: int
    people: Sequence[Placing]
    variant: str = ""
    aliases: Mapping[int, int] = {}
    """By seat, for those whom its server has since reset."""

    def in_server(self) -> "Counted":
        if not self.aliases:
            return self
        return self._replace(people=[p._replace(user=self.aliases.get(p.seat, p.user)) for p in self.people])


class Tally:
    """Holds the rows that it has changed until `save`, so that a rebuild writes each one seldom.

    Someone who has deleted their data, or been reset, keeps a skill, since their opponents' ratings
    depend on it, and nothing else.
    """

    def __init__(self, sql: Connection) -> None:
        self._sql = sql
        self._skills: dict[tuple[int, Board], Skill] = {}
        self._standings: dict[tuple[int, Board], Standing] = {}
        self._members: dict[tuple[int, int], tuple[str, int]] = {}
        self._history: list[tuple[int, int, str, int, int, int]] = []
        self._rivals: defaultdict[tuple[int, int, int], list[int]] = defaultdict(lambda: [0, 0, 0])

    def count(self, game: Counted) -> dict[int, Rating]:
        """Returns what it did to the all-time ratings in its server, by seat."""
        self._count_variant_in(EVERYWHERE, game)
        self._count_in(EVERYWHERE, game)
        return self.count_for_server(game)

    def count_for_server(self, game: Counted) -> dict[int, Rating]:
        """That part of `count` alone."""
        if (guild := game.guild) is None:
            return {}
        game = game.in_server()
        self._count_variant_in(guild, game)
        for one, other in permutations(game.people, 2):
            if not is_anonymous(one.user):
                column = 0 if one.place < other.place else 1 if one.place == other.place else 2
                self._rivals[one.user, guild, other.user][column] += 1
        return self._count_in(guild, game)

    def count_variant(self, game: Counted) -> None:
        """That part of `count` alone. It has no ratings, so it can be redone without the rest."""
        self._count_variant_in(EVERYWHERE, game)
        if game.guild is not None:
            self._count_variant_in(game.guild, game.in_server())

    def save(self) -> None:
        """Write it all, in key order, which touches the fewest pages. The tally is then spent."""
        write = self._sql.executemany
        write(
            "INSERT INTO skills VALUES (?, ?, ?, ?, ?, ?, ?)" + replacing(_BOARD_KEY, "mu, sigma, games"),
            sorted((user, *board, *skill) for (user, board), skill in self._skills.items()),
        )
        write(
            "INSERT INTO standings VALUES (?1, ?2, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
            f" CASE ?2 WHEN {EVERYWHERE} THEN ?1 IN (SELECT user FROM opted_in WHERE user = ?1)"
            f" ELSE ?1 NOT IN ({UNLISTED.format('?2')} AND user = ?1) END)"
            + replacing(_BOARD_KEY, f"{FIGURES}, listed"),
            sorted((user, *board, *structs.astuple(s)) for (user, board), s in self._standings.items()),
        )
        write(
            "INSERT INTO members VALUES (?, ?, ?, ?)" + replacing("user, guild", "name, game_id"),
            _flat(self._members.items()),
        )
        write("INSERT INTO rating_history VALUES (?, ?, ?, ?, ?, ?)", sorted(self._history))
        write(
            "INSERT INTO rivals VALUES (?, ?, ?, ?4, ?5, ?6) ON CONFLICT (user, guild, rival) DO UPDATE"
            " SET ahead = rivals.ahead + ?4, tied = rivals.tied + ?5, behind = rivals.behind + ?6",
            _flat(self._rivals.items()),
        )

    def _count_variant_in(self, guild: int, game: Counted) -> None:
        if not game.variant:
            return
        key = boards.variant_key(game.game, game.variant)
        for season, person in product((ALL_TIME, boards.season_at(game.finished_at)), game.people):
            if not is_anonymous(person.user):
                standing = self._standing(person.user, Board(guild, key, season))
                _advance(standing, person.won, person.score, None)

    def _count_in(self, guild: int, game: Counted) -> dict[int, Rating]:
        self._count_on(Board(guild, game.game, boards.season_at(game.finished_at)), game.people)
        board = Board(guild, game.game, ALL_TIME)
        changes = self._count_on(board, game.people)
        for person in game.people:
            if is_anonymous(person.user):
                continue
            self._members[person.user, guild] = self._name(person, guild), game.id
            if change := changes.get(person.seat):
                number = self._skills[person.user, board].games
                self._history.append((person.user, guild, game.game, number, game.finished_at, change.after))
        return changes

    def _count_on(self, board: Board, people: Sequence[Placing]) -> dict[int, Rating]:
        """Count a game on its own board, and on the board of all games beside it."""
        changes = self._rate(board, people) if len(people) > 1 else {}
        overall = Board(board.guild, ALL_GAMES, board.season)
        for person in people:
            if not is_anonymous(person.user):
                change = changes.get(person.seat)
                _advance(self._standing(person.user, board), person.won, person.score, change)
                _advance(self._standing(person.user, overall), person.won, None, change)
        return changes

    def _rate(self, board: Board, people: Sequence[Placing]) -> dict[int, Rating]:
        before = [self._skill(person.user, board) for person in people]
        after = ratings.rate(before, [person.place for person in people])
        changes = {}
        for person, old, new in zip(people, before, after, strict=True):
            self._skills[person.user, board] = new
            changes[person.seat] = Rating(old.rating, new.rating, ratings.is_provisional(new.games))
        return changes

    def _name(self, person: Placing, guild: int) -> str:
        """An alias is for one table, and takes the place of no name on the global board."""
        if guild != EVERYWHERE or not is_alias(person.name):
            return person.name
        held = self._members.get((person.user, guild))
        return held[0] if held else boards.name_of(self._sql, guild, person.user) or person.name

    def _skill(self, user: int, board: Board) -> Skill:
        query = f"SELECT mu, sigma, games FROM skills WHERE user = ? AND {ON_BOARD}"
        held = self._skills.get((user, board))
        return held or Skill(*self._sql.execute(query, (user, *board)).fetchone() or ())

    def _standing(self, user: int, board: Board) -> Standing:
        if (user, board) not in self._standings:
            self._standings[user, board] = boards.standing(self._sql, board, user) or Standing()
        return self._standings[user, board]


def _advance(standing: Standing, won: bool, score: int | None, change: Rating | None) -> None:
    standing.games += 1
    standing.wins += won
    standing.streak = standing.streak + 1 if won else 0
    standing.best_streak = max(standing.best_streak, standing.streak)
    if score is not None and (standing.best is None or score > standing.best):
        standing.best = score
    if change:
        # Adding up the changes gives one game's rating, and for all games, what they come to together.
        so_far = ratings.START if standing.rating is None else standing.rating
        standing.rating = so_far + change.after - change.before
        standing.rated += 1


def _flat(items: Iterable[tuple[Sequence[object], Sequence[object]]]) -> list[tuple[object, ...]]:
    return sorted((*key, *values) for key, values in items)
