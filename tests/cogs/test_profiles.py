"""`/profile`."""

from tests.cogs.server import controls, pictures, said, text
from tests.db.finished import COMPUTER, finish


async def profile(server, member, **options):
    return (await member.slash(server.channel, "profile", **options)).response


async def test_a_profile_has_the_record_streaks_bests_rivals_and_a_chart(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await finish(server, ada, bo, scores=[12, 3])
    await finish(server, ada, bo, cy, scores=[7, 7, 1])
    await finish(server, bo, ada)
    await finish(server, ada, COMPUTER, game="hardhats", scores=[30, 2])
    shown = await profile(server, ada)
    for line in (
        "**3 wins in 4 games** (75%)",
        "Winning streak **1** · longest **2**",
        "2 wins in 3 games · best 12 cards",
        "1 win in 1 game · best 30 points",
        "?** · 2nd here",
        "**1–1** against Bo · 1 tied\n**1–0** against Cy",
    ):
        assert line in text(shown)
    (chart,) = pictures(shown)
    assert "rating over 3 games: from 1000 to" in chart.description
    assert "peak of 10" in chart.description


async def test_the_chart_menu_changes_game_and_keeps_the_player_whoever_taps(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await finish(server, ada, bo, game="hackers")
    await finish(server, bo, ada)
    shown = await profile(server, cy, player=bo)
    assert [option.value for option in controls(shown, "chart")[0].options] == ["hlm", "hackers"]
    assert "### Bo" in said(await server.choose(ada, shown, "chart", "hlm"))
    assert "HACKERS rating over 1 game: from 1000 to 947" in pictures(server.table())[0].description
    await server.choose(cy, shown, "chart", "hlm")
    assert "from 1000 to 1053" in pictures(server.table())[0].description


async def test_text_only_gets_the_chart_in_words(server):
    await finish(server, server.ada, server.bo)
    await server.bot.user_preferences.update(server.ada.id, text_only=True)
    shown = await profile(server, server.ada)
    assert not pictures(shown)
    assert "from 1000 to 1053" in text(shown)


async def test_games_elsewhere_show_only_in_my_own_dm(server):
    ada, bo = server.ada, server.bo
    await finish(server, ada, COMPUTER, guild=None)
    await finish(server, ada, bo, guild=77)
    assert "You haven't finished a game here" in said(await ada.slash(server.channel, "profile"))
    assert "They haven't" in said(await bo.slash(server.channel, "profile", player=ada))
    assert "only your own" in said(await bo.user.slash("profile", player=ada.user))
    await ada.user.slash("profile")
    assert "2 wins in 2 games" in text(server.dm(ada))


async def test_each_level_has_its_own_line_from_the_easiest(server):
    ada = server.ada
    await finish(server, ada, game="beamz-solo", scores=[50], winners=(), level="hard")
    await finish(server, ada, game="beamz-solo", scores=[20], level="easy")
    shown = text(await profile(server, ada))
    assert "**1 win in 2 games**" in shown
    assert shown.endswith("**\nEasy: 1 win in 1 game · best 20 rays\nHard: 0 wins in 1 game · best 50 rays")
