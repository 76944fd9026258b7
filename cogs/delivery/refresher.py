"""The sender: makes one message match the plan, whatever Discord says."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.delivery.courier import Courier, Late
from cogs.delivery.plan import worth_storing
from cogs.delivery.stage import Stage
from cogs.delivery.surface import TOKEN_LIFE, Place, Surface, Token
from cogs.delivery.threads import Mover, is_moving
from cogs.delivery.trouble import EDIT_QUOTA, UNKNOWN_MESSAGE, Trouble, code_of, trouble_of
from cogs.delivery.wanted import Wanted
from cogs.kit.layout import Layout, fingerprint
from cogs.kit.reply import UNDELIVERED, Reply, Sent
from cogs.screens.notices import moved_screen
from cogs.screens.threads import signpost
from db.messages import Address, Messages
from engine.hosting.host import Host
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Phase
from engine.language.catalogs import later
from engine.refusals import Refusal

log = logging.getLogger(__name__)

RETRY_AFTER = (0.5, 2, 8, 30)
MAX_FALLBACKS = 4


class Refresher:
    def __init__(self, host: Host, courier: Courier, messages: Messages) -> None:
        self._host, self._courier, self._messages = host, courier, messages
        self._directory = courier.directory
        self._mover = Mover(host, courier)

    async def refresh(self, stage: Stage, surface: Surface) -> bool:
        """Returns False if Discord or the database would not answer, so that it is still behind."""
        surface.stale = surface.broken = False
        try:
            surface.behind = not await self._try_until_shown(stage, surface)
        except StoreUnavailable:
            surface.behind = True
        except Exception:
            log.exception("table %d: could not make its %s screen", stage.table.id, surface.place.name)
            surface.behind, surface.broken = False, True
        if not surface.behind:
            await self._release(stage, surface)
        return not surface.behind

    async def answer(
        self, stage: Stage, surface: Surface, channel: int, show: Callable[[Layout], Awaitable[Sent]]
    ) -> None:
        """Show a surface through an interaction, which gives it a fresh token and may move it."""
        expires = self._courier.now() + TOKEN_LIFE
        await stage.load(self._messages)
        async with surface.lock:
            turn, (layout, basis) = stage.turn(surface), await stage.render(surface)
            sent = await show(layout)
            self._courier.report(None)
            surface.move_to(sent.message, Token(sent.edit, expires))
            await self.settle(stage, surface, Address(channel, sent.message, turn), layout)
            surface.basis = basis

    async def take_over(self, stage: Stage, reply: Reply) -> None:
        """A notice that is tapped becomes a screen, and so must not be deleted for having served."""
        tapped = reply.interaction.message
        for notice in [each for each in stage.surfaces.values() if each.place.notice and each.address]:
            if tapped and notice.address and notice.address.message == tapped.id:
                with suppress(StoreUnavailable):
                    await self._let_go(stage, notice)

    async def settle(self, stage: Stage, surface: Surface, address: Address, layout: Layout | str) -> None:
        """Note that a message now shows a layout."""
        store = worth_storing(stage.table, surface.place, surface.address, address)
        surface.address, surface.shown, surface.shown_at = address, fingerprint(layout), self._courier.now()
        surface.parked, surface.basis = False, None
        if store:
            with suppress(StoreUnavailable):  # At worst the message is sent again after a restart.
                await self._messages.put(stage.table.id, surface.user, address, surface.place.notice)

    # Matching the plan

    async def _try_until_shown(self, stage: Stage, surface: Surface) -> bool:
        waits, began = iter(RETRY_AFTER), self._host.uptime.now()
        await stage.load(self._messages)
        for _ in range(len(RETRY_AFTER) + MAX_FALLBACKS):
            wanted = None
            try:
                async with surface.lock:
                    if not surface.answers_due:
                        await self._match(stage, surface, wanted := await stage.wanted(surface))
                await self._retire(stage, surface)
                await self._end_if_unreachable(stage)
                return True
            except UNDELIVERED as error:
                trouble = trouble_of(error)
                log.info("table %d: %s on its %s screen", stage.table.id, trouble.name, surface.place.name)
                if trouble is Trouble.PASSING:
                    self._hold(stage, surface, began)
                    if not (wait := next(waits, None)):
                        break
                    await _wait_out(error, wait)
                    surface.doubt()  # It may have landed even so, and on top of something newer.
                elif wanted is None:
                    await self._let_go(stage, surface)
                elif trouble is Trouble.OUR_MISTAKE:
                    log.exception("table %d: Discord rejected a screen", stage.table.id)
                    surface.broken, surface.plain = surface.plain, True
                    if surface.broken:
                        return True
                else:
                    await self._fall_back(stage, surface, wanted, error)
        return False

    async def _match(self, stage: Stage, surface: Surface, wanted: Wanted | None) -> None:
        if wanted is None:
            if surface.place.notice and surface.address:
                await self._courier.delete(surface.address)
                await self._let_go(stage, surface)
            return
        basis = wanted.basis(stage.table, plain=surface.plain)
        if surface.address is None or wanted.anew:
            await self._send(stage, surface, wanted, wanted.content(stage.table, plain=surface.plain))
        elif not (wanted.once or (surface.shown and surface.basis == basis)):
            await self._edit(stage, surface, surface.address, wanted)
        surface.parked, surface.basis = wanted.parks, basis
        if wanted.last:
            await self._let_go(stage, surface)
        elif surface.place is Place.CHANNEL and surface.address and is_moving(stage.table):
            await self._mover.into_thread(stage.table, surface.address)

    async def _edit(self, stage: Stage, surface: Surface, address: Address, wanted: Wanted) -> None:
        courier, content = self._courier, wanted.content(stage.table, plain=surface.plain)
        if fingerprint(content) != surface.shown:
            token = surface.live_token(courier.now())
            await courier.edit(token.edit if token else courier.editor(address), content, address.message)
            await self.settle(
                stage, surface, address if wanted.last else address._replace(turn=wanted.turn), content
            )

    async def _send(self, stage: Stage, surface: Surface, wanted: Wanted, content: Layout | str) -> None:
        courier, token = self._courier, None
        channel = await courier.dm_channel(surface.user) if wanted.by_dm else wanted.beside(stage.table)
        repeated, surface.nonce = bool(surface.nonce), surface.nonce or wanted.once or secrets.token_hex(12)
        if isinstance(content, str):
            ping = None if wanted.by_dm else surface.user
            message = await courier.tell(channel, content, ping=ping, nonce=surface.nonce)
        elif surface.place is Place.EPHEMERAL or wanted.follows:
            tap = stage.invitations[wanted.follows or surface.user]
            message, edit = await tap.reply.send(content, private=not wanted.follows)
            token = Token(edit, tap.expires)
        else:
            message = await courier.post(channel, content, surface.nonce)
        surface.move_to(message, token)
        await self.settle(stage, surface, Address(channel, message, wanted.turn), content)
        if repeated:  # Discord may have kept the earlier attempt, with its earlier screen.
            surface.shown, surface.stale = b"", True

    async def _let_go(self, stage: Stage, surface: Surface) -> None:
        surface.forget_message()
        if surface.place is not Place.EPHEMERAL:
            await self._messages.drop(stage.table.id, surface.user, surface.place.notice)

    async def _retire(self, stage: Stage, surface: Surface) -> None:
        """One try each: a message that is missed says where play has moved when it is tapped."""
        courier = self._courier
        while surface.retired and surface.address:
            old, token = surface.retired.pop()
            live = token.edit if token and courier.now() < token.expires else None
            with suppress(*UNDELIVERED):
                if surface.place.notice:
                    await courier.delete(old)
                elif live or stage.must_point_on(surface, old):
                    await self._point_on(stage, surface, old, live or courier.editor(old))

    async def _point_on(
        self, stage: Stage, surface: Surface, old: Address, edit: Callable[..., Awaitable[object]]
    ) -> None:
        try:
            await self._courier.edit(edit, pointer(stage, surface, old.channel), old.message)
        except discord.HTTPException as error:
            if error.code == EDIT_QUOTA:
                await self._courier.delete(old)

    # When Discord says no

    async def _fall_back(self, stage: Stage, surface: Surface, wanted: Wanted, error: Exception) -> None:
        """Learn from a refusal, so that the plan takes the next best way to the same people."""
        trouble, channel = trouble_of(error), wanted.beside(stage.table)
        stage.rerouted = True
        if trouble is Trouble.NO_UPLOADS:
            self._directory.bar_pictures(channel)
            surface.plain = wanted.by_dm
        elif wanted.follows:
            stage.invitations.pop(wanted.follows, None)
        elif surface.place is Place.EPHEMERAL:
            stage.invitations.pop(surface.user, None)
            surface.forget_message()
        elif code_of(error) == UNKNOWN_MESSAGE:
            await self._let_go(stage, surface)
        elif trouble is Trouble.MESSAGE_LOST and surface.address:
            surface.retire_message()
        elif surface.live_token(self._courier.now()) and not wanted.anew:
            surface.doubt(token_too=True)
        elif wanted.by_dm:
            await self._directory.dm_refused(surface.user, trouble)
            if trouble is not Trouble.DMS_CLOSED or surface.place.notice:
                surface.forget_message()
        elif surface.place.notice:
            self._directory.notice_refused(channel)
            surface.forget_message()
        else:
            await self._public_refused(stage, wanted, trouble)

    async def _public_refused(self, stage: Stage, wanted: Wanted, trouble: Trouble) -> None:
        channel = stage.table.venue.channel
        if stage.table.parent and (trouble is Trouble.CHANNEL_GONE or not wanted.pictures):
            await self._mover.back_to_channel(stage.table)
        elif trouble is Trouble.CHANNEL_GONE:
            stage.lose_channel()
        elif wanted.pictures:  # Discord does not say which permission is missing, so text is tried first.
            self._directory.bar_pictures(channel)
        else:
            self._directory.close_channel(channel)

    def _hold(self, stage: Stage, surface: Surface, began: float) -> None:
        """Only for a screen that is played on."""
        if not surface.place.notice and (surface.user or not stage.table.game.hidden_hands):
            surface.holding = True
            self._host.hold(stage.table.id, began)

    async def _release(self, stage: Stage, surface: Surface) -> None:
        held, surface.holding = surface.holding, False
        if held and not any(each.holding for each in stage.surfaces.values()):
            with suppress(Refusal):
                await self._host.release(stage.table.id)

    async def _end_if_unreachable(self, stage: Stage) -> None:
        if not (stage.channel_gone and stage.table.open):
            return
        reach, table = await stage.reach(), stage.table
        if table.phase is Phase.LOBBY or not any(map(reach.gets_dms, table.people)):
            with suppress(Refusal):
                await self._host.end(table.id, later("Its channel was deleted."))


def pointer(stage: Stage, surface: Surface, channel: int) -> Layout:
    """What a message in a channel says, once its surface has moved on to another."""
    if surface.place is Place.CHANNEL and channel == stage.table.parent:
        return signpost(stage.table)
    now_in = surface.address.channel if surface.address else channel
    return moved_screen(
        stage.table, None if now_in == channel else now_in, ephemeral=surface.place is Place.EPHEMERAL
    )


async def _wait_out(error: Exception, usual: float) -> None:
    if isinstance(error, Late):
        await asyncio.wait([error.request])
    else:
        await asyncio.sleep(error.retry_after if isinstance(error, discord.RateLimited) else usual)
