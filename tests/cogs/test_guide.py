import re

from cogs.screens import fitting
from engine import rulebook
from tests.cogs.server import controls, labels, said, text


async def test_help_names_every_command_and_starts_a_game(server):
    result = await server.ada.slash(server.channel, "help")
    named = set(re.findall(r"`/(\w+)`", said(result)))
    assert named | {"help"} == {name.split()[0] for name in server.ada.available_commands(server.channel)}
    await server.choose(server.ada, result.response, "play", "hlm")
    assert "Start" in labels(server.table())


async def test_every_page_of_the_rules_can_be_read_and_credits_the_designer(server, game):
    book = (await server.ada.slash(server.channel, "rules", game=game.key)).response
    for number, page in enumerate(rulebook.pages(game).values()):
        await server.choose(server.ada, book, "page", str(number))
        assert page in text(book)
        assert game.credit in text(book)


async def test_rules_opens_at_the_game_being_played(server):
    await server.lobby("hardhats", server.ada)
    assert "Hardhats" in said(await server.ada.slash(server.channel, "rules"))


async def test_help_says_what_each_command_does_in_a_line_of_a_phone(server):
    listed = said(await server.ada.slash(server.channel, "help")).splitlines()[2:]
    for line in (line for line in listed if line.startswith("`/")):
        assert re.fullmatch(r"`/\w+` [^`]{10,}", line)
        assert fitting.on_one_line(line)


async def test_the_rules_lead_back_to_a_game_in_progress(server):
    ada = server.ada
    before = (await ada.slash(server.channel, "rules", game="hlm")).response
    await server.start("hlm", ada)
    assert "Your hand" in said(await server.press(ada, before, "Play"))
    book = (await server.press(ada, server.dm(ada), "Rules")).response
    await server.choose(ada, book, "page", "1")
    assert "Play" not in labels(book)
    await server.press(ada, book, "Back to table")
    assert controls(server.dm(ada), "move")
    assert len(await server.bot.host.tables()) == 1

    await ada.slash(server.channel, "leave")
    await server.press(ada, (await ada.slash(server.channel, "rules", game="hlm")).response, "Play")
    assert "Start" in labels(server.table())
