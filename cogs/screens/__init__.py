"""What a table looks like in Discord, as a `Layout`. Nothing here sends, stores or waits."""

from collections.abc import Iterator
from dataclasses import replace

from cogs.kit.layout import Block, Layout, Spare
from cogs.screens.aloud import aloud
from cogs.screens.closing import closing_screen
from cogs.screens.lobby import lobby_screen
from cogs.screens.playing import playing_screen, screen_needed
from cogs.screens.viewer import Viewer
from engine.hosting.table import Phase, Table
from engine.screen import ReadingMode, Screen

__all__ = ["Viewer", "screen_of"]


def screen_of(table: Table, viewer: Viewer) -> Layout:
    shown = screen_needed(table, viewer) if table.phase is Phase.PLAYING else None
    in_text = Spare(
        lambda: _blocks(table, replace(viewer, mode=ReadingMode.TEXT)), shown.text if shown else ""
    )
    plain = in_text if viewer.glances else ()
    layout = Layout(tuple(_blocks(table, viewer, shown)), table.game.theme.accent, boxed=False, plain=plain)
    if viewer.listens:
        return aloud(layout, table.names)
    return layout.without_pictures() if viewer.mode is ReadingMode.TEXT else layout


def _blocks(table: Table, viewer: Viewer, shown: Screen | None = None) -> Iterator[Block]:
    if table.phase is Phase.PLAYING:
        return playing_screen(table, viewer, shown)
    return (lobby_screen if table.phase is Phase.LOBBY else closing_screen)(table, viewer)
