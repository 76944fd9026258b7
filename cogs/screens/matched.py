"""A table that the queue has filled, while it waits for everyone to be ready."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, control_id
from cogs.kit.names import in_markdown
from cogs.screens import parts
from cogs.screens.viewer import Viewer
from engine.hosting.table import Player, Table
from engine.screen import who


def roll_call(table: Table, viewer: Viewer, clock: str) -> Iterator[Block]:
    assert table.roll_call is not None
    seats = (f"- {who(n)}{_state(player, viewer)}" for n, player in enumerate(table.players))
    done = viewer.user is not None and not table.player(viewer.user).unsure
    asked = (
        "The others have to press **Ready**" if done else "Press **Ready** to keep your seat. Time runs out"
    )
    lines = (
        f"**It's a match.** Clock: {clock}.",
        in_markdown("\n".join(seats), table.names),
        f"\n⏳ {asked} <t:{viewer.to_wall(table.roll_call)}:R>.",
        viewer.note,
        "-# Everyone here goes by a made-up name. It counts on the global board only." * table.strangers,
    )
    yield "\n".join(filter(None, lines))
    yield (
        ready_button(table, done=done),
        Button("Leave", control_id("leave", table.id)),
        parts.rules_button(table),
    )


def ready_button(table: Table, *, done: bool = False) -> Button:
    return Button("Ready", control_id("confirm", table.id), ButtonStyle.success, disabled=done)


def _state(player: Player, viewer: Viewer) -> str:
    if player.user is None:
        return f" 🤖 {player.level}"
    return " (you)" * (player.user == viewer.user) + (": not ready yet" if player.unsure else ": **ready**")
