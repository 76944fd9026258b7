import re
import socket
import sys
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from bot import Settings
from cli.sandbox import opened
from cogs.kit.layout import Button, Layout
from db.files import exclusive
from engine.catalogue import GAMES
from tests.cli.browser import CHROMIUM, Visitor, chromium, sandbox
from tests.cogs.server import controls, pictures, text

TALLEST_MESSAGE = 660
expect.set_options(timeout=30_000)


@pytest.fixture
def kept(tmp_path):
    """Opens the same kept sandbox each time that it is called."""
    settings = Settings(db=tmp_path / "sandbox.db", pace=0, workers=0, icons=False)
    return lambda: opened(settings, 0, kept=True)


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
        expect(visitor.messages.first.locator(".select-trigger")).not_to_contain_text("Hardhats")

        process.terminate()
        assert process.communicate(timeout=30) == ("", None)
        assert process.returncode == 0
    assert not list(tmp_path.rglob("*.db"))


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
def test_two_people_share_one_phone(tmp_path):
    with sandbox(tmp_path, FACEDOWN_PACE="0") as process, chromium() as browser:
        visitor = Visitor(browser, process.said[-1], width=390, height=844)
        failures = []
        visitor.page.on("response", lambda response: response.ok or failures.append(response.url))
        visitor.page.on("pageerror", failures.append)
        visitor.pick_game(GAMES["hlm"])
        visitor.switch("Ben")
        visitor.press("Join")
        visitor.switch("Ada")
        visitor.press("Start")

        expect(visitor.tab("DMs")).to_have_attribute("aria-current", "true")
        expect(visitor.tab("Ben")).to_have_attribute("title", "1 unread")
        expect(visitor.tab("Cleo")).to_have_attribute("title", "")
        icon = visitor.newest.locator(".component-button img").first
        expect(icon).not_to_have_js_property("naturalWidth", 0)
        check_the_countdown_runs(visitor)

        visitor.switch("Ben")
        expect(visitor.messages.first).to_contain_text("Ben's DMs")
        expect(visitor.tab("DMs")).to_have_attribute("title", "")
        check_answers_scroll_into_view(visitor)
        check_moves_are_suggested_before_any_is_typed(visitor)

        visitor.page.reload()
        expect(visitor.messages.first).to_contain_text("Ben's DMs")
        timeline = visitor.page.get_by_role("log").bounding_box()
        assert timeline["width"] == 390
        assert timeline["height"] > TALLEST_MESSAGE + 16
        expect(visitor.page.locator("#channel-composer")).to_be_in_viewport(ratio=1)
        assert "<#" not in visitor.page.get_by_role("log").inner_text()

        visitor.switch("Cleo")
        visitor.tab("#games").click()
        expect(visitor.messages.first.locator(".select-trigger")).to_be_visible()
        visitor.pick_game(GAMES["hlm"])
        visitor.press("Start")
        expect(visitor.tab("DMs")).to_have_attribute("aria-current", "true")
        check_a_slow_picture_arrives_and_moves_nothing(visitor)
        assert not failures

        process.terminate()
        expect(visitor.page.get_by_text("lost the sandbox")).to_be_visible()


def check_the_countdown_runs(visitor):
    countdown = visitor.newest.locator(".discord-timestamp").first
    expect(countdown).to_have_text(re.compile(r"in \d+ seconds"))
    expect(countdown).not_to_have_text(countdown.inner_text())


def check_a_slow_picture_arrives_and_moves_nothing(visitor):
    page, held = visitor.page, []
    picture = visitor.newest.locator(".gallery-image").first
    control = visitor.newest.locator(".component-button:enabled")
    page.route("**/api/assets/*", lambda route: held.append(route))
    for number in (0, 1):  # Each card ends a trick, so the first picture is out of date before it is fetched.
        shown = page.evaluate("simcordPreview.publishedRevision")
        control.nth(number).click()
        page.wait_for_function(
            "shown => simcordPreview.publishedRevision > shown && !simcordPreview.pendingAction", arg=shown
        )
    assert len(held) > 1
    picture.evaluate("picture => picture.alt = 'Short'")  # Or a long one would prop it open.
    size = "picture => [picture.offsetWidth, picture.offsetHeight]"  # A computer's move may yet shift it.
    before = picture.evaluate(size)
    assert not picture.evaluate("picture => picture.naturalWidth")
    page.unroute("**/api/assets/*")
    page.wait_for_function("() => simcordPreview.ready")
    assert picture.evaluate("picture => picture.naturalWidth")
    assert picture.evaluate(size) == pytest.approx(before, abs=1)


def check_answers_scroll_into_view(visitor):
    timeline = visitor.page.get_by_role("log")
    for ask in (lambda: visitor.say("sausages"), lambda: visitor.command("/leaderboard")):
        seen = visitor.messages.count()
        timeline.evaluate("timeline => timeline.scrollTop = 0")
        ask()
        expect(visitor.messages).not_to_have_count(seen)
        expect(visitor.newest.locator(".message-author")).to_have_text("Facedown")
        expect(visitor.newest).to_be_in_viewport(ratio=0.99)


def check_moves_are_suggested_before_any_is_typed(visitor):
    visitor.page.locator("#channel-composer-input").press_sequentially("/move")
    options = visitor.page.get_by_role("option")
    options.filter(has_text="/move").first.click()
    expect(options.filter(has_text=re.compile(r"(Hammer|Laser|Mirror) \d+")).first).to_be_visible()


