"""Blocking someone: from `/privacy`, or by right-clicking them."""

from typing import Any

import discord
from discord import app_commands

from cogs.kit.cog import Cog, control, refusing, reply_to
from cogs.kit.layout import Layout, UserSelect, control_id
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from db.invitations import Contacts
from engine.organising.invitations import Invitations
from engine.refusals import Refusal

MAX_BLOCKS = 100


class Blocks(Cog):
    contacts: Contacts
    invitations: Invitations
    throttle: Throttle
    tree: app_commands.CommandTree[Any]

    async def cog_load(self) -> None:
        self.tree.add_command(app_commands.ContextMenu(name="Block or unblock", callback=self.toggle))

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
            return f"<@{other}> is no longer blocked."
        if other == user:
            raise Refusal("You can't block yourself.")
        if len(blocked) >= MAX_BLOCKS:
            raise Refusal(f"You've blocked {MAX_BLOCKS} people, the most you can. Unblock someone first.")
        await self.contacts.block(user, other)
        await self.invitations.withdraw(other, user)
        return f"<@{other}> is blocked, and isn't told."

    async def _screen(self, user: int, news: str = "") -> Layout:
        blocked = " ".join(f"<@{other}>" for other in await self.contacts.blocked_by(user))
        return Layout(
            (
                "### Blocked people",
                news,
                "They can't invite you, and you are never matched with them.",
                f"Blocked: {blocked or 'nobody'}",
                UserSelect(control_id("block"), "Block or unblock someone"),
            )
        )
