"""What a table looks like in Discord, as a `Layout`. Nothing here sends, stores or waits."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from cogs.kit.layout import Block, Layout, Spare
from cogs.screens.aloud import aloud
from cogs.screens.closing import closing_screen
from cogs.screens.lobby import lobby_screen
from cogs.screens.playing import playing_screen, screen_shown
from cogs.screens.viewer import Viewer
from engine.hosting.table import Phase, Table
from engine.screen import ReadingMode

__all__ = ["Viewer", "screen_of"]


def screen_of(table: Table, viewer: Viewer) -> Layout:
    screen: Callable[[Table, Viewer], Iterator[Block]] = closing_screen
    position = ""
    if table.phase is Phase.LOBBY:
        screen = lobby_screen
    elif table.phase is Phase.PLAYING:
        shown = screen_shown(table, viewer)
        screen, position = partial(playing_screen, screen=shown), shown.text
    in_text = Spare(lambda: screen(table, replace(viewer, mode=ReadingMode.TEXT)), position)
    plain = in_text if viewer.glances else ()
    layout = Layout(tuple(screen(table, viewer)), table.game.theme.accent, boxed=False, plain=plain)
    if viewer.listens:
        return aloud(layout, table.names)
    return layout.without_pictures() if viewer.mode is ReadingMode.TEXT else layout
