"""Typed moves: `play the gibson`, `gibson`, `snoop`, `pass joey left`, `drop virus and tap`, `htp`."""

import re
from difflib import get_close_matches

from engine.contract import Move
from engine.games.hackers.cards import FACES, NAME, Card, names
from engine.games.hackers.choices import (
    ACCEPT,
    DRAW_BOTTOM,
    DRAW_DECK,
    DRAW_SNOOP,
    FILE,
    SHOUT,
    SKIP,
    UNDER,
    VERBS,
    blockers,
    cards_in,
    draw_size,
    neighbour,
    threat,
)
from engine.games.hackers.state import BLOCK, DRAW, DROP, PASS_LEFT, PASS_RIGHT, PAYLOAD, PLAY, View
from engine.refusals import Illegal, Unreadable
from engine.screen import who
from engine.wording import count, tidy


def _spellings(meanings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split(", ")}


_PHRASES = _spellings(
    {
        SHOUT: "shout, hack planet, shout hack planet, hack, htp, hacktheplanet",
        SKIP: "skip, skip play, skip turn",
        ACCEPT: "accept, allow, let happen, let through, take hit, dont block, no block",
        FILE: "file, files, put files",
        UNDER: "under, put under, bury",
        DRAW_DECK: "draw, deck, top, draw deck, draw top, draw top deck, take deck, take top",
        DRAW_BOTTOM: "bottom, draw bottom, draw bottom deck, take bottom",
        DRAW_SNOOP: "snoop, draw snoop, take snoop",
    }
)
_SHORT_ANSWERS = {
    PAYLOAD: _spellings({FILE: "yes, y, keep, take, play", UNDER: "no, n, drop, discard, bottom"}),
    BLOCK: _spellings({ACCEPT: "no, n, pass, skip, take"}),
    PLAY: {"pass": SKIP},
}
_VERBS = _spellings(
    {
        "play": "play, file",
        "pass": "pass, give, send, left, right",
        "keep": "keep, hold",
        "remove": "remove, trash, delete",
        "drop": "drop, discard, under, bury, put",
        "block": "block, use, sacrifice",
        "draw": "draw, take",
    }
)
_FILLER = {"the", "a", "an", "my", "it", "card", "from", "of", "to", "in", "into", "and", "with", "hacker"}
_FILLER |= {"cards", "your", "leaves", "data", "baud"}
_CARD_WORDS = {word: card for card in FACES for word in (card, *tidy(NAME[card]).split()[-2:])}
_CARD_WORDS |= {"disk": "diskette", "floppy": "diskette", "goat": "scapegoat", "freak": "phreak"}
_CARD_WORDS |= {"acid": "burn", "killer": "cereal"}
# These are only ever the rest of a name, or where a card is going.
_TRAILING = {"file", "files", "left", "right", "under", "snoop"}


def parse(view: View, text: str) -> Move:
    plain = re.sub(r"\bpay phone\b", "payphone", text)
    # Numbers are data, a baud or the size of a draw, copied from the screen, and choose nothing.
    words = [word for word in re.findall(r"[^\W\d_]+", plain) if word not in _FILLER]
    phrase = " ".join(words)
    if move := _SHORT_ANSWERS.get(view.step, {}).get(phrase) or _PHRASES.get(phrase):
        return move
    if view.step is BLOCK and phrase in ("block", "yes", "y"):
        return f"block {blockers(view.files[view.asked])[0]}"
    if view.step is BLOCK and words[:1] == ["let"] and words[-1] == "through":
        return ACCEPT
    verb = _VERBS.get(words[0]) if words else None
    cards = [_card(view, word) for word in words[bool(verb) :] if word not in _TRAILING]
    _check_direction(view, words)
    return _with_cards(view, verb or VERBS.get(view.step, ""), cards)


def _card(view: View, word: str) -> Card:
    matches = {card for name, card in _CARD_WORDS.items() if len(word) >= 3 and name.startswith(word)}
    matches = matches or {_CARD_WORDS[name] for name in get_close_matches(word, _CARD_WORDS, cutoff=0.85)}
    if len(matches) != 1:
        raise _unreadable(view)
    return matches.pop()


def _check_direction(view: View, words: list[str]) -> None:
    """A card meant for one neighbour must never go to the other."""
    if view.choosing and view.step is PASS_LEFT and "right" in words:
        raise Illegal(f"You pass to the left first. Name one card, for {who(neighbour(view))}.")
    if view.choosing and view.step is PASS_RIGHT and "left" in words:
        raise Illegal(f"You have passed to the left. Now name a card for {who(neighbour(view))}.")


def _with_cards(view: View, verb: str, named: list[Card]) -> Move:
    cards = list(dict.fromkeys(named))
    if not cards:
        raise _unreadable(view)
    if verb == "drop" and view.step is DROP:
        order = [*view.files[view.turn], *FACES]
        return " ".join([verb, *sorted(cards, key=order.index)])
    if len(cards) > 1:
        raise Unreadable("Name one card at a time, like `gibson`.")
    if cards[0] == view.snoop and view.step is DRAW and verb in ("", "draw"):
        return DRAW_SNOOP
    if cards[0] in view.payload and view.choosing and verb in ("", "play", "keep", "drop"):
        return UNDER if verb == "drop" else FILE
    if verb == "draw":
        raise Unreadable("Say where to draw from: `deck` or `snoop`.")
    return f"{verb or 'play'} {cards[0]}"


def _unreadable(view: View) -> Unreadable:
    examples = {
        DRAW: "`deck` or `snoop`",
        PAYLOAD: "`file` or `under`",
        BLOCK: "`block` or `accept`",
        DROP: f"`drop {' '.join(view.files[view.turn][:-3])}`",
    }
    card = view.hand[0] if view.hand else "gibson"
    example = examples.get(view.step, f"`{VERBS.get(view.step, 'play')} {card}`")
    passing = view.choosing and view.step in (PASS_LEFT, PASS_RIGHT)
    taker = f" Name only the card: it goes to {who(neighbour(view))}." if passing else ""
    return Unreadable(f"I can't read that as a move.{taker} Try {example}.")


def describe(view: View, move: Move) -> str:
    verb, cards = move.split()[0], names(cards_in(move))
    match verb:
        case "pass":
            return f"Pass {cards} {'left' if view.step is PASS_LEFT else 'right'}"
        case "drop":
            return f"Put {cards} under"
        case "block":
            return f"Block with {cards}"
        case "accept":
            return f"Let {NAME[threat(view)]} through"
        case "file":
            return f"File {names(view.payload)}"
        case "under":
            return f"Put {names(view.payload)} under"
    drawn = count(min(len(view.deck), draw_size(view.files[view.turn])), "card")
    return {
        DRAW_DECK: f"Draw {drawn} from the deck",
        DRAW_BOTTOM: f"Draw {drawn} from the bottom",
        DRAW_SNOOP: f"Take {NAME[view.snoop]} from SNOOP" if view.snoop else "",
        SKIP: "Skip your play",
        SHOUT: "Shout HACK THE PLANET",
    }.get(move, f"{verb.capitalize()} {cards}")
