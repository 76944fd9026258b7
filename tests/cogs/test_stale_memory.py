"""What was stored meets a Discord, a backup or a release that has moved on."""

import shutil
from dataclasses import replace

import pytest
from simcord.backend.ops.commands import COMMAND_FIELDS

from db.backup import back_up, restore
from engine.catalogue import GAMES
from engine.contract import Option
from tests.cogs.server import controls, labels, said, text


async def go_back(server, backup, by_hand=False):
    await server.bot.database.close()
    if by_hand:
        shutil.copy(backup, server.path)
    else:
        restore(backup, server.path)
    await server.restart()


@pytest.mark.parametrize("by_hand", [False, True], ids=["facedown restore", "the file copied back"])
@pytest.mark.sqlite
async def test_a_button_from_after_the_backup_never_reaches_another_table(server, tmp_path, by_hand):
    back_up(server.path, tmp_path / "backup.db")
    lost = await server.lobby("hlm", server.ada)
    await go_back(server, tmp_path / "backup.db", by_hand)
    elsewhere = server.env.create_guild()
    stranger = elsewhere.add_member(server.env.create_user("Stranger"))
    await stranger.slash(elsewhere.create_text_channel("theirs"), "play", game="hlm")

    assert "That table is gone" in said(await server.press(server.bo, lost, "Join"))
    (table,) = await server.bot.host.tables()
    assert (table.id, table.people) == (1 if by_hand else 2, [stranger.id])


@pytest.mark.sqlite
async def test_a_game_that_is_rolled_back_is_redrawn(server, tmp_path):
    ada = server.ada
    await server.start("hlm", ada)
    back_up(server.path, tmp_path / "backup.db")
    await server.tap(ada, server.dm(ada))
    await ada.slash(server.channel, "table")
    await ada.user.slash("table")
    await go_back(server, tmp_path / "backup.db")
    assert all("20 tricks" in text(message) for message in (server.table(), server.dm(ada)))
    await server.tap(ada, server.dm(ada))
    assert "19 tricks" in text(server.table())


@pytest.mark.parametrize("change", ["cleared", "reworded", "one more"])
async def test_commands_are_registered_whenever_discord_has_others(server, change):
    backend = server.env.backend
    ours = [
        {key: each[key] for key in each.keys() & COMMAND_FIELDS} for each in backend.commands[None].values()
    ]
    theirs = {
        "cleared": [],
        "reworded": [ours[0] | {"description": "From another release"}, *ours[1:]],
        "one more": [*ours, ours[0] | {"name": "novelty"}],
    }
    backend.register_commands(None, theirs[change])
    await server.restart()
    registered = {command["name"]: command["description"] for command in backend.commands[None].values()}
    assert registered == {command["name"]: command["description"] for command in ours}


async def test_a_dm_channel_that_was_another_applications_is_opened_afresh(server):
    await server.bot.user_preferences.update(server.ada.id, dm_channel=server.bo.user.dm_channel.id)
    server.close_dms(server.bo, code=50001)
    await server.start("hlm", server.ada)
    assert controls(server.dm(server.ada), "move")


@pytest.mark.parametrize("stored", ["lobby", "closed"])
async def test_a_stored_table_takes_the_defaults_of_a_newer_releases_options(server, monkeypatch, stored):
    ada, bo, game = server.ada, server.bo, GAMES["hardhats"]
    lobby = await server.lobby("hardhats", ada, bo)
    await server.choose(ada, lobby, "option", "fair")
    if stored == "closed":
        await server.press(ada, lobby, "Start")
        for member in (ada, bo):
            await member.slash(server.channel, "end")
    (series,) = game.options
    fewer = replace(series, choices={key: name for key, name in series.choices.items() if key != "fair"})
    added = Option("mood", "Mood", {"calm": "calm", "wild": "wild"})
    monkeypatch.setitem(GAMES, "hardhats", replace(game, options=(fewer, added)))
    await server.restart()

    await server.press(ada, server.table(), "Rematch" if stored == "closed" else "Add computer")
    assert "Start" in labels(server.table())
    assert (await server.bot.host.tables())[0].options == {**game.defaults, "mood": "calm"}
