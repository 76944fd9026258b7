"""A game that is over: its result, or why it has none."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, control_id
from cogs.kit.names import in_markdown
from cogs.screens import parts, result
from cogs.screens.daily import board_button
from cogs.screens.fitting import fitted, height, small
from cogs.screens.history import record_button, replay_button
from cogs.screens.viewer import Viewer
from engine.coach import LEARNER
from engine.hosting.table import Kind, Phase, Table
from engine.screen import Screen

ROOM = 230
"""Pixels of text that a phone has under the last position and the standings."""
ROOM_AFTER_A_LESSON = 330


def closing_screen(table: Table, viewer: Viewer) -> Iterator[Block]:
    aside = viewer.note
    if table.phase is Phase.INTERVAL:
        aside = f"{aside}\n⏳ Game {table.round + 1} is dealt <t:{viewer.to_wall(table.due)}:R>.".strip()
    if table.phase is Phase.ENDED:
        yield f"### {parts.title(table)}"
        yield f"This table has closed. {table.ending}"
    elif table.kind is Kind.LESSON:
        yield from _lesson_end(table, viewer)
    else:
        yield from _result(table, viewer, ROOM - height(aside))
    yield aside
    yield from _buttons(table, viewer)
    yield _footer(table, viewer)


def _result(table: Table, viewer: Viewer, room: float) -> Iterator[Block]:
    screen = table.playthrough().screen(None)
    if not (viewer.glances and result.ends_match(table)):
        yield from _last_position(table, viewer, screen)
    yield result.standings(table)
    if viewer.glances:
        reader = None if viewer.user is None else table.seat(viewer.user)
        yield result.in_brief(table, screen.reckoning, reader, room)
    else:
        yield result.in_full(table, screen.reckoning)


def _last_position(table: Table, viewer: Viewer, screen: Screen) -> Iterator[Block]:
    if viewer.glances and screen.glance:
        yield from parts.picture(screen, table.names)
    else:
        yield f"### {parts.title(table)}"
        yield from parts.position(screen, viewer, table.names)
        yield parts.log(table, viewer)


def _lesson_end(table: Table, viewer: Viewer) -> Iterator[Block]:
    assert table.deal is not None
    play, lesson = table.playthrough(), table.game.lesson
    screen = play.screen(None)
    yield from _last_position(table, viewer, screen)
    if table.deal.outcome and viewer.glances:
        verdict = result.in_brief(table, screen.reckoning, LEARNER, ROOM)
    elif table.deal.outcome:
        verdict = result.in_full(table, screen.reckoning)
    else:
        verdict = in_markdown(lesson.verdict(play.view(LEARNER)), table.names) if lesson.verdict else ""
    verdict += "\n🎓 **That's the lesson: you know enough to play.**"
    untold = parts.untold_tips(table)
    if viewer.glances and untold:
        forms = [
            untold,
            small(untold.replace("\n- ", "\n")),
            "-# **Details** has more that is worth knowing.",
        ]
        _, untold = fitted(ROOM_AFTER_A_LESSON, [verdict], forms)
    yield verdict.strip()
    yield untold


def _buttons(table: Table, viewer: Viewer) -> Iterator[Block]:
    """In two rows, since they would not fit across a phone."""
    deal = table.deal
    if deal is None or (table.kind is Kind.LESSON and table.phase is Phase.ENDED):
        return
    welcome = table.people if viewer.user is None else viewer.user in table.people
    onward, back = [], [parts.details_button(table)]
    if table.kind is Kind.LESSON:
        play = Button("Play for real", control_id("play", table.game_key), ButtonStyle.success)
        yield play, parts.details_button(table), parts.rules_button(table)
        return
    if table.kind is Kind.GAME and not table.open and welcome:
        onward.append(Button("Rematch", control_id("rematch", table.id), ButtonStyle.success))
        back.append(parts.rules_button(table))
    if table.kind is Kind.DAILY:
        onward.append(board_button(table.day))
    if deal.outcome:
        onward.append(replay_button(table.id, deal.number))
        back.append(record_button(table.id, deal.number))
    yield tuple(onward)
    yield tuple(back)


def _footer(table: Table, viewer: Viewer) -> str:
    """The seed takes the seal's place under a picture, since the one gives the other."""
    reveals = table.deal and table.kind is Kind.GAME and (viewer.user is None or table.private)
    if not (table.deal and reveals) or viewer.listens:
        return parts.footer(table, viewer)
    seed = table.deal.seed.hex()
    if viewer.glances:
        return f"-# Table {table.id} · {table.game.title} · seed {seed}"
    return f"{parts.footer(table, viewer)}\n-# seed {seed}"
