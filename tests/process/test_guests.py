"""Installed on an account: chats that the bot is not in, where all that it has is each tap's token."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from discord.http import Route

from tests.cogs.server import make_bot
from tests.process.party import taps
from tests.wire import BotProcess

PATIENCE = 30


class Chat:
    """Only Ada has the app."""

    def __init__(self, discord, kind):
        self.discord = discord
        self.ada, self.bo = self.people = discord.user("Ada", has_app=True), discord.user("Bo")
        if kind == "server":
            guild = discord.guild(has_bot=False)
            self.channel = guild.channel()
            self.channel.deny("attach_files")
            guild.add(self.ada, "manage_guild")
            guild.add(self.bo)
        else:
            self.channel = discord.group_dm(*self.people, *[discord.user("Cy")] * (kind == "group"))

    @property
    def public(self):
        return [message for message in self.channel.messages.values() if not message.ephemeral_for]

    async def until(self, condition):
        return await self.discord.until(condition, PATIENCE)

    async def answer(self, action):
        """A slow answer is a follow-up, after a line that closes the wait."""
        await self.until(lambda: action.reply and action.reply.text not in ("", "Here it is."))
        return action.reply

    async def ask(self, command, **options):
        return await self.answer(self.ada.slash(self.channel, command, **options))

    async def start(self, game):
        self.table = await self.ask("play", game=game)
        assert "by DM" not in self.table.text
        await self.answer(self.bo.click(self.table, "Join"))
        await self.answer(self.ada.click(self.table, "Start"))
        await self.until(lambda: all(map(self.hand, self.people)))
        assert "time runs out" not in self.table.text

    def hand(self, person):
        return next(
            (
                each
                for each in reversed(person.ephemerals)
                if each.id > self.table.id and each.control("Details")
            ),
            None,
        )

    async def play(self, moves=1000):
        def turn():
            hands = ((person, self.hand(person)) for person in self.people)
            return next(
                (tap for who, hand in hands if "Your move" in hand.text for tap in taps(who, hand)), None
            )

        def over():
            return any(self.hand(person).control("Rematch") for person in self.people)

        for _ in range(moves):
            await self.until(lambda: over() or turn())
            if over():
                return
            await self.answer(turn().send())

    async def take_up_after_a_restart(self):
        for person in self.people:
            old = self.hand(person)
            person.click(self.table, "My hand")
            await self.until(lambda person=person, old=old: self.hand(person) is not old)
        before = self.table.text
        await self.play(moves=3)
        await self.until(lambda: self.table.text != before)

    async def finish_from_old_hands(self):
        for person in self.people:
            hand = self.hand(person)
            await self.answer(
                person.click(hand, "Refresh") if hand.control("Refresh") else taps(person, hand)[0].send()
            )
        await self.play()
        await self.until(lambda: self.public[-1].control("Rematch"))
        result = self.public[-1]
        assert self.public == [self.table, result]
        await self.answer(self.bo.click(self.table, "Refresh"))
        assert "moved below" in self.table.text
        assert self.public == [self.table, result]


async def try_the_commands(chat):
    with pytest.raises(LookupError):
        chat.bo.slash(chat.channel, "play")
    with pytest.raises(LookupError):
        chat.ada.slash(chat.channel, "moderate")
    assert "This server" not in (await chat.ask("settings")).text
    assert "in 1 game" in (await chat.ask("profile")).text
    for command in ("leaderboard", "daily", "history", "help", "privacy"):
        assert (await chat.ask(command)).ephemeral_for is chat.ada

    await chat.start("hlm")
    for person in chat.people:
        details = await chat.answer(person.click(chat.hand(person), "Details"))
        await chat.answer(person.click(details, "Vote to end it"))
    await chat.until(lambda: "agreed to end it" in chat.table.text)

    chat.channel.guild.withhold(chat.ada, "use_external_apps")
    lobby = await chat.ask("play", game="hlm")
    assert "Nobody else can see this" in lobby.text
    assert (await chat.ask("tables")).control("Watch")
    await chat.answer(chat.ada.click(lobby, "Start"))
    await chat.until(lambda: taps(chat.ada, lobby))


async def test_whole_games_with_hidden_hands_across_a_restart_and_past_the_tokens(discord, tmp_path):
    chats = *_, server = [Chat(discord, kind) for kind in ("group", "pair", "server")]
    shown = []
    discord.on_change.append(lambda message: message.ephemeral_for or shown.append(message.snapshot()))
    async with BotProcess(discord, tmp_path, env={"FACEDOWN_PAINTERS": "0", "FACEDOWN_WORKERS": "0"}) as bot:
        await asyncio.gather(*(chat.start("hackers") for chat in chats))
        await bot.restart()
        await asyncio.gather(*(chat.take_up_after_a_restart() for chat in chats))
        for interaction in discord.interactions.values():
            interaction.expire()
        await asyncio.gather(*(chat.finish_from_old_hands() for chat in chats))
        await try_the_commands(server)

    assert not [message for message in shown if taps(None, message) or "Your hand" in message.text]
    assert not [route for route in discord.traffic.routes if "/channels" in route or "/guilds" in route]
    assert set(discord.traffic.errors) == {(401, 50027)}
    assert "ERROR" not in bot.output
    with closing(sqlite3.connect(bot.database)) as sql:
        assert sql.execute("SELECT guild FROM games").fetchall() == [(None,)] * 3
        dump = "".join(sql.iterdump())
    guild = str(server.channel.guild.id)
    assert guild not in dump
    assert guild.encode().hex().upper() not in dump


@pytest.mark.parametrize("allowed", [True, False])
async def test_commands_ask_for_accounts_only_if_the_application_allows(
    discord, tmp_path, monkeypatch, allowed
):
    discord.user_install = allowed
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    async with make_bot(tmp_path / "facedown.db") as bot:
        await bot.login(discord.token)
    play = next(command for command in discord.commands if command["name"] == "play")
    assert (play["integration_types"], play["contexts"]) == (
        ([0, 1], [0, 1, 2]) if allowed else ([0], [0, 1])
    )
