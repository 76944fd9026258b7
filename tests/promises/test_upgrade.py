"""A release starts every game that it has, and today's bot finishes them from the old buttons."""

import asyncio
from random import Random

from engine.catalogue import GAMES
from tests.process.crashes import stored
from tests.process.party import taps
from tests.promises.releases import RELEASED_GAMES
from tests.wire import BotProcess, Discord

MOVES = "SELECT table_id, deal, step, seat, move, lines FROM moves"
TAPS_BEFORE = 5


class Player:
    """Alone against computers, on one screen: their DM, their panel in the channel, or the table."""

    def __init__(self, guild, game, by_dm):
        self.user, self.game, self.chance = guild.member("Ada"), game, Random(0)
        self.user.dms_open = by_dm
        self.venue = self.user.dm if by_dm and not game.hidden_hands else guild.channel()
        self.place = self.user.dm if by_dm else self.venue

    @property
    def screen(self):
        return next((message for message in reversed(self.user.sees(self.place)) if message.controls), None)

    @property
    def over(self):
        return self.screen and self.screen.control("Rematch")

    def choices(self):
        asked = self.screen and ("Your move" in self.screen.text or not self.game.hidden_hands)
        offered = taps(self.user, self.screen) if asked else []
        return [tap for tap in offered if tap.move] or offered

    async def sit_down(self):
        await self.user.slash(self.venue, "play", game=self.game.key)
        if not self.game.solitaire:
            lobby = await self.user.discord.until(lambda: self.user.find("Start", self.venue), 60)
            await self.user.click(lobby, "Start")

    async def turn(self):
        await self.user.discord.until(lambda: self.over or self.choices(), 60)
        return not self.over

    async def tap(self):
        screen, edits = self.screen, self.screen.edits
        tap = self.chance.choice(self.choices())
        await tap.send()
        await self.user.discord.until(lambda: screen.edits > edits, 60)
        return tap

    async def begin(self):
        await self.sit_down()
        for _ in range(TAPS_BEFORE):
            if await self.turn():
                await self.tap()
        if not await self.turn():  # A solitaire can be lost that soon.
            await self.begin()

    async def finish(self):
        old = self.screen
        await self.tap()
        assert self.screen is old
        assert "changed nothing" not in old.text
        while await self.turn():
            await self.tap()


async def test_every_game_is_played_to_its_end_by_dm_and_in_the_channel_across_an_upgrade(release, tmp_path):
    async with Discord(limits=False, answer_within=30) as discord:
        guild = discord.guild()
        players = [Player(guild, GAMES[key], by_dm) for key in RELEASED_GAMES for by_dm in (True, False)]
        host, friend, channel = guild.member("Host"), guild.member("Friend"), guild.channel()
        async with BotProcess(discord, tmp_path, env={"PYTHONPATH": str(release)}) as old:
            await asyncio.gather(*(player.begin() for player in players))
            await host.slash(channel, "play", game="hardhats")
            await host.slash(channel, "learn", game="hlm")
            await friend.slash(channel, "daily")
            assert await old.terminate() == 0
        assert stored(old.database, "PRAGMA user_version") == [(3,)]
        moves = stored(old.database, MOVES)

        async with BotProcess(discord, tmp_path) as bot:
            await asyncio.gather(*(player.finish() for player in players))
            for person in (host, friend):
                panel = person.ephemerals[-1]
                await taps(person, panel)[0].send()
                await discord.until(lambda panel=panel: panel.edits, 60)
                assert "changed nothing" not in panel.text
            lobby = host.find("Start", channel)
            await friend.click(lobby, "Join")
            await host.click(lobby, "Start")
            await discord.until(lambda: friend.find("Rules"), 60)
            assert await bot.terminate() == 0

    assert "ERROR" not in bot.output, bot.output
    assert set(moves) < set(stored(bot.database, MOVES))
    finishers = stored(bot.database, "SELECT user FROM results WHERE user IS NOT NULL AND NOT abandoned")
    assert {(player.user.id,) for player in players} <= set(finishers)
    assert stored(bot.database, "PRAGMA integrity_check") == [("ok",)]
