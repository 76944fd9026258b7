"""**Watch**: the public view and the replay, in private, for anyone who can see the table's channel."""

import asyncio

from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, control
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens import Viewer
from cogs.screens.watching import finished_deals, review_screen, watching_screen
from cogs.words import tr
from db.history import Games, Recalled
from db.preferences import Preferences, UserPreferences
from engine.hosting.table import Table
from engine.records import reel
from engine.refusals import Stale


class Watching(Cog):
    gate: Gate
    games: Games
    throttle: Throttle
    user_preferences: Preferences[UserPreferences]

    @control("spectate")
    async def watch(self, reply: Reply, table_id: str) -> None:
        await reply.send(watching_screen(await self._table(reply, table_id), await self._viewer(reply)))

    @control("look")
    async def refresh(self, reply: Reply, table_id: str) -> None:
        await _show(reply, watching_screen(await self._table(reply, table_id), await self._viewer(reply)))

    @control("review")
    async def review(self, reply: Reply, table_id: str, deal: str, target: str) -> None:
        table = await self.gate.watched(reply, int(table_id))
        number = int(reply.values[0] if reply.values else deal)
        recalled = await self._recall(table, number)
        record = recalled.record
        step = max(0, min(int(target.partition(":")[0]), len(record.moves)))
        frame = await asyncio.to_thread(reel.frame, record, step, None)
        layout = review_screen(
            table,
            await self._viewer(reply),
            number,
            step,
            names=[seat.name for seat in record.seats],
            lines=recalled.lines,
            screen=frame.screen if frame else None,
        )
        await _show(reply, layout)

    async def _table(self, reply: Reply, table_id: str) -> Table:
        self.throttle.check(reply.user)
        return await self.gate.watched(reply, int(table_id))

    async def _viewer(self, reply: Reply) -> Viewer:
        mode = (await self.user_preferences.of(reply.user)).reading_mode
        return Viewer(None, self.host.uptime.to_wall, mode=mode)

    async def _recall(self, table: Table, deal: int) -> Recalled:
        """A finished game is found only through someone who had a seat in it."""
        for player in table.players if deal in finished_deals(table) else ():
            if player.user and (recalled := await self.games.recall(player.user, table.id, deal)):
                return recalled
        raise Stale(tr("There is no replay of that game."))


async def _show(reply: Reply, layout: Layout) -> None:
    await (reply.update if reply.on_ephemeral else reply.send)(layout)
