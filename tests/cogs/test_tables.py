import re

import pytest

from engine.catalogue import GAMES
from tests.cogs.finished import store_game
from tests.cogs.server import controls, labels, pictures, said, text


async def test_table_brings_it_back_to_the_bottom(server):
    ada = server.ada
    assert "no table open here" in said(await ada.slash(server.channel, "table"))
    old = await server.start("hlm", ada)
    await ada.slash(server.channel, "table")
    await server.tap(ada, server.dm(ada))
    assert server.table().id != old.id
    assert "19 tricks" in text(server.table())
    assert "moved below" in text(server.fresh(old))


async def test_someone_elses_lesson_cannot_be_brought_into_the_channel(server):
    await server.ada.slash(server.channel, "learn", game="hlm")
    assert "no table open here" in said(await server.bo.slash(server.channel, "table"))
    assert "Your hand" in said(await server.ada.slash(server.channel, "table"))


async def test_mygames_lists_tables_everywhere_with_mine_to_move_first(server):
    ada = server.ada
    await ada.user.slash("play", game="hlm")
    await server.press(ada, server.dm(ada), "Start")
    await server.start("hlm", ada, server.bo)
    await server.tap(ada, server.dm(ada))
    await server.lobby("hardhats", ada)

    listing = (await ada.slash(server.channel, "mygames")).response
    assert labels(listing) == ["Table 1", "Table 3", "Table 2"]
    assert "our DM · **your move**" in text(listing)
    assert "Your hand" in said(await server.press(ada, listing, "Table 1"))
    await server.tap(ada, server.ephemeral(ada))
    assert "19 tricks" in text(server.ephemeral(ada))


