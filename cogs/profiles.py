"""`/profile`."""

import discord
from discord import app_commands

from cogs.delivery.gate import Gate
from cogs.kit.choosing import game_menu, turns_page
from cogs.kit.cog import Cog, command, control, game_items, game_named, reply_to
from cogs.kit.layout import BRAND, Art, Block, Button, Item, Layout, control_id
from cogs.kit.reply import Reply
from cogs.kit.shared import is_private_for_tapper, show_to_tapper
from cogs.kit.throttle import Throttle
from cogs.screens import honours
from cogs.screens.boards import RECOUNTING, wins_text
from cogs.screens.profile import GAMES_LISTED, chart, record
from cogs.words import tr
from db.boards import EVERYWHERE
from db.honours import Cabinets
from db.preferences import Preferences, UserPreferences
from db.profiles import Players, Profile
from db.recount import Recounts
from db.tournaments import Tournaments
from engine.contract import AnyGame
from engine.hosting.lobby import shown_name
from engine.profile_card import Cup
from engine.refusals import Refusal


class Profiles(Cog):
    throttle: Throttle
    cabinets: Cabinets
    gate: Gate
    players: Players
    tournaments: Tournaments
    recounts: Recounts
    user_preferences: Preferences[UserPreferences]

    @command("Wins, ratings, rivals, achievements, trophies and the daily streak.")
    @app_commands.describe(player="Whose profile in this server. If left out, yours.")
    async def profile(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        reply = reply_to(interaction)
        private = reply.venue.guest or not await self.gate.may_show_off(reply)
        layout = await self._screen(reply, player.id if player else reply.user, private=private)
        await reply.send(layout, private=private)

    @control("chart")
    async def change_chart(self, reply: Reply, owner: str, player: str) -> None:
        self.throttle.check(reply.user)
        profile = await self.players.profile(reply.venue.guild or EVERYWHERE, int(player))
        if await turns_page(reply, self._charts(profile) if profile else game_items()):
            return
        game, private = game_named(reply.values[0]), is_private_for_tapper(reply, owner)
        await show_to_tapper(reply, owner, await self._screen(reply, int(player), game, private=private))

    @control("achievements")
    async def list_achievements(self, reply: Reply, game: str = "") -> None:
        """Always the tapper's own, from everywhere."""
        if await turns_page(reply, honours.with_achievements()):
            return
        earned = (await self.cabinets.of(None, reply.user, self.today)).earned
        layout = honours.achievements_screen(game_named(game or reply.values[0]), earned)
        await (reply.send(layout) if game else reply.update(layout))

    async def _screen(
        self, reply: Reply, player: int, charted: AnyGame | None = None, *, private: bool
    ) -> Layout:
        if not reply.venue.guild and player != reply.user:
            raise Refusal(tr("Here I can show only your own profile. Ask in a server where you both play."))
        guild = reply.venue.guild or EVERYWHERE
        if await self.recounts.under_way(guild):
            raise Refusal(tr(RECOUNTING))
        profile = await self.players.profile(guild, player)
        if profile is None:
            return await self._without_a_record(reply, player, private=private)
        if profile.unlisted and player != reply.user:
            raise Refusal(
                tr("This server's moderators have taken them off its boards, so they have no profile here.")
            )
        with reply.wording(private=private):
            return await self._with_a_record(reply, player, profile, charted)

    async def _with_a_record(
        self, reply: Reply, player: int, profile: Profile, charted: AnyGame | None
    ) -> Layout:
        guild = reply.venue.guild or EVERYWHERE
        rated = [key for key, standing in profile.games.items() if standing.rated and key in self.catalogue]
        card = await self._card(reply, player, profile.name, wins_text(profile.overall))
        chosen = charted.key if charted else ""
        blocks: list[Block] = [*record(profile, card, in_dm=guild == EVERYWHERE, chosen=chosen)]
        game = charted if chosen in profile.games else self.catalogue[rated[0]] if rated else None
        if game and (history := await self.players.rating_history(guild, player, game.key)):
            blocks.append(chart(game, history))
        if len(items := self._charts(profile, game.key if game else "")) > 1:
            blocks.append(game_menu(control_id("chart", reply.user, player), tr("Chart"), items))
        return await self._for_reader(reply, blocks, game)

    def _charts(self, profile: Profile, chosen: str = "") -> list[Item]:
        """Their rated games, or if the profile cannot list all that they have played, every one."""
        cut = len(profile.games) > GAMES_LISTED
        played = {key for key, standing in profile.games.items() if standing.rated or cut}
        return [item for item in game_items(chosen) if item.value in played]

    async def _without_a_record(self, reply: Reply, player: int, *, private: bool) -> Layout:
        """The daily and casual games count on no board, but may still have earned something."""
        if player != reply.user:
            raise Refusal(
                tr("They haven't finished a game here yet that counts on a board. `/play` starts one.")
            )
        with reply.wording(private=private):
            if card := await self._card(reply, player, shown_name(reply.interaction.user.display_name), ""):
                return await self._for_reader(reply, [card], None)
        if reply.venue.guild:
            raise Refusal(
                tr("You haven't finished a game here yet that counts on a board. `/play` starts one.")
            )
        raise Refusal(tr("You haven't finished a game yet that counts on a board. `/play` starts one."))

    async def _card(self, reply: Reply, player: int, name: str, wins: str) -> Art | None:
        earned = await self.cabinets.of(reply.venue.guild, player, self.today)
        trophies = await self.tournaments.trophies(player, reply.venue.guild)
        return honours.card(name, wins, earned, [Cup(each.place, each.title) for each in trophies])

    async def _for_reader(self, reply: Reply, blocks: list[Block], game: AnyGame | None) -> Layout:
        button = Button(
            tr("My achievements"),
            control_id("achievements", (game or self.catalogue.first).key),
        )
        layout = Layout((*blocks, (button,)), game.theme.accent if game else BRAND)
        text_only = (await self.user_preferences.of(reply.user)).text_only
        return layout.without_pictures() if text_only else layout
