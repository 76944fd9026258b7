"""What a channel shows of a table that has a thread of its own."""

from cogs.kit.layout import Layout
from cogs.kit.names import in_markdown
from cogs.screens import links, parts, result
from cogs.screens.aloud import aloud
from cogs.screens.fitting import shortened, small
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.hosting.table import Table
from engine.wording import listed

ROOM = 400
"""Pixels of a phone for a result's text."""


def thread_name(table: Table) -> str:
    """It has nobody's name in it, since it outlasts the table and the bot cannot delete it."""
    return tr("{game} · table {table}", game=table.game.title, table=table.id)


def signpost(table: Table, _: Viewer | None = None) -> Layout:
    """The message that the thread hangs from. It stays true once the game is over."""
    seats = listed(parts.badge(table, position) for position in range(len(table.players)))
    players = in_markdown(seats, shortened(table.names, result.NAME_IN_BRIEF))
    where = (
        tr("Table {table} is in {channel}.", table=table.id, channel=f"<#{table.venue.channel}>")
        if table.parent
        else tr("Table {table} is moving to a thread of its own.", table=table.id)
    )
    return Layout(
        (
            f"**{table.game.title}** · {players}\n{where}",
            (*links.channel_button(table), links.watch_button(table)) if table.parent else (),
        ),
        table.game.theme.accent,
    )


def announcement(table: Table, viewer: Viewer) -> Layout:
    layout = Layout(
        (
            f"### {table.game.emoji} {table.game.title}",
            result.in_words(table, viewer, None, ROOM),
            (*links.go_to_table(viewer.link), links.watch_button(table)),
            small(parts.whereabouts(table)),
        ),
        table.game.theme.accent,
    )
    return aloud(layout, table.names) if viewer.listens else layout
