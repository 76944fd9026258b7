"""Battle Wagon: two fleets of face-down ships, and one face-down order each a round."""

from engine.games.battle_wagon import (
    achievements,
    art,
    audit,
    icons,
    lesson,
    notation,
    opponent,
    present,
    rules,
)
from engine.kit import Game, later, noun

GAME = Game[rules.State, rules.View](
    key="battle-wagon",
    title="Battle Wagon",
    emoji="⚓",
    blurb=later("Two face-down fleets, one secret order a round. Hold the buoys or sink their Battle Wagon."),
    credit=later("After an unreleased game by Kristoffer A. Silver"),
    legend=later(
        "One sentence is his: it is a strategy game with ship and aircraft tokens and sectional maps. "
        "All the rest is ours."
    ),
    unit=noun("point"),
    example=later("wagon D3"),
    seats=range(2, 3),
    hidden_hands=True,
    linger=2,
    state=rules.State,
    rules=rules,
    notation=notation,
    presenter=present,
    opponent=opponent,
    audit=audit,
    lesson=lesson.LESSON,
    achievements=achievements.ACHIEVEMENTS,
    theme=art.THEME,
    icons=icons.ICONS,
)
