"""Hardhats: every tool defeats three others, and takes them off the table."""

from engine.games.hardhats import achievements, art, audit, lesson, notation, opponent, present, rules, series
from engine.kit import Game, later, noun

GAME = Game[rules.State, rules.View](
    key="hardhats",
    title="Hardhats",
    emoji="👷",
    blurb=later("Play a tool and take every card on the table that it defeats. Mind what you leave behind."),
    credit=later("Designed by Kristoffer A. Silver"),
    unit=noun("point"),
    example=later("hammer 3"),
    seats=range(2, 13),
    hidden_hands=True,
    options=(series.SERIES,),
    series=series,
    state=rules.State,
    rules=rules,
    notation=notation,
    presenter=present,
    opponent=opponent,
    audit=audit,
    lesson=lesson.LESSON,
    achievements=achievements.ACHIEVEMENTS,
    theme=art.THEME,
    icons=present.ICONS,
)
