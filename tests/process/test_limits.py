"""Discord's global limit. The bot runs in the test's own process, which is quicker than starting one."""

import asyncio
from functools import partial
from types import SimpleNamespace

import aiohttp
import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from cogs.delivery import courier, gate
from cogs.delivery.limits import RateLimits
from cogs.kit.layout import Layout
from engine.catalogue import GAMES
from engine.organising.agenda import NotYet
from tests.cogs.server import make_bot
from tests.process.party import Party
from tests.wire.limits import Window

LIMIT = 30
MEMBER = "GET /guilds/{guild}/members/{user}"


@pytest.fixture
def guild(discord):
    return discord.guild()


@pytest.fixture
async def bot(discord, guild, tmp_path, monkeypatch):
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url))
    monkeypatch.setattr(gate, "REMEMBER_FOR", 0)
    discord.limits.everywhere = Window(LIMIT, 1)
    async with make_bot(tmp_path / "facedown.db", global_limit=LIMIT) as bot:
        await bot.login(discord.token)
        running = asyncio.create_task(bot.connect())
        await bot.wait_for("guild_available", timeout=30)
        yield bot
    await running


async def seated(guild, key, clock):
    party = Party(guild, GAMES[key])
    Party.watch(guild.discord, [party])
    await party.open(clock)
    await party.until(lambda: len(party.screens) == len(party.places))
    return party


async def test_a_burst_is_spread_out_so_that_discord_refuses_none(discord, guild, bot):
    discord.network.round_trip = 0.06
    channels = [guild.channel() for _ in range(LIMIT + 10)]
    await asyncio.gather(*(bot.delivery.courier.tell(channel.id, "Hello") for channel in channels))
    assert all(channel.messages for channel in channels)
    assert discord.traffic.rate_limited == 0


async def test_the_permit_of_a_cancelled_request_is_not_saved_for_a_later_one(discord):
    granted = []

    async def take(wanted):
        if wanted == 2:
            cancelled.cancel()
        elif not granted:
            return 0
        granted.append(wanted)
        return wanted

    trace, headers = RateLimits(SimpleNamespace(take=take)).trace, {"Authorization": f"Bot {discord.token}"}
    async with asyncio.timeout(30), aiohttp.ClientSession(trace_configs=[trace], headers=headers) as session:
        ask = partial(session.get, f"{discord.api_url}/users/@me")
        first, cancelled = (asyncio.create_task(ask()) for _ in range(2))
        await first
        await ask()
    assert granted == [2, 1]


async def test_a_later_move_is_shown_before_a_reminder_or_a_bulletin(discord, guild, bot, monkeypatch):
    monkeypatch.setattr(courier, "KEEPER_PATIENCE", 60)
    slow = await seated(guild, "hardhats", "slow")
    first, last = await seated(guild, "hlm", "live"), await seated(guild, "hlm", "live")
    news, order = guild.channel(), []
    discord.on_change.append(lambda message: order.append(message.channel))
    shortage = asyncio.Event()

    async def take(wanted):
        """Once it is over, one at a time, so that they arrive in order."""
        await shortage.wait()
        await asyncio.sleep(0.02)
        return 1

    monkeypatch.setattr(bot.limits.allowance, "take", take)
    await first.take_turn()
    await asyncio.sleep(0.2)
    announcing = asyncio.create_task(bot.bulletins.announce("news", news.id, Layout(("News",))))
    while not (await slow.take_turn())[0].move:
        pass
    tap, answer = await last.take_turn()
    assert answer.acknowledged
    await asyncio.sleep(0.2)
    shortage.set()
    await announcing
    await discord.until(lambda: len(slow.people[1].sees()) == 2, 30)
    shown = [order.index(person.dm) for person in last.people if person is not tap.user]
    assert max(shown) < min(order.index(news), order.index(slow.people[1].dm))


async def test_a_bulletin_that_would_hold_up_the_agenda_is_put_off(guild, bot, monkeypatch):
    monkeypatch.setattr(courier, "KEEPER_PATIENCE", 0.05)
    channel, layout = guild.channel(), Layout(("News",))
    await bot.limits.allowance.pause(1)
    waiting = asyncio.create_task(bot.application_info())
    with pytest.raises(NotYet):
        await bot.bulletins.announce("news", channel.id, layout)
    await waiting
    assert not channel.messages
    assert await bot.bulletins.announce("news", channel.id, layout) in channel.messages


async def test_a_player_is_looked_up_through_the_gateway_if_it_finds_them(discord, guild, bot, monkeypatch):
    monkeypatch.setattr("cogs.delivery.guilds.GATEWAY_PATIENCE", 30)
    party = await seated(guild, "hlm", "slow")
    tap, _ = await party.take_turn()
    assert party.confirmed[tap.user]
    assert discord.traffic.routes[MEMBER] == 0
    guild.remove(party.next_tap().user)
    tap, answer = await party.take_turn()
    assert "no longer in that server" in answer.reply.text
    assert discord.traffic.routes[MEMBER] == 1
