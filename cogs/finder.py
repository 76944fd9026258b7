"""Other people's tables, as far as the person asking can see them."""

from collections.abc import Iterable
from contextlib import suppress

from cogs.delivery.sight import Sight
from cogs.kit.reply import Reply
from db.history import Games
from db.invitations import Contacts
from db.tables import Tables
from engine.hosting import lobby
from engine.hosting.host import Gone, Host
from engine.hosting.table import Table

RESULTS_LISTED = 4


class Finder:
    def __init__(self, host: Host, sight: Sight, tables: Tables, games: Games, contacts: Contacts) -> None:
        self._host, self._sight = host, sight
        self._tables, self._games, self._contacts = tables, games, contacts

    async def around(self, reply: Reply) -> list[Table]:
        """A server's open tables and latest results. Where the bot has no server, one chat's open tables."""
        if guild := reply.venue.guild:
            played_at = await self._games.latest_tables(guild, RESULTS_LISTED)
            found = await self._load({*await self._tables.open_tables(guild=guild), *played_at})
        else:
            found = await self._host.tables(channel=reply.venue.channel)
        return await self._sight.among(reply, found)

    async def waiting_like(self, reply: Reply, mine: Table) -> Table | None:
        """A lobby for the same game that would seat them: the latest used, and here if possible."""
        lobbies = await self._load(await self._tables.lobbies(mine.venue.guild, mine.venue.channel))
        alike = [it for it in lobbies if it.game_key == mine.game_key and lobby.would_seat(it, reply.user)]
        alike.sort(key=lambda it: (it.venue == mine.venue, it.touched), reverse=True)
        for table in await self._sight.among(reply, alike):
            if not any([await self._contacts.blocks(reply.user, other) for other in table.people]):
                return table
        return None

    async def _load(self, table_ids: Iterable[int]) -> list[Table]:
        found = []
        for table_id in table_ids:
            with suppress(Gone):
                found.append(await self._host.table(table_id))
        return found
