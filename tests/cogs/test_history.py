import json
import re

import discord
import pytest

from cli.verify import verify
from cogs.kit.layout import MAX_TEXT
from cogs.screens.history import replay_screen
from db.history import recall
from engine.catalogue import GAMES
from engine.playthrough import Playthrough
from engine.records import reel
from tests.cogs.finished import store_game, tap_id
from tests.cogs.server import controls, labels, parts, pictures, said, text

HLM = GAMES["hlm"]


async def history(server, member):
    return said(await member.slash(server.channel, "history"))


async def watch(server, member):
    """Open their latest game."""
    await history(server, member)
    screen = server.ephemeral(member)
    await server.choose(member, screen, "watch", controls(screen, "watch")[0].options[0].value)
    return server.ephemeral(member)


async def press(server, member, label):
    await server.press(member, server.ephemeral(member), label)
    return text(server.ephemeral(member))


async def choose(server, member, verb, value):
    await server.choose(member, server.ephemeral(member), verb, value)
    return text(server.ephemeral(member))


def downloaded(server, result):
    assert result.response.ephemeral
    (file,) = (part for part in parts(result.response) if isinstance(part, discord.FileComponent))
    return server.env.backend.cdn.get(file.media.url)


def hands_dealt(table):
    play, _ = Playthrough.deal(table.game, table.deal.seats, table.options, table.deal.seed)
    return [play.screen(seat).hand for seat in range(table.deal.seats)]


async def test_history_lists_only_my_finished_games_a_page_at_a_time(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await store_game(server, HLM, ada, cy, moves=3)
    assert "haven't finished a game" in await history(server, ada)
    await store_game(server, HLM, bo, cy)
    await store_game(server, HLM, ada, server.member("**@everyone**"))
    for _ in range(8):
        await store_game(server, HLM, ada, bo)

    first = await history(server, ada)
    assert "Page 1 of 2 · 9 games" in first
    assert first.count("Bo") - first.count("Bolt") == 8
    second = await press(server, ada, "Older")
    assert r"\*\*\@everyone\*\*" in second
    assert "Cy" not in first + second
    assert await press(server, ada, "Newer") == first
    assert not server.channel.history(viewer=bo)


async def test_any_game_steps_through_with_pictures_and_downloads_as_a_record_that_verifies(
    server, game, tmp_path
):
    ada = server.ada
    last = (await store_game(server, game, ada)).deal.step
    assert "The deal" in text(await watch(server, ada))
    assert re.search(f"Move [1-3] of {last}", await press(server, ada, "Next"))
    assert "Final: " in await press(server, ada, "Last")
    assert 0 < last - int(re.search(r"Move (\d+)", await press(server, ada, "Previous"))[1]) <= 3
    middle = controls(server.ephemeral(ada), "jump")[0].options[2].value
    assert f"Move {middle} of {last}" in await choose(server, ada, "jump", middle)
    assert len(pictures(server.ephemeral(ada))) == 1
    assert "The deal" in await press(server, ada, "First")

    file = downloaded(server, await server.press(ada, server.ephemeral(ada), "Download record"))
    assert not any(str(each.id).encode() in file for each in (ada, server.guild, server.channel))
    (tmp_path / "record.json").write_bytes(file)
    assert verify(tmp_path / "record.json") == 0


async def test_a_full_table_with_all_hands_shown_fits_one_message(server, game):
    people = [server.member("*" * 18 + str(number)) for number in range(game.seats[-1])]
    table = await store_game(server, game, *people)
    recalled = await server.bot.database.read(lambda sql: recall(sql, people[0].id, table.id, 1))
    for step in (0, 1, table.deal.step // 2, table.deal.step):
        layout = replay_screen(recalled, step, None, reel.frame(recalled.record, step, None), sealed=False)
        texts = [block for block in layout.without_pictures().blocks if isinstance(block, str)]
        assert len("\n".join(texts)) <= MAX_TEXT


async def test_a_replay_starts_from_my_seat_and_can_show_another_or_all(server):
    ada = server.ada
    table = await store_game(server, HLM, ada, server.bo)
    hands, mine, his = hands_dealt(table), table.seat(ada.id), table.seat(server.bo.id)
    shown = text(await watch(server, ada))
    assert [hand for hand in hands if hand in shown] == [hands[mine]]
    shown = await choose(server, ada, "eye", str(his))
    assert [hand for hand in hands if hand in shown] == [hands[his]]
    shown = await choose(server, ada, "eye", "all")
    assert all(hand in shown for hand in hands)
    shown = await press(server, ada, "Next")
    assert all(f"**{name}:** " in shown for name in table.names)


@pytest.mark.parametrize(
    "change",
    [
        "version = 0",
        "game = 'retired'",
        pytest.param("seed = zeroblob(32)", marks=pytest.mark.sqlite),
        "seed = substr(seed, 2)",
    ],
)
async def test_a_game_that_the_rules_no_longer_replay_is_told_by_its_stored_lines(server, change):
    ada = server.ada
    await store_game(server, HLM, ada)
    await watch(server, ada)
    lines = [line for line in (await press(server, ada, "Last")).splitlines() if line.startswith(">")]
    await server.bot.database.change(f"UPDATE games SET {change}")

    assert not pictures(await watch(server, ada))
    told = await press(server, ada, "Last")
    assert "told in words" in told
    assert lines
    assert all(line in told for line in lines)


async def test_someone_who_asked_for_text_gets_no_pictures(server):
    await store_game(server, HLM, server.ada)
    await server.bot.user_preferences.update(server.ada.id, text_only=True)
    screen = await watch(server, server.ada)
    assert "The deal" in text(screen)
    assert not pictures(screen)


async def test_no_id_reaches_a_game_in_progress_or_someone_elses(server):
    ada = server.ada
    playing = await store_game(server, HLM, ada, server.bo, moves=5)
    theirs = await store_game(server, HLM, server.bo, server.cy)
    for game in (f"{playing.id}.1", f"{theirs.id}.1", "99.1"):
        for control in (f"replay:{game}", f"record:{game}", f"step:{game}:all:3:Next"):
            assert "isn't a finished game that you had a seat in" in said(await tap_id(server, ada, control))
    for control in ("replay:1 OR 1", f"record:{'9' * 30}.1", "history:-1", "replay:².1"):
        assert "no longer does anything" in said(await tap_id(server, ada, control))


async def test_a_step_out_of_range_stops_at_the_end_and_never_shows_in_public(server):
    table = await store_game(server, HLM, server.ada)
    assert "Final: " in said(await tap_id(server, server.ada, f"step:{table.id}.1:99:9999:Next"))
    assert labels(server.table()) == ["Made up"]


async def test_a_result_offers_its_players_the_replay_and_a_record_with_the_seal_shown_at_the_start(server):
    ada = server.ada
    opening = text(await server.start("beamz-solo", ada))
    await server.play_out([ada], lambda _: server.table())
    result = server.table()
    assert "The deal" in said(await server.press(ada, result, "Replay"))
    assert "had a seat in" in said(await server.press(server.bo, result, "Replay"))
    record = json.loads(downloaded(server, await server.press(ada, result, "Download record")))
    assert record["seal"] in opening
    assert record["seed"] not in opening
    assert record["seed"] in text(server.table())


async def test_a_channel_that_takes_no_files_says_where_to_get_the_record(server):
    await store_game(server, HLM, server.ada)
    closed = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    server.channel = server.guild.create_text_channel("plain", overwrites=closed)
    screen = await watch(server, server.ada)
    assert "in our DM" in said(await server.press(server.ada, screen, "Download record"))
