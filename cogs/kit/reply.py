"""The answer to one interaction, which is always in time."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord
from prometheus_client import Histogram

from cogs.kit import internals
from cogs.kit.components import Built, form, sent
from cogs.kit.layout import Attachment, Layout, Question
from cogs.kit.names import in_markdown
from cogs.kit.painter import Painter
from cogs.words import tr
from engine.hosting.table import Venue
from engine.language.catalogs import later
from engine.language.speaking import language, speaking
from engine.refusals import Refusal

log = logging.getLogger(__name__)

DEFER_COMMAND_AFTER = 1.0
"""Discord waits three seconds, some of which have gone before we hear of an interaction."""
DEFER_TAP_AFTER = 0.15
"""Deferring a tap shows nothing and stops its button spinning, so it can be done early."""
ANSWER_PATIENCE = 10
"""Others may be waiting to edit the same message."""
APOLOGY = later(
    "Sorry, something went wrong on my side. Your games are safe: `/mygames` shows where they stand."
)
UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Every way in which a request to Discord fails."""
UPLOADS_LIMITED = 400001
"""Discord has stopped uploads to a whole server, which no permission shows."""

ANSWER_SECONDS = Histogram(
    "facedown_answer_seconds",
    "From hearing of an interaction to starting to answer it",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
)

T = TypeVar("T")
Edit = Callable[..., Awaitable[object]]


class Sent(NamedTuple):
    message: int
    edit: Edit
    """Edits the message through the interaction's token, which costs nothing of the global rate limit."""


class Progress(StrEnum):
    """How far an interaction had been answered when it passed to another process."""

    UNANSWERED = "unanswered"
    THINKING = "thinking"
    ANSWERED = "answered"


