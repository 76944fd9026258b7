"""Battle Wagon: two fleets of face-down ships, and one face-down order each a round."""

from engine.contract import Game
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

GAME = Game[rules.State, rules.View](
    key="battle-wagon",
    title="Battle Wagon",
    emoji="⚓",
    blurb="Two face-down fleets, one secret order a round. Hold the buoys or sink their Battle Wagon.",
    credit="After an unreleased game by Kristoffer A. Silver",
    legend="One sentence is his: it is a strategy game with ship and aircraft tokens and sectional maps. "
    "All the rest is ours.",
    unit="point",
    example="wagon D3",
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
