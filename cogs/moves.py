"""Making a move: by a tap, by typing it in the DM, or with `/move`."""

import asyncio
import logging
import textwrap
from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.delivery.reach import Directory
from cogs.delivery.readers import Readers
from cogs.kit.cog import Cog, command, control, reply_to
from cogs.kit.layout import Layout
from cogs.kit.names import in_markdown
from cogs.kit.reply import APOLOGY, UNDELIVERED, Reply
from cogs.kit.throttle import Throttle
from cogs.screens import typed as screens
from cogs.screens.aloud import aloud
from cogs.screens.playing import MOVE
from cogs.typed import reading
from cogs.typed.focus import Focus, Survey, time_of
from cogs.typed.reading import Doubt, Reading
from cogs.typed.suggestions import suggestions
from cogs.words import tr
from db.preferences import Preferences, UserPreferences
from engine.language.catalogs import later
from engine.language.speaking import speak
from engine.playthrough import MAX_TYPED
from engine.refusals import Illegal, Refusal, Stale, Unreadable
from engine.screen import ReadingMode
from engine.typed import questions
from engine.typed.glossary import in_english

__all__ = ["ASKING_FOR_HELP", "HOW_TO_TYPE", "SUGGESTIONS", "SUGGESTION_PATIENCE", "Moves", "Reading", "log"]

log = logging.getLogger(__name__)

SUGGESTIONS = 25
SUGGESTION_PATIENCE = 2
LONGEST_MESSAGE = 2000
ASKING_FOR_HELP = {"", *questions.FOR_HELP}
HOW_TO_TYPE = later(
    "Type a move as it reads on your panel, or pick one from `/move`."
    " `board`, `hand` and `last` answer in words."
    " `/rules` explains the game, **Hint** suggests a move when you play alone, and `/help` has the rest."
)


