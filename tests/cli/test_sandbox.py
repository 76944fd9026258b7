import socket
import sys

import pytest

from engine.catalogue import GAMES
from tests.cli.browser import CHROMIUM, Visitor, chromium, sandbox


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
def test_a_newcomer_with_no_token_plays_a_whole_game_without_refreshing(tmp_path):
    with sandbox(tmp_path, "start", FACEDOWN_PACE="0.1") as process, chromium() as browser:
        assert "no DISCORD_TOKEN" in process.said[0]
        visitor = Visitor(browser, process.said[-1])
        assert "Welcome" in visitor.newest.inner_text()
        visitor.type_play(GAMES["hlm"])
        visitor.press("Start")
        while visitor.await_turn():
            visitor.tap()
        assert "🏆" in visitor.newest.inner_text()
        assert visitor.newest.locator("img").last.evaluate("picture => picture.naturalWidth") > 300

        def from_a_page_that_is_behind(route):
            action = route.request.post_data_json
            route.continue_(post_data=action | {"published_revision": action["published_revision"] - 3})

        visitor.page.route("**/api/action", from_a_page_that_is_behind)
        visitor.pick_game(GAMES["hardhats"])
        assert "Hardhats" in visitor.newest.inner_text()

        process.terminate()
        assert process.communicate(timeout=30) == ("", None)
        assert process.returncode == 0
    assert not list(tmp_path.rglob("*.db"))


def test_a_port_that_is_taken_is_one_line(facedown, monkeypatch):
    monkeypatch.setattr("engine.logs.configure", lambda level: None)  # It would outlast the test.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = facedown("sandbox", "--port", str(taken.getsockname()[1]))
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert line.startswith("Cannot serve the sandbox")


def test_without_its_extra_it_says_what_to_install(facedown, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = facedown("sandbox")
    assert result.exit_code == 1
    assert "pip install '.[sandbox]'" in result.stderr
