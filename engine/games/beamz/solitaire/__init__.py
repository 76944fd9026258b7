"""Lazer Beamz Solitaire: one card at a time, and one discard to save you."""

from operator import itemgetter

from engine.contract import Game, Option
from engine.games.beamz.solitaire import achievements, audit, lesson, notation, opponent, present, rules
from engine.games.beamz.tiles import THEME

LEVEL = Option(
    "level",
    "Level",
    {level: f"{level}, {target} cards" for level, target in sorted(rules.TARGETS.items(), key=itemgetter(1))},
    default="easy",
    splits_boards=True,
)

GAME = Game[rules.State, rules.View](
    key="beamz-solo",
    title="Lazer Beamz Solitaire",
    emoji="🌟",
    blurb="Grow a web of laser rays, one card at a time, with a single discard to save you.",
    credit="Designed by Kristoffer A. Silver",
    unit="ray",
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
