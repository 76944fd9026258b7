"""People who play a table through the stand-in, seeing only their screens. Benchmarks use them too."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import NamedTuple

from tests.wire.actions import DEFER

TRIES = 20


class Tap(NamedTuple):
    user: object
    message: object
    custom_id: str
    value: str
    """What it chooses: "=" and a move, or "~" and a draft."""

    @property
    def ask(self):
        return int(self.custom_id.split(":")[2])

    @property
    def move(self):
        return self.value[1:] if self.value.startswith("=") else None

    def send(self):
        if self.message.control(self.custom_id).options:
            return self.user.select(self.message, self.custom_id, self.value)
        return self.user.click(self.message, self.custom_id)


def taps(user, message):
    """Every way forward on a screen."""
    return [
        Tap(user, message, control.custom_id, value)
        for control in message.controls
        if control.custom_id.startswith("move:")
        for value in control.values or [control.custom_id.split(":", 3)[3]]
        if value != "~"
    ]


def is_final(reply):
    """A public answer that is late comes after a private "Here it is.", which is no refusal."""
    return reply and not reply.loading and reply.text != "Here it is."


class Party:
    """A few people with a channel of their own. Given the same decision again, they choose the same."""

    def __init__(self, guild, game, people=None):
        self.game, self.channel = game, guild.channel()
        self.people = [guild.member(f"Player{n}") for n in range(people or game.seats[0])]
        self.screens = {}
        """The newest message in the channel and in each DM."""
        self.table_id = None
        self.tried, self.confirmed = defaultdict(dict), defaultdict(dict)
        """For each person, their move for each decision."""
        self._changed = asyncio.Event()

    @staticmethod
    def watch(discord, parties):
        """Route each change to the party that can see it."""
        owners = {place: party for party in parties for place in party.places}
        discord.on_change.append(
            lambda message: message.channel in owners and owners[message.channel].see(message)
        )

    @property
    def places(self):
        return [self.channel, *(person.dm for person in self.people)]

    @property
    def table(self):
        return self.screens.get(self.channel)

    @property
    def over(self):
        return bool(self.table and self.table.control("Rematch"))

    def acts_on(self, screen):
        """Whether it is a screen that holds someone's controls, rather than one for spectators."""
        return (screen.channel is self.channel) != self.game.hidden_hands

    def see(self, message):
        current = self.screens.get(message.channel)
        if message.controls and not message.ephemeral_for and (not current or message.id >= current.id):
            self.screens[message.channel] = message
        self._changed.set()

    async def until(self, condition, patience=120):
        async with asyncio.timeout(patience):
            while not (found := condition()):
                self._changed.clear()
                await self._changed.wait()
        return found

    async def open(self, clock="off", heard=lambda action: None):
        """`heard` is given each interaction once it is over. Like people, they repeat one that failed."""
        host, *others = self.people
        for memory in (self.screens, self.tried, self.confirmed):
            memory.clear()
        self.table_id = None
        lobby = await self._ask_for_lobby(host, clock, heard)
        self.table_id = int(re.search(r"-# Table (\d+)", lobby.text)[1])
        for person, button in [*((other, "Join") for other in others), (host, "Start")]:
            for _ in range(TRIES):
                if not lobby.control(button):
                    break
                heard(action := await person.click(lobby, button))
                if action.callback_type == DEFER:
                    await self._reply_to(action)
                if action.replies:
                    break
        return await self.until(self.next_tap)

    async def _ask_for_lobby(self, host, clock, heard):
        for _ in range(TRIES):
            heard(asked := await host.slash(self.channel, "play", game=self.game.key, clock=clock))
            if asked.acknowledged and (lobby := await self._reply_to(asked)) and not lobby.ephemeral_for:
                return lobby
            await asyncio.sleep(1)
        raise TimeoutError(f"/play got no lobby in {TRIES} tries. The last was {asked}")

    async def _reply_to(self, action):
        with suppress(TimeoutError):
            return await self.until(lambda: is_final(action.reply) and action.reply, 30)

    def next_tap(self):
        for person in self.people:
            screen = self.screens.get(person.dm if self.game.hidden_hands else self.channel)
            cue = (
                "Your move"
                if self.game.hidden_hands
                else ""
                if self.game.solitaire
                else f"{person.name}'s move"
            )
            if screen and cue in screen.text and (choices := taps(person, screen)):
                moves = [tap for tap in choices if tap.move]  # Offered several, nobody goes on browsing.
                return Random(choices[0].ask).choice(moves if len(moves) > 1 else choices)
        return None

    async def take_turn(self):
        """Make the next tap, once there is one. Returns it and its interaction, or None at the end."""
        await self.until(lambda: self.over or self.next_tap())
        if self.over:
            return None
        tap = self.next_tap()
        if tap.move:
            self.tried[tap.user][tap.ask] = tap.move
        action = await tap.send()
        if action.callback_type == DEFER:
            with suppress(TimeoutError):
                await self.until(lambda: action.replies, patience=5)
        if tap.move and tap.message in action.replies and "⚠️" not in tap.message.text:
            self.confirmed[tap.user][tap.ask] = tap.move
        return tap, action

    async def play_out(self):
        while await self.take_turn():
            pass
