"""A game in progress: the public table, or one player's panel.

A chat is anchored at its foot, so all that changes in height is above the controls, and they stay put.
"""

from collections.abc import Iterator

from discord import ButtonStyle
from msgspec import structs

from cogs.kit.layout import Block, Button, Item, Select, control_id, icon_key
from cogs.kit.names import in_markdown
from cogs.screens import lesson, links, parts, situation, waiting
from cogs.screens.glance import at_a_glance
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.hosting.clock import Clock
from engine.hosting.table import Table
from engine.screen import Choice, Row, Screen, named

MOVE, DRAFT = "=", "~"
"""The marks that start the last part of a `move:` id, or a menu's value."""


def screen_shown(table: Table, viewer: Viewer) -> Screen:
    return table.playthrough().screen(situation.seat_shown(table, viewer.user), viewer.draft)


def screen_needed(table: Table, viewer: Viewer) -> Screen:
    """As much of that as this viewer reads."""
    if not viewer.glances:
        return screen_shown(table, viewer)
    return table.playthrough().glimpse(situation.seat_shown(table, viewer.user), viewer.draft)


def playing_screen(table: Table, viewer: Viewer, screen: Screen | None = None) -> Iterator[Block]:
    seat, screen = situation.seat_shown(table, viewer.user), screen or screen_needed(table, viewer)
    glance = screen.glance if viewer.glances else None
    if glance is None or (viewer.user is None and table.game.hidden_hands):
        yield f"### {parts.title(table)}"
    if glance:
        above, below = at_a_glance(table, viewer, seat, glance)
        yield from (above, *parts.picture(screen, table.names), below)
    else:
        yield from _in_full(table, viewer, seat, screen)
    if table.allows_redeal:
        yield from parts.option_menus(table)
    if seat is not None:
        yield from _controls(table, viewer, seat, screen)
    elif not table.game.hidden_hands and not screen.choices:  # Idle rows, while a computer moves.
        yield from _controls(table, viewer, 0, screen)
    yield from _buttons(table, viewer)
    yield parts.brief_footer(table, viewer) if glance else parts.footer(table, viewer)


def _in_full(table: Table, viewer: Viewer, seat: int | None, screen: Screen) -> Iterator[Block]:
    names = table.names
    yield from parts.position(screen, viewer, names)
    yield parts.log(table, viewer, seat, parts.said(screen, viewer))
    hand = parts.hand(screen, viewer)
    for line in (situation.match(table), situation.queue(table), hand, lesson.tips(table)):
        yield in_markdown(line, names)
    yield situation.votes(table)
    yield in_markdown(waiting.delay(table, viewer), names)
    yield viewer.note
    yield in_markdown(situation.warning(table, viewer, seat), names)
    yield in_markdown(situation.status(table, viewer), names)
    yield in_markdown(screen.spoken.prompt if viewer.listens and screen.spoken else screen.prompt, names)


def move_id(table: Table, seat: int, what: str) -> str:
    return control_id("move", table.id, table.players[seat].ask, what)


def _controls(table: Table, viewer: Viewer, seat: int, screen: Screen) -> Iterator[Block]:
    names, game = table.names, table.game_key
    for number, control in enumerate(screen.controls):
        choices = control.choices
        if viewer.listens:
            choices = tuple(structs.replace(c, label=c.spoken or c.label) for c in choices if not c.idle)
        if isinstance(control, Row):
            yield tuple(
                Button(
                    named(choice.label, names),
                    control_id("idle", number, at) if choice.idle else move_id(table, seat, _value(choice)),
                    ButtonStyle.primary if choice.lit else ButtonStyle.secondary,
                    choice.emoji,
                    disabled=choice.idle,
                    icon=icon_key(game, choice.icon),
                    glyph=choice.glyph,
                )
                for at, choice in enumerate(choices)
            )
        elif items := tuple(_item(table, choice) for choice in choices if not choice.idle):
            yield Select(move_id(table, seat, f"menu{number}"), named(control.placeholder, names), items)


def _item(table: Table, choice: Choice) -> Item:
    label, detail = named(choice.label, table.names), named(choice.detail, table.names)
    icon = icon_key(table.game_key, choice.icon)
    return Item(label, _value(choice), detail, choice.emoji, icon=icon, glyph=choice.glyph)


def _value(choice: Choice) -> str:
    return MOVE + choice.move if choice.move else DRAFT + choice.draft


def _buttons(table: Table, viewer: Viewer) -> Iterator[Block]:
    """One row on any screen with controls. Those that come and go are at its end."""
    public, row = viewer.user is None, [parts.details_button(table), parts.rules_button(table)]
    away = any(player.away and (public or player.user == viewer.user) for player in table.players)
    back = (
        (Button(tr("Take my seat back"), control_id("back", table.id), ButtonStyle.success),) if away else ()
    )
    # To translators: a button, three or four to a row of a phone, so about 8 letters.
    refresh = Button(tr("Refresh"), control_id("refresh", table.id))
    refresh_in_public = public and table.venue.guest
    if public and table.game.hidden_hands:
        yield back
        # To translators: a button, three or four to a row of a phone, so about 8 letters.
        row.insert(0, Button(tr("My hand"), control_id("hand", table.id), ButtonStyle.primary))
        if refresh_in_public:  # A phone has room for three, and every hand has Rules.
            row[-1] = refresh
    elif back:
        row += back
    else:
        if table.allows_hints:
            picked = (table.player(table.host).ask, viewer.draft) if viewer.draft else ()
            hint = control_id("hint", table.id, *picked)
            # To translators: a button, three or four to a row of a phone, so about 8 letters.
            row.append(Button(tr("Hint"), hint, disabled=not table.awaits(table.host)))
        if (viewer.ephemeral and viewer.user and not table.awaits(viewer.user)) or refresh_in_public:
            row.append(refresh)
        if table.clock is Clock.SLOW and not table.allows_hints:  # There the DM is also the nudge.
            row += links.go_to_table(viewer.link)
    yield *row, *waiting.claim_button(table, viewer)
