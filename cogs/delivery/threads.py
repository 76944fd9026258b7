"""A thread for a table: the move there and back, and the result that the parent channel is owed.

The thread is made from the table's message and takes its id, so asking twice never makes two.
"""

import logging
from contextlib import suppress

import discord

from cogs.delivery.courier import Courier
from cogs.delivery.reach import Reach
from cogs.delivery.surface import PUBLIC, Place
from cogs.delivery.trouble import UNKNOWN_MESSAGE, Trouble, trouble_of
from cogs.delivery.wanted import Wanted
from cogs.kit.layout import fingerprint
from cogs.screens import Viewer, threads
from cogs.screens.viewer import shared_mode
from db.messages import Address
from engine.hosting.dealer import Dealer
from engine.hosting.host import Gone, Host
from engine.hosting.table import Phase, Table, Venue

log = logging.getLogger(__name__)

ALREADY_MADE = 160004


def is_moving(table: Table) -> bool:
    """A lobby stays in the channel, where people will find it."""
    return table.wants_thread and table.open and table.phase is not Phase.LOBBY and not table.private


def owes_result(table: Table) -> bool:
    return table.parent is not None and table.phase is Phase.FINISHED


def result(table: Table, reach: Reach) -> Wanted | None:
    if not owes_result(table) or not (reach.may_announce or reach.at(PUBLIC, Place.RESULT).address):
        return None
    mode = shared_mode(table, {user: reach.preferences[user].reading_mode for user in table.people})
    viewer = Viewer(None, reach.to_wall, mode=mode, link=reach.link(table))
    once = fingerprint([table.id, table.venue.channel]).hex()
    return Wanted(threads.announcement, viewer, by_dm=False, channel=table.parent, once=once)


class Mover:
    def __init__(self, host: Host, courier: Courier) -> None:
        self._host, self._courier = host, courier

    async def into_thread(self, table: Table, signpost: Address) -> None:
        """If Discord will not make one, the table stays where it is."""
        try:
            thread = await self._courier.start_thread(signpost, threads.thread_name(table))
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MESSAGE or trouble_of(error) is Trouble.PASSING:
                raise
            thread = signpost.message if error.code == ALREADY_MADE else None
        if thread is None:
            log.info("table %d: could not be given a thread", table.id)
        await self._move(table, thread or signpost.channel, signpost.channel if thread else None)

    async def back_to_channel(self, table: Table) -> None:
        assert table.parent is not None
        await self._move(table, table.parent, None)

    async def _move(self, table: Table, channel: int, parent: int | None) -> None:
        def change(dealer: Dealer) -> None:
            moved = dealer.table
            moved.venue, moved.parent, moved.wants_thread = Venue(moved.venue.guild, channel), parent, False

        with suppress(Gone):
            await self._host.act(table.id, change)
