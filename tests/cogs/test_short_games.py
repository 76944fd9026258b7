"""A game with nothing optional, through the features that would have used what it lacks."""

import pytest

from engine.catalogue.hosted import hosting
from tests.cogs.cup import Cup
from tests.cogs.finished import store_game
from tests.cogs.server import labels, make_bot, pictures, said, text
from tests.cogs.test_history import press, watch
from tests.engine.kit.designs import NOUGHTS


@pytest.fixture
def simcord_bot(tmp_path, site):
    site.install("short", "from tests.engine.kit.designs import NOUGHTS", {"noughts": "NOUGHTS"})
    return make_bot(tmp_path / "facedown.db")


async def test_it_has_rules_a_lesson_with_hints_and_a_lobby(server):
    ada = server.ada
    rules = await ada.slash(server.channel, "rules", game="noughts")
    assert said(rules) == "### 🎲 Noughts: How to play\nGet three in a row."
    await server.press(ada, rules.response, "Learn by playing")
    assert "🎓 Get three in a row." in text(server.ephemeral(ada))
    assert "It did best" in await press(server, ada, "Hint")
    await server.play_out([ada], server.ephemeral)
    await press(server, ada, "Play for real")
    assert not text(server.table()).rstrip().endswith("·")
    assert "Start" in labels(server.table())


async def test_it_is_typed_in_english_by_a_reader_of_spanish(server):
    ada, bo = server.ada, server.bo
    for member in (ada, bo):
        await server.bot.user_preferences.update(member.id, language="es")
    await server.start("noughts", ada, bo)
    first = ada if (await server.state()).awaits(ada.id) else bo
    assert "Elige una jugada." in text(server.dm(first))
    assert "Prueba `A1`" in said(await first.slash(server.channel, "move", move="z9"))
    await first.slash(server.channel, "move", move="b2")
    assert f"{first.user.name} juega." in text(server.dm(bo if first is ada else ada))


async def test_it_has_a_replay_a_profile_and_a_tournament(server):
    ada = server.ada
    with hosting(server.bot.host.catalogue):
        await store_game(server, NOUGHTS, ada, server.bo)
    assert pictures(await watch(server, ada))
    assert "Noughts" in text((await ada.slash(server.channel, "profile")).response)
    cup = Cup(server)
    await cup.start(4, "noughts", rounds=1)
    await cup.finish()
    assert cup.posts("Noughts Cup!")
