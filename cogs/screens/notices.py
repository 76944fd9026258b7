"""Short messages about a table: nudges, and what is left where a screen no longer follows play."""

from discord import ButtonStyle

from cogs.kit.layout import Button, Layout, control_id
from cogs.screens import links, screen_of
from cogs.screens.viewer import Viewer
from engine.hosting.clock import Clock
from engine.hosting.table import Table


def nudge(table: Table, viewer: Viewer) -> str:
    assert viewer.user is not None
    due = table.player(viewer.user).due
    assert due is not None
    text = f"It's your move in {table.game.title}. Time runs out <t:{viewer.to_wall(due)}:R>."
    if table.player(viewer.user).missed:
        text += " I played your last move for you."
    return (text if viewer.listens else f"⏰ {text}") + links.in_text(viewer.link)


def ping(table: Table, viewer: Viewer) -> str:
    return f"<@{viewer.user}> {nudge(table, viewer)}"


def left_screen(table: Table, viewer: Viewer) -> Layout:
    text = f"You have left table {table.id}, {table.game.title}."
    if viewer.user in table.removed:
        why = "You weren't ready in time for" if table.matched else "You were removed from"
        text = f"{why} table {table.id}, {table.game.title}.{' `/seek` finds another.' * table.matched}"
    return Layout((text,), table.game.theme.accent)


def away_screen(table: Table, viewer: Viewer) -> Layout:
    why = "The others claimed the game" if table.clock is Clock.OFF else "You ran out of time twice"
    return Layout(
        (
            f"{why} in {table.game.title}, so a computer is standing in."
            " Take your seat back before the game ends, or you will be placed last.",
            viewer.note,
            (Button("Take my seat back", control_id("back", table.id), ButtonStyle.success),),
            f"Table {table.id}" if viewer.listens else f"-# Table {table.id}",
        ),
        table.game.theme.accent,
    )


def parked_screen(channel: int, table: Table, viewer: Viewer) -> Layout:
    """A DM whose owner has gone to play in the channel. Its moves stay, since any tap brings play back."""
    rows = (block for block in screen_of(table, viewer).blocks if isinstance(block, tuple))
    return Layout(
        (
            f"Table {table.id} has moved to <#{channel}>. Tap here to bring it back.",
            *(row for row in rows if any(button.id.startswith("move:") for button in row)),
            (Button("Play here", control_id("refresh", table.id), ButtonStyle.primary),),
        ),
        table.game.theme.accent,
    )


def moved_screen(table: Table, channel: int | None, *, ephemeral: bool) -> Layout:
    """Points to a newer message: below, or in another channel. An ephemeral one may have been dismissed."""
    where = "below" if channel is None else f"to <#{channel}>"
    again = (Button("Show it again", control_id("hand", table.id)),) if ephemeral else ()
    return Layout((f"-# Table {table.id} moved {where}.", again))


def policy_link(url: str) -> str:
    return url and f"-# [Privacy policy](<{url}>)"
