"""Making a move: by a tap, by typing it in the DM, or with `/move`."""

import asyncio
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import discord
from discord import app_commands

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.delivery.reach import Directory
from cogs.kit.cog import Cog, command, control, reply_to
from cogs.kit.layout import Button, Layout, button_rows, control_id
from cogs.kit.names import in_markdown
from cogs.kit.reply import APOLOGY, UNDELIVERED, Reply
from cogs.kit.throttle import Throttle
from cogs.screens.parts import title
from cogs.screens.playing import MOVE
from engine.contract import Move
from engine.hosting.table import Phase, Table
from engine.playthrough import MAX_TYPED
from engine.refusals import Illegal, Refusal, Stale, Unreadable
from engine.screen import named
from engine.wording import tidy

log = logging.getLogger(__name__)

SUGGESTIONS = 25
SUGGESTION_PATIENCE = 2
ASKING_FOR_HELP = {"", "help", "rules", "hint"}
HOW_TO_TYPE = (
    "Type a move as it reads on your panel, or pick one from `/move`."
    " `/rules` explains the game, **Hint** suggests a move when you play alone, and `/help` has the rest."
)
_AT_TABLE = re.compile(r"\s*#([0-9]{1,12})\s+(.*)", re.DOTALL)


class Reading(NamedTuple):
    """A legal move that some text could mean."""

    table: Table
    ask: int
    move: Move


class Moves(Cog):
    delivery: Delivery
    directory: Directory
    gate: Gate
    throttle: Throttle
    take_in_hand: Callable[[], None]

    @control("move", at_table=True)
    async def tap(self, reply: Reply, table_id: str, ask: str, what: str) -> None:
        """The seat comes from who tapped. The id only says which decision they were looking at."""
        value = reply.values[0] if reply.values else what
        try:
            if value.startswith(MOVE):
                table = await self.host.move(int(table_id), reply.user, int(ask), value[1:])
                await self.delivery.answer(reply, table)
            else:
                table = await self.host.asking(int(table_id), reply.user, int(ask))
                await self.delivery.answer(reply, table, draft=value[1:])
        except (Stale, Illegal) as refusal:
            table = await self.host.table(int(table_id))
            if not reply.in_dm and not reply.on_ephemeral:
                raise
            await self.delivery.answer(reply, table, note=f"⚠️ {in_markdown(str(refusal), refusal.names)}")

    @control("hand", at_table=True)
    async def my_hand(self, reply: Reply, table_id: str) -> None:
        table = await self.host.table(int(table_id))
        table.player(reply.user)
        await self.delivery.send_panel(reply, table)

    @control("refresh", at_table=True)
    async def refresh(self, reply: Reply, table_id: str) -> None:
        table = await self.host.table(int(table_id))
        table.player(reply.user)
        await self.delivery.answer(reply, table)

    @control("hint", at_table=True)
    async def hint(self, reply: Reply, table_id: str) -> None:
        self.throttle.check(reply.user)
        table, hint = await self.host.hint(int(table_id), reply.user)
        await self.delivery.answer(reply, table, note=f"💡 {in_markdown(hint, table.names)}")

    @control("back", at_table=True)
    async def come_back(self, reply: Reply, table_id: str) -> None:
        await self.delivery.answer(reply, await self.host.come_back(int(table_id), reply.user))

    @command("Make a move. Only you see what you type.", move=True)
    @app_commands.describe(move="Pick a suggestion, or type your own")
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        reply = reply_to(interaction)
        readings = await self._readings(reply.user, move, interaction.channel_id)
        if len(readings) > 1:
            await reply.send(_which_table(readings))
        else:
            await self.gate.admit(reply, readings[0].table.id)
            await self.delivery.send_panel(reply, await self._play(reply.user, readings[0]))

    @move.autocomplete("move")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        user, words = interaction.user.id, tidy(typed[:MAX_TYPED]).split()
        tables, choices = [], []
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(SUGGESTION_PATIENCE):
                tables = await self._seated_at(user, interaction.channel_id)
        for table in sorted(tables, key=lambda table: not table.awaits(user)):
            view = table.playthrough().view(table.seat(user))
            prefix = f"#{table.id} " if len(tables) > 1 else ""
            for move in table.game.rules.moves(view):
                name = prefix + named(table.game.notation.describe(view, move), table.names)
                if all(word in f"{name} {move}".casefold() for word in words):
                    choices.append(app_commands.Choice(name=name[:100], value=prefix + move))
        return choices[:SUGGESTIONS]

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or not message.content:
            return
        user, courier = message.author.id, self.delivery.courier
        self.directory.reopen_dm(user)
        try:
            self.take_in_hand()
            readings = await self._readings(user, message.content, None)
            if len(readings) > 1:
                await courier.post(message.channel.id, _which_table(readings), str(message.id))
            else:
                self.delivery.resend_dm(await self._play(user, readings[0]), user)
            return
        except Refusal as refusal:
            answer = in_markdown(str(refusal), refusal.names)
        except Exception:
            log.exception("could not handle a typed move")
            answer = APOLOGY
        if self.throttle.allows(user):
            with suppress(*UNDELIVERED):
                await courier.tell(message.channel.id, answer)

    async def _play(self, user: int, reading: Reading) -> Table:
        await self.gate.admit_user(user, reading.table.id)
        return await self.host.move(reading.table.id, user, reading.ask, reading.move)

    async def _seated_at(self, user: int, channel: int | None) -> list[Table]:
        """A person's games in progress: those in this channel, if any, and last, those that they sit out."""
        playing = [table for table in await self.host.tables(user=user) if table.phase is Phase.PLAYING]
        seated = [table for table in playing if table.seat(user) is not None]
        here = [table for table in seated if table.venue.guild and table.venue.channel == channel]
        return here or seated or playing

    async def _readings(self, user: int, typed: str, channel: int | None) -> list[Reading]:
        """Every table at which the text is a legal move. If there is none, raises the likeliest reason."""
        if len(typed) > MAX_TYPED:
            raise Unreadable(f"That is too long for a move, which is at most {MAX_TYPED} characters.")
        if tidy(typed) in ASKING_FOR_HELP:
            raise Unreadable(HOW_TO_TYPE)
        aimed = _AT_TABLE.fullmatch(typed)
        tables = await self._seated_at(user, None if aimed else channel)
        if aimed:
            typed, tables = aimed[2], [table for table in tables if table.id == int(aimed[1])]
        if not tables:
            where = f"at table {int(aimed[1])}" if aimed else "in a game right now"
            raise Refusal(f"You don't have a seat {where}. `/play` starts one, and `/mygames` lists yours.")
        readings, refusals = [], []
        for table in tables:
            try:
                with table.naming():
                    move = table.playthrough().read(table.require_seat(user), typed)
                readings.append(Reading(table, table.player(user).ask, move))
            except Refusal as refusal:
                refusals.append((isinstance(refusal, Illegal), table.awaits(user), table.id, refusal))
        if not readings:
            raise max(refusals)[-1]
        return readings


def _which_table(readings: list[Reading]) -> Layout:
    lines = [f"- Table {table.id}: {title(table)} in <#{table.venue.channel}>" for table, _, _ in readings]
    buttons = (
        Button(f"Table {table.id}", control_id("move", table.id, ask, MOVE + move), emoji=table.game.emoji)
        for table, ask, move in readings
    )
    return Layout(
        ("That move fits more than one of your tables. Which did you mean?", *lines, *button_rows(buttons))
    )