async def test_leaving_hands_the_seat_to_a_computer_and_the_last_to_leave_stops_play(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    assert "A computer has your seat" in said(await ada.slash(server.channel, "leave"))
    assert (await server.state()).host == bo.id
    assert "You have left" in text(server.dm(ada))
    assert not controls(server.dm(ada), "move")
    await server.tap(bo, server.dm(bo))
    assert "19 tricks" in text(server.table())

    assert "It has closed" in said(await bo.slash(server.channel, "leave"))
    assert "Everyone left" in text(server.table())


async def test_with_several_tables_leave_asks_which(server):
    for _ in range(2):
        await server.start("hlm", server.ada)
    question = (await server.ada.slash(server.channel, "leave")).response
    await server.press(server.ada, question, "Table 1")
    assert [table.id for table in await server.bot.host.tables()] == [2]


async def test_end_takes_most_of_the_players(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await server.start("hlm", ada, bo, cy)
    assert "players, or a moderator" in said(await server.di.slash(server.channel, "end"))
    assert "1 of 2 votes" in said(await ada.slash(server.channel, "end"))
    assert "already voted" in said(await ada.slash(server.channel, "end"))
    assert "1 of 2 votes" in text(server.dm(cy))
    assert "has ended" in said(await bo.slash(server.channel, "end"))
    assert "players agreed" in text(server.dm(cy))


async def test_a_moderator_is_asked_before_ending_other_peoples_table(server):
    mo = server.member("Mo", manage_messages=True)
    await server.start("hlm", server.ada, server.bo)
    question = said(await mo.slash(server.channel, "end"))
    assert re.search("Hammers Lasers Mirrors, played by (Ada, Bo|Bo, Ada) and 1 computer", question)
    await server.press(mo, server.ephemeral(mo), "Cancel")
    assert (await server.state()).open
    await mo.slash(server.channel, "end")
    assert labels(server.ephemeral(mo)) == ["End it", "Cancel"]
    await server.restart()
    await server.press(mo, server.ephemeral(mo), "End it")
    assert "A moderator ended it" in text(server.table())


async def test_a_moderator_who_is_playing_is_asked_too_and_may_just_vote(server):
    mo = server.member("Mo", manage_guild=True)
    await server.start("hlm", mo, server.ada)
    question = (await mo.slash(server.channel, "end")).response
    assert "1 of 2 votes" in said(await server.press(mo, question, "Just vote"))
    await server.press(mo, question, "End it")
    assert "One of its players ended it" in text(server.table())


async def test_a_moderators_own_game_ends_like_anyone_elses(server):
    mo = server.member("Mo", manage_guild=True)
    await server.start("hlm", mo)
    assert "has ended" in said(await mo.slash(server.channel, "end"))
    assert "Its only player ended it" in text(server.table())


async def test_ending_takes_the_permission_at_the_confirming_tap(server):
    mo = server.member("Mo", manage_messages=True)
    await server.start("hlm", server.ada)
    question = (await mo.slash(server.channel, "end")).response
    server.env.backend.edit_role(server.guild.id, server.guild.roles["Mo"].id, {"permissions": 0})
    assert "Only a moderator" in said(await server.press(mo, question, "End it"))
    assert (await server.state()).open


@pytest.mark.parametrize(("command", "action"), [("leave", "Leave"), ("end", "End"), ("table", "Show")])
async def test_a_picker_names_the_action_the_game_and_the_opponents(server, command, action):
    await server.start("hardhats", server.ada, server.bo, clock="slow")
    await server.start("hlm", server.ada, server.cy, clock="slow")
    for asked in (await server.ada.slash(server.channel, command), await server.ada.user.slash(command)):
        assert said(asked).startswith(f"### {action} a table")
        assert "Hardhats, with Bo\n" in said(asked)
        assert "Mirrors, with Cy and 1 computer\n" in said(asked)
        assert "**your move** · time runs out <t:" in said(asked)


async def test_the_longest_list_still_has_every_table(server):
    crowd = [server.member("_" * 19 + letter) for letter in "abcd"]
    for _ in range(20):
        await store_game(server, GAMES["hlm"], server.ada, *crowd, moves=0)
    listing = said(await server.ada.slash(server.channel, "mygames"))
    assert len(re.findall(r"^\*\*\d+\*\* .*Mirrors", listing, re.MULTILINE)) == 20


async def test_leave_in_another_channel_asks_first(server):
    await server.start("hlm", server.ada)
    assert "Which table?" in said(await server.ada.slash(server.guild.create_text_channel("chat"), "leave"))
    assert (await server.state()).open


async def test_a_vote_lapses_as_the_voter_plays_on(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    await ada.slash(server.channel, "end")
    for _ in range(3):
        assert "1 of 2 votes" in text(server.table())
        for member in (ada, bo):
            await server.tap(member, server.dm(member))
    assert "1 of 2 votes" in said(await bo.slash(server.channel, "end"))


async def test_walking_out_does_not_carry_someone_elses_vote(server):
    await server.start("hlm", server.ada, server.bo)
    await server.ada.slash(server.channel, "end")
    assert "placed last" in said(await server.bo.slash(server.channel, "leave"))
    assert (await server.state()).open
    assert "has ended" in said(await server.ada.slash(server.channel, "end"))


async def test_a_moderator_who_is_playing_elsewhere_is_asked_which_table_to_end(server):
    mo = server.member("Mo", manage_messages=True)
    await server.start("hlm", server.ada, server.bo)
    await mo.slash(server.guild.create_text_channel("chat"), "play", game="hlm")
    assert labels((await mo.slash(server.channel, "end")).response) == ["Table 2", "Table 1"]
    assert (await server.state()).open


async def test_a_leaver_whose_seat_scores_most_is_last_on_every_screen(server):
    ada, bo = server.ada, server.bo
    await server.start("hardhats", ada, bo)
    await server.play_out([ada, bo], until=lambda table: not any(table.deal.opening))
    await bo.slash(server.channel, "leave")
    table = await server.play_out([ada])
    assert table.playthrough().outcome.winners == (1 - table.seat(ada.id),)

    result = text(server.table())
    assert "**Ada wins**" in result
    assert re.search(r"2nd Bo 🤖 \*\*\d+\*\* · left early, so counts as last · rating 947", result)
    assert "Ada wins" in pictures(server.table())[-1].description
    assert "🏆 1st of 2" in said(await ada.slash(server.channel, "history"))
    assert "left to a computer" in said(await bo.slash(server.channel, "history"))
    assert "Rematch" not in labels(server.dm(bo))
    assert "type a move" not in text(server.dm(ada))


async def test_a_new_lesson_takes_the_place_of_an_unfinished_one(server):
    await server.start("hlm", server.ada)
    for game in ("hlm", "hardhats"):
        await server.ada.slash(server.channel, "learn", game=game)
    assert labels((await server.ada.slash(server.channel, "mygames")).response) == ["Table 3", "Table 1"]


async def test_a_hint_does_not_outlive_its_table(server):
    ada = server.ada
    await server.start("hlm", ada)
    await server.press(ada, server.dm(ada), "Hint")
    assert "💡" in text(server.dm(ada))
    await ada.slash(server.channel, "end")
    assert "💡" not in text(server.dm(ada))
