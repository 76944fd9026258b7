"""**Claim**, for a game with no clock whose player is long gone."""

import secrets

from cogs.delivery.delivery import Delivery
from cogs.kit.cog import Cog, control
from cogs.kit.reply import Reply
from engine.chance import QuickChance
from engine.hosting import claims


class Claims(Cog):
    delivery: Delivery

    @control("claim", at_table=True)
    async def claim(self, reply: Reply, table_id: str) -> None:
        chance = QuickChance(secrets.randbits(64))
        table = await self.host.act(int(table_id), lambda dealer: claims.claim(dealer, reply.user, chance))
        await self.delivery.answer(reply, table)
