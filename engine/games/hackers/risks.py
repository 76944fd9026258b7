"""What a choice can cost the player who makes it. Screens warn of it, and hints steer round it."""

from itertools import permutations

from engine.games.hackers.cards import Card
from engine.games.hackers.choices import at_stake, cards_in, neighbour, options, plays_again
from engine.games.hackers.judgement import added, harm
from engine.games.hackers.state import PASS_LEFT, PASS_RIGHT, PAYLOAD, PLAY, View
from engine.kit import Move


def sunk(view: View, card: Card) -> list[Card]:
    """The chooser's own cards that adding this one to their FILES would send under."""
    if view.step not in (PLAY, PAYLOAD):
        return []
    files = view.files[view.turn]
    left = added(files, card, played=view.step is PLAY)
    return [held for held in files if held not in left]


def exposed(view: View, card: Card) -> list[Card]:
    """The chooser's own cards that a neighbour could attack with this one, if it were passed now."""
    if view.step not in (PASS_LEFT, PASS_RIGHT) or not _danger(view, card, neighbour(view)):
        return []
    return at_stake(card, view.files[view.turn])


def prudent(view: View) -> list[Move]:
    """The answers, less any pass that arms a neighbour against the chooser more than need be."""
    moves = options(view)
    if view.step not in (PASS_LEFT, PASS_RIGHT):
        return moves
    takers = [neighbour(view)]
    if view.step is PASS_LEFT:
        takers.append((view.turn - 1) % len(view.files))
    dangers = {
        gifts: sum(_danger(view, card, taker) for card, taker in zip(gifts, takers, strict=True))
        for gifts in permutations(view.hand, len(takers))
    }
    least = min(dangers.values())
    safest = {gifts[0] for gifts, danger in dangers.items() if danger == least}
    return [move for move in moves if cards_in(move)[0] in safest]


def _danger(view: View, card: Card, taker: int) -> int:
    return harm(card, view.files[view.turn]) if plays_again(view, taker) else 0
