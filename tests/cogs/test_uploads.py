"""A picture goes to Discord once for as long as a message shows it."""

import pytest

from cogs.kit import uploads
from tests.cogs.server import controls, pictures, text


def shown(server, member):
    (picture,) = pictures(server.dm(member))
    return picture.media.attachment_id


@pytest.fixture
async def second_trick(server):
    await server.start("hlm", server.ada, server.bo, clock="off")
    for member in (server.ada, server.bo):
        await server.tap(member, server.dm(member))


def lose_pictures(server):
    """As if another process had edited the messages."""
    for message in (server.table(), server.dm(server.ada), server.dm(server.bo)):
        for attachment in server.env.backend.get_message(message.channel.id, message.id).attachments:
            attachment["id"] = str(int(attachment["id"]) + 10**6)


async def test_a_picture_stays_until_it_changes(server, second_trick):
    before = shown(server, server.ada), shown(server, server.bo)
    await server.tap(server.ada, server.dm(server.ada))
    assert "is face down" in text(server.dm(server.ada))
    assert "have played" in text(server.dm(server.bo))
    assert (shown(server, server.ada), shown(server, server.bo)) == before
    await server.tap(server.bo, server.dm(server.bo))
    assert {shown(server, server.ada), shown(server, server.bo)}.isdisjoint(before)


async def test_a_picture_that_discord_no_longer_has_is_sent_again(server, second_trick):
    before = shown(server, server.ada), shown(server, server.bo)
    lose_pictures(server)
    await server.tap(server.ada, server.dm(server.ada))
    assert {shown(server, server.ada), shown(server, server.bo)}.isdisjoint(before)
    assert "is face down" in text(server.dm(server.ada))
    assert controls(server.dm(server.bo), "move")


async def test_if_discord_keeps_refusing_every_picture_is_sent(server, second_trick, monkeypatch, caplog):
    monkeypatch.setattr(uploads, "REFUSALS_BORNE", 1)
    lose_pictures(server)
    await server.tap(server.ada, server.dm(server.ada))
    before = shown(server, server.ada)
    await server.tap(server.ada, server.dm(server.ada), 1)
    assert shown(server, server.ada) != before
    assert "will not keep a picture" in caplog.text
