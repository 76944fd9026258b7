"""A reminder, for those who ask, late on a day that would end their daily streak."""

from contextlib import suppress
from secrets import token_hex

from cogs.daily import GAME
from cogs.delivery.delivery import Delivery
from cogs.delivery.readers import Readers
from cogs.kit.cog import Cog, control
from cogs.kit.layout import Layout
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.screens.daily import reminder_button, reminder_screen
from cogs.words import tr
from db.daily import REMINDER, Tries
from db.preferences import Preferences, UserPreferences
from engine import daily
from engine.hosting.clock import DAY, HOUR
from engine.hosting.hours import Hours
from engine.language.speaking import speaking
from engine.organising.agenda import Agenda

NOTICE = 4 * HOUR


class Streaks(Cog):
    agenda: Agenda
    delivery: Delivery
    readers: Readers
    tries: Tries
    user_preferences: Preferences[UserPreferences]

    async def cog_load(self) -> None:
        self.agenda.keepers[REMINDER] = self._remind

    @control("streak")
    async def choose(self, reply: Reply, wanted: str) -> None:
        on = wanted == "on"
        await self.user_preferences.update(reply.user, streak_reminder=on)
        await self.agenda.put(REMINDER, reply.user, self.host.uptime.wall())
        promise = tr("I'll DM you four hours before a streak would end, or before your quiet hours.")
        await reply.send(Layout((promise if on else tr("No more streak reminders."), (reminder_button(on),))))

    async def _remind(self, user: int) -> float | None:
        """It is noted before it is sent, since one too few is better than one too many."""
        chosen, now = await self.user_preferences.of(user), self.host.uptime.wall()
        if not chosen.streak_reminder:
            return None
        today = daily.day_of(now)
        if now < (due := _due(chosen.hours, daily.end_of(today))):
            return due
        streak = await self.tries.at_stake(user, today) if GAME.key in self.catalogue else 0
        if streak and chosen.streak_reminded != today and chosen.hours.reachable(now) == now:
            courier = self.delivery.courier
            await courier.give_way_briefly()
            await self.user_preferences.update(user, streak_reminded=today)
            with suppress(*UNDELIVERED), speaking(await self.readers.of(user)):
                await courier.post(
                    await courier.dm_channel(user), reminder_screen(streak, today), token_hex(12)
                )
        return _due(chosen.hours, daily.end_of(today) + DAY)


def _due(hours: Hours, midnight: int) -> int:
    """The last hour that is waking from its start to its end, and leaves enough notice."""
    return next(at for at in range(midnight - NOTICE, 0, -HOUR) if hours.waking(at, HOUR - 1) == at)
