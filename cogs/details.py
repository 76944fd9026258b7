"""**Details**, in private. Who asked decides whose cards and lines it has."""

from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, control
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens import Viewer
from cogs.screens.details import details_screen, seal_lines
from cogs.words import tr
from db.preferences import Preferences, UserPreferences
from db.tables import Tables
from engine.hosting.table import Table
from engine.refusals import Refusal, Stale


class Details(Cog):
    gate: Gate
    throttle: Throttle
    store: Tables
    user_preferences: Preferences[UserPreferences]

    @control("details", at_table=True)
    async def open(self, reply: Reply, table_id: str) -> None:
        await reply.send(await self._screen(reply, table_id, 0))

    @control("log", at_table=True)
    async def turn_page(self, reply: Reply, table_id: str, page: str) -> None:
        show = reply.update if reply.on_ephemeral else reply.send
        await show(await self._screen(reply, table_id, int(page)))

    @control("seal", at_table=True)
    async def read_seal(self, reply: Reply, table_id: str) -> None:
        await reply.say(seal_lines(await self._table(reply, table_id)) or tr("A lesson has no seal."))

    async def _screen(self, reply: Reply, table_id: str, page: int) -> Layout:
        table = await self._table(reply, table_id)
        assert table.deal is not None
        mode = (await self.user_preferences.of(reply.user)).reading_mode
        played = await self.store.lines(table.id, table.deal.number, table.deal.step)
        return details_screen(table, Viewer(reply.user, self.host.uptime.to_wall, mode=mode), played, page)

    async def _table(self, reply: Reply, table_id: str) -> Table:
        self.throttle.check(reply.user)
        table = await self.host.table(int(table_id))
        played = any(player.user == reply.user for player in table.players)
        if not (played or await self.gate.sight.among(reply, [table])):
            raise Refusal(tr("You aren't playing at this table. Start your own with `/play`."))
        if table.deal is None:
            raise Stale(tr("This game hasn't started yet."))
        return table
