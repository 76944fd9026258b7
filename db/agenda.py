"""The agenda's store."""

from collections.abc import Collection, Sequence

from db.database import Database
from db.sql import Connection
from engine.organising.agenda import Appointment

_UNCHANGED = "kind = ? AND subject = ? AND revision = ?"


class Appointments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, kind: str, subject: int, at: float) -> None:
        await self._database.write_shared(lambda sql: put(sql, kind, subject, at))

    async def soonest(self, kinds: Collection[str], limit: int) -> Sequence[Appointment]:
        among = ", ".join("?" * len(kinds)) or "NULL"
        # Joining '' to the kind keeps SQLite on the index of times.
        query = f"SELECT * FROM agenda WHERE kind || '' IN ({among}) ORDER BY at, kind, subject LIMIT ?"
        return [Appointment(*row) for row in await self._database.rows(query, *kinds, limit)]

    async def stands(self, appointment: Appointment) -> bool:
        kind, subject, at, revision, _ = appointment
        query = f"SELECT 1 FROM agenda WHERE {_UNCHANGED} AND at = ?"
        return bool(await self._database.rows(query, kind, subject, revision, at))

    async def settle(self, kept: Appointment, again: float | None, *, failed: bool) -> None:
        key = kept.kind, kept.subject, kept.revision
        if again is None:
            await self._database.change(f"DELETE FROM agenda WHERE {_UNCHANGED}", *key)
        else:
            statement = f"UPDATE agenda SET at = ?, failures = ? WHERE {_UNCHANGED}"
            await self._database.change(statement, again, kept.failures + 1 if failed else 0, *key)


def put(sql: Connection, kind: str, subject: int, at: float) -> None:
    """Make an appointment inside another change's transaction, or bring forward the one that there is."""
    sql.execute(
        "INSERT INTO agenda (kind, subject, at) VALUES (?, ?, ?) ON CONFLICT (kind, subject)"
        " DO UPDATE SET at = CASE WHEN excluded.at < agenda.at THEN excluded.at ELSE agenda.at END,"
        " revision = agenda.revision + 1",
        (kind, subject, at),
    )