class Reply:
    """Answers directly if the handler is quick, and defers by itself if not. Handlers need not know which."""

    def __init__(
        self, interaction: discord.Interaction[Any], painter: Painter, so_far: Progress = Progress.UNANSWERED
    ) -> None:
        if so_far is not Progress.UNANSWERED:
            internals.mark_answered(interaction)
        self.interaction = interaction
        self.user = interaction.user.id
        self.public_language = language()
        self._painter = painter
        self._edit = internals.response_editor(interaction)
        self._answering = asyncio.Lock()
        self._heard_at = time.perf_counter()
        self._thinking = so_far is Progress.THINKING
        self._deferral: asyncio.Task[None] | None = None
        patience = DEFER_TAP_AFTER if interaction.message else DEFER_COMMAND_AFTER
        self._watchdog = asyncio.get_running_loop().call_later(patience, self._defer_soon)

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def typed(self) -> str:
        """The answer to a `Question`."""
        data: Any = self.interaction.data
        return str(data["components"][0]["component"]["value"])

    @property
    def chose_bot(self) -> bool:
        """In a menu of users."""
        data: Any = self.interaction.data
        return any(user.get("bot") for user in data.get("resolved", {}).get("users", {}).values())

    @property
    def venue(self) -> Venue:
        """A server that lacks the bot is one more chat, of which nothing is kept but the channel."""
        interaction, guild = self.interaction, self.interaction.guild_id
        guest = internals.only_on_an_account(interaction) if guild else not interaction.context.dm_channel
        return Venue(None if guest else guild, interaction.channel_id or 0, guest)

    @property
    def parent(self) -> int | None:
        """The channel above, in a thread."""
        channel = self.interaction.channel
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    @property
    def in_dm(self) -> bool:
        """Whether this is the person's own DM with the bot, which nobody else can see."""
        return self.venue.private

    @property
    def on_ephemeral(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def managed_guild(self) -> int | None:
        """This server, if the person has Manage Server in it."""
        granted = self.interaction.permissions
        return self.venue.guild if granted.manage_guild or granted.administrator else None

    @property
    def moderates(self) -> bool:
        """Whether the person has Manage Server, or Manage Messages here."""
        return bool(self.managed_guild or (self.venue.guild and self.interaction.permissions.manage_messages))

    @property
    def can_post(self) -> bool:
        """Whether an answer can be public. A server can forbid that to apps that it has not installed."""
        visiting = self.interaction.guild_id and self.venue.guest
        return not visiting or self.interaction.permissions.use_external_apps

    @property
    def can_attach(self) -> bool:
        return self.in_dm or self.interaction.app_permissions.attach_files

    def wording(self, *, private: bool) -> AbstractContextManager[None]:
        """For making a message, which is in the server's language if everyone will see it."""
        return speaking(language() if private else self.public_language)

    async def say(self, text: str) -> None:
        """A line that only this person sees."""
        await self._send(private=True, files=[], content=text)

    async def send(self, layout: Layout, *, private: bool = True) -> Sent:
        """A new message."""
        return await self._show(layout, lambda built: self._send(private=private, **built._asdict()))

    async def update(self, layout: Layout) -> Sent:
        """Replace the message that was tapped."""
        tapped = self.interaction.message
        assert tapped is not None
        await self._show(layout, self._replace, tapped.id)
        return Sent(tapped.id, self._edit)

    async def ask(self, question: Question) -> None:
        """A form has to be the first response, so await nothing before this, or the tap may be deferred."""
        async with asyncio.timeout(ANSWER_PATIENCE), self._answering:
            self._call_off_watchdog()
            if self.interaction.response.is_done():
                raise Refusal(tr("I was too slow to open that form. Please tap it again."))
            await self.interaction.response.send_modal(form(question))

    async def keep_tapped(self) -> Edit:
        """A way to edit the message that was tapped. Any new message is then a follow-up."""
        await self._defer()
        return self._edit

    async def hand_over(self, post: Callable[[Progress], Awaitable[bool]]) -> bool:
        """Leave the answer to another process, if `post` can reach it. Anything more is a follow-up."""
        async with self._answering:
            so_far = Progress.ANSWERED if self.interaction.response.is_done() else Progress.UNANSWERED
            if handed := await post(Progress.THINKING if self._thinking else so_far):
                self._watchdog.cancel()
                self._thinking = False
                internals.mark_answered(self.interaction)
        return handed

    async def fail(self, error: Exception) -> None:
        """Explain a refusal, or apologise for anything else."""
        if isinstance(error, Refusal):
            text = in_markdown(tr(str(error)), error.names)  # The database's thread speaks only English.
        elif isinstance(error, UNDELIVERED) and getattr(error, "status", 0) != 400:
            log.warning("could not answer %s: %s", self._subject(), error)
            text = tr("Discord didn't take my answer just now. Any move that you made is saved.")
        else:
            log.error("could not handle %s", self._subject(), exc_info=error)
            text = tr(APOLOGY)
        with suppress(*UNDELIVERED):
            await self.say(text)

    async def _show(self, layout: Layout, request: Callable[[Built], Awaitable[T]], replacing: int = 0) -> T:
        if self.can_attach:
            try:
                return await sent(layout, self._painter, request, urgent=True, replacing=replacing)
            except discord.HTTPException as error:
                if error.code != UPLOADS_LIMITED:
                    raise
        if any(isinstance(block, Attachment) for block in layout.blocks):
            raise Refusal(tr("I can't attach files here. Ask for it again in our DM."))
        return await sent(layout.without_pictures(), self._painter, request, replacing=replacing)

    async def _replace(self, built: Built) -> object:
        async with asyncio.timeout(ANSWER_PATIENCE), self._answering:
            self._call_off_watchdog()
            done = self.interaction.response.is_done()
            edit: Edit = self._edit if done else partial(internals.update_tapped, self.interaction)
            return await edit(view=built.view, attachments=built.files)

    async def _send(self, *, private: bool, files: list[discord.File], **body: Any) -> Sent:
        interaction = self.interaction
        async with asyncio.timeout(ANSWER_PATIENCE), self._answering:
            self._call_off_watchdog()
            if not interaction.response.is_done():
                answer = await interaction.response.send_message(ephemeral=private, files=files, **body)
                return Sent(answer.message_id or 0, self._edit)
            thinking, self._thinking = self._thinking, False
            if thinking and private:
                original = await interaction.edit_original_response(attachments=files, **body)
                return Sent(original.id, self._edit)
            if thinking:  # A private "thinking…" cannot turn public, so it is closed and followed up.
                await interaction.edit_original_response(content=tr("Here it is."))
            message = await interaction.followup.send(ephemeral=private, files=files, wait=True, **body)
            return Sent(message.id, partial(interaction.followup.edit_message, message.id))

    def _call_off_watchdog(self) -> None:
        if not self._watchdog.cancelled():
            self._watchdog.cancel()
            ANSWER_SECONDS.observe(time.perf_counter() - self._heard_at)

    def _defer_soon(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._answering:
            self._call_off_watchdog()
            if not self.interaction.response.is_done():
                with suppress(*UNDELIVERED):
                    await asyncio.wait_for(self.interaction.response.defer(ephemeral=True), ANSWER_PATIENCE)
                    self._thinking = self.interaction.type is discord.InteractionType.application_command

    def _subject(self) -> str:
        """The command, or a control's verb and table. The rest of an id may be a face-down card."""
        data: Any = self.interaction.data
        return f"/{data['name']}" if "name" in data else " ".join(data["custom_id"].split(":")[:2])
