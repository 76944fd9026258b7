"""A message that one person asked for, and that everyone in the channel can see and tap."""

from cogs.kit.layout import Layout
from cogs.kit.reply import Reply


def is_private_for_tapper(reply: Reply, owner: str) -> bool:
    return reply.on_ephemeral or int(owner) != reply.user


async def show_to_tapper(reply: Reply, owner: str, layout: Layout) -> None:
    """Only its owner changes it. Anyone else gets a copy of their own, in private."""
    await (reply.update if int(owner) == reply.user else reply.send)(layout)
