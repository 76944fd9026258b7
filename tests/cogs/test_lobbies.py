import pytest

from engine.hosting import host
from tests.cogs.finished import tap_id
from tests.cogs.server import controls, labels, pictures, said, text


async def test_play_opens_a_lobby_and_start_fills_it_with_computers(server):
    lobby = await server.lobby("hlm", server.ada)
    assert {"Join", "Leave", "Add computer", "Start"} <= set(labels(lobby))
    assert "**Start** adds 2 computers" in text(lobby)
    assert "Michael Bonet" in text(lobby)
    assert pictures(lobby)

    await server.press(server.ada, lobby, "Start")
    assert all(name in text(server.table()) for name in ("Ada", "Bolt", "Cog"))
    assert len(server.channel.history()) == 1
    assert "Your hand" in text(server.dm(server.ada))


async def test_play_with_no_game_opens_a_lobby_in_which_to_choose_one(server):
    await server.ada.slash(server.channel, "play")
    await server.choose(server.ada, server.table(), "game", "hardhats")
    assert "Hardhats" in text(server.table())
    await server.choose(server.ada, server.table(), "game", "beamz-solo")
    assert controls(server.table(), "move")


async def test_a_game_cannot_be_swapped_for_one_with_too_few_seats(server):
    lobby = await server.lobby("hlm", server.ada, server.bo)
    assert "2 people are here" in said(await server.choose(server.ada, lobby, "game", "beamz-solo"))


@pytest.mark.parametrize("kind", ["thread", "forum post"])
async def test_a_table_works_in_a(server, kind):
    backend = server.env.backend
    parent = server.channel if kind == "thread" else server.guild.create_forum_channel("forum")
    backend.create_thread(parent.id, "cards", server.ada.id)
    await server.env.settle()
    (server.channel,) = parent.threads
    await server.start("hlm", server.ada)
    await server.tap(server.ada, server.dm(server.ada))
    assert "19 tricks" in text(server.table())


async def test_only_the_host_sets_up_and_the_role_passes_on(server):
    ada, bo = server.ada, server.bo
    lobby = await server.lobby("hlm", ada, bo)
    for label in ("Start", "Add computer"):
        assert "Only the host, Ada," in said(await server.press(bo, lobby, label))
    assert "already at this table" in said(await server.press(bo, lobby, "Join"))
    assert "aren't playing" in said(await server.press(server.cy, lobby, "Leave"))

    await server.press(ada, lobby, "Leave")
    assert "Bo (host)" in text(server.table())
    await server.press(bo, lobby, "Leave")
    assert "Everyone left" in text(server.table())


async def test_each_computer_has_its_own_level_and_gives_way_to_a_person(server):
    ada = server.ada
    lobby = await server.lobby("hackers", ada)
    for _ in range(3):
        await server.press(ada, lobby, "Add computer")
    assert controls(server.table(), "add")[0].disabled
    await server.choose(ada, server.table(), "computer", "Bolt:hard")
    await server.choose(ada, server.table(), "computer", "Cog:easy")
    await server.press(server.bo, lobby, "Join")
    assert "- Bolt 🤖 hard\n- Cog 🤖 easy\n- Bo\n" in text(server.table())
    await server.choose(ada, server.table(), "computer", "Bolt:remove")
    assert "Bolt" not in text(server.table())


async def test_a_table_of_people_is_full(server):
    lobby = await server.lobby("hackers", server.ada, server.bo, server.cy, server.di)
    assert "full, with 4 players" in said(await server.press(server.ed, lobby, "Join"))


async def test_a_solitaire_starts_at_once_with_its_level_open_until_the_first_move(server):
    ada = server.ada
    table = await server.lobby("beamz-solo", ada)
    assert "Only the host" not in said(await server.choose(server.bo, table, "option", "hard"))
    await server.choose(ada, table, "option", "master")
    assert (await server.state()).options == {"level": "master"}
    await server.tap(ada, server.table())
    assert not controls(server.table(), "option")


async def test_a_rematch_against_computers_starts_at_once(server):
    ada = server.ada
    await server.start("hlm", ada)
    await ada.slash(server.channel, "end")
    await server.press(ada, server.table(), "Rematch")
    assert "Table 2" in text(server.table())
    assert "Table 2" in text(server.dm(ada))
    assert controls(server.dm(ada), "move")


async def test_a_rematch_among_people_starts_when_all_have_asked_for_it(server):
    ada, bo = server.ada, server.bo
    old = await server.start("hlm", ada, bo)
    for member in (ada, bo):
        await member.slash(server.channel, "end")
    assert "aren't playing" in said(await server.press(server.cy, old, "Rematch"))
    await server.press(bo, server.dm(bo), "Rematch")
    assert "starts by itself" in text(server.table())
    await server.press(ada, old, "Rematch")
    assert "My hand" in labels(server.table())
    assert [table.id for table in await server.bot.host.tables()] == [2]


async def test_tables_are_limited_for_a_person_and_for_a_server(server, monkeypatch):
    monkeypatch.setattr(host, "MAX_TABLES_A_PERSON", 2)
    monkeypatch.setattr(host, "MAX_TABLES_A_SERVER", 3)
    ada, bo = server.ada, server.bo
    for _ in range(2):
        await server.lobby("hlm", ada)
    assert "You're at 2 tables" in said(await ada.slash(server.channel, "play"))
    lobby = await server.lobby("hlm", bo)
    assert "You're at 2 tables" in said(await server.press(ada, lobby, "Join"))
    assert "Ada" not in text(server.table())
    assert "has 3 tables open" in said(await bo.slash(server.channel, "play"))


