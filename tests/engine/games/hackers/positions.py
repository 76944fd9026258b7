"""Positions written as text, such as `table(hand="burn", files="- / agent curtis / nikon gibson")`."""

from engine.games.hackers import GAME
from engine.games.hackers.cards import deck_without
from engine.games.hackers.state import EVERYONE, State
from engine.playthrough import Playthrough
from engine.screen import named

NAMES = ["Ada", "Bo", "Cy", "Di"]


def table(hand="", files="- / - / -", *, top="", bottom="", snoop="", deck=None, others=None, **fields):
    """Seat 0 is to play. What is not given is made up from the spare cards, in the order of the card list.

    `deck` is the whole deck, where `top` and `bottom` are only its ends. `snoop=None` is an empty space.
    """
    in_files = piles(files)
    given = " ".join([hand, files, top, bottom, snoop or "", deck or "", others or ""]).split()
    spare = [card for card in deck_without("cereal") if card not in given]
    rest = piles(others) if others else [[spare.pop(0), spare.pop(0)] for _ in in_files[1:]]
    hands = [hand.split(), *rest]
    if snoop == "":
        snoop = spare.pop(0)
    cards, removed = ([*top.split(), *spare, *bottom.split()], []) if deck is None else (deck.split(), spare)
    witnesses = dict.fromkeys(deck_without("cereal"), EVERYONE) | dict.fromkeys([*cards, *removed], 0)
    witnesses |= {card: 1 << seat for seat, held in enumerate(hands) for card in held}
    fields.setdefault("silent", [])
    state = State("cereal", hands, in_files, cards, snoop, [], removed, witnesses, **fields)
    return Playthrough(GAME, b"hackers", state)


def piles(text):
    return [[card for card in pile.split() if card != "-"] for pile in text.split("/")]


def go(play, *moves, reader=None):
    """Make the moves, each for whoever is awaited. Returns the log as one seat, or a spectator, reads it."""
    lines = [line for move in moves for line in play.play(play.waiting[0], move)]
    return named("\n".join(line.text for line in lines if line.reaches(reader)), NAMES).replace("**", "")


def files(play):
    return " / ".join(" ".join(pile) or "-" for pile in play.state.files)
