"""What a table looks like in Discord, as a `Layout`. Nothing here sends, stores or waits."""

from cogs.kit.layout import Layout
from cogs.screens.closing import closing_screen
from cogs.screens.lobby import lobby_screen
from cogs.screens.playing import playing_screen
from cogs.screens.viewer import Viewer
from engine.hosting.table import Phase, Table

__all__ = ["Viewer", "screen_of"]


def screen_of(table: Table, viewer: Viewer) -> Layout:
    screens = {Phase.LOBBY: lobby_screen, Phase.PLAYING: playing_screen}
    return Layout(tuple(screens.get(table.phase, closing_screen)(table, viewer)), table.game.theme.accent)
