"""What the bot leaves out of discord.py's work."""

from tests.cogs.server import text


async def test_the_bot_hears_people_and_not_its_own_echoes(server):
    heard = []

    async def hear(event):
        heard.append(getattr(event, "message", event).author.id)

    for event in ("on_message", "on_raw_message_edit"):
        server.bot.add_listener(hear, event)
    await server.start("hlm", server.ada, server.bo, clock="off")
    await server.tap(server.ada, server.dm(server.ada))
    assert "is face down" in text(server.dm(server.ada))
    await server.ada.user.send_dm("help")
    assert heard == [server.ada.id]
