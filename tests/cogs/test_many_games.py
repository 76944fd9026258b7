"""A hundred games. SimCord refuses whatever is past Discord's limits."""

import pytest

from cogs.screens.news import season_screen
from db.boards import Row, Standing
from engine.catalogue import GAMES
from engine.catalogue.hosted import hosting
from tests.cogs.cup import Cup
from tests.cogs.finished import store_game
from tests.cogs.server import controls, make_bot, said, text

MANY = """
for n in range(93):
    key = f"game-{n:02}" + "x" * 25 * (n == 92)
    globals()[f"G{n}"] = like(key, title=f"Saga {n} " + "of yore " * 20, blurb="b" * 150)
"""
LAST = "game-92" + "x" * 25


@pytest.fixture
def simcord_bot(tmp_path, site):
    site.install("many", MANY, {f"game-{n:02}": f"G{n}" for n in range(93)})
    return make_bot(tmp_path / "facedown.db")


async def leaf(server, member, message, verb, number=0):
    """Every game that a menu leads to, and the message that holds its last page."""
    seen = []
    while True:
        options = controls(message, verb)[number].options
        seen += [option.value for option in options if not option.label.startswith("More games")]
        if str(options[-1].emoji) != "➡️":
            return seen, message
        await server.choose(member, message, verb, options[-1].value, number)
        message, number = server.ephemeral(member), 0


async def test_every_command_suggests_and_takes_any_game(server):
    ada, channel = server.ada, server.channel
    for command in ("play", "learn", "rules", "seek", "leaderboard", "tournament create"):
        assert len(await ada.autocomplete(channel, command, "game", "")) == 25
        found = await ada.autocomplete(channel, command, "game", " SAGA 92 ")
        assert [each["value"] for each in found] == [LAST]
    assert await ada.autocomplete(channel, "seek", "game", "solo") == []
    assert (await ada.autocomplete(channel, "leaderboard", "game", ""))[0]["value"] == "all"
    assert "Saga 92" in said(await ada.slash(channel, "rules", game=LAST))
    assert "Saga 92" in said(await ada.slash(channel, "seek", game=LAST))
    assert "any game" in said(await ada.slash(channel, "seek", game="Any Game"))
    assert "Saga 92" in text((await ada.slash(channel, "leaderboard", game=LAST)).response)
    assert "All games" in text((await ada.slash(channel, "leaderboard", game="all games")).response)
    assert "don't host" in said(await ada.slash(channel, "play", game="chess"))
    await server.start("Hammer Time", ada)
    assert (await server.state()).game_key == "hammer-time"


async def test_every_menu_leads_to_every_game(server):
    ada, channel, keys = server.ada, server.channel, list(server.bot.host.catalogue)
    assert len(keys) == 100
    await server.bot.user_preferences.update(ada.id, text_only=True)

    seen, last = await leaf(server, ada, (await ada.slash(channel, "help")).response, "play")
    assert seen == keys
    await server.choose(ada, last, "play", "game-91")
    seen, last = await leaf(server, ada, (await ada.slash(channel, "rules", game="hlm")).response, "rulebook")
    assert seen == keys
    await server.choose(ada, last, "rulebook", LAST)
    assert "Saga 92" in text(server.fresh(last))

    lobby = server.table()
    await server.choose(ada, lobby, "game", controls(lobby, "game")[0].options[0].value)
    await server.choose(ada, server.ephemeral(ada), "game", "game-80")
    assert (await server.state()).game_key == "game-80"
    assert [each.value for each in controls(server.table(), "game")[0].options if each.default] == ["game-80"]

    seen, last = await leaf(server, ada, (await ada.slash(channel, "leaderboard")).response, "board")
    assert seen == ["all", *keys]
    await server.choose(ada, last, "board", LAST)
    assert "Saga 92" in text(server.fresh(last))


async def test_a_tournament_can_have_any_game_in_any_round(server):
    cup = Cup(server)
    await cup.create("mixed", rounds=12, format="final")
    panel = server.fresh(await cup.manage("Games"), cup.boss)
    seen, last = await leaf(server, cup.boss, panel, "cup-game", 12)
    await server.choose(cup.boss, last, "cup-game", seen[-1])
    assert (await cup.state()).games[12] == LAST


async def test_a_profile_stays_whole_and_leads_to_each_game_played(server):
    ada, catalogue = server.ada, server.bot.host.catalogue
    await server.bot.user_preferences.update(ada.id, text_only=True)
    with hosting(catalogue):
        for key in list(catalogue)[-26:]:
            await store_game(server, catalogue[key], ada, server.member(key[:7]))
    profile = (await ada.slash(server.channel, "profile")).response
    assert "and 16 more" in text(profile)
    assert "Head to head" in text(profile)
    seen, last = await leaf(server, ada, profile, "chart")
    assert seen == list(catalogue)[-26:]
    await server.choose(ada, last, "chart", LAST)
    assert "**Saga 92" in text(server.fresh(last))
    medals = (await server.press(ada, server.fresh(last), "My achievements")).response
    assert LAST in [each.value for each in controls(medals, "achievements")[0].options]


def test_a_seasons_champions_fit_one_message(simcord_bot):
    catalogue = simcord_bot.host.catalogue
    row = Row(rank=1, user=1, name="A" * 32, standing=Standing(games=1, wins=1))
    with hosting(catalogue):
        words = "\n".join(season_screen("2026-01", {key: [row] for key in catalogue}).blocks)
    assert len(words) < 4000
    assert "more\n" in words


async def test_another_bot_in_the_process_has_only_its_own_games(server, tmp_path):
    other = make_bot(tmp_path / "other.db", games="hackers hardhats")
    play = other._cogs[0](other).play.get_parameter("game")
    assert ([choice.value for choice in play.choices], play.default) == (["hackers", "hardhats"], "hackers")
    assert len(await server.ada.autocomplete(server.channel, "play", "game", "saga")) == 25
    await server.lobby("game-05", server.ada)
    assert len(GAMES) == 7
