"""Reading the stored games back in the order that they finished, as the boards count them."""

import json
from collections.abc import Iterator
from itertools import groupby

from db.boards import variant_of
from db.sql import Connection, stream
from db.tally import Counted
from engine.hosting.store import Finisher
from engine.ratings import placings

# A game counts for no server if it is void, from before a reset, or yet to be reached by a recount.
_SERVER = """CASE WHEN void = 1 OR games.id <= resets.game_id OR games.id > recounts.counted
    THEN NULL ELSE games.guild END"""
# Someone who has been reset played their earlier games as nobody, under an alias for each reset.
_FORMER_SELF = """SELECT -min(id) FROM fresh_starts AS start
    WHERE start.user = results.user AND start.guild = games.guild AND start.game_id >= games.id"""
_SEAT = "user", "name", "level", "score", "place", "won", "abandoned", "unrated"


def games(sql: Connection, which: str = "TRUE", *values: object) -> Iterator[Counted]:
    """`which` is a condition on `games`."""
    rows = stream(
        sql,
        f"SELECT games.id, game, {_SERVER}, finished_at, options, ({_FORMER_SELF}), {', '.join(_SEAT)}"
        " FROM games LEFT JOIN resets USING (guild) LEFT JOIN recounts USING (guild)"
        f" JOIN results ON results.game_id = games.id WHERE day IS NULL AND {which} ORDER BY games.id, seat",
        values,
    )
    for (number, game, guild, finished_at, options), group in groupby(rows, key=lambda row: row[:5]):
        seats = list(group)
        people = placings([Finisher(**dict(zip(_SEAT, row[6:], strict=True))) for row in seats])
        aliases = {seat: row[5] for seat, row in enumerate(seats) if row[5]}
        yield Counted(
            number, game, guild, finished_at, people, variant_of(game, json.loads(options)), aliases
        )
