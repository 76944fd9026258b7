"""`/profile`."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import discord
from discord import app_commands

from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, command, control, game_items, game_named, reply_to
from cogs.kit.layout import BRAND, Art, Block, Layout, Select, control_id
from cogs.kit.names import escaped
from cogs.kit.reply import Reply
from cogs.kit.shared import show_to_tapper
from cogs.kit.throttle import Throttle
from cogs.screens.boards import PROVISIONAL, RECOUNTING, rating_text, wins_text
from db.boards import EVERYWHERE, Standing, variant_key
from db.preferences import Preferences, UserPreferences
from db.profiles import Players, Point, Profile, Rival
from db.recount import Recounts
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.rating_chart import RatingChart
from engine.ratings import START, is_provisional
from engine.refusals import Refusal
from engine.wording import count, ordinal


class Profiles(Cog):
    throttle: Throttle
    gate: Gate
    players: Players
    recounts: Recounts
    user_preferences: Preferences[UserPreferences]

    @command("Games, wins, streaks, rivals and a chart of ratings.")
    @app_commands.describe(player="Whose profile in this server. If left out, yours.")
    async def profile(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        reply = reply_to(interaction)
        layout = await self._screen(reply, player.id if player else reply.user)
        await reply.send(layout, private=not await self.gate.may_show_off(reply))

    @control("chart")
    async def change_chart(self, reply: Reply, owner: str, player: str) -> None:
        self.throttle.check(reply.user)
        await show_to_tapper(
            reply, owner, await self._screen(reply, int(player), game_named(reply.values[0]))
        )

    async def _screen(self, reply: Reply, player: int, charted: AnyGame | None = None) -> Layout:
        if reply.in_dm and player != reply.user:
            raise Refusal("Here I can show only your own profile. Ask in a server where you both play.")
        guild = reply.interaction.guild_id or EVERYWHERE
        if await self.recounts.under_way(guild):
            raise Refusal(RECOUNTING)
        profile = await self.players.profile(guild, player)
        if profile is None:
            whose = "You haven't" if player == reply.user else "They haven't"
            where = "" if reply.in_dm else " here"
            raise Refusal(f"{whose} finished a game{where} yet that counts on a board. `/play` starts one.")
        if profile.unlisted and player != reply.user:
            raise Refusal(
                "This server's moderators have taken them off its boards, so they have no profile here."
            )
        rated = [key for key, standing in profile.games.items() if standing.rated and key in GAMES]
        blocks: list[Block] = [*_record(profile, in_dm=reply.in_dm)]
        if not rated:
            return Layout(tuple(blocks), BRAND)
        game = charted if charted and charted.key in rated else GAMES[rated[0]]
        if history := await self.players.rating_history(guild, player, game.key):
            blocks.append(_chart(game, history))
        if len(rated) > 1:
            items = tuple(item for item in game_items(game.key) if item.value in rated)
            blocks.append(Select(control_id("chart", reply.user, player), "Chart", items))
        layout = Layout(tuple(blocks), game.theme.accent)
        text_only = (await self.user_preferences.of(reply.user)).text_only
        return layout.without_pictures() if text_only else layout


def _record(profile: Profile, *, in_dm: bool) -> Iterator[str]:
    overall = profile.overall
    yield f"### {escaped(profile.name)}"
    yield "-# From our DM and every server" if in_dm else "-# In this server"
    yield f"**{wins_text(overall)}** ({overall.wins / overall.games:.0%})"
    if overall.best_streak:
        yield f"🔥 Winning streak **{overall.streak}** · longest **{overall.best_streak}**"
    for key in profile.games:
        if key in GAMES:
            yield from _game_lines(GAMES[key], profile)
    if profile.rivals:
        yield "\n**Head to head**"
        yield from map(_rival_line, profile.rivals)
    if any(standing.rated and is_provisional(standing.rated) for standing in profile.games.values()):
        yield f"-# {PROVISIONAL}"


def _game_lines(game: AnyGame, profile: Profile) -> Iterator[str]:
    standing, rank = profile.games[game.key], profile.ranks.get(game.key)
    yield f"\n{game.emoji} **{game.title}**"
    if standing.rated:
        yield f"Rating **{rating_text(standing)}**" + (f" · {ordinal(rank)} here" if rank else "")
    if not game.variants:
        yield _figures(game, standing)
    for variant in game.variants:
        if played := profile.variants.get(variant_key(game.key, variant)):
            yield f"{variant.capitalize()}: {_figures(game, played)}"


def _figures(game: AnyGame, standing: Standing) -> str:
    best = "" if standing.best is None else f" · best {count(standing.best, game.unit)}"
    return wins_text(standing) + best


def _rival_line(rival: Rival) -> str:
    tied = f" · {rival.tied} tied" if rival.tied else ""
    return f"**{rival.ahead}–{rival.behind}** against {escaped(rival.name)}{tied}"


def _chart(game: AnyGame, history: Sequence[Point]) -> Art:
    ratings = [point.rating for point in history]
    if history[0].number == 1:
        ratings.insert(0, START)
    first, last = (datetime.fromtimestamp(point.at, UTC) for point in (history[0], history[-1]))
    scene = RatingChart(game.key, tuple(ratings), f"{first.day} {first:%b %Y}", f"{last.day} {last:%b %Y}")
    summary = (
        f"{game.title} rating over {count(len(ratings) - 1, 'game')}: "
        f"from {ratings[0]} to {ratings[-1]}, with a peak of {max(ratings)}."
    )
    return Art(scene, summary, instead=f"\n📈 {summary}")
