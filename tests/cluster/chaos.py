"""Three processes play games and tournaments while they are killed and their database is restarted."""

import asyncio
from collections import Counter
from random import Random

from tests.cluster.company import Company, eventually
from tests.process import crashes, tournament
from tests.process.party import Party
from tests.wire import Discord

ROUNDS = 2
PATIENCE = 300


async def play_through_chaos(
    folder, postgres, *, kills, restarts, games, people, seed=0, report=lambda _: None
):
    """Returns a tally, and reports it after each sitting. Anything that is lost or doubled is an error."""
    tally, chance = Counter(), Random(seed)
    while tally["kills"] < kills or tally["restarts"] < restarts:
        url = postgres.create()
        async with Discord(limits=False, answer_within=3) as discord:
            sitting = Sitting(discord, games, people)
            async with Company(discord, folder, url) as company:
                await sitting.open(company)
                playing = asyncio.create_task(sitting.play())
                while await sitting.goes_on(playing, chance.randint(1, 12)):
                    await asyncio.sleep(chance.uniform(0, 0.25))
                    if tally["restarts"] < restarts * min((tally["kills"] + 1) / kills, 1) - 0.5:
                        await asyncio.to_thread(postgres.restart, crash=tally["restarts"] % 2 == 0)
                        tally["restarts"] += 1
                    elif tally["kills"] < kills:
                        await _kill(company, chance)
                        tally["kills"] += 1
                    else:
                        continue
                    sitting.check_so_far(url)
                await playing
                tally += await sitting.check_finished(company)
        postgres.drop(url)
        report(tally)
    return tally


async def _kill(company, chance):
    """One that is in play. It is started again at once, and the rest do not wait for it."""
    await eventually(lambda: all(process.held for process in company), PATIENCE)
    victim = chance.choice(company)
    await victim.kill()
    company.discord.nonces.clear()
    await victim.launch()


class Sitting:
    """A table of each game, spread over the shards, and a tournament in a server of its own."""

    def __init__(self, discord, games, people):
        guilds = [discord.guild() for _ in range(3)]
        self.discord, self.paired = discord, []
        self.parties = [Party(guilds[number % 3], game) for number, game in enumerate(games, 1)]
        self.evening = tournament.Evening(discord, people)
        Party.watch(discord, self.parties)

    async def open(self, company):
        self._company = company
        await self.evening.read_text()
        for party in self.parties:
            await party.open()
        await self.evening.create(ROUNDS)
        await eventually(lambda: self.evening.posts)

    async def play(self):
        await asyncio.gather(self.evening.hold(), *(party.play_out() for party in self.parties))

    async def goes_on(self, playing, moves):
        """Whether play is still going on after that many more moves."""
        due = self._moves() + moves
        await eventually(lambda: playing.done() or self._moves() >= due, PATIENCE)
        return not playing.done()

    def check_so_far(self, url):
        for party in self.parties:
            crashes.check_nothing_confirmed_is_lost(url, party)
        if self._company.stored("SELECT 1 FROM tournaments"):
            self.paired = tournament.check_paired_once(url, self.evening, self.paired)

    async def check_finished(self, company):
        await eventually(lambda: not company.stored("SELECT 1 FROM agenda WHERE at = 0"), PATIENCE)
        self.check_so_far(company.url)
        for party in self.parties:
            crashes.check_finished_exactly(company.url, party)
        announcements = tournament.check_finished_exactly(company.url, self.evening, ROUNDS)
        assert "Traceback" not in company.output, company.output[company.output.find("Traceback") :][:4000]
        confirmed = sum(len(moves) for party in self.parties for moves in party.confirmed.values())
        [(results,)] = company.stored("SELECT count(*) FROM games")
        assert results == len(self.parties) + sum(map(len, self.paired))
        counts = {"confirmed moves": confirmed, "results": results, "announcements": announcements}
        return Counter(counts | {"moves": self._moves(), "rounds": len(self.paired)})

    def _moves(self):
        return self._company.stored("SELECT count(*) FROM moves")[0][0]