class Moves(Cog):
    delivery: Delivery
    directory: Directory
    focus: Focus
    gate: Gate
    readers: Readers
    throttle: Throttle
    user_preferences: Preferences[UserPreferences]
    take_in_hand: Callable[[], None]

    def __init__(self, bot: object) -> None:
        super().__init__(bot)
        self._typing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """A person's lines are read in order, since one may finish what the last began."""

    @control("move", at_table=True)
    async def tap(self, reply: Reply, table_id: str, ask: str, what: str) -> None:
        """The seat comes from who tapped. The id only says which decision they were looking at."""
        value = reply.values[0] if reply.values else what
        try:
            if value.startswith(MOVE):
                await self.focus.note_tap(reply.user, reply.interaction.id)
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
        if reply.in_dm or reply.on_ephemeral:
            table.player(reply.user)
        await self.delivery.answer(reply, table)

    @control("hint", at_table=True)
    async def hint(self, reply: Reply, table_id: str, ask: str = "", draft: str = "") -> None:
        self.throttle.check(reply.user)
        table, hint, draft = await self.host.advise(int(table_id), reply.user, int(ask or -1), draft)
        await self.delivery.answer(reply, table, draft=draft, note=f"💡 {in_markdown(hint, table.names)}")

    @control("back", at_table=True)
    async def come_back(self, reply: Reply, table_id: str) -> None:
        await self.delivery.answer(reply, await self.host.come_back(int(table_id), reply.user))

    @command("Make a move. Only you see what you type.", move=True)
    @app_commands.describe(move="Pick a suggestion, or type your own. Or board, hand or last")
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        reply = reply_to(interaction)
        async with self._typing.setdefault(reply.user, asyncio.Lock()):
            survey = await self.focus.survey(reply.user, interaction.channel_id)
            answer = await self._take(
                reply.user, survey, move, interaction.id, time_of(interaction.id), reply
            )
        if isinstance(answer, Reading):
            await self.delivery.send_panel(reply, answer.table, draft=answer.draft)
        elif isinstance(answer, Layout):
            await reply.send(answer)
        else:
            for part in _messages(answer):
                await reply.say(part)

    @move.autocomplete("move")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        user, found = interaction.user.id, []
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(SUGGESTION_PATIENCE):
                survey = await self.focus.survey(user, interaction.channel_id)
            found = suggestions(survey, user, typed[:MAX_TYPED])[:SUGGESTIONS]
        return [app_commands.Choice(name=name, value=value) for name, value in found]

    @Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        if edit.message.edited_at:  # A pin or a link's preview is an update too.
            await self.on_message(edit.message)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or not message.content:
            return
        user, courier = message.author.id, self.delivery.courier
        self.directory.reopen_dm(user)
        try:
            self.take_in_hand()
            async with self._typing.setdefault(user, asyncio.Lock()):
                speak(await self.readers.of(user))
                answer = await self._take_message(message)
        except Refusal as refusal:
            answer = in_markdown(str(refusal), refusal.names)
        except Exception:
            log.exception("could not handle a typed move")
            answer = tr(APOLOGY)
        with suppress(*UNDELIVERED):
            if isinstance(answer, Reading):
                self.delivery.resend_dm(answer.table, user, draft=answer.draft)
            elif isinstance(answer, Layout):
                await courier.post(message.channel.id, answer, token_hex(12))
            elif self.throttle.allows(user):
                for part in _messages(answer):
                    await courier.tell(message.channel.id, part)

    async def _take_message(self, message: discord.Message) -> Reading | Layout | str:
        user, sent = message.author.id, message.edited_at or message.created_at
        survey = await self.focus.survey(user, None)
        if survey.likely:
            if message.edited_at:
                survey = reading.amended(survey, user, message.id)
            await self.focus.note_line(user, message.id)
        return await self._take(user, survey, message.content, message.id, sent.timestamp())

    async def _take(
        self, user: int, survey: Survey, typed: str, line: int, sent: float, reply: Reply | None = None
    ) -> Reading | Layout | str:
        """Do what a line says. It is answered with the table that took it, a question, or words."""
        if len(typed) > MAX_TYPED:
            raise Unreadable(tr("That is too long for a move, which is at most {n} characters.", n=MAX_TYPED))
        if in_english(typed) in ASKING_FOR_HELP:
            raise Unreadable(tr(HOW_TO_TYPE))
        several = len(survey.likely) + len(survey.others) > 1
        named, typed = reading.aim(typed)
        survey = reading.narrowed(survey, named)
        if question := questions.asked(typed):
            table = survey.likely[0]
            await self._admit(user, table.id, reply)
            await self.focus.note(user, table, line, draft := survey.draft_at(table, user))
            words = in_markdown(reading.answer(question, table, user, draft), table.names)
            return screens.at_table(table, words) if several else words
        if late := reading.missed(survey, user, sent):
            await self.focus.note(user, late, line)
            return screens.at_table(late, tr(reading.LATE)) if several else tr(reading.LATE)
        meant = reading.read(survey, user, typed)
        if isinstance(meant, Doubt):
            return await self._ask(user, meant, several=several)
        await self._admit(user, meant.table.id, reply)
        if meant.move:
            meant = meant._replace(table=await self.host.move(meant.table.id, user, meant.ask, meant.move))
        await self.focus.note(user, meant.table, line, meant.draft, moved=bool(meant.move))
        return meant

    async def _ask(self, user: int, doubt: Doubt, *, several: bool) -> Layout | str:
        if doubt.objection and not several:
            raise doubt.objection[1]
        objected = screens.objection(*doubt.objection) if doubt.objection else ""
        if not doubt.readings:
            return objected
        layout = screens.which_table(user, doubt.readings, objected)
        listens = (await self.user_preferences.of(user)).reading_mode is ReadingMode.SENTENCES
        return aloud(layout) if listens else layout

    async def _admit(self, user: int, table_id: int, reply: Reply | None) -> None:
        await (self.gate.admit(reply, table_id) if reply else self.gate.admit_user(user, table_id))


def _messages(text: str) -> list[str]:
    return textwrap.wrap(text, LONGEST_MESSAGE, replace_whitespace=False, break_on_hyphens=False)
