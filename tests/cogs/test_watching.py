"""`/tables`, **Watch**, and the lobby that `/play` points to."""

import discord
import pytest

from engine.catalogue import GAMES
from engine.chance import QuickChance
from tests.cogs.finished import dealer_at, save, store_game, tap_id
from tests.cogs.server import controls, labels, pictures, said, text

HLM = GAMES["hlm"]


async def listing(server, member):
    return (await member.slash(server.channel, "tables")).response


async def test_a_lobby_can_be_joined_from_another_channels_list(server):
    ada, bo = server.ada, server.bo
    assert "No table is open here" in said(await bo.slash(server.channel, "tables"))
    await server.lobby("hlm", ada)
    await server.start("hardhats", server.cy)
    await server.di.slash(server.channel, "learn", game="hlm")
    shown = (await bo.slash(server.guild.create_text_channel("chat"), "tables")).response
    assert labels(shown) == ["Join", "Watch", "Go to table", "Watch", "Go to table"]
    assert "lobby, 1 of" in text(shown)
    assert "1 waiting, 1 in play" in text(shown)
    await server.press(bo, shown, "Join")
    assert (await server.state()).people == [ada.id, bo.id]


async def test_a_long_list_has_pages_and_a_dm_has_ones_own_tables(server):
    assert "In a server, `/tables`" in said(await server.ada.user.slash("tables"))
    for _ in range(5):
        await store_game(server, HLM, server.ada, moves=0)
    await server.press(server.bo, await listing(server, server.bo), "Next")
    assert [button.custom_id for button in controls(server.ephemeral(server.bo), "spectate")] == [
        "spectate:1"
    ]
    assert len(controls((await server.ada.user.slash("tables")).response, "hand")) == 5


@pytest.mark.parametrize("place", ["hidden channel", "private thread", "other server"])
async def test_no_list_pointer_or_id_shows_a_table_that_one_cannot_see(server, place):
    ada, bo = server.ada, server.bo
    if place == "hidden channel":
        secret = server.guild.create_text_channel("staff")
        server.deny(secret, bo.id, view_channel=True)
    elif place == "private thread":
        kind = discord.ChannelType.private_thread.value
        server.env.backend.create_thread(server.channel.id, "secret", ada.id, type=kind)
        (secret,) = server.channel.threads
    else:
        other = server.env.create_guild()
        secret, ada = other.create_text_channel("games"), other.add_member(ada.user)
    await server.env.settle()
    await ada.slash(secret, "play", game="hlm")
    assert "No table is open here" in text(await listing(server, bo))
    for control in ("spectate:1", "look:1", "review:1:1:0"):
        assert "can't watch" in said(await tap_id(server, bo, control))
    assert not (await bo.slash(server.channel, "play", game="hlm")).followups


@pytest.mark.parametrize("mode", [{}, {"text_only": True}, {"text_only": True, "sentences": True}])
async def test_watch_is_the_public_table_even_for_a_player(server, mode):
    ada, bo = server.ada, server.bo
    for member in (ada, bo):
        await server.bot.user_preferences.update(member.id, **mode)
    await server.start("hlm", ada)
    for member in (ada, bo):
        copy = (await server.press(member, await listing(server, member), "Watch")).response
        assert copy.ephemeral
        assert text(copy) == text(server.table())
        assert labels(copy) == ["Refresh", "Details", "Go to table"]
    await server.tap(ada, server.dm(ada))
    await server.press(bo, copy, "Refresh")
    assert text(server.ephemeral(bo)) == text(server.table())
    log = said(await server.press(bo, server.ephemeral(bo), "Details"))
    assert "Log" in log
    assert "Nothing has happened" not in log


async def test_an_onlookers_table_command_gives_a_copy_and_moves_nothing(server):
    table = await server.start("hammer-time", server.ada)
    copy = (await server.bo.slash(server.channel, "table")).response
    assert copy.ephemeral
    assert pictures(copy)
    assert not controls(copy, "move")
    assert server.table().id == table.id


async def test_an_onlookers_replay_has_no_hand_and_no_secret_line(server):
    bo = server.bo
    await server.bot.user_preferences.update(bo.id, text_only=True)
    table = await store_game(server, GAMES["hackers"], server.ada)
    recalled = await server.bot.games.recall(server.ada.id, table.id, 1)
    await server.press(bo, await listing(server, bo), "Watch")
    await server.press(bo, server.ephemeral(bo), "Replay")
    assert "The deal" in text(server.ephemeral(bo))
    await server.press(bo, server.ephemeral(bo), "Last")
    last = len(recalled.record.moves)
    assert f"Move {last} of {last}" in text(server.ephemeral(bo))

    step = next(n for n, lines in enumerate(recalled.lines) if n and any(line.audience for line in lines))
    shown = said(await tap_id(server, bo, f"review:{table.id}:1:{step}"))
    assert shown.count("\n> ") == sum(line.audience is None for line in recalled.lines[step])
    assert "our hand" not in shown


async def test_each_finished_game_of_a_match_can_be_replayed_but_not_the_one_in_play(server):
    await server.lobby("hlm", server.ada, server.bo, server.cy, server.di, server.ed)
    dealer, chance = dealer_at(server, await server.state()), QuickChance(0)
    dealer.start()
    for _ in range(2):
        while waiting := dealer.play.waiting:
            dealer.move(waiting[0], HLM.opponent.easy(dealer.play.view(waiting[0]), chance), in_person=True)
        await save(server, dealer, dealer.result)
        dealer.next_game()
    await save(server, dealer)
    flo = server.member("Flo")
    await flo.slash(server.channel, "table")
    await server.press(flo, server.ephemeral(flo), "Replay")
    await server.choose(flo, server.ephemeral(flo), "review", "1", number=-1)
    assert controls(server.ephemeral(flo), "review")[0].custom_id == "review:1:1:0:First"
    assert "no replay" in said(await tap_id(server, flo, "review:1:3:0"))


async def test_a_game_in_progress_has_no_replay_and_a_results_replay_offers_to_watch(server):
    await store_game(server, HLM, server.ada, moves=5)
    assert "no replay" in said(await tap_id(server, server.bo, "review:1:1:3"))
    await store_game(server, HLM, server.ada)
    refusal = (await tap_id(server, server.bo, "replay:2.1")).response
    assert "The deal" in said(await server.press(server.bo, refusal, "Watch"))


async def test_play_points_to_a_waiting_lobby_and_joining_it_closes_ones_own(server):
    ada, bo = server.ada, server.bo
    await server.lobby("hlm", ada)
    assert not (await server.cy.slash(server.channel, "play", game="hardhats")).followups
    opened = await bo.slash(server.channel, "play", game="hlm")
    assert "Start" in labels(opened.response)
    (pointer,) = opened.followups
    assert pointer.ephemeral
    assert "Ada is already waiting" in text(pointer)
    await server.press(bo, pointer, "Join")
    assert (await server.state(1)).people == [ada.id, bo.id]
    assert not (await server.state(3)).open


async def test_play_does_not_point_to_someone_who_is_blocked(server):
    await server.lobby("hlm", server.ada)
    await server.bot.contacts.block(server.ada.id, server.bo.id)
    assert not (await server.bo.slash(server.channel, "play", game="hlm")).followups


async def test_a_pointer_to_a_game_that_has_started_costs_nobody_their_lobby(server):
    theirs = await server.lobby("hlm", server.ada)
    (pointer,) = (await server.bo.slash(server.channel, "play", game="hlm")).followups
    await server.press(server.ada, theirs, "Start")
    assert "already started" in said(await server.press(server.bo, pointer, "Join"))
    assert (await server.state(2)).open
