"""The pages of `/settings`. Each belongs to its feature's cog, which handles the verb named here."""

from collections.abc import Mapping

from cogs.kit.layout import Block, Button, Buttons, Layout, button_rows, control_id
from cogs.words import tr
from engine.language.catalogs import later

OWN_PAGES: Mapping[str, str] = {
    later("Quiet hours and time away"): "hours",
    later("🌐 Language"): "language",
}
SERVER_PAGES: Mapping[str, str] = {
    later("Events"): "events",
    later("News"): "news",
    later("Queue"): "seek-settings",
}


def page_buttons(pages: Mapping[str, str]) -> list[Buttons]:
    return button_rows(Button(tr(label), control_id(verb)) for label, verb in pages.items())


def settings_page(heading: str, *blocks: Block) -> Layout:
    return Layout((f"### {heading}", *blocks, (Button(tr("Back"), control_id("settings")),)))