async def start_game(preview):
    """Ada and Ben's."""
    ada, ben, *_ = preview.viewers
    await ada.slash(preview.channel, "play", game="hlm")
    await ben.click(preview.channel.last_message, label="Join")
    await ada.click(preview.channel.last_message, label="Start")
    return ada, ben


async def play_a_card(person):
    panel = person.user.dm_channel.last_message
    assert (await person.user.click(panel, custom_id=controls(panel, "move")[0].custom_id)).acknowledged


async def test_a_kept_game_is_played_on_and_its_result_is_kept_too(kept):
    async with kept() as preview:
        for person in await start_game(preview):
            await play_a_card(person)
        await preview.viewers[0].slash(preview.channel, "help")

    async with kept() as preview:
        ada, ben, *_ = preview.viewers
        _greeting, table = preview.channel.history(viewer=ada)
        assert preview.env.backend.cdn.get(pictures(table)[0].media.url)
        for person in (ada, ben):  # Drawing would take most of this test's time.
            await preview.env.bot.user_preferences.update(person.id, text_only=True)
        for _ in range(100):
            await preview.env.advance_time(0.01)  # The computer's move is on a timer.
            table = await preview.env.bot.host.table(1)
            for person in (ada, ben):
                if table.awaits(person.id):
                    await play_a_card(person)
        assert not table.open
        assert len(ben.user.dm_channel.history()) == 2

    async with kept() as preview:
        board = text((await preview.viewers[2].slash(preview.channel, "leaderboard", game="hlm")).response)
        assert "Ada" in board
        assert "Ben" in board


async def test_the_ids_in_a_kept_database_still_name_the_same_things(kept):
    async with kept() as preview:
        people = [(person.id, person.user.dm_channel.id) for person in preview.viewers]
        ids = [preview.channel.guild.id, preview.channel.id, *(each for pair in people for each in pair)]
    assert [each - 1456074443980800000 for each in ids] == [2, 5, 7, 8, 9, 10, 11, 12, 13, 14]


async def test_application_emoji_are_shown_on_buttons_and_kept(kept):
    image = BytesIO()
    Image.new("RGBA", (128, 128), "red").save(image, "PNG")
    async with kept() as preview:
        emoji = await preview.env.bot.create_application_emoji(name="gem", image=image.getvalue())
        layout = Layout(((Button("Gem", "gem", emoji=str(emoji)),),))
        await preview.env.bot.delivery.courier.post(preview.channel.id, layout, "gem")
    async with kept() as preview:
        assets = (await preview.snapshot())["assets"].values()
    (shown,) = [asset for asset in assets if asset["filename"] == f"{emoji.id}.png"]
    assert (shown["available"], shown["displayWidth"]) == (True, 128)


async def test_a_hand_opens_only_for_whoever_has_just_tapped_and_not_for_a_move_in_the_channel(kept):
    async with kept() as preview:
        ada, ben, *_ = preview.viewers
        await ada.slash(preview.channel, "play", game="hlm")
        await ben.click(preview.channel.last_message, label="Join")
        preview.env.backend.advance_clock(60)
        await ada.click(preview.channel.last_message, label="Start")
        hers, his = preview.rooms.of(ada.user), preview.rooms.of(ben.user)
        assert [(room.unread, room.beckons) for room in (hers, his)] == [(1, True), (1, False)]

        panel = (await ben.click(preview.channel.last_message, label="My hand")).response
        await ben.click(panel, custom_id=controls(panel, "move")[0].custom_id)
        preview.env.bot.delivery.resend_dm(await preview.env.bot.host.table(1), ben.id)
        await preview.env.bot.delivery.tasks.finish(patience=30)
        assert (his.unread, his.beckons) == (2, False)


class TestAFolderThatCannotBeKept:
    @pytest.fixture(autouse=True)
    def no_logging(self, monkeypatch):
        monkeypatch.setattr("engine.logs.configure", lambda level: None)

    def refusal(self, facedown):
        result = facedown("sandbox", "--keep", "kept")
        assert result.exit_code == 1
        (line,) = result.stderr.splitlines()
        return line

    @pytest.fixture
    def folder(self, tmp_path):
        (tmp_path / "kept").mkdir()
        return tmp_path / "kept"

    def test_it_holds_the_real_database(self, facedown, folder, monkeypatch):
        monkeypatch.setenv("FACEDOWN_DB", str(folder / "sandbox.db"))
        assert "real bot's database" in self.refusal(facedown)
        assert not list(folder.iterdir())

    def test_another_sandbox_has_it(self, facedown, folder):
        with exclusive(folder / "sandbox.db"):
            assert "Another Facedown process" in self.refusal(facedown)

    def test_it_is_a_file(self, facedown, tmp_path):
        (tmp_path / "kept").touch()
        assert self.refusal(facedown).startswith("Cannot write")

    @pytest.mark.parametrize("name", ["sandbox.db", "sandbox.messages"])
    def test_a_file_in_it_is_damaged(self, facedown, folder, name):
        (folder / name).write_text("not what was saved")
        assert name in self.refusal(facedown)
        assert (folder / name).read_text() == "not what was saved"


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
