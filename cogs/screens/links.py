"""The ways to a table from anywhere else."""

from cogs.kit.layout import Button, Buttons, control_id
from cogs.words import tr
from engine.hosting.table import Table
from engine.language.catalogs import later

GO_TO_TABLE = later("Go to table")


def link_to(guild: int | None, channel: int, message: int | None = None) -> str:
    return "/".join(
        map(str, filter(None, ["https://discord.com/channels", guild or "@me", channel, message]))
    )


def go_to_table(link: str) -> Buttons:
    return (Button(tr(GO_TO_TABLE), "", url=link),) if link else ()


def in_text(link: str) -> str:
    """For a notice of plain text, which unlike a layout shows in a phone's notification."""
    return link and f" [{tr(GO_TO_TABLE)}](<{link}>)"


def watch_button(table: Table) -> Button:
    return Button(tr("Watch"), control_id("spectate", table.id))


def channel_button(table: Table) -> Buttons:
    """Leads to the table's channel or thread, for a screen that does not know its message."""
    return go_to_table(link_to(table.venue.guild, table.venue.channel) if table.venue.guild else "")
