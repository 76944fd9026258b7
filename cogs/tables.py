"""Finding and quitting tables: `/table`, `/mygames`, `/leave` and `/end`."""

from collections.abc import Awaitable, Callable, Sequence

import discord
from discord import ButtonStyle

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, command, control, reply_to
from cogs.kit.layout import Button, Layout, button_rows, control_id
from cogs.kit.reply import Reply
from cogs.screens.parts import title
from engine.hosting import attendance
from engine.hosting.modes import mode_of
from engine.hosting.table import Phase, Table
from engine.refusals import Refusal

Act = Callable[[Reply, str], Awaitable[None]]

MAX_LISTED = 25
NO_TABLES = "You aren't at any table. `/play` opens one."
REPLACED = "A computer has your seat, and you will be placed last."
ONE_TRY = "⚠️ Quitting the daily spends your only try at it. Tap a table to go ahead."


class OpenTables(Cog):
    delivery: Delivery
    gate: Gate

    @command("Bring a table in this channel back to the bottom.")
    async def table(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        tables = await self.host.tables(user=reply.user) if reply.in_dm else await self._here(reply)
        if not tables:
            raise Refusal("There is no table open here. `/play` opens one, and `/mygames` finds yours.")
        await self._pick(reply, _mine(reply, tables) or tables, "show", self.show)

    @control("show", at_table=True)
    async def show(self, reply: Reply, table_id: str) -> None:
        table = await self.host.table(int(table_id))
        if table.private or table.venue.channel != reply.interaction.channel_id:
            table.player(reply.user)
        await self.delivery.send_table(reply, table)

    @command("Your tables everywhere, with those waiting for you first.")
    async def mygames(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        tables = await self.host.tables(user=reply.user)
        if not tables:
            raise Refusal(NO_TABLES)
        await reply.send(self._list(reply.user, "### Your tables", tables, "hand"))

    @command("Leave a table for good. A computer takes your seat, and you come last.")
    async def leave(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        tables = await self.host.tables(user=reply.user)
        if not tables:
            raise Refusal(NO_TABLES)
        here = [table for table in tables if table.venue.channel == interaction.channel_id]
        await self._pick_to_quit(reply, here or tables, "quit", self.quit)

    @control("quit")
    async def quit(self, reply: Reply, table_id: str) -> None:
        await self.gate.recognise(reply, int(table_id))  # Anyone may leave, even if they may not play.
        table = await self.host.leave(int(table_id), reply.user)
        after = "It has closed." if not table.open else REPLACED if table.deal else ""
        await reply.say(f"You left table {table.id}. {after}")

    @command("Vote to end a table. A moderator ends it at once.")
    async def end(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        here = [] if reply.in_dm else await self._here(reply)
        mine = await self.host.tables(user=reply.user)
        tables = _mine(reply, here) or mine
        if reply.moderates and here:
            tables = here if _mine(reply, here) else here + mine
        if not tables:
            raise Refusal("Only a table's players, or a moderator, can end it." if here else NO_TABLES)
        await self._pick_to_quit(reply, tables, "end", self.vote)

    @control("end", at_table=True)
    async def vote(self, reply: Reply, table_id: str) -> None:
        table = await self.host.table(int(table_id))
        if reply.moderates and table.venue.channel == reply.interaction.channel_id:
            table = await self.host.end(table.id, "A moderator ended it.")
        else:
            table = await self.host.vote_to_end(table.id, reply.user)
        if table.open:
            tally = f"{attendance.votes(table)} of {attendance.votes_needed(table)}"
            await reply.say(
                f"That's {tally} votes to end table {table.id}. The others vote with `/end`."
                f" Yours lapses if you make {attendance.VOTE_LASTS} more moves."
            )
        else:
            await reply.say(f"Table {table.id} has ended, with no result.")

    async def _here(self, reply: Reply) -> list[Table]:
        """This channel's tables, without other people's private ones."""
        tables = await self.host.tables(
            guild=reply.interaction.guild_id, channel=reply.interaction.channel_id
        )
        return [table for table in tables if not table.private or reply.user in table.people]

    async def _pick_to_quit(self, reply: Reply, tables: Sequence[Table], verb: str, act: Act) -> None:
        if any(mode_of(table).one_try for table in tables):
            await reply.send(self._list(reply.user, ONE_TRY, tables, verb))
        else:
            await self._pick(reply, tables, verb, act)

    async def _pick(self, reply: Reply, tables: Sequence[Table], verb: str, act: Act) -> None:
        """Asks which, unless there is only one that they can mean. One in another channel is asked about."""
        if len(tables) == 1 and (reply.in_dm or tables[0].venue.channel == reply.interaction.channel_id):
            if getattr(act, "at_table", False):
                await self.gate.admit(reply, tables[0].id)
            await act(reply, str(tables[0].id))
        else:
            await reply.send(self._list(reply.user, "Which table?", tables, verb))

    def _list(self, user: int, heading: str, tables: Sequence[Table], verb: str) -> Layout:
        listed = sorted(tables, key=lambda table: (not table.awaits(user), -table.id))[:MAX_LISTED]
        buttons = (
            Button(
                f"Table {table.id}",
                control_id(verb, table.id),
                ButtonStyle.primary if table.awaits(user) else ButtonStyle.secondary,
                table.game.emoji,
            )
            for table in listed
        )
        return Layout((heading, *(self._line(user, table) for table in listed), *button_rows(buttons)))

    def _line(self, user: int, table: Table) -> str:
        where = f"<#{table.venue.channel}>" if table.venue.guild else "our DM"
        state = "in the lobby" if table.phase is Phase.LOBBY else "waiting for others"
        if table.awaits(user):
            due = table.player(user).due if table.player(user).present else None
            state = "**your move**" + ("" if due is None else f" <t:{self.host.uptime.to_wall(due)}:R>")
        return f"**{table.id}** {title(table)} · {where} · {state}"


def _mine(reply: Reply, tables: Sequence[Table]) -> list[Table]:
    return [table for table in tables if reply.user in table.people]
