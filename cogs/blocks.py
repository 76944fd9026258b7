"""Blocking someone: from `/privacy`, or by right-clicking them."""

from typing import Any

import discord
from discord import app_commands

from cogs.kit.cog import Cog, control, refusing, reply_to
from cogs.kit.layout import Layout, UserSelect, control_id
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.words import tr
from db.invitations import Contacts
from engine.language.catalogs import later_as
from engine.organising.invitations import Invitations
from engine.refusals import Refusal

MAX_BLOCKS = 100


class Blocks(Cog):
    contacts: Contacts
    invitations: Invitations
    throttle: Throttle
    tree: app_commands.CommandTree[Any]

    async def cog_load(self) -> None:
        name = later_as("command", "Block or unblock")
        self.tree.add_command(app_commands.ContextMenu(name=name, callback=self.toggle))

    @refusing
    async def toggle(self, interaction: discord.Interaction, user: discord.User) -> None:
        reply = reply_to(interaction)
        await reply.send(await self._screen(reply.user, await self._toggle(reply.user, user.id)))

    @control("blocks")
    async def show(self, reply: Reply) -> None:
        await reply.send(await self._screen(reply.user))

    @control("block")
    async def toggle_by_tap(self, reply: Reply) -> None:
        self.throttle.check(reply.user)
        await reply.update(
            await self._screen(reply.user, await self._toggle(reply.user, int(reply.values[0])))
        )

    async def _toggle(self, user: int, other: int) -> str:
        blocked = await self.contacts.blocked_by(user)
        if other in blocked:
            await self.contacts.unblock(user, other)
            return tr("{name} is no longer blocked.", name=f"<@{other}>")
        if other == user:
            raise Refusal(tr("You can't block yourself."))
        if len(blocked) >= MAX_BLOCKS:
            raise Refusal(
                tr("You've blocked {n} people, the most you can. Unblock someone first.", n=MAX_BLOCKS)
            )
        await self.contacts.block(user, other)
        await self.invitations.withdraw(other, user)
        return tr("{name} is blocked, and isn't told.", name=f"<@{other}>")

    async def _screen(self, user: int, news: str = "") -> Layout:
        blocked = " ".join(f"<@{other}>" for other in await self.contacts.blocked_by(user))
        return Layout(
            (
                "### " + tr("Blocked people"),
                news,
                tr("They can't invite you, and you are never matched with them."),
                tr("Blocked: {names}", names=blocked) if blocked else tr("Blocked: nobody"),
                UserSelect(control_id("block"), tr("Block or unblock someone")),
            )
        )
