"""`/privacy`."""

import gzip
import json

import pytest

from cogs import privacy
from db import rebuild
from engine.catalogue import GAMES
from engine.playthrough import Playthrough
from tests.cogs.finished import store_game
from tests.cogs.server import labels, said, text
from tests.db.finished import COMPUTER, derived, everything, finish


async def tap_through(server, member, *buttons):
    await member.slash(server.channel, "privacy")
    for label in buttons:
        result = await server.press(member, server.ephemeral(member), label)
    return result


async def delete(server, member):
    await tap_through(server, member, "Delete my data", "Delete everything")
    assert "Your data is deleted" in text(server.ephemeral(member))


async def exported(server, member):
    response = (await tap_through(server, member, "Export my data")).response
    assert response.ephemeral
    (file,) = response.message.attachments
    return file.filename, await file.read()


async def traces(server, member):
    stored = await server.bot.database.read(everything)
    clues = (str(member.id), str(member.user.dm_channel.id), member.name)
    return [clue for clue in clues if clue in stored]


async def test_the_global_board_lists_me_only_while_i_opt_in(server):
    async def global_board():
        shown = await server.cy.slash(server.channel, "leaderboard", game="hlm")
        await server.press(server.cy, shown.response, "Global")
        return text(server.table())

    ada = server.ada
    await finish(server, ada, server.bo, guild=77)
    assert "Ada" not in await global_board()
    await ada.slash(server.channel, "privacy")
    await server.choose(ada, server.ephemeral(ada), "listing", "on")
    await finish(server, ada, server.bo, guild=78)
    shown = await global_board()
    assert "🥇 Ada" in shown
    assert "2/2 won" in shown
    assert "Bo " not in shown
    await server.choose(ada, server.ephemeral(ada), "listing", "off")
    assert "Ada" not in await global_board()


async def test_an_export_has_my_records_and_nothing_of_a_game_in_progress(server):
    ada, bo = server.ada, server.bo
    await finish(server, ada, bo, scores=[9, 4])
    await server.bot.user_preferences.update(ada.id, reminders=False)
    await server.start("hlm", ada, bo)
    _, during = await exported(server, ada)
    await server.tap(ada, server.dm(ada))
    await server.bot.host.end(1, "")
    assert await exported(server, ada) == ("facedown-data.json", during)
    data = json.loads(during)
    assert (data["user"], data["settings"]["reminders"]) == (str(ada.id), False)
    assert [(game["server"], game["score"]) for game in data["games"]] == [(str(server.guild.id), 9)]
    assert {point["rating"] for point in data["ratings"]} == {1053}
    assert data["head_to_head"][0]["opponent"] == "Bo"
    assert str(bo.id).encode() not in during


async def test_an_export_has_the_moves_of_finished_games_and_no_seed(server):
    ada, bo, hlm = server.ada, server.bo, GAMES["hlm"]
    played = await store_game(server, hlm, ada, bo)
    await store_game(server, hlm, ada, bo, moves=5)
    await store_game(server, hlm, bo, server.cy)
    await ada.slash(server.channel, "daily")
    daily = await server.play_out([ada], server.ephemeral, table_id=4)

    _, file = await exported(server, ada)
    for game, table in zip(json.loads(file)["games"], (played, daily), strict=True):
        play, _ = Playthrough.deal(table.game, table.deal.seats, game["options"], table.deal.seed)
        for seat, move in (line.split(": ") for line in game["moves"]):
            play.play(int(seat), move)
        assert play.outcome.scores[game["seat"]] == game["score"]
        assert table.deal.seed.hex().encode() not in file
    assert str(bo.id).encode() not in file


async def test_a_large_export_is_compressed(server, monkeypatch):
    monkeypatch.setattr(privacy, "LARGEST_PLAIN_EXPORT", 10)
    name, data = await exported(server, server.ada)
    assert name == "facedown-data.json.gz"
    assert json.loads(gzip.decompress(data))["games"] == []


async def test_deleting_asks_first(server):
    await finish(server, server.ada, server.bo)
    before = await server.bot.database.read(everything)
    await tap_through(server, server.ada, "Delete my data", "Cancel")
    assert "Delete my data" in labels(server.ephemeral(server.ada))
    assert await server.bot.database.read(everything) == before


