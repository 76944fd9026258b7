"""Plays the installed Liar's Dice through the bot, and leaves its record in `record.json`.

`.ci/check-wheel` runs this as a script, so that all but `server` comes from the wheel.
"""

import asyncio
import logging
from logging.handlers import BufferingHandler
from pathlib import Path

import discord
import simcord
from server import Server, controls, labels, make_bot, parts, pictures, said, text


async def play(server):
    people = ada, bo = server.ada, server.bo
    lobby = await server.lobby("liars-dice", ada, bo)
    await server.press(ada, lobby, "Add computer")
    await server.press(ada, server.table(), "Start")

    async def awaited():
        table = await server.state()
        return next((member for member in people if table.open and table.awaits(member.id)), None)

    first = await awaited()
    assert pictures(server.dm(first))
    await first.user.send_dm("twelve 4s")
    assert "12 fours" in text(server.table()), text(server.table())
    await server.restart()

    taps = 0
    while member := await awaited():
        panel = server.dm(member)
        if "Challenge" in labels(panel):
            await server.press(member, panel, "Challenge")
        else:
            await server.tap(member, panel)
        taps += 1
        assert taps < 200, "the game did not end"
    assert not controls(server.dm(ada), "move")
    assert "wins" in text(server.table()), text(server.table())

    checked = await server.press(ada, server.table(), "Check")
    assert "This game checks out" in said(checked)
    (file,) = (part for part in parts(checked.response) if isinstance(part, discord.FileComponent))
    print(text(server.table()))
    return server.env.backend.cdn.get(file.media.url)


async def hosted(path):
    async with simcord.run(make_bot(path), settle_timeout=20) as env:
        try:
            return await play(Server(env, path))
        finally:
            env.bot.painter.close()
            await env.bot.database.close()


if __name__ == "__main__":
    errors = BufferingHandler(1000)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    Path("record.json").write_bytes(asyncio.run(hosted(Path("example.db").absolute())))
    assert not errors.buffer, logging.Formatter().format(errors.buffer[0])
