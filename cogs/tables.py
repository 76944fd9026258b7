"""Finding and quitting tables: `/table`, `/mygames`, `/leave` and `/end`."""

from collections.abc import Awaitable, Callable, Sequence

import discord

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, command, control, reply_to
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from cogs.screens import Viewer
from cogs.screens.tables import MAX_LISTED, REPLACED, Errand, end_question, farewell, picker
from cogs.screens.watching import watching_screen
from cogs.words import tr
from db.preferences import Preferences, UserPreferences
from engine.hosting import attendance
from engine.hosting.custodian import Waiting
from engine.hosting.modes import mode_of
from engine.hosting.table import Table
from engine.language.catalogs import later
from engine.refusals import Refusal

__all__ = ["MAX_LISTED", "NO_TABLES", "ONE_TRY", "REPLACED", "Act", "OpenTables"]

Act = Callable[[Reply, str], Awaitable[None]]

NO_TABLES = later("You aren't at any table. `/play` opens one.")
ONE_TRY = later("⚠️ Quitting the daily spends your only try at it. Tap a table to go ahead.")

MINE = Errand("hand", later("### Your tables"))
SHOW = Errand("show", later("### Show a table\nWhich table?"))
LEAVE = Errand("quit", later("### Leave a table\nWhich table? If others play on, you come last."), quits=True)
END = Errand("end", later("### End a table\nWhich table? It will have no result."), quits=True)


class OpenTables(Cog):
    delivery: Delivery
    gate: Gate
    user_preferences: Preferences[UserPreferences]

    @command("Bring your table back to the bottom, or watch one in this channel.")
    async def table(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        tables = await self.host.tables(user=reply.user) if reply.in_dm else await self._here(reply)
        if not tables:
            raise Refusal(tr("There is no table open here. `/play` opens one, and `/mygames` finds yours."))
        await self._pick(reply, _mine(reply, tables) or tables, SHOW, self.show)

    @control("show", at_table=True)
    async def show(self, reply: Reply, table_id: str) -> None:
        table = await self.host.table(int(table_id))
        if reply.user in table.people:
            await self.delivery.send_table(reply, table)
        else:
            mode = (await self.user_preferences.of(reply.user)).reading_mode
            onlooker = Viewer(None, self.host.uptime.to_wall, mode=mode)
            await reply.send(watching_screen(await self.gate.watched(reply, table.id), onlooker))

    @command("Your tables everywhere, with those waiting for you first.")
    async def mygames(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        tables = await self.host.tables(user=reply.user)
        missing = self.host.waiting.people.get(reply.user)
        if tables:
            await self._list(reply, tables, MINE)
        if missing:
            raise Waiting(missing)
        if not tables:
            raise Refusal(tr(NO_TABLES))

    @command("Leave a table. A computer takes your seat, and you come last. Undo lasts a minute.")
    async def leave(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        tables = await self.host.tables(user=reply.user)
        if not tables:
            raise Refusal(tr(NO_TABLES))
        here = [it for it in tables if it.is_in(reply.venue.channel) or (reply.in_dm and it.venue.private)]
        await self._pick(reply, here or tables, LEAVE, self.quit)

    @control("quit")
    async def quit(self, reply: Reply, table_id: str) -> None:
        await self.gate.recognise(reply, int(table_id))  # Anyone may leave, even if they may not play.
        table = await self.host.act(int(table_id), lambda it: attendance.leave_by_choice(it, reply.user))
        await reply.send(farewell(table, reply.user, self.host.uptime.to_wall))

    @control("undo", at_table=True)
    async def undo(self, reply: Reply, table_id: str) -> None:
        await self.delivery.send_panel(reply, await self.host.undo_leaving(int(table_id), reply.user))

    @command("Vote to end a table. A moderator can end it without a vote.")
    async def end(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        here = [] if reply.in_dm else await self._here(reply)
        mine = await self.host.tables(user=reply.user)
        tables = _mine(reply, here) or mine
        if reply.moderates and here:
            tables = here if _mine(reply, here) else here + mine
        if not tables:
            raise Refusal(
                tr("Only a table's players, or a moderator, can end it.") if here else tr(NO_TABLES)
            )
        await self._pick(reply, tables, END, self.ask_or_vote)

    @control("end", at_table=True)
    async def ask_or_vote(self, reply: Reply, table_id: str) -> None:
        table = await self.host.table(int(table_id))
        attendance.require_open(table)
        if _may_overrule(reply, table) and table.people != [reply.user]:
            await reply.send(end_question(table, reply.user))
        else:
            await self.vote(reply, table_id)

    @control("end-confirmed", at_table=True)
    async def overrule(self, reply: Reply, table_id: str) -> None:
        if not _may_overrule(reply, await self.host.table(int(table_id))):
            raise Refusal(tr("Only a moderator can end a table without a vote."))
        table = await self.host.act(int(table_id), lambda it: attendance.overrule(it, reply.user))
        await reply.update(Layout((_ended(table),)))

    @control("end-cancelled")
    async def cancel(self, reply: Reply, table_id: str) -> None:
        await reply.update(Layout((tr("You didn't end table {table}.", table=int(table_id)),)))

    @control("vote", at_table=True)
    async def vote(self, reply: Reply, table_id: str) -> None:
        table = await self.host.vote_to_end(int(table_id), reply.user)
        if table.open:
            cast, needed = attendance.votes(table), attendance.votes_needed(table)
            tally = tr(
                "That's {cast} of {needed} votes to end table {table}.",
                cast=cast,
                needed=needed,
                table=table.id,
            )
            how = (
                tr("The others vote in **Details**.")
                if table.venue.guest
                else tr("The others vote with `/end`.")
            )
            lapse = tr("Yours lapses if you make {n} more moves.", n=attendance.VOTE_LASTS)
            await reply.say(f"{tally} {how} {lapse}")
        else:
            await reply.say(_ended(table))

    async def _here(self, reply: Reply) -> list[Table]:
        """This channel's tables, without other people's private ones."""
        tables = await self.host.tables(channel=reply.venue.channel)
        return [table for table in tables if not table.private or reply.user in table.people]

    async def _pick(self, reply: Reply, tables: Sequence[Table], errand: Errand, act: Act) -> None:
        """Asks which, unless there is only one that they can mean. One in another channel is asked about."""
        if errand.quits and any(mode_of(table).one_try for table in tables):
            await self._list(reply, tables, errand, tr(ONE_TRY))
        elif len(tables) == 1 and (reply.in_dm or tables[0].is_in(reply.venue.channel)):
            if getattr(act, "at_table", False):
                await self.gate.admit(reply, tables[0].id)
            await act(reply, str(tables[0].id))
        else:
            await self._list(reply, tables, errand)

    async def _list(self, reply: Reply, tables: Sequence[Table], errand: Errand, remark: str = "") -> None:
        await reply.send(picker(errand, tables, reply.user, self.host.uptime.to_wall, remark))


def _mine(reply: Reply, tables: Sequence[Table]) -> list[Table]:
    return [table for table in tables if reply.user in table.people]


def _may_overrule(reply: Reply, table: Table) -> bool:
    return reply.moderates and table.is_in(reply.venue.channel) and not table.private


def _ended(table: Table) -> str:
    return tr("Table {table} has ended, with no result.", table=table.id)
