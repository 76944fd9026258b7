"""Why a hinted card is good: what it takes, and the best thing that is true of it besides."""

from engine.games.hardhats.cards import POINTS, PREY, THREATS, TOOL, Card, name_of, points
from engine.games.hardhats.rules import View, captures
from engine.games.hardhats.words import tr
from engine.kit import Move, Value, count, later

_REASONS = {
    "safe": (
        later("Nothing can be taken, and {card} is safe: nobody else has a card that defeats it."),
        later(
            "Another card would take {most}, but this one is safe: nobody else has a card that defeats it."
        ),
        later("No card takes more, and it is safe: nobody else has a card that defeats it."),
    ),
    "cheap": (
        later("Nothing can be taken, and {card} puts only {risk} at risk."),
        later("Another card would take {most}, but this one puts only {risk} at risk."),
        later("No card takes more, and it puts only {risk} at risk."),
    ),
    "bait": (
        later("Nothing can be taken, and {card} sets up your {other} to take it, if it lasts."),
        later("Another card would take {most}, but this one sets up your {other} to take it, if it lasts."),
        later("No card takes more, and it sets up your {other} to take it, if it lasts."),
    ),
    "spare": (
        later("Nothing can be taken, and {card} is a spare: you keep another {tool}."),
        later("Another card would take {most}, but this one is a spare: you keep another {tool}."),
        later("No card takes more, and it is a spare: you keep another {tool}."),
    ),
    "odds": (
        later(
            "Nothing can be taken, and {card} "
            "is defeated by {threats} of the {unseen} cards that you haven't seen."
        ),
        later(
            "Another card would take {most}, but this one "
            "is defeated by {threats} of the {unseen} cards that you haven't seen."
        ),
        later(
            "No card takes more, and it is defeated by {threats} of the {unseen} cards that you haven't seen."
        ),
    ),
}
"""For each merit: when no card takes anything, when another takes more, and when this takes the most."""


def reason(view: View, move: Move) -> str:
    gains = {card: points(captures(card, view.table)) for card in view.hand}
    most = max(gains.values())
    merit, values = _merit(view, move)
    nothing, less, best = _REASONS[merit]
    sentence = nothing if not most else less if gains[move] < most else best
    return tr(sentence, card=name_of(move), most=count(most, "point"), **values)


def _merit(view: View, card: Card) -> tuple[str, dict[str, Value]]:
    threats = len(THREATS[card].intersection(view.unseen))
    kept = [other for other in view.hand if other != card]
    if not threats:
        return "safe", {}
    if POINTS[card] <= 2:
        return "cheap", {"risk": count(POINTS[card], "point")}
    if takers := [other for other in kept if card in PREY[other]]:
        return "bait", {"other": name_of(takers[0])}
    if any(TOOL[other] == TOOL[card] for other in kept):
        return "spare", {"tool": tr(TOOL[card])}
    return "odds", {"threats": threats, "unseen": len(view.unseen)}
