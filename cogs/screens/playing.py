"""A game in progress: the public table, or one player's panel."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, Item, Select, control_id
from cogs.kit.names import in_markdown
from cogs.screens import parts
from cogs.screens.viewer import Viewer
from engine.hosting import attendance
from engine.hosting.table import Table
from engine.screen import Choice, Row, Screen, named, who
from engine.wording import listed

MOVE, DRAFT = "=", "~"
"""The marks that start the last part of a `move:` id, or a menu's value."""


def playing_screen(table: Table, viewer: Viewer) -> Iterator[Block]:
    seat, names = _seat_shown(table, viewer), table.names
    screen = table.playthrough().screen(seat, viewer.draft)
    yield f"### {parts.title(table)}"
    yield from parts.picture(screen, names, diagram=viewer.diagram)
    yield in_markdown(screen.text, names)
    yield parts.log(table, viewer, seat)
    yield in_markdown("\n".join(_situation(table, viewer, screen)), names)
    if seat is not None:
        yield from _controls(table, seat, screen)
    if table.allows_redeal:
        yield from parts.option_menus(table)
    yield tuple(_buttons(table, viewer))
    yield parts.footer(table, viewer)


def _seat_shown(table: Table, viewer: Viewer) -> int | None:
    """A game with no hidden hands shows the awaited person's controls on the table itself."""
    if viewer.user is not None:
        return table.seat(viewer.user)
    assert table.deal is not None
    if table.game.hidden_hands:
        return None
    return next((seat for seat in table.deal.waiting if table.players[seat].user in table.people), None)


def _situation(table: Table, viewer: Viewer, screen: Screen) -> Iterator[str]:
    if table.rounds > 1:
        yield "Match: " + " · ".join(f"{who(n)} {player.total}" for n, player in enumerate(table.players))
    if table.deal and (queue := range(table.deal.seats, len(table.players))):
        yield f"Sitting out, next in first: {listed(map(who, queue))}"
    if screen.hand:
        yield f"**Your hand:** {screen.hand}" if viewer.diagram else f"-# Your hand: {screen.hand}"
    for tip in table.tips:
        yield f"🎓 {table.game.lesson.tips[tip].text}"
    if votes := attendance.votes(table):
        yield f"🗳️ {votes} of {attendance.votes_needed(table)} votes to `/end` this table."
    if viewer.note:
        yield viewer.note
    if status := _status(table, viewer):
        yield status
    if screen.prompt:
        yield screen.prompt


def _status(table: Table, viewer: Viewer) -> str:
    assert table.deal is not None
    if table.deserted:
        return "⏸️ Paused until someone comes back."
    if viewer.user is not None and table.awaits(viewer.user) and table.player(viewer.user).present:
        due = table.player(viewer.user).due
        return "👉 **Your move**" + ("" if due is None else f" · time runs out <t:{viewer.to_wall(due)}:R>")
    awaited = [table.players[seat] for seat in table.deal.waiting]
    dues = [player.due for player in awaited if player.present and player.due is not None]
    if table.game.solitaire and not dues:
        return ""
    deadline = f" · time runs out <t:{viewer.to_wall(min(dues))}:R>" if dues else ""
    if viewer.user is None and not table.game.hidden_hands and awaited[0].present:
        return f"👉 **{who(table.deal.waiting[0])}'s move**{deadline}"
    return f"⏳ Waiting for {listed(parts.badge(table, seat) for seat in table.deal.waiting)}{deadline}"


def move_id(table: Table, seat: int, what: str) -> str:
    return control_id("move", table.id, table.players[seat].ask, what)


def _controls(table: Table, seat: int, screen: Screen) -> Iterator[Block]:
    names = table.names
    for number, control in enumerate(screen.controls):
        if isinstance(control, Row):
            yield tuple(
                Button(
                    named(choice.label, names),
                    control_id("idle", number, at) if choice.idle else move_id(table, seat, _value(choice)),
                    ButtonStyle.primary if choice.lit else ButtonStyle.secondary,
                    choice.emoji,
                    disabled=choice.idle,
                )
                for at, choice in enumerate(control.choices)
            )
        else:
            items = (
                Item(named(c.label, names), _value(c), named(c.detail, names), c.emoji)
                for c in control.choices
            )
            yield Select(
                move_id(table, seat, f"menu{number}"), named(control.placeholder, names), tuple(items)
            )


def _value(choice: Choice) -> str:
    return MOVE + choice.move if choice.move else DRAFT + choice.draft


def _buttons(table: Table, viewer: Viewer) -> Iterator[Button]:
    public = viewer.user is None
    if public and table.game.hidden_hands:
        yield Button("My hand", control_id("hand", table.id), ButtonStyle.primary)
    elif table.allows_hints:
        yield Button("Hint", control_id("hint", table.id), emoji="💡", disabled=not table.awaits(table.host))
    if viewer.ephemeral and viewer.user and not table.awaits(viewer.user):
        yield Button("Refresh", control_id("refresh", table.id))
    if any(player.away and (public or player.user == viewer.user) for player in table.players):
        yield Button("Take my seat back", control_id("back", table.id), ButtonStyle.success)
    yield parts.rules_button(table)
