"""Kills the real process throughout a tournament, and checks what it had promised.

Discord forgets its nonces at every kill, as it would in a few minutes' downtime.
"""

import asyncio
import json
import os
import signal
from collections import Counter
from random import Random

from tests.process.crashes import stored
from tests.process.party import taps
from tests.wire import BotProcess, Discord

PATIENCE = 120
TAPS_AT_ONCE = 8
_RESULTS = """
    SELECT body, user, table_id, place FROM results JOIN games ON games.id = game_id
    JOIN tables ON tables.id = table_id WHERE tables.guild = ?"""
_TABLES = """
    SELECT tournaments.body, tables.id, tables.body FROM tournaments LEFT JOIN tables ON tables.guild = ?"""


class Evening:
    """People who see only their screens, and tap again if nothing happens."""

    def __init__(self, discord, people):
        self.discord, guild = discord, discord.guild()
        self.channel = guild.channel()
        self.people = [guild.member(f"Player{n}") for n in range(people)]
        self.joined = []
        self._tapping = asyncio.Semaphore(TAPS_AT_ONCE)

    @property
    def posts(self):
        """The tournament's own messages: the board, and then its announcements."""
        public = (message for message in self.channel.messages.values() if not message.ephemeral_for)
        return [message for message in public if is_news(message)]

    @property
    def over(self):
        return any(" wins " in message.text for message in self.posts)

    async def read_text(self):
        """Drawing their hands would be most of the work."""
        for person in self.people:
            settings = await person.slash(self.channel, "settings")
            await person.select(settings.reply, "prefer:text_only", "on")

    async def create(self, rounds):
        options = {"game": "hlm", "rounds": rounds, "clock": "relaxed"}
        await self.people[0].slash(self.channel, "tournament create", **options)

    async def run(self, rounds):
        await self.create(rounds)
        await self.hold()

    async def hold(self):
        organiser = self.people[0]
        (board,) = await self.discord.until(lambda: self.posts, PATIENCE)
        for person in self.people:
            said = (await self._insist(person, board, "Join")).text
            assert "You're in" in said, said
            self.joined.append(person.id)
        while board.control("Start now") and not board.control("Check in"):
            if not is_outage(await self._answer(organiser.click(board, "Start now"))):
                await self._until(lambda: board.control("Check in"))
        for person in self.people[1:]:
            await self._insist(person, board, "Check in")
        await asyncio.gather(*map(self._play, self.people))

    async def _insist(self, person, board, label):
        while not (reply := await self._answer(person.click(board, label))) or is_outage(reply):
            pass
        return reply

    async def _play(self, person):
        while not self.over:
            async with self._tapping:
                screens = (message for message in reversed(person.sees()) if "Your move" in message.text)
                if choices := next(filter(None, (taps(person, screen) for screen in screens)), None):
                    await self._answer(Random(choices[0].ask).choice(choices).send())
            await asyncio.sleep(len(self.people) / 100)

    async def _answer(self, action):
        await self._until(lambda: action.reply)
        return action.reply

    async def _until(self, condition):
        """Or until the bot is back from a kill, which may have lost what they did."""
        gateway, starts = self.discord.gateway, self.discord.gateway.identifies
        await self.discord.until(lambda: condition() or gateway.identifies > starts, PATIENCE)


def is_outage(reply):
    """The bot has no database, and asks them to try again."""
    return bool(reply) and "again shortly" in reply.text


def is_news(message):
    """A table's closing screen has one of its buttons too."""
    ours = any((control.custom_id or "").startswith("cup") for control in message.controls)
    return ours and not message.control("Details")


def tournament_in(database):
    [(body,)] = stored(database, "SELECT body FROM tournaments")
    return json.loads(body)


def pairings(tournament):
    """By round, each table's people in seat order."""
    users = [entrant["user"] for entrant in tournament.get("entrants", ())]
    return [
        {seats[0]["table"]: [users[seat["entrant"]] for seat in seats] for (seats,) in each["matches"]}
        for each in tournament.get("rounds", ())
    ]


def check_paired_once(database, evening, before):
    """No pairing has changed, and the tables are exactly those of the pairings. Returns the pairings."""
    rows = stored(database, _TABLES, evening.channel.guild.id)
    tournament = json.loads(rows[0][0])
    assert set(evening.joined) <= {entrant["user"] for entrant in tournament.get("entrants", ())}
    now = pairings(tournament)
    assert now[: len(before)] == before, "a round was paired again"
    bodies = [(table, body) for _, table, body in rows if table]
    tables = {table: [player["user"] for player in json.loads(body)["players"]] for table, body in bodies}
    assert tables == {table: users for each in now for table, users in each.items()}
    return now


