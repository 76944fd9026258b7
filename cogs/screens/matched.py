"""A table that the queue has filled, while it waits for everyone to be ready."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, control_id
from cogs.kit.names import in_markdown
from cogs.screens import parts
from cogs.screens.fitting import small
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.hosting.table import Player, Table
from engine.screen import who


def roll_call(table: Table, viewer: Viewer, terms: str) -> Iterator[Block]:
    assert table.roll_call is not None
    seats = (f"- {who(n)}{_state(player, viewer)}" for n, player in enumerate(table.players))
    done = viewer.user is not None and not table.player(viewer.user).unsure
    when = f"<t:{viewer.to_wall(table.roll_call)}:R>"
    asked = (
        tr("The others have to press **Ready** {when}.", when=when)
        if done
        else tr("Press **Ready** to keep your seat. Time runs out {when}.", when=when)
    )
    lines = (
        tr("**It's a match.** {terms}", terms=terms),
        in_markdown("\n".join(seats), table.names),
        f"\n⏳ {asked}",
        viewer.note,
        small(tr("Everyone here goes by a made-up name. It counts on the global board only."))
        if table.strangers
        else "",
    )
    yield "\n".join(filter(None, lines))
    yield (
        ready_button(table, done=done),
        Button(tr("Leave"), control_id("leave", table.id)),
        parts.rules_button(table),
    )


def ready_button(table: Table, *, done: bool = False) -> Button:
    return Button(tr("Ready"), control_id("confirm", table.id), ButtonStyle.success, disabled=done)


def _state(player: Player, viewer: Viewer) -> str:
    if player.user is None:
        return f" 🤖 {parts.level(player.level)}"
    you = f" {tr('(you)')}" if player.user == viewer.user else ""
    return f"{you}: {tr('not ready yet') if player.unsure else tr('**ready**')}"
