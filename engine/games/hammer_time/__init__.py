"""Hammer Time: knock gems off the box, and let the dragon sleep."""

from engine.games.hammer_time import achievements, art, audit, lesson, notation, opponent, present, rules
from engine.kit import Game, later, noun

GAME = Game[rules.State, rules.View](
    key="hammer-time",
    title="Hammer Time",
    emoji="💎",
    blurb=later("Knock gems off the box to fill your wagons, but not so many that the dragon wakes."),
    credit=later("Designed by Shaun Graham and Scott Huntington, published by HABA"),
    unit=noun("wagon"),
    example=later("12 thump"),
    seats=range(2, 5),
    hidden_hands=False,
    options=(rules.WITH_TASKS, rules.VARIANT),
    linger=3,
    state=rules.State,
    rules=rules,
    notation=notation,
    presenter=present,
    opponent=opponent,
    audit=audit,
    lesson=lesson.LESSON,
    achievements=achievements.ACHIEVEMENTS,
    theme=art.THEME,
    icons=art.ICONS,
)
