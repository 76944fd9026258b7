"""Lazer Beamz: join rays on a 5×5 grid, and be the one who closes the set."""

from engine.games.beamz.multiplayer import achievements, audit, lesson, notation, opponent, present, rules
from engine.games.beamz.tiles import ICONS, THEME
from engine.kit import Game, later, noun

GAME = Game[rules.State, rules.View](
    key="beamz",
    title="Lazer Beamz",
    emoji="✨",
    blurb=later("Join laser rays on a 5×5 grid. Lay the card that closes a set and score every ray in it."),
    credit=later("Designed by Kristoffer A. Silver"),
    unit=noun("point"),
    # To translators: a move to type, in your words for "up" and "right".
    example=later("up right B2"),
    seats=range(2, 7),
    hidden_hands=True,
    state=rules.State,
    rules=rules,
    notation=notation,
    presenter=present,
    opponent=opponent,
    audit=audit,
    lesson=lesson.LESSON,
    achievements=achievements.ACHIEVEMENTS,
    theme=THEME,
    icons=ICONS,
)
