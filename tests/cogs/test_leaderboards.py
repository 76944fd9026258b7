"""`/leaderboard`."""

import re
from datetime import timedelta

from db import privacy
from tests.cogs.finished import tap_id
from tests.cogs.server import controls, labels, said, text
from tests.db.finished import COMPUTER, derived, finish, someone

SOLITAIRE = "beamz-solo"


async def board(server, member, **options):
    result = await member.slash(server.channel, "leaderboard", **options)
    assert not result.response.ephemeral
    return result.response


def rows(message):
    """The lines that list someone."""
    return [line for line in text(message).splitlines() if " · " in line and not line.startswith(("-#", "#"))]


async def crowd(server, size):
    """People who have since left the server. The lower the number, the higher the best score."""
    for number in range(1, size + 1):
        await finish(server, someone(number, f"Guest{number}"), COMPUTER, scores=[100 - number, 0])


async def test_a_real_game_shows_its_rating_changes_and_is_then_the_board(server):
    people = [server.ada, server.bo]
    await server.start("hlm", *people)
    table = await server.play_out(people)
    shown = await board(server, server.cy)
    assert "Hammers Lasers Mirrors" in text(shown)
    for player in (table.player(person.id) for person in people):
        rating = player.rating
        assert f"rating {rating.after}? ({rating.after - 1000:+})" in text(server.dm(server.ada))
        assert any(f"{player.name} · **{rating.after}?**" in row for row in rows(shown))


async def test_the_game_just_finished_is_shown_even_against_computers(server, game):
    await finish(server, server.ada, server.bo, game="retired")
    await finish(server, server.ada, *[COMPUTER] * (game.seats[0] - 1), game=game.key)
    shown = await board(server, server.ada)
    assert game.title in text(shown)
    (row,) = rows(shown)
    assert "**Ada**" in row
    assert ("1/1 won" if game.solitaire else "1 win in 1 game") in row
    assert "1000" not in row


async def test_an_empty_board_says_how_to_start(server):
    assert "Nobody is on this board yet. `/play`" in text(await board(server, server.ada))


