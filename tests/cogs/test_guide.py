import re

from engine import rulebook
from tests.cogs.server import labels, said, text


async def test_help_names_every_command_and_starts_a_game(server):
    result = await server.ada.slash(server.channel, "help")
    named = set(re.findall(r"`/(\w+)`", said(result)))
    assert named | {"help"} == set(server.ada.available_commands(server.channel))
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
