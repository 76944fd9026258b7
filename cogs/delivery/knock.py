"""Finding out whether someone's DMs are open, before they sit at a table that is played there."""

from contextlib import suppress

from cogs.delivery.courier import Courier
from cogs.delivery.trouble import Trouble, trouble_of
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.words import tr
from db.messages import Address
from engine.language.catalogs import later
from engine.refusals import Refusal

CLOSED = later(
    "That is played by DM, and I can't send you one. In a server that we share, open its menu,"
    " choose **Privacy Settings** and allow **Direct Messages**. Then try again."
)


async def knock(courier: Courier, reply: Reply, greeting: str) -> int:
    """Returns their DM channel. Only a message that arrives shows that it is open, even if they are in it."""
    try:
        channel = reply.venue.channel if reply.in_dm else await courier.dm_channel(reply.user)
        message = await courier.tell(channel, greeting)
    except UNDELIVERED as error:
        if (trouble := trouble_of(error)) is not Trouble.PASSING:
            await courier.directory.dm_refused(reply.user, trouble)
        if trouble is Trouble.DMS_CLOSED:
            raise Refusal(tr(CLOSED)) from None
        raise Refusal(
            tr("I couldn't reach your DMs just now, so nothing has changed. Please try again.")
        ) from None
    courier.directory.reopen_dm(reply.user)
    if reply.in_dm:  # They are about to be answered there, which says as much.
        with suppress(*UNDELIVERED):
            await courier.delete(Address(channel, message, 0))
    return channel