async def test_orders_put_different_people_first(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await finish(server, ada, bo)
    await finish(server, COMPUTER, cy, scores=[50, 40])
    for _ in range(2):
        await finish(server, bo, COMPUTER)
    shown = await board(server, server.di)
    assert rows(shown) == [
        "🥇 Ada · **1053?** · 1/1 won",
        "🥈 Bo · **947?** · 2/3 won",
        "▫️ Cy · 0 wins in 1 game",
    ]
    await server.choose(server.di, shown, "board", "wins", 2)
    assert rows(server.table())[0] == "🥇 Bo · **2 wins** in 3 games"
    assert rows(await board(server, ada, by="best"))[0] == "🥇 Cy · **40 cards** · 0/1 won"


async def test_all_games_add_up_and_are_never_ranked_by_score(server):
    await finish(server, server.ada, COMPUTER)
    await finish(server, server.ada, COMPUTER, game="hackers")
    await server.choose(server.ada, await board(server, server.ada, by="best"), "board", "all")
    assert "by rating" in text(server.table())
    assert "2 wins in 2 games" in rows(server.table())[0]


async def test_my_row_is_on_every_page_once(server):
    await crowd(server, 22)
    await finish(server, server.ada, COMPUTER, scores=[85, 0])
    await board(server, server.ada, by="best")
    pages = [rows(server.table())]
    for label in ("Next (1/3)", "Next (2/3)"):
        await server.press(server.ada, server.table(), label)
        pages.append(rows(server.table()))
    assert [len(page) for page in pages] == [11, 10, 4]
    assert all(page.count("15th **Ada** · **85 cards** · 1/1 won ←") == 1 for page in pages)
    assert re.findall(r"Guest(\d+)", str(pages)) == [str(number) for number in range(1, 23)]
    await server.press(server.ada, server.table(), "Previous")
    assert rows(server.table()) == pages[1]


async def test_someone_elses_tap_gives_them_their_own_copy_and_leaves_mine(server):
    ada, bo = server.ada, server.bo
    await crowd(server, 11)
    await finish(server, ada, bo)
    before = text(await board(server, ada, by="best"))
    copy = said(await server.press(bo, server.table(), "Next (1/2)"))
    assert "13th **Bo**" in copy
    assert "**Ada**" not in copy
    await server.press(bo, server.ephemeral(bo), "Previous")
    assert "Guest1 " in text(server.ephemeral(bo))
    assert text(server.table()) == before


async def test_seasons_are_calendar_months_and_the_oldest_can_be_reached(server):
    month = server.env.now().replace(day=15)
    for age in range(30):
        await finish(server, someone(age + 1, f"Age{age}"), COMPUTER, at=month.timestamp())
        month = (month - timedelta(days=30)).replace(day=15)
    for season, name in (("this", "Age0"), ("last", "Age1")):
        (row,) = rows(await board(server, server.ada, season=season))
        assert f"{name} " in row
    for _ in range(2):
        oldest = controls(server.table(), "board")[1].options[-1].value
        await server.choose(server.ada, server.table(), "board", oldest, 1)
    assert "Age29" in text(server.table())


async def test_a_server_sees_neither_another_servers_games_nor_dms(server):
    await finish(server, server.bo, COMPUTER)
    await finish(server, someone(server.bo.id, "Alias"), server.cy, guild=77)
    await finish(server, server.ada, COMPUTER, guild=None)
    assert rows(await board(server, server.ada)) == ["▫️ Bo · 1 win in 1 game"]


async def test_a_dm_shows_my_own_games_and_nobody_elses(server):
    ada = server.ada
    await server.bot.database.write(lambda sql: privacy.opt(sql, server.bo.id, listed=True))
    await finish(server, ada, COMPUTER, guild=None, game="hackers")
    await finish(server, server.bo, COMPUTER, guild=None, game="hackers")
    await ada.user.slash("leaderboard")
    assert "HACKERS" in text(server.dm(ada))
    assert rows(server.dm(ada)) == ["▫️ **Ada** · 1 win in 1 game ←"]
    await server.press(ada, server.dm(ada), "Global")
    assert rows(server.dm(ada)) == ["▫️ Bo · 1 win in 1 game"]
    assert "Just me" in labels(server.dm(ada))


async def test_names_are_the_latest_and_stay_text(server):
    await finish(server, someone(5, "Old name"), COMPUTER)
    await finish(server, someone(5, "@everyone **<@1>"), COMPUTER)
    shown = await board(server, server.ada)
    assert rows(shown) == [r"▫️ \@everyone \*\*\<\@1\> · 2 wins in 2 games"]
    assert not shown.message.mentions


async def test_there_is_no_medal_for_no_wins(server):
    await finish(server, COMPUTER, server.ada, server.bo)
    await finish(server, server.ada, game=SOLITAIRE, scores=[9], winners=())
    assert rows(await board(server, server.cy, game="hlm"))[0] == "1st Ada · **1053?** · 0/1 won"
    assert rows(await board(server, server.cy, game="hlm", by="wins"))[0] == "▫️ Ada · **0 wins** in 1 game"
    assert rows(await board(server, server.cy, game=SOLITAIRE)) == ["1st Ada · **9 rays** · 0/1 won"]


async def test_each_level_has_its_own_board_and_the_one_last_played_comes_first(server):
    ada, bo = server.ada, server.bo
    await finish(server, bo, game=SOLITAIRE, scores=[20], level="easy")
    await server.choose(ada, await server.lobby(SOLITAIRE, ada), "option", "hard")
    await server.play_out([ada], lambda _: server.table())

    assert "Solitaire · easy" in text(await board(server, bo, game=SOLITAIRE))
    assert rows(server.table()) == ["🥇 **Bo** · **20 rays** · 1/1 won ←"]
    assert "Solitaire · hard" in text(await board(server, server.cy))
    assert ["Ada" in row for row in rows(server.table())] == [True]
    await server.choose(server.cy, server.table(), "board", "easy", 3)
    await server.choose(server.cy, server.table(), "board", "wins", 2)
    assert rows(server.table()) == ["🥇 Bo · **1 win** in 1 game"]

    await ada.user.slash("leaderboard")
    assert "Solitaire · hard" in text(server.dm(ada))
    await server.choose(ada, server.dm(ada), "board", "easy", 3)
    assert not rows(server.dm(ada))


async def test_variants_share_a_rating_and_keep_their_wins_apart(server):
    ada, bo = server.ada, server.bo
    for winner, loser, variant in ((ada, bo, "standard"), (ada, bo, "standard"), (bo, ada, "master")):
        await finish(server, winner, loser, game="hammer-time", variant=variant)
    rated = rows(await board(server, server.cy))
    assert any("Ada" in row and "2/3 won" in row for row in rated)
    await server.choose(server.cy, server.table(), "board", "master", 3)
    assert rows(server.table()) == ["🥇 Bo · **1 win** in 1 game", "▫️ Ada · **0 wins** in 1 game"]
    await server.choose(server.cy, server.table(), "board", "all", 3)
    assert rows(server.table()) == rated


async def test_results_from_before_boards_were_split_are_sorted_at_the_next_start(server):
    ada, database = server.ada, server.bot.database
    await finish(server, ada, game=SOLITAIRE, scores=[50], level="master")
    await finish(server, ada, game=SOLITAIRE, scores=[20], level="easy")
    kept = await database.read(derived)
    await database.change("DELETE FROM standings WHERE game LIKE '%/%'")
    await database.change("DELETE FROM meta WHERE key LIKE 'boards of %'")
    for _ in range(2):
        await server.restart()
        assert await server.bot.database.read(derived) == kept
    await tap_id(server, ada, f"board:{ada.id}:{SOLITAIRE},,best,1,0:previous")
    assert rows(server.table()) == ["🥇 **Ada** · **20 rays** · 1/1 won ←"]
