import pytest

from db.offline import opened, writing
from engine.games import hlm
from engine.hosting import dealer
from tests.cogs.server import controls, labels, pictures, said, text


@pytest.fixture
async def people(server):
    people = server.ada, server.bo, server.cy
    await server.start("hlm", *people, clock="off")
    return people


async def view(server, member, table_id=1):
    table = await server.state(table_id)
    return table.playthrough().view(table.seat(member.id))


async def laser(server, member):
    return next(card for card in (await view(server, member)).hand if card.startswith("L"))


def last_dm(member):
    return text(member.user.dm_channel.last_message)


async def test_a_card_goes_face_down_and_can_be_changed_until_the_reveal(server, people):
    ada, bo, cy = people
    await server.tap(ada, server.dm(ada), 0)
    first = (await view(server, ada)).face_down
    assert "is face down" in text(server.dm(ada))
    assert "Ada" not in text(server.table()).split("Waiting for")[1]

    await server.tap(ada, server.dm(ada), 3)
    second = (await view(server, ada)).face_down
    assert second != first
    await server.tap(bo, server.dm(bo))
    await server.tap(cy, server.dm(cy))
    assert f"Ada {hlm.cards.name(second)}" in pictures(server.table())[0].description


async def test_my_hand_is_private_and_the_panel_stays_where_it_was_last_used(server, people):
    ada, bo, cy = people
    assert "Your hand" in said(await server.press(ada, server.table(), "My hand"))
    assert "Your hand" not in "".join(map(text, server.channel.history(viewer=server.di)))
    await server.tap(ada, server.ephemeral(ada))
    by_dm = text(server.dm(ada))
    assert f"has moved to <#{server.channel.id}>" in by_dm
    for other in (bo, cy):
        await server.tap(other, server.dm(other))
    assert "19 tricks" in text(server.ephemeral(ada))
    assert text(server.dm(ada)) == by_dm


async def test_the_dm_takes_over_when_an_ephemeral_panel_can_no_longer_be_edited(server, people):
    ada, bo, cy = people
    await server.press(ada, server.table(), "My hand")
    await server.tap(ada, server.ephemeral(ada))
    await server.env.advance_time(16 * 60)
    for other in (bo, cy):
        await server.tap(other, server.dm(other))
    assert "19 tricks" in text(server.dm(ada))
    assert "19 tricks" in text(server.table())


async def test_a_stale_click_changes_nothing_and_shows_the_current_panel(server, people):
    ada, bo, cy = people
    await server.press(ada, server.table(), "My hand")
    await server.tap(ada, server.ephemeral(ada))
    for other in (bo, cy):
        await server.tap(other, server.dm(other))
    before = (await server.state()).revision
    await server.tap(ada, server.dm(ada), 5)
    assert "changed nothing" in text(server.dm(ada))
    assert "19 tricks" in text(server.dm(ada))
    assert (await server.state()).revision == before


async def test_a_spectator_gets_a_private_answer(server, people):
    assert "aren't playing" in said(await server.press(server.di, server.table(), "My hand"))


async def test_controls_on_the_table_obey_only_the_player_whose_turn_it_is(server):
    await server.start("hammer-time", server.ada, server.bo)
    table = await server.state()
    idle = server.bo if table.awaits(server.ada.id) else server.ada
    assert "isn't your turn" in said(await server.tap(idle, server.table()))
    assert "aren't playing" in said(await server.tap(server.cy, server.table()))
    assert (await server.state()).revision == table.revision


@pytest.mark.parametrize(
    "form", ["laser {}", "I’ll play laser {}, please!", "L{}", " LASER  {} ", '"l{}"\r\n']
)
async def test_a_move_can_be_typed_in_the_dm(server, people, form):
    card = await laser(server, server.ada)
    await server.ada.user.send_dm(form.format(card[1:]))
    assert (await view(server, server.ada)).face_down == card
    assert "is face down" in last_dm(server.ada)


async def test_text_that_is_no_legal_move_says_why_and_changes_nothing(server, people):
    ada, before = server.ada, (await server.state()).revision
    for typed, answer in [
        ("hello @everyone", "can't read that as a card"),
        ("Help?", "`/rules` explains"),
        ("laser 19", "numbered 1 to 18"),
        (await laser(server, server.bo), "You don't hold Laser"),
        ("x" * 1500, "at most 100 characters"),
        ("#9 L1", "seat at table 9"),
    ]:
        await ada.user.send_dm(typed)
        assert answer in last_dm(ada)
    await server.di.user.send_dm("laser 1")
    assert "`/play` starts one" in last_dm(server.di)
    assert (await server.state()).revision == before


async def test_move_suggests_only_my_legal_moves_and_answers_privately(server, people):
    ada = server.ada
    suggested = await ada.autocomplete(server.channel, "move", "move", "LAS")
    hand = (await view(server, ada)).hand
    assert [choice["value"] for choice in suggested] == [card for card in hand if card.startswith("L")]
    assert await server.di.autocomplete(server.channel, "move", "move", "") == []
    assert "is face down" in said(await ada.slash(server.channel, "move", move=suggested[0]["value"]))


async def test_changing_a_card_for_ever_is_refused(server, people, monkeypatch):
    monkeypatch.setattr(dealer, "MAX_OPTIONAL_MOVES", 2)
    for _ in range(3):
        await server.tap(server.ada, server.dm(server.ada))
    assert "that one stands" in said(await server.tap(server.ada, server.dm(server.ada)))


async def test_a_hint_is_only_for_someone_who_plays_alone(server, people):
    assert "Hint" not in labels(server.dm(server.ada))
    await server.start("hlm", server.di)
    await server.press(server.di, server.dm(server.di), "Hint")
    assert "💡 **" in text(server.dm(server.di))
    assert "💡" not in text(server.table())
    assert (await view(server, server.di, 2)).face_down is None


async def test_an_unexpected_error_gets_an_apology_and_spoils_no_table(server, people, monkeypatch, caplog):
    def half_done(state, seat, move, chance):
        state.hands[seat].clear()
        raise KeyError(move)

    before = await server.state()
    with monkeypatch.context() as patch:
        patch.setattr(hlm.rules, "apply", half_done)
        assert "Sorry" in said(await server.tap(server.ada, server.dm(server.ada)))
    assert caplog.messages[-1] == "could not handle move 1"
    caplog.clear()
    assert await server.state() == before
    await server.tap(server.ada, server.dm(server.ada))
    assert (await view(server, server.ada)).face_down


async def test_a_picture_that_cannot_be_drawn_gives_way_to_text(server, people, monkeypatch, caplog):
    scene = type((await server.state()).playthrough().screen(0).picture.scene)
    monkeypatch.setattr(scene, "draw", lambda self, names: 1 / 0)
    for member in (*people, server.ada):
        await server.tap(member, server.dm(member))
    assert "is face down" in text(server.dm(server.ada))
    assert not pictures(server.dm(server.ada))
    assert "Scene.render failed" in caplog.text
    caplog.clear()


async def test_a_locked_database_refuses_the_move_and_keeps_the_game(server, people, caplog):
    before = await server.state()
    database = server.bot.database
    with opened(database.url or database.path) as other, writing(other):
        assert "nothing has changed" in said(await server.tap(server.ada, server.dm(server.ada)))
    assert ("lock timeout" if database.url else "locked") in caplog.text
    caplog.clear()
    assert await server.state() == before
    assert controls(server.dm(server.ada), "move")
