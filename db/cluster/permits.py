"""Discord's global rate limit, counted in one row for all processes."""

from db.cluster.line import NOW, Line

_TAKE = f"""
    UPDATE permits SET (taken, granted) = (
        SELECT recent || array_fill({NOW}, ARRAY[given]), given
        FROM (SELECT ARRAY(SELECT at FROM unnest(taken) at WHERE at > {NOW} - %(window)s) AS recent) lately,
        LATERAL (SELECT CASE WHEN paused_until > {NOW} THEN 0
            ELSE greatest(0, least(%(wanted)s, %(limit)s - cardinality(recent))) END AS given) allowed
    ) RETURNING granted"""


class Permits:
    def __init__(self, line: Line) -> None:
        self._line = line

    async def take(self, wanted: int, limit: int, window: float) -> int:
        [(granted,)] = await self._line.ask(_TAKE, wanted=wanted, limit=limit, window=window)
        return int(granted)

    async def pause(self, seconds: float) -> None:
        statement = f"UPDATE permits SET paused_until = greatest(paused_until, {NOW} + %(seconds)s)"
        await self._line.ask(statement, seconds=seconds)
