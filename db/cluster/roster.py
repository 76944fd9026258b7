"""The shards: each is held by an advisory lock. With them go the shared clock and the pacing of logins."""

from db.cluster.line import NOW, Line
from db.cluster.muster import Muster, Shard

SILENCE = 3.0
"""Seconds without a beat after which a shard counts as down, from its last."""
LOGIN_GAP = 5.2
"""Discord allows each bucket of shards one login in five seconds."""

_SHARD, _MEMBER = 1, 2
"""The first halves of our advisory locks' names."""
_LOCKS = (
    "SELECT objid::int AS id, pid FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND granted"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) AND classid = "
)
_VOUCH = f"""
    UPDATE shards SET
        up_since = CASE WHEN id = ANY(%(up)s::int[]) THEN
            CASE WHEN up_since IS NULL OR heard < {NOW} - %(silence)s THEN {NOW} ELSE up_since END END,
        heard = {NOW}
    WHERE id = ANY(%(held)s::int[])"""
_ADVANCE = """
    UPDATE clock SET reading = reading + heard - greatest(at, since), at = heard
    FROM (SELECT min(heard) AS heard, max(up_since) AS since FROM shards HAVING every(up_since IS NOT NULL)) s
    WHERE heard > greatest(at, since)"""
_MUSTER = f"""
    SELECT locks.pid,
        (locks.pid = holder AND up_since IS NOT NULL AND heard > {NOW} - %(silence)s) IS TRUE,
        first_value(next_login) OVER (PARTITION BY mod(id, %(buckets)s) ORDER BY id) - {NOW},
        reading, {NOW} - greatest(at, max(up_since) OVER ()),
        ARRAY(SELECT pid FROM ({_LOCKS} %(member)s) members)
    FROM clock, shards LEFT JOIN ({_LOCKS} %(shard)s) locks USING (id) ORDER BY id"""


class Roster:
    def __init__(self, line: Line) -> None:
        self.buckets = 1
        """How many shards Discord lets log in at once."""
        self._line = line

    async def settle_count(self, wanted: int, reading: float) -> int:
        """How many shards there are. It can change only while no process is running."""
        query = f"SELECT count(*) FROM shards WHERE EXISTS ({_LOCKS} ANY(%(ours)s::oid[]))"
        [(count,)] = await self._line.ask(query, ours=[_SHARD, _MEMBER])
        if not count:
            await self._line.ask(
                "WITH fewer AS (DELETE FROM shards WHERE id >= %(count)s),"
                " readdressed AS (UPDATE letters SET shard = mod(shard, %(count)s)),"
                " started AS (INSERT INTO clock (reading) VALUES (%(reading)s) ON CONFLICT DO NOTHING)"
                " INSERT INTO shards (id) SELECT generate_series(0, %(count)s::int - 1)"
                " ON CONFLICT (id) DO UPDATE SET up_since = NULL",
                count=wanted,
                reading=reading,
            )
        return int(count or wanted)

    async def enlist(self) -> None:
        await self._line.ask("SELECT pg_advisory_lock_shared(%(member)s, 0)", member=_MEMBER)

    async def resign(self) -> None:
        await self._line.ask("SELECT pg_advisory_unlock_shared(%(member)s, 0)", member=_MEMBER)

    async def take(self, shard: int) -> bool:
        trying = "SELECT pg_try_advisory_lock(%(kind)s, %(id)s)"
        [(taken,)] = await self._line.ask(trying, kind=_SHARD, id=shard)
        if taken:
            statement = "UPDATE shards SET holder = pg_backend_pid(), up_since = NULL WHERE id = %(id)s"
            await self._line.ask(statement, id=shard)
        return bool(taken)

    async def give(self, shard: int) -> None:
        await self._line.ask("SELECT pg_advisory_unlock(%(kind)s, %(id)s)", kind=_SHARD, id=shard)

    async def beat(self, held: set[int], up: set[int]) -> Muster:
        """Vouch for our shards, and move the clock on as far as every shard has been vouched for."""
        await self._line.ask(_VOUCH, held=[*held], up=[*up], silence=SILENCE)
        await self._line.ask(_ADVANCE)
        rows = await self._line.ask(
            _MUSTER, silence=SILENCE, buckets=self.buckets, member=_MEMBER, shard=_SHARD
        )
        confirmed, since, members = rows[0][3:]
        muster = Muster([Shard(*row[:3]) for row in rows], members, confirmed, confirmed)
        return muster._replace(reading=confirmed + max(since, 0)) if muster.running else muster

    async def turn_back(self, reading: float) -> None:
        await self._line.ask("UPDATE clock SET reading = %(to)s WHERE reading > %(to)s", to=reading)

    async def may_log_in(self, shard: int) -> bool:
        """If so, its bucket's turn is used."""
        statement = (
            f"UPDATE shards SET next_login = {NOW} + %(gap)s WHERE id = %(bucket)s AND next_login <= {NOW}"
            " RETURNING id"
        )
        return bool(await self._line.ask(statement, gap=LOGIN_GAP, bucket=shard % self.buckets))
