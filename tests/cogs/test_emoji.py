import pytest

from cogs import emoji
from cogs.kit.icons import INVALID_FORM
from engine.art.sprites import svg
from engine.games import hlm
from engine.hosting.clock import DAY
from tests.cogs.server import controls, make_bot


@pytest.fixture
def simcord_bot(tmp_path, monkeypatch):
    monkeypatch.setenv("FACEDOWN_GAMES", "hlm")
    return make_bot(tmp_path / "facedown.db", icons=True)


def uploaded(server):
    return {each.name: each.id for each in server.env.backend.application_emojis.values()}


def worn(server):
    """The ids of the emoji on Ada's numbered cards, with None for Unicode."""
    numbered = [button for button in controls(server.dm(server.ada), "move") if button.label.isdigit()]
    return {button.emoji and button.emoji.id for button in numbered}


def writes(server):
    return sum("emojis" in request.path and request.method != "GET" for request in server.env.http_requests)


def redraw_an_icon(monkeypatch):
    monkeypatch.setitem(hlm.GAME.icons, min(hlm.GAME.icons), lambda: svg('<circle r="99"/>', 128, 128))


async def test_buttons_wear_the_games_art_and_a_restart_uploads_nothing(server):
    before = writes(server)
    assert before == len(hlm.GAME.icons)
    await server.restart(icons=True)
    await server.start("hlm", server.ada)
    assert len(worn(server)) > 1
    assert worn(server) <= set(uploaded(server).values())
    assert writes(server) == before


async def test_a_changed_icon_is_uploaded_and_the_old_one_outlasts_the_messages_that_wear_it(
    server, monkeypatch
):
    server.env.backend.create_application_emoji("the_owners_own")
    old = uploaded(server)
    await server.env.advance_time(90 * DAY)
    redraw_an_icon(monkeypatch)
    await server.restart(icons=True)
    assert len(uploaded(server).keys() - old) == 1
    assert old.keys() < uploaded(server).keys()

    await server.env.advance_time(31 * DAY)
    await server.restart(icons=True)
    (removed,) = old - uploaded(server).keys()
    assert removed.startswith(f"fd_{min(hlm.GAME.icons)}_")


async def test_after_a_restart_buttons_wear_their_icons_before_any_is_drawn(server, monkeypatch):
    async def not_yet(*_):
        return False

    monkeypatch.setattr(emoji.ApplicationEmoji, "_dress", not_yet)
    await server.restart(icons=True)
    await server.start("hlm", server.ada)
    assert len(worn(server) & set(uploaded(server).values())) > 1


async def test_while_uploads_fail_play_goes_on_in_unicode(server, monkeypatch):
    monkeypatch.setitem(hlm.GAME.icons, "new", lambda: svg('<circle r="99"/>', 128, 128))
    server.env.inject_error("POST", "/applications/*/emojis", status=503, times=1)
    await server.restart(icons=True)
    await server.start("hlm", server.ada)
    assert worn(server) == {None}
    await server.env.advance_time(emoji.RETRY_AFTER + 1)
    await server.tap(server.ada, server.dm(server.ada))
    assert None not in worn(server)


async def test_an_icon_that_discord_refuses_is_not_offered_again(server, monkeypatch):
    redraw_an_icon(monkeypatch)
    server.env.inject_error("POST", "/applications/*/emojis", status=400, code=INVALID_FORM, times=None)
    before = writes(server)
    await server.restart(icons=True)
    await server.env.advance_time(3 * emoji.RETRY_AFTER)
    assert writes(server) == before + 1
