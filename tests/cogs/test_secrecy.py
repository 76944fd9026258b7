"""Nothing public changes with a hidden card."""

from hashlib import sha256

import simcord

from engine.chance import QuickChance
from tests.cogs.server import Server, make_bot, pictures


async def seen_by_others(path, *, card, scramble):
    """Every version of what the channel and Bo see: text, control ids, alt text and the pictures' bytes."""
    async with simcord.run(make_bot(path), settle_timeout=20) as env:
        server, seen = Server(env, path), []
        ada, bo = server.ada, server.bo
        await server.start("hlm", ada, bo, server.cy, clock="off")
        async with env.bot.host._changing(1) as dealer:
            hlm = dealer.play
            hlm.game.audit.scramble(hlm.state, dealer.table.seat(bo.id), QuickChance(scramble))
            dealer.deal.snapshot = hlm.snapshot()
        await env.settle()
        hand = None
        for member, number in ((ada, card), (ada, card + 1), (bo, 0)):
            await server.tap(member, server.dm(member), number)
            hand = hand or whole(server.dm(ada))
            for message in (*server.channel.history(viewer=server.di), server.dm(bo)):
                drawn = [
                    sha256(env.backend.cdn.get(item.media.url)).hexdigest() for item in pictures(message)
                ]
                assert drawn
                seen.append((without_addresses(whole(message)), drawn))
    await env.bot.database.close()
    return seen, without_addresses(hand)


def whole(message):
    return {"components": [component.to_dict() for component in message.components]}


def without_addresses(component):
    return component | {
        "components": [without_addresses(child) for child in component.get("components", ())],
        "items": [item["description"] for item in component.get("items", ())],
    }


async def test_no_message_picture_alt_text_or_control_id_changes_with_a_hidden_card(tmp_path):
    seen, hand = await seen_by_others(tmp_path / "a.db", card=0, scramble=1)
    other_seen, other_hand = await seen_by_others(tmp_path / "b.db", card=9, scramble=2)
    assert hand != other_hand
    assert seen == other_seen
