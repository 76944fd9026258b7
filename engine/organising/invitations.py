"""Who may invite whom: one open invitation a pair, none soon after another, and none past a block."""

from collections.abc import Collection, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from typing import NamedTuple, Protocol

from engine.hosting import seating
from engine.hosting.clock import HOUR, MINUTE
from engine.hosting.host import Gone, Host
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Person, Table
from engine.refusals import Refusal, Stale
from engine.tasks import Tasks
from engine.words import tr

AFTER_DECLINING = HOUR
AFTER_SILENCE = 10 * MINUTE
"""Or closing a lobby and opening another would be a way to pester someone."""


class Invited(NamedTuple):
    """The last invitation from one person to another that was not accepted."""

    table: int
    at: float
    declined: bool = False

    @property
    def until(self) -> float:
        """When the next can be sent."""
        return self.at + (AFTER_DECLINING if self.declined else AFTER_SILENCE)


class Store(Protocol):
    async def blocks(self, one: int, other: int) -> bool:
        """Whether either has blocked the other."""

    async def last(self, sender: int, recipient: int) -> Invited | None: ...

    async def note(self, sender: int, recipients: Sequence[int], invited: Invited) -> None: ...

    async def answer(self, table: int, recipient: int, declined_at: float | None) -> None:
        """An invitation that is accepted is forgotten."""


class Invitations:
    def __init__(self, host: Host, store: Store) -> None:
        self._host, self._store = host, store
        self._notes = Tasks()
        host.on_change.append(self._notice)

    async def challenge(self, table: Table, rival: int) -> Table:
        """Open a new table for its host and one other person."""
        async with self._lock(table.host):
            await self._require_free(table.host, [rival])
            seating.invite(table, [rival])
            table.invited_only = True
            self._note(await self._host.open(table), table.host, [rival])
            return table

    async def invite(self, table_id: int, sender: int, users: Sequence[int]) -> Table:
        async with self._lock(sender):
            await self._require_free(sender, users)
            table = await self._host.arrange(table_id, sender, lambda it: seating.invite(it, users))
            self._note(table, sender, [user for user in users if user in table.expected])
            return table

    async def rematch(
        self, old: Table, person: Person, origin: int, barred: Collection[int]
    ) -> tuple[Table, bool]:
        """Everyone keeps their seat, but those who could not be invited now are not sent anything."""
        async with self._lock(person.id):
            others = [user for user in old.people if user != person.id]
            unasked = [user for user in others if user in barred or await self._objection(person.id, user)]
            table, new = await self._host.rematch(old.id, person, origin, unasked)
            if new:
                self._note(table, person.id, [user for user in others if user not in unasked])
            else:
                self._notes.start(self._store.answer(table.id, person.id, None))
            return table, new

    async def join(self, table_id: int, person: Person) -> Table:
        table = await self._host.join(table_id, person)
        self._notes.start(self._store.answer(table_id, person.id, None))
        return table

    async def decline(self, table_id: int, user: int) -> Table:
        table = await self._host.act(table_id, lambda dealer: seating.decline(dealer, user))
        self._notes.start(self._store.answer(table_id, user, self._host.uptime.now()))
        return table

    async def withdraw(self, sender: int, recipient: int) -> None:
        """Decline whatever is open, as when the recipient blocks the sender."""
        if last := await self._store.last(sender, recipient):
            with suppress(Stale, Gone):
                await self.decline(last.table, recipient)

    def _notice(self, table: Table) -> None:
        if table.new_host and (asked := [user for user in table.expected if user not in table.unasked]):
            self._notes.start(self._withdraw_blocked(table.id, table.host, asked))

    async def _withdraw_blocked(self, table_id: int, host: int, recipients: Sequence[int]) -> None:
        """An invitation is in the host's name, so it does not pass to a new host across a block."""
        for recipient in recipients:
            with suppress(Stale, Gone, StoreUnavailable):
                if await self._store.blocks(host, recipient):
                    await self.decline(table_id, recipient)

    async def _require_free(self, sender: int, recipients: Sequence[int]) -> None:
        for recipient in recipients:
            if recipient == sender:
                raise Refusal(tr("You can't invite yourself. `/play` alone gives you computers to play."))
            if objection := await self._objection(sender, recipient):
                raise Refusal(objection)

    async def _objection(self, sender: int, recipient: int) -> str:
        """A block is worded as any other wait is, so that it cannot be told from one."""
        for one, other in ((sender, recipient), (recipient, sender)):
            if (last := await self._store.last(one, other)) and await self._is_open(last.table, other):
                return tr("An invitation between you two is still open, at table {n}.", n=last.table)
        last = await self._store.last(sender, recipient)
        if (last and self._host.uptime.now() < last.until) or await self._store.blocks(sender, recipient):
            return tr("They can't be invited just now. `/play` opens a table that anyone can join.")
        return ""

    async def _is_open(self, table_id: int, recipient: int) -> bool:
        with suppress(Gone):
            return recipient in (await self._host.table(table_id)).expected
        return False

    def _note(self, table: Table, sender: int, recipients: Sequence[int]) -> None:
        """In the background: the table has changed, and its answer must neither wait nor become a refusal."""
        invited, lock = Invited(table.id, self._host.uptime.now()), self._lock(sender)

        async def note() -> None:
            with suppress(StoreUnavailable):
                async with lock:
                    await self._store.note(sender, recipients, invited)

        self._notes.start(note())

    def _lock(self, sender: int) -> AbstractAsyncContextManager[object]:
        return self._host.peers.lock("inviting", sender)
