"""Who sits in a lobby: answering an invitation, confirming, and the **People** panel."""

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, control
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens.people import people_screen
from cogs.words import tr
from engine.hosting import lobby, seating
from engine.hosting.dealer import Dealer
from engine.hosting.table import Table
from engine.organising.invitations import Invitations
from engine.refusals import Refusal


class Seats(Cog):
    delivery: Delivery
    gate: Gate
    invitations: Invitations
    throttle: Throttle

    @control("decline")
    async def decline(self, reply: Reply, table_id: str) -> None:
        await self.gate.recognise(reply, int(table_id))  # Anyone may say no, even if they may not play.
        table = await self.invitations.decline(int(table_id), reply.user)
        advice = "" if table.strangers else tr("`/privacy` can block them.")
        declined = tr("You've declined, and they can't invite you again for an hour.")
        await reply.say(f"{declined} {advice}".strip())

    @control("confirm", at_table=True)
    async def confirm(self, reply: Reply, table_id: str) -> None:
        table = await self.host.act(int(table_id), lambda dealer: seating.confirm(dealer, reply.user))
        await self.delivery.answer(reply, table)

    @control("people", at_table=True)
    async def people(self, reply: Reply, table_id: str) -> None:
        table = await self.host.table(int(table_id))
        with table.naming():
            _require_charge(reply, table)
        await reply.send(people_screen(table, reply.user))

    @control("invite", at_table=True)
    async def invite(self, reply: Reply, table_id: str) -> None:
        self.throttle.check(reply.user)
        if reply.chose_bot:
            raise Refusal(tr("A bot can't play. Add a computer instead."))
        table = await self.invitations.invite(int(table_id), reply.user, list(map(int, reply.values)))
        await reply.update(people_screen(table, reply.user))

    @control("remove", at_table=True)
    async def remove(self, reply: Reply, table_id: str) -> None:
        def change(dealer: Dealer) -> None:
            _require_charge(reply, dealer.table)
            seating.remove(dealer, int(reply.values[0]))

        table = await self.host.act(int(table_id), change)
        await (
            reply.update(people_screen(table, reply.user))
            if table.open
            else reply.say(tr("The table has closed."))
        )

    @control("access", at_table=True)
    async def set_access(self, reply: Reply, table_id: str) -> None:
        invited_only = reply.values == ["invited"]
        table = await self.host.arrange(
            int(table_id), reply.user, lambda it: lobby.set_access(it, invited_only)
        )
        await reply.update(people_screen(table, reply.user))

    @control("starting", at_table=True)
    async def set_starting(self, reply: Reply, table_id: str) -> None:
        def change(dealer: Dealer) -> None:
            seating.start_when_full(dealer, reply.user, reply.values == ["full"])

        table = await self.host.act(int(table_id), change)
        await (
            reply.say(tr("It was full, so it has started."))
            if table.deal
            else reply.update(people_screen(table, reply.user))
        )


def _require_charge(reply: Reply, table: Table) -> None:
    lobby.require_lobby(table)
    if table.strangers:
        raise Refusal(tr("The people at this table go by made-up names, so there is nobody to choose from."))
    if not (reply.moderates and table.venue.guild and table.is_in(reply.venue.channel)):
        lobby.require_host(table, reply.user)