async def test_deleting_leaves_no_id_or_name_anywhere_and_opponents_keep_their_history(server):
    zoe, bo = server.member("Zoe Quill"), server.bo
    await server.start("hlm", zoe, bo)
    await server.play_out([zoe, bo])
    await server.press(bo, server.table(), "Rematch")  # Invited, and not yet seated.
    await server.start("hlm", zoe, bo)
    await server.start("hlm", bo, zoe)
    await zoe.slash(server.channel, "leave")
    await server.press(zoe, server.ephemeral(zoe), "Table 4")
    await server.lobby("hlm", zoe)
    await zoe.user.slash("play", game="hlm")
    await zoe.slash(server.channel, "daily")
    await finish(server, zoe, COMPUTER, guild=None)
    await zoe.slash(server.channel, "privacy")
    await server.choose(zoe, server.ephemeral(zoe), "listing", "on")
    before = text((await bo.slash(server.channel, "profile")).response)
    assert len(await traces(server, zoe)) == 3

    await delete(server, zoe)
    assert await traces(server, zoe) == []
    assert not await server.bot.host.tables(user=zoe.id)
    after = text((await bo.slash(server.channel, "profile")).response)
    assert after.partition("here")[2] == before.partition("here")[2].replace("Zoe Quill", "Former player")
    assert await server.bot.database.rows("SELECT table_id FROM games") == [(1,)]


async def test_a_game_that_i_was_in_goes_on_and_counts_for_those_who_stayed(server):
    zoe, bo, database = server.member("Zoe Quill"), server.bo, server.bot.database
    await finish(server, zoe, bo)
    await server.start("hlm", zoe, bo)
    await server.play_out([zoe, bo], until=lambda table: table.deal.step >= 6)
    await delete(server, zoe)
    assert "Former player left" in text(server.table())
    await server.play_out([bo])
    assert await traces(server, zoe) == []
    shown = text((await bo.slash(server.channel, "leaderboard")).response)
    assert "/2 won" in shown
    assert (await server.state()).player(bo.id).rating.after > 947
    assert "Former player" not in shown
    kept = await database.read(derived)
    await database.write(rebuild.rebuild)
    assert await database.read(derived) == kept


async def test_a_table_that_cannot_be_read_is_deleted_with_its_player(server):
    zoe = server.member("Zoe Quill")
    await server.lobby("hlm", zoe, server.bo)
    await server.bot.database.change("UPDATE tables SET body = substr(body, 2), status = 'aside'")
    await delete(server, zoe)
    assert await traces(server, zoe) == []


async def test_an_administrator_resets_the_boards_after_confirming(server):
    boss = server.member("Boss", manage_guild=True)
    await finish(server, server.ada, server.bo)
    await tap_through(server, boss, "Reset its boards")
    assert "Ada" in text((await server.ada.slash(server.channel, "leaderboard")).response)
    await server.press(boss, server.ephemeral(boss), "Reset the boards")
    assert "Nobody is on this board" in text((await server.ada.slash(server.channel, "leaderboard")).response)


async def test_a_reset_needs_the_permission_at_the_confirming_tap(server):
    boss = server.member("Boss", manage_guild=True)
    await finish(server, server.ada, server.bo)
    before = await server.bot.database.read(derived)
    await tap_through(server, boss, "Reset its boards")
    server.env.backend.edit_role(server.guild.id, server.guild.roles["Boss"].id, {"permissions": 0})
    assert "Manage Server" in said(await server.press(boss, server.ephemeral(boss), "Reset the boards"))
    assert await server.bot.database.read(derived) == before
    await boss.slash(server.channel, "privacy")
    assert "Reset its boards" not in labels(server.ephemeral(boss))


@pytest.mark.parametrize("finished", [False, True])
async def test_a_game_that_i_played_alone_in_a_server_goes_with_its_table(server, finished):
    await server.start("beamz-solo", server.ada)
    await server.play_out(
        [server.ada],
        lambda _: server.table(),
        until=lambda table: not table.open if finished else table.deal.step,
    )
    await delete(server, server.ada)
    for stored in ("tables", "moves", "games"):
        assert await server.bot.database.rows(f"SELECT * FROM {stored}") == []
