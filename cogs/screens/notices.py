"""Short messages about a table: nudges, and what is left where a screen no longer follows play."""

from discord import ButtonStyle

from cogs.kit.layout import Button, Layout, control_id
from cogs.screens import links, parts, screen_of
from cogs.screens.fitting import small
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.hosting.clock import Clock
from engine.hosting.table import Table


def nudge(table: Table, viewer: Viewer) -> str:
    assert viewer.user is not None
    due = table.player(viewer.user).due
    assert due is not None
    text = tr(
        "It's your move in {game}. Time runs out {when}.",
        game=table.game.title,
        when=f"<t:{viewer.to_wall(due)}:R>",
    )
    if table.player(viewer.user).missed:
        text += " " + tr("I played your last move for you.")
    return (text if viewer.listens else f"⏰ {text}") + links.in_text(viewer.link)


def ping(table: Table, viewer: Viewer) -> str:
    return f"<@{viewer.user}> {nudge(table, viewer)}"


def left_screen(table: Table, viewer: Viewer) -> Layout:
    text = tr("You have left table {table}, {game}.", table=table.id, game=table.game.title)
    if viewer.user in table.removed and table.matched:
        text = tr(
            "You weren't ready in time for table {table}, {game}. `/seek` finds another.",
            table=table.id,
            game=table.game.title,
        )
    elif viewer.user in table.removed:
        text = tr("You were removed from table {table}, {game}.", table=table.id, game=table.game.title)
    return Layout((text,), table.game.theme.accent)


def away_screen(table: Table, viewer: Viewer) -> Layout:
    why = tr("You ran out of time twice in {game}, so a computer is standing in.", game=table.game.title)
    if table.clock is Clock.OFF:
        why = tr(
            "The others claimed the game in {game}, so a computer is standing in.", game=table.game.title
        )
    return Layout(
        (
            f"{why} {tr('Take your seat back before the game ends, or you will be placed last.')}",
            viewer.note,
            (Button(tr("Take my seat back"), control_id("back", table.id), ButtonStyle.success),),
            parts.label(table) if viewer.listens else small(parts.label(table)),
        ),
        table.game.theme.accent,
    )


def parked_screen(channel: int, table: Table, viewer: Viewer) -> Layout:
    """A DM whose owner has gone to play in the channel. Its moves stay, since any tap brings play back."""
    rows = (block for block in screen_of(table, viewer).blocks if isinstance(block, tuple))
    return Layout(
        (
            tr(
                "Table {table} has moved to {channel}. Tap here to bring it back.",
                table=table.id,
                channel=f"<#{channel}>",
            ),
            *(row for row in rows if any(button.id.startswith("move:") for button in row)),
            (Button(tr("Play here"), control_id("refresh", table.id), ButtonStyle.primary),),
        ),
        table.game.theme.accent,
    )


def moved_screen(table: Table, channel: int | None, *, ephemeral: bool) -> Layout:
    """Points to a newer message: below, or in another channel. An ephemeral one may have been dismissed."""
    text = (
        tr("Table {table} moved below.", table=table.id)
        if channel is None
        else tr("Table {table} moved to {channel}.", table=table.id, channel=f"<#{channel}>")
    )
    again = (Button(tr("Show it again"), control_id("hand", table.id)),) if ephemeral else ()
    return Layout((small(text), again))


def policy_link(url: str) -> str:
    return url and f"-# [{tr('Privacy policy')}](<{url}>)"
