"""HACKERS: fill your FILES, and mind what you pass to your neighbours."""

from engine.games.hackers import achievements, art, audit, lesson, notation, opponent, present, rules, state
from engine.kit import Game, later, noun

GAME = Game[state.State, state.View](
    key="hackers",
    title="HACKERS",
    emoji="💾",
    blurb=later("Play one, draw one, pass two. Hold the most data when someone yells HACK THE PLANET."),
    credit=later("Designed by B4UDW3RK5, building on David Short's Cypher"),
    unit=noun("data point"),
    example=later("play gibson"),
    seats=range(3, 5),
    hidden_hands=True,
    options=(rules.SITTING_OUT,),
    winner_starts=True,
    state=state.State,
    rules=rules,
    notation=notation,
    presenter=present,
    opponent=opponent,
    audit=audit,
    lesson=lesson.LESSON,
    achievements=achievements.ACHIEVEMENTS,
    theme=art.THEME,
    icons=art.BUTTON_ICONS,
)
