"""Typed lines: which table they go to, and when they are not played."""

import pytest

from engine.screen import GLYPH
from tests.cogs.server import controls, labels, said, text


@pytest.fixture(autouse=True)
async def _without_pictures(server):
    """Drawing them would take most of these tests' time."""
    for member in (server.ada, server.bo, server.cy):
        await server.bot.user_preferences.update(member.id, text_only=True)


@pytest.fixture(params=["dm", "channel"])
def say(request, server):
    """Ada types a line, in her DM or with `/move`, and gets the message that answers it."""

    async def by_dm(line):
        await server.ada.user.send_dm(line)
        return server.ada.user.dm_channel.last_message

    async def by_command(line):
        result = await server.ada.slash(server.channel, "move", move=line)
        assert result.response.ephemeral
        return result.response

    return by_dm if request.param == "dm" else by_command


async def moves(server, table_id=1, member=None):
    table = await server.state(table_id)
    return table.playthrough().moves(table.seat((member or server.ada).id))


async def steps(server, *table_ids):
    return [(await server.state(table_id)).deal.step for table_id in table_ids]


async def face_down(server, table_id=1):
    table = await server.state(table_id)
    return table.playthrough().view(table.seat(server.ada.id)).face_down


async def last_move(server, table_id=1):
    seat = (await server.state(table_id)).seat(server.ada.id)
    query = "SELECT move FROM moves WHERE table_id = ? AND seat = ? ORDER BY step DESC"
    return (await server.bot.database.rows(query, table_id, seat))[0][0]


async def edit(server, message, line):
    server.env.backend.edit_message(message.channel.id, message.id, {"content": line})
    await server.env.settle()
    return text(server.ada.user.dm_channel.last_message)


async def two_tables(server):
    """Ada's cards that are only at the first, at both, and only at the second."""
    for _ in range(2):
        await server.start("hlm", server.ada, server.bo, clock="off")
    first, second = set(await moves(server, 1)), set(await moves(server, 2))
    return min(first - second), min(first & second), min(second - first)


# What is shown is read


async def test_a_suggestion_is_played_by_its_name_as_well_as_by_its_value(server, game):
    await server.start("hlm", server.ada, server.bo, clock="off")
    await server.start(game.key, server.ada)
    offered = (await server.ada.autocomplete(server.channel, "move", "move", ""))[-1]
    await server.ada.slash(server.channel, "move", move=offered["name"])
    assert f"#2 {await last_move(server, 2)}" == offered["value"]
    assert await face_down(server) is None


@pytest.mark.parametrize("restart", [False, True])
async def test_a_label_is_read_under_the_draft_that_is_open(server, say, restart):
    await server.start("hammer-time", server.ada)
    assert "Spots are numbered" in text(await say("Thump"))
    await server.press(server.ada, server.table(), "7")
    if restart:
        await server.restart()
    await say("Thump")
    assert await last_move(server) == "7 thump"


async def test_a_move_can_be_typed_a_button_at_a_time_and_its_draft_is_then_spent(server, say):
    await server.start("hammer-time", server.ada)
    before = await steps(server, 1)
    assert "Back to box" in labels(await say("Spot 4"))
    assert "Box of gems" in labels(await say("back to box"))
    await say("5")
    assert await steps(server, 1) == before
    await say("Tap!")
    assert await last_move(server) == "5 tap"
    after = await steps(server, 1)
    await say("Tap!")
    assert await steps(server, 1) == after


async def test_a_square_that_the_picked_ship_cannot_reach_moves_no_other_ship(server, say):
    await server.start("battle-wagon", server.ada)
    await say("Keep this formation")
    sails = [move.split() for move in await moves(server) if move[1].isdigit()]
    only = next(pair for pair in sails if sum(to == pair[1] for _, to in sails) == 1)
    other = next(start for start, _ in sails if start != only[0])
    await server.press(server.ada, (panel := await say("#1")), next(x for x in labels(panel) if other in x))
    before = await steps(server, 1)
    assert "what you have picked" in text(await say(only[1]))
    assert await steps(server, 1) == before


