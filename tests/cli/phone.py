"""Measures screens as a phone shows them, in Chromium, with the sandbox's own scripts, styles and fonts.

    python -m tests.cli.phone hlm            # or engine.games.mine:GAME, and then perhaps a language

prints the tallest screen of each kind and whatever breaks a limit, and saves pictures of them.
"""

import json
import pkgutil
import sys
from base64 import b64encode
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

import simcord.preview
from simcord.components import walk_components
from simcord.preview._markdown import markdown_tokens

from cogs.kit.components import assemble
from engine.art.scene import Drawing
from engine.catalogue import GAMES
from engine.hosting.pictures import icon_file
from engine.language.speaking import ENGLISH, speak
from tests.cli.browser import chromium
from tests.cli.sights import NOW, Sight, picture_height, sights_of

PHONE = {"width": 390, "height": 844}
STATIC = Path(simcord.preview.__file__).with_name("static")
SHOW = """async (sent) => {
    const [message, assets] = JSON.parse(sent), urls = (window.urls ??= {});
    const { renderMessage } = await import("/messages.js");
    const article = document.querySelector("article"), pendingMedia = [];
    const loadAsset = async (id) => urls[assets[id]] ??=
        URL.createObjectURL(new Blob([Uint8Array.from(atob(assets[id]), (c) => c.charCodeAt(0))],
            { type: assets[id].startsWith("PHN2") ? "image/svg+xml" : "image/png" }));
    const drafts = new Map(), presentationTime = message.timestamp;
    const menus = { draftValue: (key) => drafts.get(key), onInit: (key, value) => drafts.set(key, value) };
    renderMessage(article, message, { pendingMedia, loadAsset, presentationTime, ...menus });
    await Promise.all(pendingMedia);
    article.getBoundingClientRect();  // Laying it out asks for the fonts that it needs.
    await document.fonts.ready;
    const { height, bottom } = article.getBoundingClientRect();
    const rows = [...article.querySelectorAll(".component-row")].map((row) => row.getBoundingClientRect());
    const cut = [...article.querySelectorAll(".select-value-label")]
        .filter((label) => label.scrollWidth > label.clientWidth).map((label) => label.textContent);
    return [height, rows.map((row) => row.height), rows.map((row) => bottom - row.bottom), cut];
}"""
PAGE = """<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/preview.css">
<main class="preview-app" style="width: 100%; height: auto">
<article class="channel-message"></article></main>"""
TALLEST_ROW = 50
"""A menu with an emoji is 48 pixels, and two lines of buttons are 72."""


class Measured(NamedTuple):
    sight: Sight
    height: float
    rows: list[float]
    """How tall each is."""
    places: list[float]
    """How far each row is above the message's foot."""
    cut: list[str]
    """What the menus say, of those that have no room to."""

    @property
    def faults(self):
        if self.height > self.sight.limit:
            yield f"{self.height:.0f} px is over {self.sight.limit}: {self.sight}"
        if max(self.rows, default=0) > TALLEST_ROW:
            yield f"a row of buttons wraps: {self.sight}"


class Phone:
    def __init__(self, page):
        self.page = page

    def measure(self, sight, *, icons=True, drawn=False):
        """Unless they are to be `drawn`, the pictures are blanks of the same size."""
        assets = {}
        message = _message(sight, assets, icons, drawn)
        # Playwright is far slower to carry a structure than a string.
        return Measured(sight, *self.page.evaluate(SHOW, json.dumps([message, assets])))

    def photograph(self, sight, path):
        self.measure(sight, drawn=True)
        self.page.locator("article").screenshot(path=path)


@contextmanager
def phone(scale=1):
    """Every request is answered from SimCord's files, fonts included, so nothing has to listen."""

    def serve(route):
        name = route.request.url.removeprefix("http://localhost/")
        route.fulfill(**{"path": STATIC / name} if name else {"body": PAGE, "content_type": "text/html"})

    with chromium() as browser:
        page = browser.new_page(viewport=PHONE, device_scale_factor=scale)
        page.route("**/*", serve)
        page.goto("http://localhost/")
        yield Phone(page)


def _message(sight, assets, icons, drawn):
    """As SimCord projects it, under as many lines as Discord may put above it."""
    layout, game = sight.layout, sight.game
    pictures = [art.scene.render(art.names, still=True) if drawn else _blank(art) for art in layout.pictures]
    emoji = {f"{game.key}/{name}": f"<:{name}_:{10**17 + n}>" for n, name in enumerate(game.icons) if icons}
    view, files = assemble(layout, pictures, emoji)
    assets |= {file.uri: b64encode(file.fp.read()).decode() for file in files}
    components = view.to_components()
    for part in walk_components(components):
        if "content" in part:
            part["markdown_tokens"] = markdown_tokens(
                part["content"].replace("<#2>", "#games"), "text_display"
            )
        for item in part.get("items", ()):
            item["media"] = {"asset_id": item["media"]["url"]}
        if part.get("emoji", {}).get("id"):
            name = part["emoji"]["asset_id"] = part["emoji"]["name"].removesuffix("_")
            assets[name] = b64encode(icon_file(game.icons[name])).decode()
    return {
        "id": "1",
        "components_v2": True,
        "components": components,
        "author": {"name": "Facedown", "kind": "application"},
        "timestamp": NOW.isoformat(),
        "edited_timestamp": NOW.isoformat(),
        "ephemeral": sight.ephemeral,
        "interaction_header": {"kind": "application_command", "name": "/play", "user": {"name": "Ada"}},
    }


def _blank(art):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{picture_height(art)}"/>'
    return Drawing(svg.encode(), "svg")


def survey(device, game):
    """The extreme screens of a game, with its icons and with the Unicode that stands in for them."""
    sights = sights_of(game)
    return [device.measure(sight, icons=icons) for sight in sights for icons in {True, not _has_icons(sight)}]


def _has_icons(sight):
    return any(each.icon for row in sight.rows for each in getattr(row, "items", row))


def main(name, language=ENGLISH):
    speak(language)
    game = GAMES.get(name) or pkgutil.resolve_name(name)
    GAMES[game.key] = game
    folder = Path(gettempdir(), f"phone-{game.key}-{language}")
    folder.mkdir(exist_ok=True)
    with phone(scale=2) as device:
        kinds = defaultdict(list)
        for measured in survey(device, game):
            kinds[measured.sight.kind].append(measured)
        for kind, found in kinds.items():
            tallest = max(found, key=lambda each: each.height)
            wrapped = [each for each in found if max(each.rows, default=0) > TALLEST_ROW]
            device.photograph(tallest.sight, folder / f"{kind}.png")
            verdict = "ok" if tallest.height <= tallest.sight.limit else "TOO TALL"
            print(f"{tallest.height:4.0f} of {tallest.sight.limit} {verdict:8} {tallest.sight}")
            if wrapped:
                device.photograph(wrapped[0].sight, folder / f"{kind}-wrapped.png")
                print(f"{'':12}WRAPS    {wrapped[0].sight}: rows of {wrapped[0].rows}")
    print(f"Pictures are in {folder}")


if __name__ == "__main__":
    main(*sys.argv[1:])
