"""`/privacy`: the global board, exporting and deleting one's data, and resetting a server's boards."""

import asyncio
import gzip
import logging
from contextlib import suppress

import discord
from discord import ButtonStyle

from cogs.delivery.logbook import Logbook
from cogs.delivery.tickets import Tickets
from cogs.kit.cog import Cog, command, control, reply_to
from cogs.kit.layout import Attachment, Block, Button, Layout, Select, control_id, worded
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens.notices import policy_link
from cogs.typed.focus import Focus
from cogs.words import tr
from db.preferences import Preferences, UserPreferences
from db.privacy import PersonalData
from engine.hosting.host import Gone
from engine.language.catalogs import later
from engine.organising.agenda import Agenda
from engine.organising.queue import Queue
from engine.refusals import Refusal, Stale

log = logging.getLogger(__name__)

LARGEST_PLAIN_EXPORT = 8_000_000
"""Discord takes 10 MiB."""
STORED = later(
    "### Your data\n"
    "I keep your Discord id, the name that you play under, your settings, and your games with their moves."
    " I can't read what you write in a server.\n"
    "A server's boards show only the games played there. The global board counts all of yours,"
    " under the name that you last played with, and lists you only if you choose."
)
LISTINGS = {"off": later("leave me off it"), "on": later("list me")}
# To translators: "Former player" is a stored name, which is the same in every language.
DELETING = later(
    "### Delete your data?\n"
    "You'll leave every table that you are at. Your ratings, records, streaks and settings go for good,"
    " in every server.\n"
    'Games against other people stay in their histories, with you as "Former player".'
    " Messages already sent stay in Discord."
)
RESETTING = later(
    "### Reset this server's boards?\n"
    "Every rating, season, streak and head-to-head record here starts again, for everyone."
    " This can't be undone.\n"
    "People keep their `/history` and their place on the global board."
)


class Privacy(Cog):
    privacy_url: str
    agenda: Agenda
    focus: Focus
    logbook: Logbook
    queue: Queue
    throttle: Throttle
    tickets: Tickets
    personal_data: PersonalData
    user_preferences: Preferences[UserPreferences]

    @command("Export or delete your data, or join the global board.")
    async def privacy(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        await reply.send(await self._screen(reply))

    @control("privacy")
    async def cancel(self, reply: Reply) -> None:
        await reply.update(await self._screen(reply))

    @control("listing")
    async def set_listing(self, reply: Reply) -> None:
        await self.personal_data.opt(reply.user, listed=reply.values == ["on"])
        await reply.update(await self._screen(reply))

    @control("export")
    async def export(self, reply: Reply) -> None:
        self.throttle.check(reply.user)
        if not reply.can_attach:
            raise Refusal(tr("I can't attach files in this channel. Use `/privacy` in our DM."))
        data = await self.personal_data.export(reply.user)
        file = Attachment("facedown-data.json", data)
        if len(data) > LARGEST_PLAIN_EXPORT:
            file = Attachment(f"{file.name}.gz", await asyncio.to_thread(gzip.compress, data))
        await reply.send(
            Layout(
                (
                    tr("Here is your data, with your games' moves. Games in progress are left out."),
                    file,
                )
            )
        )

    @control("erase")
    async def ask_to_erase(self, reply: Reply) -> None:
        await reply.update(_confirmation(tr(DELETING), tr("Delete everything"), "erase-confirmed"))

    @control("erase-confirmed")
    async def erase(self, reply: Reply) -> None:
        """Safe to repeat, so one that fails half way is finished by tapping again."""
        self.throttle.check(reply.user)
        user = reply.user
        with suppress(Stale):  # They are not in the queue.
            async with self.queue.turn(user):
                await self.tickets.close(await self.queue.leave(user))
        tables = await self.personal_data.tables_naming(user)
        for table in filter(tables.get, tables):
            with suppress(Stale, Gone):  # It has closed since, so it is erased with the rest.
                await self.host.forget(table, user)
        await self.personal_data.erase(user, tables)
        self.agenda.ring()  # Their tournaments still show their name.
        await self.user_preferences.forget(user)
        await self.focus.forget(user)
        self.host.waiting.people.pop(user, None)
        await reply.update(Layout((tr("Your data is deleted. If you play again, you'll start afresh."),)))

    @control("reset")
    async def ask_to_reset(self, reply: Reply) -> None:
        _require_administrator(reply)
        await reply.update(_confirmation(tr(RESETTING), tr("Reset the boards"), "reset-confirmed"))

    @control("reset-confirmed")
    async def reset(self, reply: Reply) -> None:
        self.throttle.check(reply.user)
        guild = _require_administrator(reply)
        await self.personal_data.reset_boards(guild)
        log.info("server %d: its boards were reset", guild)
        warning = await self.logbook.write(
            guild, lambda: tr("{moderator} reset this server's boards.", moderator=f"<@{reply.user}>")
        )
        await reply.update(
            Layout((tr("This server's boards are empty. The next game starts them again."), warning))
        )

    async def _screen(self, reply: Reply) -> Layout:
        listed = await self.personal_data.is_opted_in(reply.user)
        blocks: list[Block] = [
            tr(STORED),
            policy_link(self.privacy_url),
            Select.of(control_id("listing"), tr("Global board"), worded(LISTINGS), "on" if listed else "off"),
            (
                Button(tr("Export my data"), control_id("export")),
                Button(tr("Delete my data"), control_id("erase"), ButtonStyle.danger),
            ),
            (Button(tr("Blocked people"), control_id("blocks")),),
        ]
        if reply.managed_guild:
            blocks += [
                "### " + tr("This server"),
                (Button(tr("Reset its boards"), control_id("reset"), ButtonStyle.danger),),
            ]
        return Layout(tuple(blocks))


def _confirmation(question: str, label: str, verb: str) -> Layout:
    buttons = Button(tr("Cancel"), control_id("privacy")), Button(label, control_id(verb), ButtonStyle.danger)
    return Layout((question, buttons))


def _require_administrator(reply: Reply) -> int:
    """Returns their server."""
    if reply.managed_guild is None:
        raise Refusal(tr("Only someone with the Manage Server permission can reset its boards."))
    return reply.managed_guild