@pytest.mark.parametrize("form", ["#1: láser {};", "#1 Laser {}…", "`#1, L{}`", "＃1:ＬＡＳＥＲ {}。"])
async def test_accents_a_tables_number_and_punctuation_do_not_matter(server, say, form):
    await two_tables(server)
    card = next(move for move in await moves(server) if move.startswith("L"))
    await say(form.format(card[1:]))
    assert [await face_down(server, table) for table in (1, 2)] == [card, None]


# Which table


@pytest.mark.parametrize("restart", [False, True])
async def test_a_forgotten_game_never_takes_a_move_meant_for_another(server, say, restart):
    await server.start("hlm", server.ada, server.bo, clock="off")
    hammer = next(move for move in await moves(server) if move.startswith("H"))
    await server.start("hardhats", server.ada)
    if restart:
        await server.restart()
    before = await steps(server, 1, 2)
    answer = await say(f"hammer {hammer[1:]}")
    assert text(answer).startswith("Table 2, Hardhats: ")
    assert await steps(server, 1, 2) == before
    assert "Table 2, Hardhats: I can't read" in text(await say("banana"))
    assert "Hardhats" in said(await server.ada.slash(server.channel, "rules")).splitlines()[0]

    await server.press(server.ada, answer, "Table 1")
    assert await face_down(server) == hammer
    assert "Hammers Lasers" in said(await server.ada.slash(server.channel, "rules")).splitlines()[0]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_line_that_fits_two_tables_goes_to_the_one_last_seen(server, say, restart):
    _, both, _ = await two_tables(server)
    await server.press(server.ada, server.channel.history()[0], "My hand")
    if restart:
        await server.restart()
    await say(both)
    assert [await face_down(server, table) for table in (1, 2)] == [both, None]


async def test_a_table_that_writes_while_i_am_playing_another_is_asked_about(server, say):
    ada = server.ada
    lobby = await server.lobby("hlm", server.bo, ada, clock="off")
    await server.start("hlm", ada, server.cy, clock="off")
    await server.press(server.bo, lobby, "Start")
    first, second = set(await moves(server, 1)), set(await moves(server, 2))
    assert "Is that for this table?" in text(await say(min(first - second)))
    question = await say(min(first & second))
    assert "Which did you mean?" in text(question)
    assert [await face_down(server, table) for table in (1, 2)] == [None, None]
    await server.press(ada, question, "Table 2")
    await say(max(second))
    assert [await face_down(server, table) for table in (1, 2)] == [None, max(second)]


async def test_a_table_that_writes_long_after_i_last_played_takes_the_line(server, say):
    await server.lobby("hlm", server.bo, server.ada, clock="slow")
    lobby = server.table()
    await server.start("hardhats", server.ada)
    await server.env.advance_time(11 * 60)
    await server.press(server.bo, lobby, "Start")
    if "Ready" in labels(server.fresh(lobby)):
        await server.press(server.ada, server.fresh(lobby), "Ready")
    await say(card := (await moves(server))[0])
    assert await face_down(server) == card


async def test_a_line_for_a_game_that_has_just_ended_is_not_played_at_another(server, say):
    await server.start("hlm", server.ada, server.bo, clock="off")
    await server.start("beamz-solo", server.ada)
    await server.play_out([server.ada], lambda _: server.table(), table_id=2)
    answer = await say((await moves(server))[0])
    assert "That game is over" in text(answer)
    assert labels(answer) == ["Table 1"]
    assert await face_down(server) is None


async def test_a_line_for_a_match_that_i_am_sitting_out_is_not_played_at_another(server):
    people = server.ada, server.bo, server.cy, server.di, server.ed
    await server.start("hlm", *people, clock="off")
    match, table = server.table(), await server.state()
    out = next(member for member in people if table.seat(member.id) is None)
    await server.start("hlm", out)
    await server.press(out, match, "My hand")
    before = await steps(server, 2)
    await out.user.send_dm((await moves(server, 2, out))[0])
    assert "sitting this game out" in text(out.user.dm_channel.last_message)
    assert await steps(server, 2) == before
    await out.user.send_dm("hand")
    assert "no cards in hand" in text(out.user.dm_channel.last_message)


