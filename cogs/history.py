"""`/history`, replays and records. An id says what was asked for; who asked decides whether they get it."""

import asyncio
import re
from contextlib import suppress

import discord

from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, command, control, reply_to
from cogs.kit.layout import Button, Layout, control_id
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens.aloud import aloud
from cogs.screens.check import check_screen
from cogs.screens.history import ALL_HANDS, history_screen, record_screen, replay_screen
from cogs.screens.replay import featured
from cogs.screens.watching import finished_deals
from cogs.words import tr
from db.history import Games, Recalled
from db.preferences import Preferences, UserPreferences
from engine import daily
from engine.language.catalogs import later
from engine.records import reel, replay
from engine.records.record import BadRecord, Record
from engine.refusals import Refusal, Stale
from engine.screen import ReadingMode

NOT_YOURS = later("That isn't a finished game that you had a seat in. `/history` lists yours.")


class NotYours(Refusal):
    pass


class History(Cog):
    gate: Gate
    throttle: Throttle
    games: Games
    user_preferences: Preferences[UserPreferences]

    @command("Your finished games, to replay or download. Only you see them.")
    async def history(self, interaction: discord.Interaction) -> None:
        await self.turn_page(reply_to(interaction), "0")

    @control("history")
    async def turn_page(self, reply: Reply, number: str) -> None:
        page = await self.games.page_of(reply.user, _number(number))
        if not page.total:
            raise Refusal(tr("You haven't finished a game yet. `/play` starts one."))
        layout, names = history_screen(page), [seat.name for game in page.games for seat in game.finishers]
        await _show(
            reply, aloud(layout, names) if await self._mode(reply.user) is ReadingMode.SENTENCES else layout
        )

    @control("replay")
    async def replay(self, reply: Reply, game: str) -> None:
        """From a result, which stays where it is. An onlooker is offered the replay without hands."""
        try:
            layout = await self._replay(reply.user, game)
        except NotYours as refusal:
            if not (offer := await self._for_onlooker(reply, *map(_number, game.split(".", 1)))):
                raise
            layout = Layout((str(refusal), (offer,)))
        await reply.send(layout)

    @control("watch")
    async def watch(self, reply: Reply) -> None:
        await _show(reply, await self._replay(reply.user, reply.values[0]))

    @control("step")
    async def step(self, reply: Reply, game: str, eye: str, target: str) -> None:
        await _show(reply, await self._replay(reply.user, game, eye, target.partition(":")[0]))

    @control("jump")
    async def jump(self, reply: Reply, game: str, eye: str) -> None:
        await _show(reply, await self._replay(reply.user, game, eye, reply.values[0]))

    @control("eye")
    async def change_seat(self, reply: Reply, game: str, step: str) -> None:
        await _show(reply, await self._replay(reply.user, game, reply.values[0], step))

    @control("record")
    async def download(self, reply: Reply, game: str) -> None:
        self.throttle.check(reply.user)
        record = (await self._recall(reply.user, game)).record
        if record.day and self._sealed(record):
            raise Refusal(
                tr(
                    "A record holds the seed, so a daily's has to wait until the day is over, {when}. It"
                    " will be in `/history`.",
                    when=f"<t:{daily.end_of(record.day)}:R>",
                )
            )
        if not reply.can_attach:
            raise Refusal(
                tr("I can't attach files in this channel. Use `/history` in our DM to download it.")
            )
        await reply.send(record_screen(record, await self._mode(reply.user)))

    @control("check")
    async def check(self, reply: Reply, game: str) -> None:
        self.throttle.check(reply.user)
        recalled, problem = await self._recall(reply.user, game), None
        try:
            await asyncio.to_thread(replay.check, recalled.record)
        except BadRecord as error:
            problem = error
        mode, sealed = await self._mode(reply.user), self._sealed(recalled.record)
        await reply.send(check_screen(recalled, problem, mode, sealed=sealed, can_attach=reply.can_attach))

    async def _replay(self, user: int, game: str, eye: str | None = None, at: str = "0") -> Layout:
        recalled = await self._recall(user, game)
        record = recalled.record
        if eye is None:
            open_table = record.game in self.catalogue and not self.catalogue[record.game].hidden_hands
            eye = ALL_HANDS if open_table else str(recalled.seat)
        seat = None if eye == ALL_HANDS else min(_number(eye), len(record.seats) - 1)
        step = min(_number(at), len(record.moves))
        frame = await asyncio.to_thread(reel.frame, record, step, seat, featured(recalled, step, seat))
        return replay_screen(
            recalled, step, seat, frame, sealed=self._sealed(record), mode=await self._mode(user)
        )

    async def _for_onlooker(self, reply: Reply, table_id: int, deal: int) -> Button | None:
        with suppress(Refusal):
            if deal in finished_deals(await self.gate.watched(reply, table_id)):
                return Button(tr("Watch"), control_id("review", table_id, deal, 0))
        return None

    async def _mode(self, user: int) -> ReadingMode:
        return (await self.user_preferences.of(user)).reading_mode

    async def _recall(self, user: int, game: str) -> Recalled:
        table, _, deal = game.partition(".")
        recalled = await self.games.recall(user, _number(table), _number(deal))
        if recalled is None:
            raise NotYours(tr(NOT_YOURS))
        return recalled

    def _sealed(self, record: Record) -> bool:
        return record.day is not None and self.host.uptime.wall() < daily.end_of(record.day)


async def _show(reply: Reply, layout: Layout) -> None:
    """In place, but never on a message that anyone else can see."""
    await (reply.update if reply.on_ephemeral else reply.send)(layout)


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,15}", text):
        raise Stale(tr("That button no longer does anything. `/history` lists your games."))
    return int(text)
