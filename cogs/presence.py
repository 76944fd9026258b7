"""Who and what is still there: our connection, the servers, their channels and their players."""

from collections.abc import Callable
from contextlib import suppress

import discord

from cogs.delivery.delivery import Delivery
from cogs.delivery.trouble import Trouble, trouble_of
from cogs.kit.cog import Cog
from cogs.kit.reply import UNDELIVERED
from db.preferences import Preferences, UserPreferences
from engine.hosting.clock import Clock
from engine.hosting.table import Table
from engine.refusals import Refusal

UNKNOWN_MEMBER = 10007


class Presence(Cog):
    delivery: Delivery
    user_preferences: Preferences[UserPreferences]
    count_shards: Callable[[], int]

    def __init__(self, bot: object) -> None:
        super().__init__(bot)
        self._shards_up: set[int] = set()
        start = self.delivery.tasks.start
        self.host.on_overdue.append(lambda table, user: start(self._look_for(table, user)))
        self.host.on_replaced.append(lambda table, user: start(self._call_back(table, user)))

    @Cog.listener("on_shard_connect")
    @Cog.listener("on_shard_resumed")
    async def shard_up(self, shard: int) -> None:
        self._shards_up.add(shard)
        if len(self._shards_up) == self.count_shards():
            self.host.resume()
            self.delivery.catch_up()

    @Cog.listener("on_shard_disconnect")
    async def shard_down(self, shard: int) -> None:
        """Some players cannot reach us, so every clock stops."""
        self._shards_up.discard(shard)
        self.host.pause()

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in await self.host.tables(guild=guild.id):
            with suppress(Refusal):
                self.delivery.lose_channel(await self.host.end(table.id, "I was removed from its server."))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(thread.guild_id, thread.thread_id)

    async def _lose_channel(self, guild: int, channel: int) -> None:
        for table in await self.host.tables(guild=guild, channel=channel):
            self.delivery.lose_channel(table)

    async def _look_for(self, table: Table, user: int) -> None:
        """Hearing of departures takes a privileged intent, so we ask when someone keeps a table waiting."""
        if table.venue.guild and await self._has_left(table.venue.guild, user):
            with suppress(Refusal):
                await self.host.leave(table.id, user)
            return
        if not table.private and not table.game.hidden_hands:
            self.delivery.recheck(table)  # Its controls are on a message that may have been deleted.
        if (await self.user_preferences.of(user)).reminders:
            await self._nudge(table, user)

    async def _call_back(self, table: Table, user: int) -> None:
        """An edit notifies nobody, so the panel with **Take my seat back** is sent anew."""
        if table.open and await self.delivery.stage(table).takes_reminders(user):
            self.delivery.resend_dm(table, user)

    async def _has_left(self, guild: int, user: int) -> bool:
        try:
            await self.bot.http.get_member(guild, user)  # type: ignore
        except UNDELIVERED as error:
            return getattr(error, "code", None) == UNKNOWN_MEMBER
        return False

    async def _nudge(self, table: Table, user: int) -> None:
        """By DM if that is where they play. A slow player who gets DMs has already had one for this turn."""
        stage, courier, due = self.delivery.stage(table), self.delivery.courier, table.player(user).due
        by_dm = await stage.gets_dms(user)
        if due is None or not stage.table.awaits(user) or (by_dm and table.clock is Clock.SLOW):
            return
        text = (
            f"⏰ It's your move in {table.game.title}. Time runs out <t:{self.host.uptime.to_wall(due)}:R>."
        )
        at_table = stage.uses_ephemeral(user) or not (
            table.game.hidden_hands or table.private or stage.cut_off
        )
        if by_dm and not at_table:
            try:
                await courier.tell(await courier.dm_channel(user), text)
                return
            except UNDELIVERED as error:
                if trouble_of(error) is Trouble.DMS_CLOSED:
                    courier.closed_dms.add(user)
        if not table.private and table.venue.channel not in courier.closed_channels:
            with suppress(*UNDELIVERED):
                await courier.tell(table.venue.channel, f"<@{user}> {text}", ping=user)
