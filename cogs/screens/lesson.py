"""What a lesson adds to a table's screens: its tips, and a verdict at its end."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, control_id
from cogs.kit.names import in_markdown
from cogs.screens import result
from cogs.screens.fitting import fitted, small
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.coach import LEARNER
from engine.hosting.modes import mode_of
from engine.hosting.table import Table

ROOM = 330
"""Pixels of text that a phone has under the last position."""


def tips(table: Table) -> str:
    return "\n".join(f"🎓 {tr(table.game.lesson.tips[tip].text)}" for tip in table.tips)


def untold_tips(table: Table) -> str:
    untold = [f"- {tip}" for tip in mode_of(table).untold(table)]
    return in_markdown("\n".join([tr("Also worth knowing:"), *untold]), table.names) if untold else ""


def ending(table: Table, viewer: Viewer) -> Iterator[Block]:
    play, lesson = table.playthrough(), table.game.lesson
    screen = play.screen(LEARNER if play.outcome else None)
    yield from result.last_position(table, viewer, screen)
    if play.outcome:
        verdict = result.in_words(table, viewer, screen.reckoning)
    else:
        verdict = in_markdown(lesson.verdict(play.view(LEARNER)), table.names) if lesson.verdict else ""
    done = tr("**That's the lesson: you know enough to play.**")
    verdict = f"{verdict}\n🎓 {done}".strip()
    untold = untold_tips(table)
    if viewer.glances and untold:
        briefer = [
            small(untold.replace("\n- ", "\n")),
            small(tr("**Details** has more that is worth knowing.")),
        ]
        _, untold = fitted(ROOM, [verdict], [untold, *briefer])
    yield from (verdict, untold)


def onward(table: Table, _: Viewer) -> Iterator[Button]:
    yield Button(tr("Play for real"), control_id("play", table.game_key), ButtonStyle.success)
