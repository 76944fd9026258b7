"""Telling a server how its tournament stands. It follows every change, and is safe to repeat."""

import asyncio

from cogs.delivery.bulletins import Bulletins
from cogs.delivery.readers import Readers
from cogs.delivery.steward import Event, Steward
from cogs.kit.cog import Cog
from cogs.screens.links import link_to
from cogs.screens.tournaments import words
from cogs.screens.tournaments.board import board
from cogs.screens.tournaments.calls import Call, calls, second_call
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences, UserPreferences
from db.tournaments import Champion, Tournaments
from engine.hosting.alarm import SLACK
from engine.hosting.clock import MINUTE
from engine.language.speaking import speak
from engine.organising.agenda import Agenda
from engine.organising.tournaments import entries, trophies
from engine.organising.tournaments.director import Director
from engine.organising.tournaments.store import NEWS
from engine.organising.tournaments.timing import Now, timing
from engine.organising.tournaments.tournament import Stage, Tournament
from engine.refusals import Stale


class News(Cog):
    agenda: Agenda
    bulletins: Bulletins
    director: Director
    readers: Readers
    steward: Steward
    tournaments: Tournaments
    guild_preferences: Preferences[GuildPreferences]
    user_preferences: Preferences[UserPreferences]

    def __init__(self, bot: object) -> None:
        super().__init__(bot)
        self.agenda.keepers[NEWS] = self._tell

    async def _tell(self, tournament_id: int) -> float | None:
        tournament = await self.tournaments.load(tournament_id)
        if tournament is None or tournament.stage is Stage.DRAFT:
            return None
        speak(await self.readers.in_server(tournament.venue.guild or 0))
        # A restored database can give a number out again, but not with the same origin.
        key, channel = f"tournament:{tournament.id}:{tournament.origin}", tournament.venue.channel
        message = await self.bulletins.show(key, channel, board(tournament))
        mornings = [at for call in calls(tournament) for at in await self._call(tournament, key, call)]
        await self._advertise(tournament, message)
        await self._crown(tournament)
        await asyncio.sleep(self.director.pace)  # So that a rush of entries becomes few edits.
        return min(mornings, default=None)

    async def _call(self, tournament: Tournament, key: str, call: Call) -> list[float]:
        """Returns when each of those whom it is still to reach wakes up.

        Only a slow tournament heeds quiet hours: whoever enters a live one has chosen to be up for it.
        """
        now, channel = self.host.uptime.wall(), tournament.venue.channel
        due = call.since or now
        waking = {
            user: chosen.hours.waking(due) if tournament.slow else due
            for user in call.people
            if (chosen := await self.user_preferences.of(user)).reminders
        }
        awake = [user for user, at in waking.items() if at == due]
        await self.bulletins.announce(f"{key}:{call.key}", channel, call.layout, awake)
        asleep = {user: at for user, at in waking.items() if at > due and call.since}
        for second in (
            second_call(tournament, call, user) for user, at in asleep.items() if at <= now + SLACK
        ):
            await self.bulletins.announce(f"{key}:{second.key}", channel, second.layout, second.people)
        return [at for at in asleep.values() if at > now + SLACK]

    async def _advertise(self, tournament: Tournament, message: int | None) -> None:
        """Its Scheduled Event goes when it is over, or has started ahead of its time."""
        guild, starts, event = tournament.venue.guild or 0, tournament.starts or 0, tournament.event
        if event and (not tournament.open or (tournament.hurried and tournament.rounds)):
            await self.steward.unschedule(guild, event)
            await self._note_event(tournament, 0)
        elif event is None and tournament.advertised and message and tournament.open:
            if starts > self.host.uptime.wall() + MINUTE and not tournament.rounds:
                link = link_to(guild, tournament.venue.channel, message)
                about = "\n".join([words.plan(tournament), tr("Press **Join** at {link}", link=link)])
                ends = starts + tournament.length * timing(tournament).shortest_round
                event = await self.steward.schedule(guild, Event(tournament.title, about, link, starts, ends))
            await self._note_event(tournament, event or 0)

    async def _note_event(self, tournament: Tournament, event: int) -> None:
        def note(current: Tournament, _: Now) -> None:
            entries.require_open(current)
            current.event = event

        try:
            await self.director.change(tournament.id, note)
        except Stale:
            if event:  # It was cancelled while its event was being made.
                await self.steward.unschedule(tournament.venue.guild or 0, event)

    async def _crown(self, tournament: Tournament) -> None:
        guild, user = tournament.venue.guild or 0, trophies.champion(tournament)
        role = (await self.guild_preferences.of(guild)).champion_role
        if not (user and role):
            return
        new, old = Champion(tournament.id, user, role), await self.tournaments.champion(guild)
        if new != old and await self.steward.give_role(guild, user, role, tr("Won a tournament")):
            if old and (old.user, old.role) != (user, role):
                await self.steward.take_role(guild, old.user, old.role, tr("There is a new champion"))
            await self.tournaments.crown(guild, new)
