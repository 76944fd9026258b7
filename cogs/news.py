"""Posts in the channel that a server has chosen, and nowhere otherwise."""

from cogs.daily import GAME
from cogs.delivery.bulletins import Bulletins
from cogs.delivery.readers import Readers
from cogs.kit import permissions
from cogs.kit.cog import Cog, control, require_manager
from cogs.kit.layout import ChannelSelect, Layout, control_id
from cogs.kit.reply import Reply
from cogs.screens.news import day_screen, season_screen, week_screen
from cogs.screens.settings import settings_page
from cogs.words import tr
from db.news import Archive
from db.preferences import GuildPreferences, Preferences
from engine.language.catalogs import later
from engine.language.speaking import speaking
from engine.organising import news
from engine.organising.agenda import Agenda

EDITION = "news"
WHAT = later(
    "Just after midnight UTC I can post yesterday's daily podium, the week's games on Mondays, and each"
    " month's champions. Nobody is pinged, and nothing is posted if nobody played."
)


class ServerNews(Cog):
    agenda: Agenda
    archive: Archive
    bulletins: Bulletins
    guild_preferences: Preferences[GuildPreferences]
    readers: Readers

    async def cog_load(self) -> None:
        self.agenda.keepers[EDITION] = self._publish

    @control("news")
    async def show_page(self, reply: Reply) -> None:
        channel = (await self.guild_preferences.of(require_manager(reply))).news
        await reply.update(_page(reply, channel))

    @control("news-channel")
    async def choose_channel(self, reply: Reply) -> None:
        guild, channel = require_manager(reply), next(map(int, reply.values), None)
        await self.agenda.put(EDITION, guild, news.next_edition(guild, self.today))
        await self.guild_preferences.update(guild, news=channel)
        await reply.update(_page(reply, channel))

    async def _publish(self, guild: int) -> float | None:
        channel, today = (await self.guild_preferences.of(guild)).news, self.today
        if channel is None:
            return None
        with speaking(await self.readers.in_server(guild)):
            posts = await self._posts(guild, today)
        for name, layout in posts.items():
            if layout:
                await self.bulletins.announce(" ".join([EDITION, str(guild), *name]), channel, layout)
        return news.next_edition(guild, today)

    async def _posts(self, guild: int, today: str) -> dict[tuple[str, str], Layout | None]:
        day, week, season = news.due(today)
        posts = {("day", day): day_screen(GAME, day, await self.archive.day(guild, day))}
        if week:
            posts["week", week] = week_screen(week, await self.archive.week(guild, week))
        if season:
            posts["season", season] = season_screen(season, await self.archive.season(guild, season))
        return posts


def _page(reply: Reply, chosen: int | None) -> Layout:
    guild = reply.interaction.guild
    channel = guild.get_channel(chosen) if guild and chosen else None
    fix = channel and permissions.posting_fix(channel)
    menu = ChannelSelect(
        control_id("news-channel"), tr("Post nowhere"), (channel.id,) if channel else (), to_post_in=True
    )
    return settings_page(tr("News"), tr(WHAT), menu, f"⚠️ {fix}" if fix else "")
