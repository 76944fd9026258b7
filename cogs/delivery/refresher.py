"""Brings one surface up to date, whatever Discord says."""

import asyncio
import logging
import secrets
from contextlib import suppress

import discord

from cogs.delivery.courier import Courier, Late
from cogs.delivery.stage import Stage
from cogs.delivery.surface import Place, Surface, Token
from cogs.delivery.trouble import Trouble, is_rate_limit, trouble_of
from cogs.kit.layout import Layout, fingerprint
from cogs.kit.reply import UNDELIVERED
from db.messages import Address, Messages
from engine.hosting.clock import HOUR
from engine.hosting.host import Host
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Phase
from engine.refusals import Refusal

log = logging.getLogger(__name__)

RETRY_AFTER = (0.5, 2, 8, 30)
MAX_FALLBACKS = 4


class Refresher:
    def __init__(self, host: Host, courier: Courier, messages: Messages) -> None:
        self._host, self._courier, self._messages = host, courier, messages

    async def refresh(self, stage: Stage, surface: Surface) -> bool:
        """Returns False if Discord or the database would not answer, so that it is still behind."""
        waits = iter(RETRY_AFTER)
        for _ in range(len(RETRY_AFTER) + MAX_FALLBACKS):
            try:
                await stage.load(self._messages)
                async with surface.lock:
                    if not surface.answers_due and await stage.wants(surface):
                        await self._show(stage, surface)
                await self._end_if_unreachable(stage)
                return True
            except (*UNDELIVERED, StoreUnavailable) as error:
                trouble = Trouble.MESSAGE_LOST if self._over_quota(surface, error) else trouble_of(error)
                log.info("table %d: %s on its %s screen", stage.table.id, trouble.name, surface.place.name)
                if trouble is Trouble.OUR_MISTAKE:
                    log.exception("table %d: Discord rejected a screen", stage.table.id)
                    if surface.plain:
                        return True
                    surface.plain = True
                elif trouble is not Trouble.PASSING:
                    await self._fall_back(stage, surface, trouble)
                elif wait := next(waits, None):
                    await (asyncio.wait([error.request]) if isinstance(error, Late) else asyncio.sleep(wait))
                    surface.shown = b""  # It may have landed even so, and on top of something newer.
                else:
                    break
        return False

    async def settle(self, stage: Stage, surface: Surface, address: Address, layout: Layout) -> None:
        """Note that a message now shows a layout."""
        moved = surface.address != address
        surface.address, surface.shown, surface.shown_at = address, fingerprint(layout), self._courier.now()
        if moved and surface.place is not Place.EPHEMERAL:
            with suppress(StoreUnavailable):  # At worst the message is sent again after a restart.
                await self._messages.put(stage.table.id, surface.user, address)

    async def _show(self, stage: Stage, surface: Surface) -> None:
        courier, address = self._courier, surface.address
        anew = await stage.calls_for_new_dm(surface)
        turn, layout = stage.turn(surface), await stage.layout(surface)
        if address and not anew:
            if fingerprint(layout) != surface.shown:
                token = surface.live_token(courier.now())
                await courier.edit(token.edit if token else courier.editor(address), layout)
                await self.settle(stage, surface, address, layout)
        elif surface.place is Place.EPHEMERAL:
            invitation = stage.invitations.pop(surface.user)
            sent = await invitation.reply.send(layout)
            surface.token = Token(sent.edit, invitation.expires)
            await self.settle(stage, surface, Address(stage.table.venue.channel, sent.message), layout)
        else:
            channel = await courier.dm_channel(surface.user) if surface.user else stage.table.venue.channel
            repeated, surface.nonce = bool(surface.nonce), surface.nonce or secrets.token_hex(12)
            message = await courier.post(channel, layout, surface.nonce)
            surface.token, surface.resend, surface.nonce = None, False, ""
            await self.settle(stage, surface, Address(channel, message, turn), layout)
            if repeated:  # Discord may have kept the earlier attempt, with its earlier screen.
                surface.shown, surface.stale = b"", True

    def _over_quota(self, surface: Surface, error: Exception) -> bool:
        """Edits to a message over an hour old have a quota, which discord.py reports as any rate limit."""
        now = self._courier.now()
        if not is_rate_limit(error) or not surface.address or surface.live_token(now):
            return False
        return now - discord.utils.snowflake_time(surface.address.message).timestamp() > HOUR

    async def _fall_back(self, stage: Stage, surface: Surface, trouble: Trouble) -> None:
        """Take the next best way of reaching the same people. None of them shows a panel in public."""
        courier, channel = self._courier, stage.table.venue.channel
        if surface.place is Place.EPHEMERAL or (trouble is Trouble.MESSAGE_LOST and surface.address):
            surface.forget_message()
        elif surface.live_token(courier.now()):
            surface.token = None
        elif surface.place is Place.DM:
            courier.closed_dms.add(surface.user)
            if trouble is Trouble.CHANNEL_GONE:
                surface.forget_message()
                await courier.preferences.update(surface.user, dm_channel=None)
        elif trouble is not Trouble.CHANNEL_GONE and channel not in courier.pictureless_channels:
            courier.pictureless_channels.add(channel)
        else:
            courier.closed_channels.add(channel)
            stage.channel_gone = trouble is Trouble.CHANNEL_GONE
        stage.rerouted = True

    async def _end_if_unreachable(self, stage: Stage) -> None:
        table = stage.table
        if not (stage.channel_gone and table.open):
            return
        if table.phase is Phase.LOBBY or all(user in self._courier.closed_dms for user in table.people):
            with suppress(Refusal):
                await self._host.end(table.id, "Its channel was deleted.")