async def test_move_in_another_tables_channel_asks_before_it_plays_there(server):
    ada, games = server.ada, server.channel
    await server.start("hlm", ada, server.bo, clock="off")
    server.channel = server.guild.create_text_channel("other")
    await server.start("hardhats", ada)
    card = (await moves(server))[0]
    assert "Is that for this table?" in said(await ada.slash(games, "move", move=card))
    await server.env.advance_time(11 * 60)
    await ada.slash(games, "move", move=card)
    assert await face_down(server) == card


async def test_another_tables_moves_are_suggested_only_by_its_number(server):
    await two_tables(server)
    for typed, prefix in (("", "#2 "), ("#1: hám", "#1 H")):
        offered = await server.ada.autocomplete(server.channel, "move", "move", typed)
        assert offered
        assert all(each["name"].startswith(prefix) and each["value"].startswith(prefix) for each in offered)


async def test_deleting_my_data_forgets_my_table(server):
    await server.start("hlm", server.ada)
    assert await server.bot.database.rows("SELECT user FROM attention") == [(server.ada.id,)]
    await server.ada.slash(server.channel, "privacy")
    for label in ("Delete my data", "Delete everything"):
        await server.press(server.ada, server.ephemeral(server.ada), label)
    assert await server.bot.database.rows("SELECT user FROM attention") == []


# Deadlines


@pytest.mark.parametrize("restart", [False, True])
async def test_a_line_just_after_its_deadline_is_not_spent_on_the_next_decision(server, say, restart):
    await server.start("hlm", server.ada, clock="live")
    await server.env.advance_time(62)
    if restart:
        await server.restart()
    before, card = await steps(server, 1), (await moves(server))[0]
    assert "Time ran out before that arrived" in text(await say(card))
    assert await steps(server, 1) == before
    await say(card)
    assert await last_move(server) == card


async def test_a_line_well_after_a_missed_deadline_is_played(server, say):
    await server.start("hlm", server.ada, clock="live")
    await server.env.advance_time(61)
    await server.env.advance_time(20)
    await say(card := (await moves(server))[0])
    assert await last_move(server) == card


# Edits


@pytest.mark.parametrize("restart", [False, True])
async def test_an_edited_line_is_read_again_but_never_played_twice(server, restart):
    await server.start("hlm", server.ada)
    first, second = (await moves(server))[:2]
    line = await server.ada.user.send_dm("hammer banana")
    if restart:
        await server.restart()
    await edit(server, line, first)
    assert await last_move(server) == first
    if restart:
        await server.restart()
    assert "can't be played now" in await edit(server, line, second)
    assert await last_move(server) == first


async def test_editing_a_played_line_changes_a_card_that_is_still_face_down(server):
    await server.start("hlm", server.ada, server.bo, clock="off")
    first, second, third = (await moves(server))[:3]
    line = await server.ada.user.send_dm(first)
    await edit(server, line, second)
    assert await face_down(server) == second
    await server.tap(server.bo, server.dm(server.bo))
    assert "can't be played now" in await edit(server, line, third)
    assert await face_down(server) is None


async def test_a_line_that_was_played_by_answering_a_question_is_not_played_by_an_edit(server):
    only_first, both, _ = await two_tables(server)
    line = await server.ada.user.send_dm(only_first)
    await server.press(server.ada, server.dm(server.ada), "Table 1")
    await server.restart()
    assert "can't be played now" in await edit(server, line, both)
    assert [await face_down(server, table) for table in (1, 2)] == [only_first, None]


# Questions


