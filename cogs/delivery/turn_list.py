"""The one DM that lists the tables waiting for a person. Each of those tables stores its address."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import discord
from cachetools import TTLCache

from cogs.delivery import reminders
from cogs.delivery.delivery import Delivery
from cogs.delivery.stage import Stage
from cogs.delivery.surface import LISTED, TOKEN_LIFE, Surface
from cogs.delivery.trouble import Trouble, trouble_of
from cogs.kit.layout import Layout, fingerprint
from cogs.kit.reply import UNDELIVERED
from cogs.screens import Viewer, waiting
from db.messages import Address, Messages
from engine.hosting.host import Host
from engine.hosting.table import Player

TOPIC = "turn-list"


class Seat(NamedTuple):
    """One of a person's slow tables, and their DM for it."""

    stage: Stage
    panel: Surface

    @property
    def player(self) -> Player:
        return self.stage.table.player(self.panel.user)

    @property
    def awaited(self) -> bool:
        return self.stage.table.awaits(self.panel.user)

    @property
    def has_news(self) -> bool:
        return reminders.has_news(self.stage.table, self.panel.user)

    @property
    def still_listed(self) -> bool:
        listed = self.panel.listed
        return listed is not None and self.has_news and listed.turn == self.player.turn


class TurnLists:
    def __init__(self, delivery: Delivery, messages: Messages, host: Host) -> None:
        self._delivery, self._messages, self._to_wall = delivery, messages, host.uptime.to_wall
        self._courier, self._peers = delivery.courier, host.peers
        self._shown: TTLCache[int, bytes] = TTLCache(math.inf, TOKEN_LIFE, self._courier.now)
        """Their fingerprints, by message."""
        host.peers.listeners[TOPIC].append(self._forget)

    async def show(self, news: Sequence[Seat], seats: Sequence[Seat], over: Address | None) -> None:
        """List some of a person's seats in place of any earlier list: anew, or `over` a message of theirs."""
        user, turns = news[0].panel.user, [each.player.turn for each in news]
        earlier, layout = _address(seats), await self._layout(news)
        if over and await self._edit(over, layout):
            for each in seats:
                await self._part_with_panel(each, over)
        else:
            channel = await self._courier.dm_channel(user)
            nonce = fingerprint([user, [each.stage.table.id for each in news], turns]).hex()
            over = Address(channel, await self._courier.post(channel, layout, nonce))
        self._shown[over.message] = fingerprint(layout)
        for each, turn in zip(news, turns, strict=True):
            await self._note(each, over._replace(turn=turn))
        for each in seats:
            if each not in news:
                await self._note(each, None)
        if earlier and earlier.message != over.message:
            with suppress(*UNDELIVERED):
                await self._courier.delete(earlier)

    async def shorten(self, seats: Sequence[Seat]) -> None:
        """Take off it the tables that no longer wait, and delete it once none does."""
        address, kept = _address(seats), [each for each in seats if each.still_listed]
        if address is None:
            return
        if any(each.panel.address and each.panel.address.message == address.message for each in seats):
            kept = []  # A tap on the panel that it replaced has made it a panel again.
        elif not kept:
            with suppress(*UNDELIVERED):
                await self._courier.delete(address)
        else:
            await self._edit(address, await self._layout(kept))
        for each in seats:
            if each not in kept:
                await self._note(each, None)

    async def _layout(self, seats: Sequence[Seat]) -> Layout:
        user = seats[0].panel.user
        tables = [each.stage.table for each in seats]
        mode = (await self._courier.preferences.of(user)).reading_mode
        return waiting.turn_list(tables, Viewer(user, self._to_wall, mode=mode))

    async def _edit(self, address: Address, layout: Layout) -> bool:
        """Returns False if the message is lost."""
        try:
            if self._shown.get(address.message) != fingerprint(layout):
                await self._courier.edit(self._courier.editor(address), layout)
                self._peers.tell(TOPIC, address.message)
        except discord.HTTPException as error:
            if trouble_of(error) is Trouble.MESSAGE_LOST:
                return False
            raise
        self._shown[address.message] = fingerprint(layout)
        return True

    def _forget(self, message: int | None) -> None:
        """Another process has edited it."""
        if message is None:
            self._shown.clear()
        else:
            self._shown.pop(message, None)

    async def _part_with_panel(self, seat: Seat, taken: Address) -> None:
        stage, panel = seat
        async with panel.lock:
            if panel.address and panel.address.message == taken.message:
                panel.listed = panel.address  # Or the plan would send it again at once.
                panel.forget_message()
                await self._messages.drop(stage.table.id, panel.user)

    async def _note(self, seat: Seat, address: Address | None) -> None:
        stage, panel = seat
        was, panel.listed = panel.listed, address
        if address:
            await self._messages.put(stage.table.id, panel.user, address, LISTED)
            self._delivery.relisted(stage.table, panel.user)
        elif was:
            await self._messages.drop(stage.table.id, panel.user, LISTED)
            self._delivery.relisted(stage.table, panel.user)
            self._delivery.changed(stage.table)  # It may be owed the panel that the list stood in for.


def _address(seats: Sequence[Seat]) -> Address | None:
    return next((each.panel.listed for each in seats if each.panel.listed), None)