def check_finished_exactly(database, evening, rounds):
    """Every result is in the standings, and all was announced once. Returns how many messages that took."""
    tournament, people = tournament_in(database), evening.people
    counted = [
        (number, tournament["entrants"][seat["entrant"]]["user"], seat["table"], -seat["mark"])
        for number, each in enumerate(tournament["rounds"], 1)
        for (seats,) in each["matches"]
        for seat in seats
    ]
    results = stored(database, _RESULTS, evening.channel.guild.id)
    recorded = [(json.loads(body)["fixture"]["round"], *result) for body, *result in results]
    assert sorted(counted) == sorted(recorded), "a result was lost"
    assert Counter(user for _, user, _, _ in counted) == {person.id: rounds for person in people}
    assert stored(database, "SELECT place FROM trophies ORDER BY place") == [(1,), (2,), (3,)]

    board, *announcements = evening.posts
    assert "It's over" in board.text
    assert not any(message.control("Rules") for message in announcements), "the board was doubled"
    assert sum(" wins " in message.text for message in announcements) == 1, "the podium was doubled"
    for person in people:
        calls = [message.text for message in announcements if f"<@{person.id}>" in message.text]
        assert sum("Check in now" in text for text in calls) <= 1, "the check-in was doubled"
        for number in range(1, rounds + 1):
            assert sum(f"Round {number} of" in text for text in calls) == 1, "a pairing was lost or doubled"
    return len(announcements)


async def tournament_through_kills(folder, people, rounds, seed, *, aimed_at="", at_random=True):
    """Returns the kills by their moment, and the number of announcements.

    It dies whenever Discord has taken a message with the words `aimed_at` and has yet to answer. At random,
    it also dies during entries and play, and just after each round's last result and some others.
    """
    chance, kills, paired, seen = Random(seed), Counter(), [], set()
    async with Discord(limits=False, answer_within=PATIENCE) as discord:
        evening = Evening(discord, people)
        async with BotProcess(
            discord, folder, env={"FACEDOWN_PAINTERS": "0", "FACEDOWN_WORKERS": "0"}
        ) as bot:

            def ambush(message):
                if message.id not in seen and not message.ephemeral_for and is_news(message):
                    seen.add(message.id)
                    if aimed_at in message.text:
                        os.kill(bot.pid, signal.SIGKILL)  # At once, or it would have its answer.
                        kills["a message sent but not recorded"] += 1

            await evening.read_text()
            discord.on_change.append(ambush)
            playing = asyncio.create_task(evening.run(rounds))
            while not (playing.done() and bot.running):
                moment = await _next_moment(bot, playing, chance, at_random)
                if moment and bot.running:
                    await bot.kill()
                    kills[moment] += 1
                if not bot.running:
                    discord.nonces.clear()
                    said = [message.text for message in evening.posts]
                    assert len(said) == len(set(said)), "an announcement was doubled"
                    paired = check_paired_once(bot.database, evening, paired)
                    await bot.launch()
            await playing
            while stored(bot.database, "SELECT 1 FROM agenda WHERE at = 0"):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            assert await bot.terminate() == 0
            check_paired_once(bot.database, evening, paired)
            assert "ERROR" not in bot.output, bot.output
            return kills, check_finished_exactly(bot.database, evening, rounds)


async def _next_moment(bot, playing, chance, at_random):
    """Waits for it, and names it. None if the bot has died already, or the tournament is over."""
    query = """
        SELECT (SELECT count(*) FROM moves) + 10 * (SELECT count(*) FROM entrants),
        (SELECT count(*) FROM games), (SELECT count(*) FROM tables)"""
    [(progress, results, _)] = stored(bot.database, query)
    progress_due, results_due = progress + chance.randint(20, 300), results + chance.randint(1, 8)
    while bot.running and not playing.done():
        await asyncio.sleep(0.02)
        [(progress, finished, tables)] = stored(bot.database, query) if at_random else [(0, 0, 0)]
        moments = {
            "a round's last result": results < finished == tables,
            "another result": finished >= results_due,
            "entries or play": progress >= progress_due,
        }
        if moment := next(filter(moments.get, moments), None):
            await asyncio.sleep(chance.uniform(0, 0.02))
            return moment
    return None