async def test_board_hand_and_last_answer_in_words_and_only_to_me(server, say, game):
    await server.start(game.key, server.ada)
    await say((await moves(server))[0])
    table, public = await server.state(), list(map(text, server.channel.history(viewer=server.bo)))
    board, hand, last = [text(await say(question)) for question in ("Board", "my hand?", "last")]
    seat = table.seat(server.ada.id)
    spoken = table.playthrough().screen(seat).spoken
    assert spoken.board.format(*table.names) in board.replace("\\", "")
    assert hand == (spoken.hand.format(*table.names) or "You have no cards in hand.")
    heard = [line.text.format(*table.names) for line in table.deal.log if line.reaches(seat)]
    assert last.endswith(heard[-1])
    assert not GLYPH.search(board + hand + last)
    assert (await server.state()).revision == table.revision
    assert list(map(text, server.channel.history(viewer=server.bo))) == public


async def test_last_tells_nothing_that_only_another_player_was_told(server, say):
    await server.start("hardhats", server.ada, server.bo, clock="off")
    table = await server.play_out([server.ada, server.bo], until=lambda table: table.deal.step == 4)
    secrets = [line.text for line in table.deal.log if not line.reaches(table.seat(server.ada.id))]
    answer = text(await say("last"))
    assert "Bo" in answer
    assert secrets
    assert not any(secret in answer for secret in secrets)


async def test_a_question_follows_the_same_table_and_says_which(server, say):
    await server.start("hlm", server.ada)
    await server.start("hardhats", server.ada)
    await server.restart()
    assert text(await say("hand")).startswith("Table 2, Hardhats: Your hand")
    assert text(await say("#1 hand")).startswith("Table 1, Hammers Lasers Mirrors: Your hand")
    assert text(await say("board")).startswith("Table 1, ")


# Hints


def on_offer(message):
    return [control.custom_id.split(":", 3)[3] for control in controls(message, "move")]


def think_of(server, monkeypatch, move):
    async def choose(*_):
        return move

    monkeypatch.setattr(server.bot.host.opponents, "choose", choose)


async def pick_a_card(server):
    """Plays Lazer Beamz until a card takes two taps, and makes the first. Returns the card's moves."""
    ada = server.ada
    await server.start("beamz", ada)
    while not (drafts := [n for n, what in enumerate(on_offer(server.dm(ada))) if what[0] == "~"]):
        await server.tap(ada, server.dm(ada))
    await server.tap(ada, server.dm(ada), drafts[0])
    return [what[1:] for what in on_offer(server.dm(ada)) if what[0] == "="]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_hint_keeps_the_picked_card_and_says_if_it_needs_another(server, monkeypatch, restart):
    ada, picked = server.ada, await pick_a_card(server)
    before, panel = on_offer(server.dm(ada)), server.dm(ada)
    if restart:
        await server.restart()
    other = next(move for move in await moves(server) if move not in picked)
    for move, back in ((picked[0], False), (other, True)):
        think_of(server, monkeypatch, move)
        await server.press(ada, panel, "Hint")
        assert on_offer(server.dm(ada)) == before
        assert "💡 **" in text(server.dm(ada))
        assert ("**Back**, then " in text(server.dm(ada))) == back


async def test_a_hint_for_another_spot_aims_at_it_so_that_its_force_is_the_right_button(server, monkeypatch):
    await server.start("hammer-time", server.ada)
    await server.press(server.ada, server.table(), "4")
    think_of(server, monkeypatch, "9 thump")
    await server.press(server.ada, server.table(), "Hint")
    assert "Thump spot 9" in text(server.table())
    monkeypatch.undo()
    await server.press(server.ada, server.table(), "Thump")
    assert await last_move(server) == "9 thump"


async def test_a_hint_that_the_game_has_overtaken_is_not_shown(server, monkeypatch):
    ada, host = server.ada, server.bot.host
    await server.start("hlm", ada)
    card, ask = (await moves(server))[0], (await server.state()).player(ada.id).ask

    async def choose(*_):
        monkeypatch.undo()
        await host.move(1, ada.id, ask, card)
        return card

    monkeypatch.setattr(host.opponents, "choose", choose)
    assert "no longer applies" in said(await server.press(ada, server.dm(ada), "Hint"))
    assert "💡" not in text(server.dm(ada))
