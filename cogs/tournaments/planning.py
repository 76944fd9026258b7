"""`/tournament create` and `/tournament show`."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.gate import Gate
from cogs.delivery.steward import may_schedule
from cogs.kit import permissions
from cogs.kit.choosing import ONLY_SOLITAIRE, Offer
from cogs.kit.cog import Cog, command, control, game_named, reply_to
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from cogs.screens.lobby import CLOCKS
from cogs.screens.tournaments import organiser, personal
from cogs.screens.tournaments.words import FORMATS
from cogs.tournaments.access import managed, manages_events
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences, UserPreferences
from engine.hosting.clock import Clock
from engine.hosting.names import legible
from engine.language.catalogs import later, later_as
from engine.organising.tournaments import opening, times
from engine.organising.tournaments.director import Director
from engine.organising.tournaments.tournament import MAX_ROUNDS, MAX_TITLE, Format, Tournament
from engine.refusals import Refusal

MIXED = "mixed"
GAMES_OR_MIXED = Offer(after=((MIXED, later("A different game each round")),))
IN_A_SERVER = later("Tournaments are held in a server that I've been added to. `/play` works here.")


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
class Planning(
    Cog,
    commands.GroupCog,
    group_name=later_as("command", "tournament"),
    group_description=later("An event that runs itself."),
):
    director: Director
    gate: Gate
    guild_preferences: Preferences[GuildPreferences]
    user_preferences: Preferences[UserPreferences]

    @command("Plan a tournament. I pair the rounds, host the games and keep the score.", games=GAMES_OR_MIXED)
    @app_commands.describe(
        game="What to play",
        rounds="How many Swiss rounds: 3 unless you say. A knockout takes as many as it needs",
        starts='Such as "in 30m" or "friday 8pm". If left out, when you press Start now',
        weekly="Hold it again at the same time every week",
        shape="Swiss rounds, unless you say",
        clock="Live for an evening, or slow over weeks",
        name="What to call it",
    )
    @app_commands.rename(shape="format")
    @app_commands.choices(
        shape=[app_commands.Choice(name=text, value=str(key)) for key, text in FORMATS.items()],
        clock=[
            app_commands.Choice(name=text, value=str(key)) for key, text in CLOCKS.items() if key != Clock.OFF
        ],
    )
    async def create(
        self,
        interaction: discord.Interaction,
        game: str,
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] = 3,
        starts: str | None = None,
        weekly: bool = False,
        shape: str = Format.SWISS.value,
        clock: str = Clock.LIVE.value,
        name: app_commands.Range[str, 1, MAX_TITLE] | None = None,
    ) -> None:
        reply = reply_to(interaction)
        zone = (await self.guild_preferences.of(await self._require_venue(reply))).zone
        if weekly and starts is None:
            raise Refusal(tr("A weekly tournament needs a time. Add one such as `starts: friday 8pm`."))
        moment = None if starts is None else await self._read(starts, zone)
        draft = Tournament(
            name=legible(name or ""),
            venue=reply.venue,
            organiser=reply.user,
            official=manages_events(reply),
            advertised=_may_advertise(reply),
            origin=interaction.id,
            games=self._games(game),
            format=Format(shape),
            length=rounds,
            clock=Clock(clock),
            starts=moment,
            zone=zone,
            weekly=times.local(moment, zone) if weekly and moment else "",
        )
        await self.director.draft(draft)
        await reply.send(
            _preview(reply, draft) if moment else organiser.posted(await self.director.post(draft))
        )

    @control("cup-confirm")
    async def confirm(self, reply: Reply, tournament_id: str) -> None:
        draft = await managed(self.director, reply, tournament_id)
        await self._require_venue(reply)
        await reply.update(organiser.posted(await self.director.post(draft)))

    @control("cup-ask-time")
    async def ask_time(self, reply: Reply, tournament_id: str) -> None:
        await reply.ask(organiser.time_question(tournament_id))

    @control("cup-time")
    async def set_time(self, reply: Reply, tournament_id: str) -> None:
        draft = await managed(self.director, reply, tournament_id)
        moment = await self._read(reply.typed, draft.zone)
        draft = await self.director.change(draft.id, lambda it, now: opening.draft(it, moment, now))
        await reply.update(_preview(reply, draft))

    @command("This server's tournaments, and where you stand.")
    async def show(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        match await self.director.listed(_guild_of(reply)):
            case []:
                raise Refusal(tr("No tournament is planned here. `/tournament create` plans one."))
            case [only]:
                mode = (await self.user_preferences.of(reply.user)).reading_mode
                await reply.send(personal.standings(only, reply.user, mode))
            case several:
                await reply.send(personal.picker(several))

    def _games(self, typed: str) -> list[str]:
        if GAMES_OR_MIXED.meant(typed) != MIXED:
            return [game_named(typed).key]
        if not self.catalogue.social:
            raise Refusal(tr(ONLY_SOLITAIRE))
        return self.catalogue.social[: MAX_ROUNDS + 1]  # The most rounds, and a final.

    async def _read(self, typed: str, zone: str) -> int:
        return await asyncio.to_thread(times.read_time, typed, zone, self.host.uptime.wall())

    async def _require_venue(self, reply: Reply) -> int:
        """Returns the server. A tournament speaks unasked, so answering commands here is not enough."""
        guild, granted = _guild_of(reply), reply.interaction.app_permissions
        await self.gate.seat(reply, reply.venue, opening=True)
        in_thread = isinstance(reply.interaction.channel, discord.Thread)
        if not (
            granted.view_channel
            and (granted.send_messages_in_threads if in_thread else granted.send_messages)
        ):
            raise Refusal(" ".join([tr("I can't post here."), *permissions.fixes(reply.interaction, ())]))
        return guild


def _guild_of(reply: Reply) -> int:
    if reply.venue.guild is None:
        raise Refusal(tr(IN_A_SERVER))
    return reply.venue.guild


def _may_advertise(reply: Reply) -> bool:
    """The bot makes no event for someone who could not make one."""
    return manages_events(reply) or reply.interaction.permissions.create_events


def _preview(reply: Reply, draft: Tournament) -> Layout:
    guild, notes = reply.interaction.guild, []
    if draft.zone == GuildPreferences().zone:
        notes.append(tr("A manager can set the server's time zone in `/settings`, under **Events**."))
    if draft.advertised and guild and not may_schedule(guild):
        notes.append(tr("With **Create Events**, I'd also list it among the server's events."))
    return organiser.preview(draft, notes)
