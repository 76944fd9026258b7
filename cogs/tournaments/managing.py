"""What a tournament's organiser can do, though it needs none of it."""

from collections.abc import Callable
from contextlib import suppress

import discord

from cogs.delivery.gate import REMOVED
from cogs.kit.choosing import turns_page
from cogs.kit.cog import Cog, control, game_items, game_named
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from cogs.screens.tournaments import organiser, words
from cogs.tournaments.access import managed
from engine.language.catalogs import later
from engine.organising.tournaments import ending, entries, opening, rounds, weekly
from engine.organising.tournaments.director import Director
from engine.organising.tournaments.timing import Now
from engine.organising.tournaments.tournament import Tournament
from engine.refusals import Refusal


class Managing(Cog):
    director: Director

    @control("cup-start")
    async def start_now(self, reply: Reply, tournament_id: str) -> None:
        tournament = await managed(self.director, reply, tournament_id)
        try:
            tournament = await self.director.change(
                tournament.id, lambda it, now: opening.start_now(it, reply.user, now)
            )
        except opening.TooFew as shortage:
            await reply.send(organiser.short_of_entrants(tournament, str(shortage)))
        else:
            await reply.send(organiser.starting(tournament, self.director.now()))

    @control("cup-fill")
    async def fill_and_start(self, reply: Reply, tournament_id: str) -> None:
        def change(tournament: Tournament, now: Now) -> None:
            entries.make_up_numbers(tournament)
            opening.start_now(tournament, reply.user, now)

        tournament = await self._change(reply, tournament_id, change)
        await reply.update(organiser.starting(tournament, self.director.now()))

    @control("cup-manage")
    async def open_controls(self, reply: Reply, tournament_id: str) -> None:
        await reply.send(organiser.controls(await managed(self.director, reply, tournament_id)))

    @control("cup-controls")
    async def back(self, reply: Reply, tournament_id: str) -> None:
        await reply.update(organiser.controls(await managed(self.director, reply, tournament_id)))

    @control("cup-computers")
    async def set_computers(self, reply: Reply, tournament_id: str) -> None:
        await self._set(reply, tournament_id, lambda it, _: entries.set_computers(it, int(reply.values[0])))

    @control("cup-pause")
    async def pause(self, reply: Reply, tournament_id: str) -> None:
        await self._set(reply, tournament_id, rounds.pause)

    @control("cup-resume")
    async def resume(self, reply: Reply, tournament_id: str) -> None:
        await self._set(reply, tournament_id, rounds.resume)

    @control("cup-once")
    async def stop_repeating(self, reply: Reply, tournament_id: str) -> None:
        await self._set(reply, tournament_id, lambda it, _: weekly.stop(it))

    @control("cup-games")
    async def open_games(self, reply: Reply, tournament_id: str) -> None:
        await reply.update(organiser.games(await managed(self.director, reply, tournament_id)))

    @control("cup-game")
    async def set_game(self, reply: Reply, tournament_id: str, number: str) -> None:
        if await turns_page(reply, game_items()):
            return
        game = game_named(reply.values[0])
        tournament = await self._change(
            reply, tournament_id, lambda it, _: opening.set_game(it, int(number), game)
        )
        await reply.update(organiser.games(tournament))

    @control("cup-remove")
    async def ask_to_remove(self, reply: Reply, tournament_id: str) -> None:
        tournament = await managed(self.director, reply, tournament_id)
        entrant = entries.removable(tournament, int(reply.values[0]))
        await reply.update(organiser.removal_question(tournament, entrant))

    @control("cup-removed")
    async def remove(self, reply: Reply, tournament_id: str, user: str) -> None:
        await self._set(reply, tournament_id, lambda it, _: entries.remove(it, int(user)))

    @control("cup-cancel")
    async def ask_to_cancel(self, reply: Reply, tournament_id: str) -> None:
        await reply.update(organiser.cancel_question(await managed(self.director, reply, tournament_id)))

    @control("cup-cancelled")
    async def cancel(self, reply: Reply, tournament_id: str) -> None:
        why = later("It was cancelled.")
        tournament = await self._change(reply, tournament_id, lambda it, now: ending.call_off(it, why, now))
        await reply.update(Layout((words.state(tournament),)))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(guild.id, None, REMOVED)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(channel.guild.id, channel.id, later("Its channel was deleted."))

    @Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(thread.guild_id, thread.thread_id, later("Its thread was deleted."))

    async def _abandon(self, guild: int, channel: int | None, why: str) -> None:
        def change(tournament: Tournament, now: Now) -> None:
            weekly.stop(tournament)
            ending.call_off(tournament, why, now)

        for tournament in await self.director.listed(guild):
            if channel in (None, tournament.venue.channel):
                with suppress(Refusal):
                    await self.director.change(tournament.id, change)

    async def _change(
        self, reply: Reply, tournament_id: str, change: Callable[[Tournament, Now], None]
    ) -> Tournament:
        return await self.director.change((await managed(self.director, reply, tournament_id)).id, change)

    async def _set(self, reply: Reply, tournament_id: str, change: Callable[[Tournament, Now], None]) -> None:
        await reply.update(organiser.controls(await self._change(reply, tournament_id, change)))