async def test_a_flood_of_commands_is_refused_and_then_forgiven(server):
    answers = [said(await server.ada.slash(server.channel, "mygames")) for _ in range(70)]
    assert not any("commands a minute" in answer for answer in answers[:60])
    assert "60 commands a minute" in answers[-1]
    await server.env.advance_time(5)
    assert "aren't at any table" in said(await server.ada.slash(server.channel, "mygames"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", r"\@everyone"),
        ("**<@1>** `x`", r"\*\*\<\@1\>\*\* \`x\`"),
        ("[a](https://b.c)", r"\[a\]\(https\:\/\/b\.c\)"),
        ("# {1}\n> {7}", r"\# {1} \> {7}"),
        ("\u202e\u200b", "Player"),
        ("שלום", "\u2068שלום\u2069"),
        ("W" * 32, "W" * 20 + " "),
        ("Ada", "Ada 2"),
    ],
)
async def test_a_name_stays_text(server, name, shown):
    odd = server.guild.add_member(server.env.create_user("odd"), nick=name)
    await server.start("hlm", server.ada, odd)
    assert shown in text(server.table())
    assert shown in text(server.dm(server.ada))
    sent = [request.json for request in server.env.http_requests if request.method in ("POST", "PATCH")]
    bodies = [body.get("data", body) for body in sent if body and "recipient_id" not in body]
    assert all(body["allowed_mentions"]["parse"] == [] for body in bodies)


async def test_the_fullest_lobby_and_table_fit_in_a_message(server):
    """SimCord enforces the limit on components, and the text would be cut short past its own."""
    host = server.guild.add_member(server.env.create_user("host"), nick="*" * 32)
    lobby = await server.lobby("hardhats", host)
    await server.choose(host, lobby, "option", "fair")
    for _ in range(11):
        await server.press(host, lobby, "Add computer")
    for number in range(11):
        await server.press(
            server.guild.add_member(server.env.create_user(str(number)), nick="_" * 32), lobby, "Join"
        )
    await server.bot.user_preferences.update(host.id, text_only=True)
    await server.press(host, lobby, "Start")
    assert text(server.dm(host)).endswith("type a move here")
    assert "-# Table 1 · seal" in text(server.table())


async def test_a_rematch_is_offered_to_those_who_played_in_their_dms(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    for member in (ada, bo):
        await member.slash(server.channel, "end")
    await server.press(ada, server.dm(ada), "Rematch")
    assert "Ada wants a rematch" in text(server.dm(bo))
    await server.press(bo, server.dm(bo), "Join the rematch")
    assert controls(server.dm(bo), "move")


async def test_a_lobby_says_when_it_has_become_a_match_and_the_fifth_player_sits_out(server):
    people = [server.ada, server.bo, server.cy, server.di, server.ed]
    assert "match of" not in text(await server.lobby("hlm", *people[:4]))
    await server.press(server.ed, server.table(), "Join")
    assert "a match of 2 games, with 4 playing at a time" in text(server.table())
    await server.press(server.ada, server.table(), "Start")
    table = await server.state()
    benched = next(member for member in people if table.seat(member.id) is None)
    assert "sitting this game out" in said(await benched.slash(server.channel, "move", move="L1"))
    assert await benched.autocomplete(server.channel, "move", "move", "") == []


async def test_one_choice_fills_the_table_and_those_who_join_keep_it_that_size(server):
    ada = server.ada
    lobby = await server.lobby("hardhats", ada)
    assert "Only the host" in said(await server.choose(server.bo, lobby, "size", "4"))
    await server.choose(ada, lobby, "size", "6")
    await server.choose(ada, server.table(), "size", "4")
    await server.restart()
    for member in (server.bo, server.cy):
        await server.press(member, server.table(), "Join")
    assert (await server.state()).names == ["Ada", "Bolt", "Bo", "Cy"]
    fewest, chosen, *_ = controls(server.table(), "size")[0].options
    assert (fewest.label, chosen.description, chosen.default) == ("Players: 3", "With 1 computer", True)
    for member in (server.di, server.ed):
        await server.press(member, server.table(), "Join")
    assert (await server.state()).names == ["Ada", "Bo", "Cy", "Di", "Ed"]


async def test_three_computers_are_one_choice_away_in_a_dm(server):
    ada = server.ada
    await ada.user.slash("play", game="hlm")
    await server.choose(ada, server.dm(ada), "size", "4")
    await server.press(ada, server.dm(ada), "Start")
    table = await server.state()
    assert (table.deal.seats, table.rounds) == (4, 1)


async def test_computers_never_make_a_queue(server):
    ada = server.ada
    await server.choose(ada, await server.lobby("hardhats", ada), "size", "12")
    await server.choose(ada, server.table(), "game", "hlm")
    await server.press(server.bo, server.table(), "Join")
    assert (await server.state()).names == ["Ada", "Bolt", "Cog", "Bo"]
    assert controls(server.table(), "add")[0].disabled
    assert "full" in said(await tap_id(server, ada, "add:1"))


async def test_the_last_person_in_a_match_is_dealt_into_every_game(server):
    people = [server.ada, server.bo, server.cy, server.di, server.ed, *map(server.member, "FGH")]
    await server.choose(server.ada, await server.lobby("hlm", *people), "option", "3")
    await server.press(server.ada, server.table(), "Start")
    queued = (await server.state()).players[-1].user
    last = next(member for member in people if member.id == queued)
    for member in people:
        if member is not last:
            await member.slash(server.channel, "leave")
    assert (await server.state()).round == 2
    table = await server.play_out([last])
    assert (table.rounds, table.player(last.id).played) == (3, 2)
