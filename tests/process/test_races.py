"""Actions that overlap, against the real process."""

import asyncio
import sqlite3
from contextlib import closing

from tests.process.crashes import moves_by_person, stored
from tests.process.party import taps


async def panels(party):
    await party.until(lambda: all(person.dm in party.screens for person in party.people))
    return [party.screens[person.dm] for person in party.people]


async def test_double_clicks_and_a_dm_against_the_channel_each_make_one_move(discord, party, bot):
    await party.open()
    ada, bo, cy = party.people
    by_dm = await panels(party)

    twice = taps(ada, by_dm[0].snapshot())[0]
    in_channel = (await bo.click(party.table, "My hand")).reply
    rivals = taps(bo, by_dm[1].snapshot())[0], taps(bo, in_channel.snapshot())[1]
    actions = await asyncio.gather(*(tap.send() for tap in (twice, twice, *rivals)))

    assert all(action.acknowledged for action in actions)
    moves = moves_by_person(bot.database, party)
    assert moves[ada] == [twice.move]
    assert moves[bo] in ([rivals[0].move], [rivals[1].move])
    assert moves[cy] == []
    await discord.until(lambda: all("is face down" in screen.text for screen in (*by_dm[:2], in_channel)))


async def test_a_move_against_its_timeout_is_made_once(discord, party, bot):
    await party.open("live")
    screens = [screen.snapshot() for screen in await panels(party)]
    await bot.terminate()
    with closing(sqlite3.connect(bot.database)) as sql, sql:
        ((deadline,),) = sql.execute("SELECT CAST(body AS TEXT) ->> '$.players[0].due' FROM tables")
        sql.execute("UPDATE meta SET value = ? WHERE key = 'alive'", (deadline - 0.5,))
    await bot.start()

    async def tap_after(seconds, person, screen):
        await asyncio.sleep(seconds)
        return await taps(person, screen)[0].send()

    actions = await asyncio.gather(*map(tap_after, (0.47, 0.5, 0.53), party.people, screens))
    assert all(action.acknowledged for action in actions)
    await party.until(lambda: "19 tricks" in party.table.text)
    ((first_reveal,),) = stored(bot.database, "SELECT min(step) FROM moves WHERE length(lines) > 2")
    assert stored(bot.database, "SELECT max(step) FROM moves") == [(first_reveal,)]
    assert "ERROR" not in bot.output


async def test_a_slow_database_never_makes_an_answer_late(discord, party, bot):
    tap = await party.open()
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        click, command = await asyncio.gather(tap.send(), tap.user.slash(party.channel, "play"))
    assert (click.callback_type, command.callback_type) == (6, 5)
    await discord.until(lambda: "is face down" in tap.message.text and command.reply.control("Start"))
    assert command.reply.ephemeral_for is None


async def test_rate_limits_and_dropped_connections_delay_screens_but_lose_and_double_none(
    discord, party, bot
):
    discord.fault("POST /channels/*", drop=True, after=True, times=2)
    discord.fault("PATCH /webhooks/*", status=429, times=2)
    discord.fault("PATCH /webhooks/*", status=503, times=2)
    await party.open()
    await party.take_turn()
    discord.gateway.drop()
    for _ in range(2):
        while not (await party.take_turn())[1].acknowledged:
            pass
    await party.until(lambda: all("19 tricks" in screen.text for screen in party.screens.values()))
    assert [len(place.messages) for place in party.places] == [1] * 4
