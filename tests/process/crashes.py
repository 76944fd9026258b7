"""Kills the real process at random moments of play, and checks what it had promised."""

import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random

from tests import postgres
from tests.process.party import Party
from tests.wire import BotProcess, Discord


def stored(database, query, *values):
    """From a SQLite file, or a PostgreSQL URL."""
    if str(database).startswith("postgresql:"):
        return postgres.stored(database, query, *values)
    with closing(sqlite3.connect(database)) as sql:
        return sql.execute(query, values).fetchall()


def moves_by_person(database, party):
    """What the database says that each person has played."""
    [(body,)] = stored(database, "SELECT body FROM tables WHERE id = ?", party.table_id)
    users = [player.get("user") for player in json.loads(body)["players"]]
    query = "SELECT seat, move FROM moves WHERE table_id = ? AND seat IS NOT NULL ORDER BY step"
    moves = stored(database, query, party.table_id)
    return {person: [move for seat, move in moves if users[seat] == person.id] for person in party.people}


def check_nothing_confirmed_is_lost(database, party):
    for person, moves in moves_by_person(database, party).items():
        asks = sorted(party.tried[person])
        for ask, move in party.confirmed[person].items():
            assert moves[asks.index(ask) : asks.index(ask) + 1] == [move], "a confirmed move was lost"


def check_finished_exactly(database, party):
    """With no clock, a person's moves are exactly one for each decision that they answered."""
    for person, moves in moves_by_person(database, party).items():
        assert moves == [move for _, move in sorted(party.tried[person].items())], (
            "a move was lost or doubled"
        )
    query = "SELECT count(*) FROM games JOIN results ON game_id = id WHERE table_id = ? AND user IS NOT NULL"
    assert stored(database, query, party.table_id) == [(len(party.people),)]


def _confirmed(parties):
    return sum(len(moves) for party in parties for moves in party.confirmed.values())


async def play_through_kills(folder, games, kills, seed):
    """Play a table of each game out, killing the bot up to `kills` times. Returns parties and kills."""
    chance, killed = Random(seed), 0
    async with Discord(limits=False, answer_within=1.5) as discord:
        guild = discord.guild()
        parties = [Party(guild, game) for game in games]
        Party.watch(discord, parties)
        async with BotProcess(discord, folder) as bot:
            for party in parties:
                await party.open()
            playing = asyncio.gather(*(party.play_out() for party in parties))
            while killed < kills and not playing.done():
                due = _confirmed(parties) + chance.randint(1, 12)
                await discord.until(lambda due=due: playing.done() or _confirmed(parties) >= due, 60)
                await asyncio.sleep(chance.uniform(0, 0.25))
                await bot.kill()
                killed += not playing.done()
                for party in parties:
                    check_nothing_confirmed_is_lost(bot.database, party)
                await bot.start()
            await playing
            assert await bot.terminate() == 0
            for party in parties:
                check_finished_exactly(bot.database, party)
            assert stored(bot.database, "PRAGMA integrity_check") == [("ok",)]
            assert "ERROR" not in bot.output, bot.output
    return parties, killed
