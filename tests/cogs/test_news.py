"""Podiums, recaps and champions."""

import pytest

from db import daily
from engine.daily import end_of
from engine.hosting.clock import DAY, HOUR
from tests.cogs.finished import tap_id
from tests.cogs.server import pictures, said, text
from tests.cogs.test_daily import play
from tests.db.finished import COMPUTER, finish

SATURDAY = "2028-01-29"


@pytest.fixture(autouse=True)
async def at_noon(server):
    await server.env.advance_time(end_of(SATURDAY) - DAY / 2 - server.env.now().timestamp())
    await server.bot.database.note(daily.SECRET, b"a secret")
    server.news, server.mo = server.guild.create_text_channel("news"), server.member("Mo", manage_guild=True)


async def choose(server, *channels):
    await server.mo.slash(server.channel, "settings")
    await server.press(server.mo, server.ephemeral(server.mo), "News")
    await server.mo.select(server.ephemeral(server.mo), list(channels), custom_id="news-channel")
    return text(server.ephemeral(server.mo))


async def days_pass(server, days):
    """What was posted meanwhile."""
    before = len(server.news.history())
    for _ in range(days):
        await server.env.advance_time(DAY)
    return [text(message) for message in server.news.history()[before:]]


async def test_each_is_posted_once_on_its_day(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await choose(server, server.news)
    await play(server, ada, well=True)
    await play(server, bo)
    for winner in (ada, bo, ada, ada):
        await finish(server, winner, cy)
    await finish(server, bo, COMPUTER, game="hardhats")
    (podium,) = await days_pass(server, 1)
    assert podium.index("🥇 **Ada**") < podium.index("2nd **Bo**")
    await server.restart()
    (week,) = await days_pass(server, 1)
    assert "week of 24 January\n3 people played **5 games**. The favourite was 🔨 Hammers" in week
    assert "**Ada** · 3 wins in 3 games\n**Bo** · 2 wins in 2 games" in week
    (season,) = await days_pass(server, 1)
    assert "Champions of January 2028" in season
    assert "Mirrors: **Ada** · rating" in season
    assert pictures(server.news.history()[-1])[0].description == "1st Ada, 2nd Bo"
    assert "Hardhats: **Bo** · 1 win" in season
    assert "Cy" not in week + season
    assert await days_pass(server, 7) == []


async def test_nothing_is_posted_without_a_channel(server):
    await choose(server, server.news)
    await choose(server)
    await play(server, server.ada)
    posted = len(server.channel.history())
    assert await days_pass(server, 4) == []
    assert len(server.channel.history()) == posted


async def test_downtime_leaves_no_backlog(server):
    await choose(server, server.news)
    await play(server, server.ada)
    await finish(server, server.ada, server.bo)
    server.bot.host.pause()
    await days_pass(server, 10)
    await server.restart()
    await server.env.advance_time(HOUR)
    assert server.news.history() == []


async def test_the_unlisted_are_not_named(server):
    await choose(server, server.news)
    await play(server, server.ada)
    await finish(server, server.ada, server.cy)
    await finish(server, server.bo, server.cy)
    await server.bot.sanctions.impose(server.guild.id, server.ada.id, "unlisted")
    posts = await days_pass(server, 3)
    assert len(posts) == 2
    assert all("Bo" in post and "Ada" not in post for post in posts)


async def test_it_takes_a_manager_and_says_what_it_needs(server):
    assert "Manage Server" in said(await tap_id(server, server.ada, "news-channel"))
    assert "allow" not in await choose(server, server.news)
    server.deny(server.news, server.bot.user.id, send_messages=True)
    await server.env.settle()
    assert "allow **Send Messages**" in await choose(server, server.news)
    await play(server, server.ada)
    assert await days_pass(server, 1) == []


async def test_a_week_of_casual_games_is_told_without_winners(server):
    await choose(server, server.news)
    await finish(server, server.ada, server.bo)
    await server.bot.database.change("UPDATE results SET unrated = 'casual'")
    week = (await days_pass(server, 2))[0]
    assert "2 people played **1 game**" in week
    assert "Most wins" not in week
