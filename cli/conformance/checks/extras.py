"""The parts that a game can do without: its lesson, its icons and its achievements."""

import re
from io import BytesIO

from PIL import Image

from cli.conformance.check import Counts, check, every, once
from cli.conformance.checks.screens import require_fit
from cli.conformance.fault import noting, require, require_within
from cli.conformance.walk import LONGEST_GAME, Position
from cli.conformance.watchdog import beat
from engine import coach
from engine.contract import AnyGame
from engine.hosting.pictures import icon_file
from engine.playthrough import Playthrough
from engine.screen import MAX_DETAIL, MAX_LABEL

MAX_REASON = 200
ICON_SIDE, ICON_BYTES = 128, 256 << 10


def _no_lesson(game: AnyGame) -> str:
    """A `Design` is given one, whose only tip is always due."""
    return (
        "" if any(tip.when is not bool for tip in game.lesson.tips) else "the game has no lesson of its own"
    )


@check(once, Counts.FEWEST, lacks=_no_lesson)
def the_lesson_meets_every_tip(at: Position) -> None:
    """For a learner who follows the hints."""
    game, lesson = at.game, at.game.lesson
    require(lesson.seats in game.seats, "The lesson has a number of seats that the game does not take.")
    play, _ = Playthrough.deal(game, lesson.seats, lesson.options, lesson.seed)
    told: list[int] = []
    made = 0
    while play.waiting and made < lesson.moves and play.step < LONGEST_GAME:
        beat()
        with noting(f"It was at move {play.step + 1} of the lesson."):
            seat = max(play.waiting)
            if seat == coach.LEARNER:
                told += coach.due(lesson, play.view(seat), told)
                made += 1
            move = coach.scripted(play, seat)
            require_fit(
                game.opponent.reason(play.view(seat), move), MAX_REASON, "A hint's reason", needed=True
            )
            play.play(seat, move)
    for number, tip in enumerate(lesson.tips):
        require(number in told, "A learner who follows the hints never meets one of the tips.", tip.text)


@check(once, Counts.FEWEST, lacks=lambda game: "" if game.icons else "the game has no art for its buttons")
def icons_can_be_emoji(at: Position) -> None:
    for name, draw in at.game.icons.items():
        with noting(f"It is the icon {name!r}."):
            require(
                re.fullmatch("[A-Za-z0-9_]{1,12}", name), "An icon's name is not 1 to 12 letters and digits."
            )
            file = icon_file(draw)
            require_within(len(file), ICON_BYTES, "An icon's file", "bytes")
            square = Image.open(BytesIO(file)).size == (ICON_SIDE, ICON_SIDE)
            require(square, f"An icon is not {ICON_SIDE} pixels square.")


@check(every(5, games=1), Counts.BOTH_ENDS)
def controls_name_real_icons(at: Position) -> None:
    for choice in (each for screen in at.screens for control in screen.controls for each in control.choices):
        require(not choice.icon or choice.icon in at.game.icons, "A control's icon is missing.", choice.icon)
        require(choice.label.startswith(choice.glyph), "A label does not start with its glyph.", choice.label)


@check(
    every(1), Counts.BOTH_ENDS, lacks=lambda game: "" if game.achievements else "the game has no achievements"
)
def achievements_can_be_judged(at: Position) -> None:
    achievements = at.game.achievements
    require(len({each.key for each in achievements}) == len(achievements), "Two achievements have one key.")
    for each in achievements:
        require_fit(each.title, MAX_LABEL, "An achievement's title", needed=True)
        require_fit(each.deed, MAX_DETAIL, "An achievement's deed", needed=True)
    for seat in range(at.seats if at.step else 0):
        at.play.earned(seat)
