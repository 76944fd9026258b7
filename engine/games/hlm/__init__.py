"""Hammers Lasers Mirrors: everyone plays at once, face down."""

from engine.games.hlm import (
    achievements,
    art,
    audit,
    faces,
    lesson,
    notation,
    opponent,
    present,
    rules,
    series,
)
from engine.kit import Game, later, noun

GAME = Game[rules.State, rules.View](
    key="hlm",
    title="Hammers Lasers Mirrors",
    emoji="🔨",
    blurb=later("Everyone plays a card face down. Mirror beats Laser beats Hammer beats Mirror."),
    credit=later("Designed by Michael Bonet"),
    unit=noun("card"),
    example=later("laser 12"),
    seats=range(3, 5),
    hidden_hands=True,
    options=(series.GAMES,),
    series=series,
    queue=8,
    state=rules.State,
    rules=rules,
    notation=notation,
    presenter=present,
    opponent=opponent,
    audit=audit,
    lesson=lesson.LESSON,
    achievements=achievements.ACHIEVEMENTS,
    theme=art.THEME,
    icons=faces.ICONS,
)
