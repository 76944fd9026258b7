"""The sandbox as a real process, and a person using it in Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.wire.process import REPOSITORY

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
SETTING = re.compile(r"^\w+: ")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def sandbox(folder, command="sandbox", *arguments, **settings):
    """The process, with the lines that it has printed up to its URL in `said`."""
    inherited = {
        key: value for key, value in os.environ.items() if not key.startswith(("FACEDOWN", "DISCORD"))
    }
    environment = inherited | {"PYTHONPATH": str(REPOSITORY), "TMPDIR": str(folder)} | settings
    with subprocess.Popen(
        [sys.executable, "-m", "cli", command, *arguments],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            process.said = []
            for line in process.stdout:
                process.said.append(line.strip())
                if line.startswith("http://"):
                    break
            else:
                raise AssertionError(f"The sandbox did not start: {process.said}")
            yield process
        finally:
            process.terminate()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


class Visitor:
    """Sees and taps only what is on the page, and never refreshes it."""

    def __init__(self, browser, url, width=1280, height=1000, scale=1):
        self.page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
        self.page.set_default_timeout(30_000)
        self.page.goto(url)
        self.messages = self.page.locator(".channel-message")
        self.newest = self.messages.last
        self.newest.wait_for()

    def tab(self, name):
        """A person or a room."""
        return self.page.locator("#sandbox-rooms").get_by_role("button", name=name, exact=True)

    def switch(self, name):
        with self.page.expect_response("**/api/action"):
            self.tab(name).click()
        self.page.wait_for_function("() => simcordPreview.ready && simcordPreview.viewerId")

    def type_play(self, game):
        self.command("/play", game.title)

    def command(self, name, choice=None):
        """With a choice for its first option."""
        self.page.locator("#channel-composer-input").press_sequentially(name)
        self.page.get_by_role("option").filter(has_text=name).first.click()
        if choice:
            self.page.keyboard.press("Enter")
            self.page.get_by_role("option", name=choice, exact=True).click()
        self._act(self.page.locator("#channel-composer").get_by_role("button").last.click)

    def say(self, line):
        self.page.locator("#channel-composer-input").fill(line)
        with self.page.expect_response("**/api/action"):
            self.page.keyboard.press("Enter")
        self.page.wait_for_function("() => simcordPreview.ready")

    def pick_game(self, game):
        """From the greeting's menu."""
        self._choose(self.messages.first.locator(".select-trigger"), game.title)

    def button(self, label):
        return self.newest.get_by_role("button", name=label, exact=True)

    def press(self, label):
        self._act(self.button(label).click)

    def await_turn(self):
        """Whether there is a move to make. There is none once the game is over."""
        hint = self.newest.locator("button:enabled", has_text="Hint")
        hint.or_(self.button("Rematch")).wait_for()
        return not self.button("Rematch").count()

    def tap(self):
        """Use the first control that makes or builds a move."""
        controls = self.newest.locator(".component-button:enabled, .select-trigger:enabled")
        control = controls.filter(has_not_text=SETTING).first
        if "select-trigger" in control.get_attribute("class"):
            self._choose(control)
        else:
            self._act(control.click)

    def _choose(self, menu, label=None):
        menu.click()
        options = self.page.locator(".is-open .option-label")
        option = options.get_by_text(label, exact=True) if label else options.first
        self._act(option.click)

    def _act(self, gesture):
        """Fails if the action was dropped, or not answered."""
        with self.page.expect_response(
            lambda response: (
                response.url.endswith("/api/action")
                and response.request.post_data_json["kind"] in ("click", "select", "run_command")
            )
        ) as answer:
            gesture()
        receipt = answer.value.json()
        assert receipt["settlement"] == "settled", receipt
        assert receipt["acknowledgement"] in ("acknowledged", "deferred"), receipt
        self.page.wait_for_function("() => simcordPreview.ready")
