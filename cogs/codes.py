"""`/join`: sitting down in a friend's lobby by its code, with no server in common."""

import discord
from discord import app_commands

from cogs.delivery.delivery import Delivery
from cogs.delivery.knock import knock
from cogs.kit.cog import Cog, command, reply_to
from cogs.kit.names import person
from cogs.words import tr
from engine.organising.codes import Codes
from engine.organising.invitations import Invitations


class Joining(Cog):
    codes: Codes
    delivery: Delivery
    invitations: Invitations

    @command("Join a friend's lobby by its code. You play by DM.")
    @app_commands.describe(code="It is on the lobby that your friend opened in their DM with me")
    async def join(self, interaction: discord.Interaction, code: str) -> None:
        reply = reply_to(interaction)
        table = await self.codes.lobby(code, reply.user)
        if reply.user in table.people:
            await self.delivery.send_panel(reply, table)
            return
        dm = await knock(
            self.delivery.courier, reply, tr("A table that you join by its code is played here.")
        )
        table = await self.invitations.join(table.id, person(interaction.user))
        if reply.in_dm:
            await self.delivery.send_panel(reply, table)
        else:
            await reply.say(
                tr(
                    "You've joined table {table}, {game}. It is in our DM: {channel}.",
                    table=table.id,
                    game=table.game.title,
                    channel=f"<#{dm}>",
                )
            )
