"""Messages that are posted once, whatever happens."""

import pytest

from cogs.kit.layout import Layout
from engine.organising.agenda import NotYet
from tests.cogs.server import text


def posted(server):
    return [text(message) for message in server.channel.history()]


async def show(server, words, way="show"):
    return await getattr(server.bot.bulletins, way)("news", server.channel.id, Layout((words,)))


async def test_an_announcement_is_made_once_even_if_it_is_deleted(server):
    await show(server, "Hello", "announce")
    await server.restart()
    await show(server, "Hello again", "announce")
    assert posted(server) == ["Hello"]
    await server.channel.history()[0].delete()
    await show(server, "Hello", "announce")
    assert posted(server) == []


async def test_what_is_shown_is_edited_only_when_it_changes_and_posted_again_if_deleted(server):
    first = await show(server, "Round 1")
    assert await show(server, "Round 2") == first
    requests = len(server.env.http_requests)
    await show(server, "Round 2")
    assert len(server.env.http_requests) == requests
    await server.channel.history()[0].delete()
    await show(server, "Round 3")
    assert posted(server) == ["Round 3"]


@pytest.mark.parametrize("way", ["show", "announce"])
async def test_a_crash_between_sending_and_storing_posts_nothing_twice(server, way):
    await show(server, "Hello", way)
    await server.bot.database.change("UPDATE bulletins SET message = NULL")
    await server.env.advance_time(3600)
    await server.restart()
    await show(server, "Hello", way)
    assert posted(server) == ["Hello"]


async def test_an_outage_is_told_apart_from_a_refusal_and_neither_loses_it(server):
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50013)
    assert await show(server, "Hello", "announce") is None
    server.env.inject_error("POST", path, status=503, code=0)
    with pytest.raises(NotYet):
        await show(server, "Hello", "announce")
    await show(server, "Hello", "announce")
    assert posted(server) == ["Hello"]
