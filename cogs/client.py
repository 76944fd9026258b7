"""The bot: what its cogs share, and the one door through which every interaction comes in."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.bulletins import Bulletins
from cogs.delivery.courier import Courier
from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.delivery.guilds import Guilds
from cogs.delivery.herald import Herald
from cogs.delivery.limits import Allowance, RateLimits
from cogs.delivery.logbook import Logbook
from cogs.delivery.readers import Readers
from cogs.delivery.steward import Steward
from cogs.delivery.tickets import Tickets
from cogs.delivery.usher import Usher
from cogs.finder import Finder
from cogs.kit import internals
from cogs.kit.cog import Cog, Handler, reply_to
from cogs.kit.painter import Painter
from cogs.kit.registration import register
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.typed.focus import Focus
from cogs.words import tr
from db.agenda import Appointments
from db.attention import Attentions
from db.boards import Boards
from db.bulletins import Postings
from db.conduct import Conduct
from db.daily import Tries
from db.database import Database
from db.history import Games
from db.honours import Cabinets
from db.invitations import Contacts
from db.messages import Messages
from db.moderation import Files
from db.news import Archive
from db.preferences import GuildPreferences, Preferences, UserPreferences
from db.privacy import PersonalData
from db.profiles import Players
from db.rebuild import split_boards
from db.recount import APPOINTMENT as RECOUNT
from db.recount import Recounts
from db.sanctions import Sanctions
from db.seeks import Seeks
from db.tables import Tables
from db.tournaments import Tournaments
from engine.catalogue.hosted import adopt, hosting
from engine.hosting.host import Host
from engine.organising.agenda import Agenda
from engine.organising.codes import Codes
from engine.organising.invitations import Invitations
from engine.organising.matchmaker import Matchmaker
from engine.organising.queue import Queue
from engine.organising.tournaments.director import Director
from engine.refusals import Refusal, Stale
from engine.tasks import Tasks

log = logging.getLogger(__name__)

LONGEST_RATE_LIMIT = 30.0


def now() -> float:
    """Unix time, read from discord.py so that a simulated Discord can move it."""
    return discord.utils.utcnow().timestamp()


class Facedown(commands.AutoShardedBot):
    """Its attributes are the services that a `Cog` can ask for."""

    delivery_kind = Delivery

    def __init__(
        self,
        database: Database,
        host: Host,
        cogs: Sequence[Callable[["Facedown"], Cog]],
        *,
        pace: float,
        painters: int,
        shards: int | None,
        privacy_url: str = "",
        allowance: Allowance | None = None,
    ) -> None:
        self.limits = RateLimits(allowance)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Commands,
            intents=discord.Intents(guilds=True, dm_messages=True, moderation=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            http_trace=self.limits.trace,
            shard_count=shards,
        )
        self.database = database
        self.host = host
        self.privacy_url = privacy_url
        self.user_preferences = Preferences(database, "user_preferences", UserPreferences)
        self.guild_preferences = Preferences(database, "guild_preferences", GuildPreferences)
        self.store, self.boards, self.players = Tables(database), Boards(database), Players(database)
        self.games, self.tries, self.personal_data = Games(database), Tries(database), PersonalData(database)
        self.sanctions, self.files, self.recounts = Sanctions(database), Files(database), Recounts(database)
        self.cabinets, self.archive = Cabinets(database), Archive(database)
        self.painter = Painter(painters)
        courier = Courier(self, self.painter, self.user_preferences, host.uptime.steady, self.limits)
        self.directory = courier.directory
        self.readers = Readers(self.user_preferences, self.guild_preferences)
        self.directory.language_at = self.readers.at
        self.delivery = self.delivery_kind(host, courier, Messages(database), pace)
        guilds = Guilds(self, courier, host.peers)
        self.gate = Gate(guilds, host, courier, self.guild_preferences, self.sanctions)
        self.bulletins = Bulletins(self, courier, Postings(database), host)
        self.logbook = Logbook(courier, self.guild_preferences, self.readers)
        self.agenda = Agenda(Appointments(database), host.uptime, host.peers)
        self.tournaments, self.steward = Tournaments(database), Steward(self, courier, guilds)
        self.director = Director(host, self.tournaments, self.agenda, self.sanctions.bars, pace)
        self.contacts = Contacts(database)
        self.conduct = Conduct(database)
        self.finder = Finder(host, self.gate.sight, self.store, self.games, self.contacts)
        self.invitations = Invitations(host, self.contacts)
        self.codes = Codes(host, self.contacts)
        self.seeks = Seeks(database)
        self.usher = Usher(guilds, self.gate, self.guild_preferences, self.readers)
        self.tickets = Tickets(courier, self.seeks, self.guild_preferences, self.readers, host)
        self.queue = Queue(host, self.agenda, self.seeks, self.conduct, self.tickets)
        self.matchmaker = Matchmaker(host, self.agenda, self.seeks, self.usher)
        self.focus = Focus(host, Attentions(database), self.delivery.tasks)
        self.throttle = Throttle(host.uptime.steady)
        self.controls: dict[str, Handler] = {}
        self._cogs = cogs
        self._in_hand = Tasks()
        self._stopping: asyncio.Task[None] | None = None
        self.agenda.keepers[RECOUNT] = self.recounts.keep
        self.delivery.on_answer.append(self.focus.note)
        herald = Herald(host, self.delivery, Messages(database), self.agenda)
        self.delivery.after_refresh.append(herald.follow)
        host.hours_of = self.directory.hours_of
        host.on_change.append(self.delivery.changed)
        host.uptime.on_running.append(self.delivery.catch_up)

    async def setup_hook(self) -> None:
        with hosting(self.host.catalogue):
            await self._set_up()

    def dispatch(self, event: str, /, *arguments: Any, **options: Any) -> None:
        """Every listener, and all that it starts, has this bot's games."""
        with hosting(self.host.catalogue):
            super().dispatch(event, *arguments, **options)

    async def _set_up(self) -> None:
        internals.skim_events(self)  # After any relay is in place, which then has less to pass on.
        self.painter.warm_up()
        await self.database.open()
        await self.database.write(split_boards)
        await self.start_host()
        for make in self._cogs:
            await self.add_cog(make(self))
        await register(self.tree)
        await self.painter.warm()

    async def start_host(self) -> None:
        await self.host.start()
        for table in await self.store.without(self.host.catalogue):
            await self.host.keep_waiting(table)
        await self.director.review_games(await self.tournaments.all_listed())

    async def close(self) -> None:
        """Finish the moves in hand and show them, then disconnect."""
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)

    def take_in_hand(self) -> None:
        """Have a shutdown wait for the current task, or refuse if one has begun."""
        if self._stopping:
            raise Refusal(tr("I'm restarting, so that changed nothing. Please try again in a moment."))
        task = asyncio.current_task()
        assert task is not None
        self._in_hand.watch(task)

    def count_shards(self) -> int:
        """Known only once Discord has been asked, if it was left to recommend a number."""
        return self.shard_count

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        """Route a tap by its id alone, so that a button works for ever and no view has to be kept."""
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Any = interaction.data
        verb, *arguments = data["custom_id"].split(":", 3)
        reply = Reply(interaction, self.painter)
        try:
            await self.readers.greet(interaction, reply)
            self.take_in_hand()
            if verb not in self.controls:
                raise Stale(tr("That button no longer does anything. `/help` shows what does."))
            if getattr(self.controls[verb], "at_table", False):
                await self.gate.admit(reply, int(arguments[0]))
                await self.delivery.renew(reply, int(arguments[0]))
            await self.controls[verb](reply, *arguments)
        except Exception as error:
            await reply.fail(error)

    async def _stop(self) -> None:
        adopt(self.host.catalogue)
        await self._in_hand.finish()
        if self.database.is_open:
            await self.agenda.close()
            await self.host.close()
            await self.delivery.close()
        await super().close()
        self.painter.close()
        await self.database.close()


class Commands(app_commands.CommandTree[Facedown]):
    """Gives each slash command its `Reply`, and answers for any that fails."""

    async def interaction_check(self, interaction: discord.Interaction[Facedown], /) -> bool:
        adopt(self.client.host.catalogue)
        if interaction.type is discord.InteractionType.autocomplete:
            await self.client.readers.greet(interaction)
            return True
        bot, command = self.client, interaction.command
        reply = interaction.extras["reply"] = Reply(interaction, bot.painter)
        await bot.readers.greet(interaction, reply)
        try:
            bot.take_in_hand()
            if not (command and command.extras.get("move")):
                bot.throttle.check(reply.user)
        except Refusal as refusal:
            await reply.fail(refusal)
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction[Facedown], error: app_commands.AppCommandError, /
    ) -> None:
        if "reply" in interaction.extras:
            await reply_to(interaction).fail(getattr(error, "original", error))
