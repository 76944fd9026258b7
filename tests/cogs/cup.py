"""A tournament in SimCord, with the few things that its tests do over and over."""

from functools import partial

from engine.chance import QuickChance
from engine.organising.tournaments import fixtures
from engine.organising.tournaments.scoring import standings
from tests.cogs.finished import tap_id
from tests.cogs.server import controls, said, text


class Cup:
    """Boss, who manages the server, organises it."""

    def __init__(self, server):
        self.server, self.id = server, 1
        self.boss = server.member("Boss", manage_guild=True, manage_roles=True)
        self.people = []

    async def create(self, game="hlm", by=None, **options):
        by = by or self.boss
        result = await by.slash(self.server.channel, "tournament create", game=game, **options)
        if controls(result.response, "cup-confirm"):
            await self.server.press(by, result.response, "Confirm")
        return result

    async def enter(self, number):
        new = [self.server.member(f"P{len(self.people) + n}") for n in range(number)]
        self.people += new
        for member in new:  # Drawing their hands would be most of the time that these tests take.
            await self.server.bot.user_preferences.update(member.id, text_only=True)
            await self.press(member, "Join")
        return new

    async def start(self, number, game="hlm", **options):
        await self.create(game, **options)
        await self.enter(number)
        await self.press(self.boss, "Start now")
        for member in self.people:
            await self.press(member, "Check in")
        return await self.state()

    async def state(self):
        return await self.server.bot.director.tournament(self.id)

    def posts(self, words=""):
        public = (message for message in self.server.channel.history() if not message.flags.ephemeral)
        return [message for message in public if words in text(message)]

    def pinged(self, message):
        """Those who are both mentioned and allowed to be."""
        allowed = self.server.env.backend.get_message(message.channel.id, message.id).allowed_mentions
        return {user.id for user in message.mentions} & set(map(int, allowed.users))

    def board(self):
        wanted = f"cup-rules:{self.id}"
        (board,) = (m for m in self.posts() if wanted in [c.custom_id for c in controls(m, "cup-rules")])
        return board

    async def press(self, member, label):
        return await self.server.press(member, self.board(), label)

    async def says(self, member, label):
        return said(await self.press(member, label))

    async def manage(self, *labels):
        panel = (await self.press(self.boss, "Manage")).response
        for label in labels:
            await self.server.press(self.boss, panel, label)
        return panel

    async def tables(self):
        return await self.server.bot.host.tables(guild=self.server.guild.id)

    def member(self, user):
        return next(member for member in self.people if member.id == user)

    async def within(self, work):
        """From a tap, since SimCord waits for and moves only what the bot's own tasks start."""

        async def handle(reply):
            await work()
            await reply.say("Done.")

        self.server.bot.controls["within"] = handle
        assert said(await tap_id(self.server, self.boss, "within")) == "Done."

    async def finish(self, tables=None):
        """Play games out without the taps."""

        def play(dealer):
            while dealer.table.open:
                fixtures.play_out(dealer, QuickChance(1))

        async def work(tables):
            for table in tables:
                await self.server.bot.host.act(table.id, play)

        await self.within(partial(work, tables or await self.tables()))

    async def points(self):
        """By person, round by round."""
        tournament = await self.state()
        return {tournament.entrants[line.entrant].user: line.by_round for line in standings(tournament)}
