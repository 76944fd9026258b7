"""Lobbies that are joined by a code, and the tables that are then played wholly by DM."""

import logging
import re

import pytest

from engine.hosting import codes
from engine.hosting.table import Phase
from engine.organising.codes import FORGIVEN_AFTER, GUESSES, WRONG
from engine.refusals import Refusal
from tests.cogs.finished import tap_id
from tests.cogs.server import controls, labels, said, text


async def in_dm(member, command, **options):
    return await member.user.slash(command, **options)


async def lobby(server, game="hammer-time"):
    await in_dm(server.ada, "play", game=game)
    return re.search(r"/join`: `(.+?)`", text(server.dm(server.ada)))[1]


def panel(server, member):
    history = reversed(member.user.dm_channel.history())
    return next(message for message in history if "Rules" in labels(message))


@pytest.mark.parametrize(
    "typed",
    ["10-K3QM-91VD", " 1o k3qm 9lud ", "I0K3QM91VD", "“10–\u041a3Q\u041c–9|VD”", "/join code:10-k3qm-91vd"],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert codes.read(typed) == (10, "K3QM91VD")


@pytest.mark.parametrize("typed", ["", "K3QM91VD", "table 10", "9" * 5000, "10-K3QM-91V\u65e5"])
def test_what_is_no_code_is_told_from_a_wrong_one(typed):
    with pytest.raises(Refusal, match="looks like"):
        codes.read(typed)


async def test_friends_play_a_game_that_hides_nothing_and_its_rematch_by_dm_alone(server, caplog):
    caplog.set_level(logging.INFO)
    ada, bo = server.ada, server.bo
    code = await lobby(server)
    assert "It is in our DM" in said(await bo.slash(server.channel, "join", code=code.lower()))
    assert "A friend has joined" in text(server.dm(ada))
    assert labels(server.dm(bo)) == ["Leave", "Rules"]
    await server.press(ada, server.dm(ada), "Start")

    for _ in range(2):
        table = await server.state()
        mover, other = (ada, bo) if table.awaits(ada.id) else (bo, ada)
        assert "Your move" in text(panel(server, mover))
        assert not controls(panel(server, other), "move")
        while (await server.state()).awaits(mover.id):
            await server.tap(mover, panel(server, mover))
    assert WRONG in said(await server.cy.slash(server.channel, "join", code=code))

    for member in (ada, bo):
        await in_dm(member, "end")
    await server.press(bo, panel(server, bo), "Rematch")
    await server.press(ada, server.dm(ada), "Join the rematch")
    assert (await server.state(2)).phase is Phase.PLAYING
    assert all("Table 2" in text(panel(server, member)) for member in (ada, bo))
    assert not [message for message in server.channel.history() if not message.flags.ephemeral]
    assert code.partition("-")[2].replace("-", "") not in caplog.text.upper().replace("-", "")


async def test_someone_whose_dms_are_closed_is_told_before_they_are_seated(server):
    code = await lobby(server)
    server.close_dms(server.bo)
    assert "I can't send you one" in said(await server.bo.slash(server.channel, "join", code=code))
    assert (await server.state()).people == [server.ada.id]


async def test_wrong_guesses_are_throttled_even_for_the_right_code(server):
    code = await lobby(server)
    for guess in range(GUESSES):
        assert WRONG in said(await server.bo.slash(server.channel, "join", code=f"{guess}-AAAA-AAAA"))
    assert "wrong codes" in said(await server.bo.slash(server.channel, "join", code=code))
    await server.env.advance_time(FORGIVEN_AFTER + 1)
    assert "You've joined" in said(await server.bo.slash(server.channel, "join", code=code))


async def test_a_code_outlives_a_restart_and_is_the_only_way_in(server):
    ada, bo, cy, di = server.ada, server.bo, server.cy, server.di
    code = await lobby(server, "battle-wagon")
    await server.bot.contacts.block(ada.id, di.id)
    await server.restart()
    assert "Ask its host for the code" in said(await tap_id(server, cy, "join:1"))
    assert WRONG in said(await di.slash(server.channel, "join", code=code))
    await in_dm(bo, "join", code=code)
    assert "is full" in said(await cy.slash(server.channel, "join", code=code))

    await in_dm(bo, "play", game="hlm")
    assert "Which table?" in text((await in_dm(bo, "leave")).response)
    await in_dm(ada, "leave")
    assert "You are now the host" in text(server.dm(bo))
    await server.press(bo, server.dm(bo), "Leave")
    assert WRONG in said(await cy.slash(server.channel, "join", code=code))
