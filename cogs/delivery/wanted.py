"""One message of a plan."""

from collections.abc import Callable
from dataclasses import dataclass

from cogs.kit.layout import Layout
from cogs.screens import Viewer
from engine.hosting.table import Table
from engine.language.speaking import language


@dataclass(frozen=True)
class Wanted:
    """One message. What it says is worked out only if it is asked for."""

    screen: Callable[[Table, Viewer], Layout | str]
    viewer: Viewer
    by_dm: bool
    pictures: bool = True
    turn: int = 0
    anew: bool = False
    """An edit notifies nobody, so this has to be a new message."""
    parks: bool = False
    last: bool = False
    """Once it says this, it is never touched again."""
    channel: int | None = None
    """Where it goes, if neither by DM nor beside the table."""
    follows: int | None = None
    """The person whose last tap it has to be sent through, where the bot cannot post."""
    once: str = ""
    """The nonce of a message that is sent once and never edited, which has to outlast a restart."""

    def beside(self, table: Table) -> int:
        return self.channel or table.venue.channel

    def basis(self, table: Table, *, plain: bool = False) -> object:
        """All that its content depends on, since a screen is a pure function."""
        downtime = self.viewer.to_wall(0)
        return table.revision, self.screen, self.viewer, self.pictures and not plain, language(), downtime

    def content(self, table: Table, *, plain: bool = False) -> Layout | str:
        content = self.screen(table, self.viewer)
        if isinstance(content, str) or (self.pictures and not plain):
            return content
        return content.without_pictures()
