"""`/leaderboard`."""

import discord
from discord import app_commands

from cogs.delivery.gate import Gate
from cogs.kit.choosing import Offer, turns_page
from cogs.kit.cog import Cog, command, control, game_items, game_named, reply_to
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from cogs.kit.shared import is_private_for_tapper, show_to_tapper
from cogs.kit.throttle import Throttle
from cogs.screens.boards import ALL, MEASURES, RECOUNTING, Selection, board_screen, measures
from cogs.words import tr
from db.boards import (
    ALL_GAMES,
    ALL_TIME,
    EVERYWHERE,
    Board,
    Boards,
    Measure,
    season_at,
    season_before,
    variant_key,
)
from db.recount import Recounts
from db.sanctions import Sanctions
from engine.language.catalogs import later
from engine.refusals import Refusal

GAMES_OR_ALL = Offer(before=((ALL, later("All games")),))
SEASONS = {ALL: later("All time"), "this": later("This month"), "last": later("Last month")}


class Leaderboards(Cog):
    throttle: Throttle
    boards: Boards
    gate: Gate
    recounts: Recounts
    sanctions: Sanctions

    @command("Who is on top, by rating, wins or best score.", games=GAMES_OR_ALL)
    @app_commands.describe(
        game="Which game. If left out, the one just finished.",
        season="All time, unless you choose. Earlier months are in the board's menu.",
        by="What to rank by",
    )
    @app_commands.choices(
        season=[app_commands.Choice(name=name, value=value) for value, name in SEASONS.items()],
        by=[app_commands.Choice(name=name.capitalize(), value=str(by)) for by, name in MEASURES.items()],
    )
    async def leaderboard(
        self, interaction: discord.Interaction, game: str | None = None, season: str = ALL, by: str = "rating"
    ) -> None:
        reply, now = reply_to(interaction), self.host.uptime.wall()
        if game is None:
            latest = await self.boards.latest_game(reply.venue.guild or EVERYWHERE, reply.user, now)
            game = latest if latest in self.catalogue else ALL
        elif (game := GAMES_OR_ALL.meant(game)) != ALL:
            game = game_named(game).key
        month = season_at(now)
        period = {"this": month, "last": season_before(month)}.get(season, ALL_TIME)
        shown = Selection(_game_key(game), period, Measure(by))
        private = reply.venue.guest or not await self.gate.allows_here(reply)
        await reply.send(await self._screen(reply, shown, private=private), private=private)

    @control("board")
    async def change(self, reply: Reply, owner: str, selection: str, what: str) -> None:
        if await turns_page(reply, game_items()):
            return
        self.throttle.check(reply.user)
        shown = _changed(Selection.parse(selection), what, *reply.values)
        layout = await self._screen(reply, shown, private=is_private_for_tapper(reply, owner))
        await show_to_tapper(reply, owner, layout)

    async def _screen(self, reply: Reply, shown: Selection, *, private: bool) -> Layout:
        """Always for whoever is acting, and where: neither is ever taken from a control's id."""
        game = self.catalogue.get(shown.game)
        orders = measures(game)
        by = shown.by if shown.by in orders else orders[0]
        guild = EVERYWHERE if shown.worldwide else reply.venue.guild or EVERYWHERE
        if await self.recounts.under_way(guild):
            raise Refusal(tr(RECOUNTING))
        variant = shown.variant
        if not (game and game.variants) or by is Measure.RATING:
            variant = ""
        elif variant not in game.variants:
            variant = await self.boards.latest_variant(guild, reply.user, game.key)
        board = Board(guild, variant_key(shown.game, variant), shown.season)
        if not reply.venue.guild and not shown.worldwide:
            page = await self.boards.alone(board, reply.user)
        else:
            page = await self.boards.page(board, by, shown.page, reply.user)
        seasons = await self.boards.seasons(guild, reply.user)
        seasons.append(season_at(self.host.uptime.wall()))
        shown = shown._replace(by=by, page=page.number, variant=variant)
        unlisted = await self.sanctions.unlists(guild, reply.user)
        with reply.wording(private=private):
            return board_screen(
                shown, page, seasons, reply.user, in_dm=not reply.venue.guild, unlisted=unlisted
            )


def _changed(shown: Selection, what: str, choice: str = "") -> Selection:
    first_page = shown._replace(page=0)
    match what:
        case "game":
            return first_page._replace(game=_game_key(choice), variant="")
        case "season":
            return first_page._replace(season=ALL_TIME if choice == ALL else choice)
        case "by":
            return first_page._replace(by=Measure(choice))
        case "variant" if choice == ALL:
            return first_page._replace(by=Measure.RATING)
        case "variant":
            return first_page._replace(
                variant=choice, by=Measure.WINS if shown.by is Measure.RATING else shown.by
            )
        case "scope":
            return first_page._replace(worldwide=not shown.worldwide)
    return shown._replace(page=shown.page + (1 if what == "next" else -1))


def _game_key(choice: str) -> str:
    return ALL_GAMES if choice == ALL else choice
