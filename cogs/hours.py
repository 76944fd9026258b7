"""A person's time zone, quiet hours and time away."""

from contextlib import suppress
from typing import Any

from msgspec import structs

from cogs.kit.cog import Cog, control
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens.hours import OFF, hours_page, zone_question
from db.preferences import Preferences, UserPreferences
from engine.hosting.host import Gone
from engine.hosting.hours import LONGEST_QUIET, come_home, go_away
from engine.zones import read_zone

USUAL_QUIET = 9


class OwnHours(Cog):
    throttle: Throttle
    user_preferences: Preferences[UserPreferences]

    @control("hours")
    async def show(self, reply: Reply) -> None:
        mine = await self.user_preferences.of(reply.user)
        await reply.update(hours_page(mine.hours, mine.absences, self.host.uptime.wall()))

    @control("zone")
    async def ask_zone(self, reply: Reply) -> None:
        await reply.ask(zone_question())

    @control("zone-typed")
    async def set_zone(self, reply: Reply) -> None:
        await self._change(reply, zone=read_zone(reply.typed))

    @control("quiet-from")
    async def set_quiet_from(self, reply: Reply) -> None:
        if reply.values == [OFF]:
            await self._change(reply, quiet_for=0)
        else:
            length = (await self.user_preferences.of(reply.user)).hours.quiet_for or USUAL_QUIET
            await self._change(reply, quiet_from=int(reply.values[0]) % 24, quiet_for=length)

    @control("quiet-for")
    async def set_quiet_for(self, reply: Reply) -> None:
        await self._change(reply, quiet_for=min(int(reply.values[0]), LONGEST_QUIET))

    @control("away")
    async def go_away(self, reply: Reply) -> None:
        mine = await self.user_preferences.of(reply.user)
        hours, absences = go_away(mine.hours, mine.absences, int(reply.values[0]), self.host.uptime.wall())
        await self._store(reply, hours=hours, absences=absences)

    @control("home")
    async def come_home(self, reply: Reply) -> None:
        mine = await self.user_preferences.of(reply.user)
        hours, absences = come_home(mine.hours, mine.absences, self.host.uptime.wall())
        await self._store(reply, hours=hours, absences=absences)

    async def _change(self, reply: Reply, **changes: Any) -> None:
        hours = (await self.user_preferences.of(reply.user)).hours
        await self._store(reply, hours=structs.replace(hours, **changes))

    async def _store(self, reply: Reply, **changes: Any) -> None:
        """Any change to a table makes it look up its people's hours, so one that changes nothing will do."""
        self.throttle.check(reply.user)
        await self.user_preferences.update(reply.user, **changes)
        for table in await self.host.tables(user=reply.user):
            with suppress(Gone):
                await self.host.act(table.id, lambda _: None)
        await self.show(reply)
