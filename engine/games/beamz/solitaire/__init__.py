"""Lazer Beamz Solitaire: one card at a time, and one discard to save you."""

from engine.games.beamz.solitaire import achievements, audit, lesson, notation, opponent, present, rules
from engine.games.beamz.tiles import THEME
from engine.kit import Game, Option, later, noun

LEVEL = Option(
    "level",
    later("Level"),
    {
        later("beginner"): later("beginner, 10 cards"),
        later("easy"): later("easy, 15 cards"),
        later("medium"): later("medium, 25 cards"),
        later("hard"): later("hard, 40 cards"),
        later("master"): later("master, 60 cards"),
    },
    default="easy",
    splits_boards=True,
)

GAME = Game[rules.State, rules.View](
    key="beamz-solo",
    title="Lazer Beamz Solitaire",
    emoji="🌟",
    blurb=later("Grow a web of laser rays, one card at a time, with a single discard to save you."),
    credit=later("Designed by Kristoffer A. Silver"),
    unit=noun("ray"),
    example="E6",
    seats=range(1, 2),
    hidden_hands=False,
    options=(LEVEL,),
    daily={"level": "medium"},
    state=rules.State,
    rules=rules,
    notation=notation,
    presenter=present,
    opponent=opponent,
    audit=audit,
    lesson=lesson.LESSON,
    achievements=achievements.ACHIEVEMENTS,
    theme=THEME,
)
