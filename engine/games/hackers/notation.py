"""Typed moves: `play the gibson`, `gibson`, `snoop`, `pass joey left`, `drop virus and tap`, `htp`."""

import re
from difflib import get_close_matches

from engine.games.hackers.cards import FACES, NAME, Card, name_of, names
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
from engine.games.hackers.words import tr, tr_n
from engine.kit import Illegal, Move, Unreadable, later, later_as, listed, tidy, who


def _spellings(meanings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split(", ")}


_PHRASES = _spellings(  # not words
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
_SHORT_ANSWERS = {  # not words
    PAYLOAD: _spellings({FILE: "yes, y, keep, take, play", UNDER: "no, n, drop, discard, bottom"}),
    BLOCK: _spellings({ACCEPT: "no, n, pass, skip, take"}),
    PLAY: {"pass": SKIP},
}
_VERBS = _spellings(  # not words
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

TYPED_WORDS = (
    later_as("typed", "play"),
    later_as("typed", "draw"),
    later_as("typed", "take"),
    later_as("typed", "deck"),
    later_as("typed", "bottom"),
    later_as("typed", "snoop"),
    later_as("typed", "pass"),
    later_as("typed", "left"),
    later_as("typed", "right"),
    later_as("typed", "keep"),
    later_as("typed", "remove"),
    later_as("typed", "drop"),
    later_as("typed", "file"),
    later_as("typed", "under"),
    later_as("typed", "block"),
    later_as("typed", "accept"),
    later_as("typed", "skip"),
    later_as("typed", "shout"),
    later_as("typed", "yes"),
    later_as("typed", "no"),
    later_as("typed", "the"),
    later_as("typed", "to"),
    later_as("typed", "from"),
    later_as("typed", "and"),
    later_as("typed", "with"),
)
"""What a translation needs, besides the cards' names, for every move to be typed in it."""

_WITH_A_CARD = {
    "play": later("Play {card}"),
    "remove": later("Remove {card}"),
    "keep": later("Keep {card}"),
    "block": later("Block with {card}"),
}


def parse(view: View, text: str) -> Move:
    plain = re.sub(r"\bpay phone\b", "payphone", text)  # not words
    # Numbers are data, a baud or the size of a draw, copied from the screen, and choose nothing.
    words = [word for word in re.findall(r"[^\W\d_]+", plain) if word not in _FILLER]
    phrase = " ".join(words)
    if move := _SHORT_ANSWERS.get(view.step, {}).get(phrase) or _PHRASES.get(phrase):
        return move
    if view.step is BLOCK and phrase in ("block", "yes", "y"):
        return f"{VERBS[BLOCK]} {blockers(view.files[view.asked])[0]}"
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
        raise Illegal(tr("You pass to the left first. Name one card, for {name}.", name=who(neighbour(view))))
    if view.choosing and view.step is PASS_RIGHT and "left" in words:
        raise Illegal(
            tr("You have passed to the left. Now name a card for {name}.", name=who(neighbour(view)))
        )


def _with_cards(view: View, verb: str, named: list[Card]) -> Move:
    cards = list(dict.fromkeys(named))
    if not cards:
        raise _unreadable(view)
    if verb == "drop" and view.step is DROP:
        order = [*view.files[view.turn], *FACES]
        return " ".join([verb, *sorted(cards, key=order.index)])
    if len(cards) > 1:
        raise Unreadable(tr("Name one card at a time, like `gibson`."))
    if cards[0] == view.snoop and view.step is DRAW and verb in ("", "draw"):
        return DRAW_SNOOP
    if cards[0] in view.payload and view.choosing and verb in ("", "play", "keep", "drop"):
        return UNDER if verb == "drop" else FILE
    if verb == "draw":
        raise Unreadable(tr("Say where to draw from: `deck` or `snoop`."))
    return f"{verb or 'play'} {cards[0]}"


def _unreadable(view: View) -> Unreadable:
    examples = {
        DRAW: ["deck", "snoop"],
        PAYLOAD: [FILE, UNDER],
        BLOCK: ["block", ACCEPT],
        DROP: [" ".join(["drop", *view.files[view.turn][:-3]])],
    }
    card = view.hand[0] if view.hand else "gibson"
    tries = examples.get(view.step, [f"{VERBS.get(view.step, 'play')} {card}"])
    said = [tr("I can't read that as a move.")]
    if view.choosing and view.step in (PASS_LEFT, PASS_RIGHT):
        said.append(tr("Name only the card: it goes to {name}.", name=who(neighbour(view))))
    said.append(tr("Try {examples}.", examples=listed([f"`{each}`" for each in tries], "or")))
    return Unreadable(" ".join(said))


def cards_to_draw(view: View) -> int:
    return min(len(view.deck), draw_size(view.files[view.turn]))


def describe(view: View, move: Move) -> str:
    cards = names(cards_in(move))
    match move.split():
        case ["play" | "remove" | "keep" | "block" as verb, _]:
            return tr(_WITH_A_CARD[verb], card=cards)
        case ["pass", _] if view.step is PASS_LEFT:
            return tr("Pass {card} left", card=cards)
        case ["pass", _]:
            return tr("Pass {card} right", card=cards)
        case ["accept"]:
            return tr("Let {card} through", card=name_of(threat(view)))
        case ["file"]:
            # To translators: add it to your FILES.
            return tr("File {card}", card=names(view.payload))
        case ["drop" | "under", *_]:
            # To translators: under the deck.
            return tr("Put {cards} under", cards=cards or names(view.payload))
        case ["draw", "deck"]:
            return tr_n("Draw {n} card from the deck", "Draw {n} cards from the deck", cards_to_draw(view))
        case ["draw", "bottom"]:
            return tr_n(
                "Draw {n} card from the bottom", "Draw {n} cards from the bottom", cards_to_draw(view)
            )
        case ["draw", "snoop"]:
            return tr("Take {card} from SNOOP", card=name_of(view.snoop)) if view.snoop else ""
    return tr("Skip your play") if move == SKIP else tr("Shout HACK THE PLANET")
