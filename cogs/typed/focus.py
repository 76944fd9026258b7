"""Which table a person means, when they do not say.

It is the one that they last used. A table that has written to them since, or whose channel they are
in, takes its place; but if they were at the other only minutes ago, they could mean either.
"""

from contextlib import suppress
from typing import NamedTuple

from discord.utils import snowflake_time

from db.attention import Attention, Attentions
from engine.hosting.clock import MINUTE
from engine.hosting.host import Gone, Host
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Phase, Table
from engine.tasks import Tasks

LATELY = 10 * MINUTE
SAVE_EVERY = 2 * MINUTE
"""Taps at one table change only the time, which is not worth a write each."""


class Survey(NamedTuple):
    attention: Attention
    likely: list[Table]
    """The tables that they could mean, likeliest first. One may have just finished."""
    others: list[Table]
    """The rest of their games in progress."""

    def draft_at(self, table: Table, user: int) -> str:
        attention = self.attention
        return (
            attention.draft if (attention.table, attention.ask) == (table.id, table.player(user).ask) else ""
        )


def time_of(snowflake: int) -> float:
    return snowflake_time(snowflake).timestamp()


class Focus:
    def __init__(self, host: Host, attentions: Attentions, tasks: Tasks) -> None:
        self._host, self._attentions, self._tasks = host, attentions, tasks

    async def note(self, user: int, table: Table, at: int, draft: str = "", *, moved: bool = False) -> None:
        """A person has used a table, by the tap, command or line whose id is `at`."""
        if user not in table.people:
            return
        with suppress(StoreUnavailable):
            was = await self._attentions.of(user)
            at = max(at, was.at)
            now = was._replace(table=table.id, at=at, moved=was.moved or at - 1, draft=draft)
            now = now._replace(ask=table.player(user).ask)
            self._change(user, was, now._replace(moved=at, unplayed=False) if moved else now)

    async def note_line(self, user: int, line: int) -> None:
        """A person has typed a line, which they can edit until they next move."""
        was = await self._attentions.of(user)
        self._change(user, was, was._replace(moved=was.moved or line - 1, unplayed=True))

    async def note_tap(self, user: int, tap: int) -> None:
        """A person is moving by a tap, which may be their answer to a question about a line."""
        was = await self._attentions.of(user)
        self._change(user, was, was._replace(moved=max(was.moved, tap), unplayed=False))

    async def forget(self, user: int) -> None:
        await self._attentions.forget(user)

    async def survey(self, user: int, channel: int | None) -> Survey:
        """Their games in progress. Those that they sit out count only if they have a seat at none."""
        playing = [table for table in await self._host.tables(user=user) if table.phase is Phase.PLAYING]
        seated = [table for table in playing if table.seat(user) is not None]
        return await self._rank(user, channel, seated or playing)

    async def latest(self, user: int, channel: int | None) -> Table | None:
        """The likeliest of all their tables, lobbies included."""
        likely = (await self._rank(user, channel, await self._host.tables(user=user))).likely
        return likely[0] if likely else None

    async def _rank(self, user: int, channel: int | None, tables: list[Table]) -> Survey:
        attention, sent = await self._attentions.of(user), await self._attentions.sent_to(user)
        tables = sorted(tables, key=lambda table: (sent.get(table.id, 0), table.id), reverse=True)
        used = next((table for table in tables if table.id == attention.table), None)
        used = used or await self._just_left(user, attention.table)
        here = [table for table in tables if _is_in(table, channel)]
        at_hand = used is not None and _is_in(used, channel)
        likely = here if here or at_hand else tables
        if at_hand or (used and not here):
            likely = [table for table in likely if table is not used and sent.get(table.id, 0) > attention.at]
        if used and (not likely or self._host.uptime.wall() < time_of(attention.at) + LATELY):
            likely = [*likely, used]
        return Survey(attention, likely, [table for table in tables if table not in likely])

    async def _just_left(self, user: int, table_id: int) -> Table | None:
        """A line may still be on its way to a game that has ended, or to a match that they now sit out."""
        with suppress(Gone):
            table = await self._host.table(table_id)
            if table.deal and user in table.people and self._host.uptime.now() < table.touched + LATELY:
                return table
        return None

    def _change(self, user: int, was: Attention, now: Attention) -> None:
        self._attentions.put(user, now)
        if _worth_saving(was) != _worth_saving(now):
            self._tasks.start(self._save(user))

    async def _save(self, user: int) -> None:
        with suppress(StoreUnavailable):  # At worst, they are asked which table they mean.
            await self._attentions.save(user)


def _is_in(table: Table, channel: int | None) -> bool:
    """Every table can be played from the DM, so none is at home there."""
    return not table.venue.private and table.is_in(channel)


def _worth_saving(attention: Attention) -> object:
    draft = attention.draft and (attention.ask, attention.draft)
    return attention.table, draft, attention.unplayed, time_of(attention.at) // SAVE_EVERY
