"""What a player may choose at each step, and why anything else is refused.

A move is a verb and its cards, such as `play gibson` or `drop virus tap`, or one of those named here.
"""

from collections.abc import Sequence
from itertools import combinations

from engine.games.hackers.cards import (
    DISKETTE,
    FACES,
    GARBAGE_FILE,
    HACKERS_300,
    HACKERS_1200,
    MALWARE,
    PHONE_TAP,
    SCAPEGOAT,
    SECURITY_OFFICER,
    Card,
    at_baud,
    name_of,
    names,
)
from engine.games.hackers.state import (
    BLOCK,
    DRAW,
    DROP,
    KEEP,
    OVER,
    PASS_LEFT,
    PASS_RIGHT,
    PAYLOAD,
    PLAY,
    REMOVE,
    Position,
    View,
)
from engine.games.hackers.words import tr, tr_n
from engine.kit import Move, later

FILES_LIMIT = 3

DRAW_DECK, DRAW_BOTTOM, DRAW_SNOOP = "draw deck", "draw bottom", "draw snoop"  # not words
FILE, UNDER = "file", "under"
ACCEPT = "accept"
SKIP = "skip"
SHOUT = "shout"

VERBS = {
    PLAY: "play",
    REMOVE: "remove",
    BLOCK: "block",
    DROP: "drop",
    PASS_LEFT: "pass",
    PASS_RIGHT: "pass",
    KEEP: "keep",
}
_MOVES = {step: {card: f"{verb} {card}" for card in FACES} for step, verb in VERBS.items()}


def cards_in(move: Move) -> list[Card]:
    return [word for word in move.split() if word in FACES]


def neighbour(position: Position) -> int:
    """Who gets the card that is being passed."""
    return (position.turn + (1 if position.step is PASS_LEFT else -1)) % len(position.hands)


def threat(position: Position) -> Card:
    """The card that a Hacker could block, which is the one just played."""
    return position.files[position.turn][-1]


def at_stake(card: Card, files: Sequence[Card]) -> list[Card]:
    """What these FILES stand to lose when another player plays a card."""
    if card in HACKERS_1200:
        return at_baud(2400, files)
    if card == DISKETTE and GARBAGE_FILE in files:
        return [GARBAGE_FILE]
    if card == SCAPEGOAT and SECURITY_OFFICER in files:
        return [SECURITY_OFFICER]
    return []


def blockers(files: Sequence[Card]) -> list[Card]:
    return [card for card in files if card in HACKERS_300]


def draw_size(files: Sequence[Card]) -> int:
    return 3 if GARBAGE_FILE in files else 1


def plays_again(position: Position, seat: int) -> bool:
    """Whether a seat has a turn to come after this one."""
    left = position.turns_left
    return left is None or (seat - position.turn - 1) % len(position.files) < left


def after_answering(position: Position, move: Move) -> tuple[Card, ...]:
    """The FILES of the player who is asked to block or to drop, once they have."""
    files, gone = position.files[position.asked], move.split()[1:]
    if gone:
        return tuple([card for card in files if card not in gone])
    lost = at_stake(threat(position), files)
    return (*[card for card in files if card not in lost], *[SCAPEGOAT] * (threat(position) == SCAPEGOAT))


def options(position: Position) -> list[Move]:
    """The answers to the question that is open."""
    step, seat = position.step, position.asked
    hand, files = position.hands[seat], position.files[seat]
    if step is DRAW:
        # From either end, a draw that takes the whole deck is the same draw.
        if PHONE_TAP in files and len(position.deck) > draw_size(files):
            return [DRAW_DECK, DRAW_BOTTOM, DRAW_SNOOP]
        return [DRAW_DECK, DRAW_SNOOP]
    if step is PAYLOAD:
        return [FILE, UNDER]
    if step is DROP:
        return [" ".join(["drop", *cards]) for cards in combinations(files, len(files) - FILES_LIMIT)]
    move = _MOVES[step]
    if step is BLOCK:
        return [*[move[card] for card in blockers(files)], ACCEPT]
    if step is PLAY and not files:
        return [move[card] for card in hand if card not in MALWARE] or [SKIP]
    return [move[card] for card in hand]


def legal(state: Position, seat: int) -> Sequence[Move]:
    if state.step is OVER:
        return []
    answers = options(state) if seat == state.asked else []
    if seat in state.silent:
        answers.append(SHOUT)
    return answers


def moves(view: View) -> Sequence[Move]:
    return [] if view.seat is None else legal(view, view.seat)


_ASKED_FOR = {
    PLAY: later("A turn starts by playing a card into your FILES."),
    PAYLOAD: later("First decide about the card you drew: `file` it or put it `under`."),
    REMOVE: later("First remove a card in your hand from the game, for Dumpster Dive."),
    BLOCK: later("First answer the attack: `block` it with your Hacker, or `accept` it."),
    DROP: later("FILES hold three cards. First `drop` what is over the limit."),
    DRAW: later("Now you draw: take from the `deck`, or take the `snoop` card."),
    PASS_LEFT: later("Now you `pass` a card to the player on your left."),
    PASS_RIGHT: later("Now you `pass` a card to the player on your right."),
    KEEP: later("Now you `keep` one card, and the rest go under."),
}


def objection(view: View, move: Move) -> str:
    if move == SHOUT:
        if view.turns_left is None:
            return tr("Nobody has called HACK THE PLANET yet. Save your breath, and make your move.")
        return tr("You have already shouted, and the planet heard. Make your move.")
    if not view.choosing:
        return tr("It isn't your turn. All you can do now is `shout` HACK THE PLANET back.")
    verb, files = move.split()[0], view.files[view.asked]
    if move == DRAW_BOTTOM and view.step is DRAW:
        if PHONE_TAP in files:
            return tr("Either end gives you all that is left. Draw from the `deck`, or take `snoop`.")
        return tr("Only Phone Tap in your FILES lets you draw from the bottom. Try `deck` or `snoop`.")
    if verb != VERBS.get(view.step):
        return tr(_ASKED_FOR[view.step])
    if view.step is BLOCK:
        able = names(blockers(files), "or")
        return tr("Only a 300-baud Hacker in your FILES can block. Use {cards}.", cards=able)
    if view.step is DROP:
        return tr_n(
            "FILES hold three cards, so drop exactly {n} card out of {cards}.",
            "FILES hold three cards, so drop exactly {n} cards out of {cards}.",
            len(files) - FILES_LIMIT,
            cards=names(files),
        )
    return _about_the_hand(view, cards_in(move)[0])


def _about_the_hand(view: View, card: Card) -> str:
    if card not in view.hand:
        return tr("You don't hold {card}. You have {cards}.", card=name_of(card), cards=names(view.hand))
    problem = tr("{card} needs another card already in your FILES.", card=name_of(card))
    playable = names([other for other in view.hand if other not in MALWARE], "or")
    instead = tr("Play {cards}.", cards=playable) if playable else tr("You have nothing to play, so `skip`.")
    return f"{problem} {instead}"
