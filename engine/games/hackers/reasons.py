"""Why a hinted move is good. Each reason is worked out from the position, so it is true of any move."""

from engine.contract import Move
from engine.games.hackers.cards import (
    DISKETTE,
    DUMPSTER_DIVE,
    GARBAGE_FILE,
    HACKERS_1200,
    MALWARE,
    MEDIA_ICONS,
    NAME,
    SCAPEGOAT,
    UNKNOWN,
    Card,
    names,
    total,
)
from engine.games.hackers.choices import (
    ACCEPT,
    DRAW_BOTTOM,
    DRAW_SNOOP,
    FILE,
    SHOUT,
    SKIP,
    after_answering,
    at_stake,
    blockers,
    cards_in,
    draw_size,
    neighbour,
    plays_again,
    threat,
)
from engine.games.hackers.judgement import added, best_three, harm
from engine.games.hackers.risks import exposed, prudent, sunk
from engine.games.hackers.state import BLOCK, DRAW, DROP, KEEP, PAYLOAD, PLAY, REMOVE, View
from engine.screen import who
from engine.wording import count, listed


def reason(view: View, move: Move) -> str:
    if move == SHOUT:
        return "It costs nothing, and whoever stays quiet is called a lamer at the end."
    if move == SKIP:
        return "Virus and Worm need another card in your FILES, so you have nothing to play."
    if view.step is DRAW:
        return _draw(view, move)
    if view.step is PAYLOAD:
        return _payload(view, move)
    if view.step is DROP:
        return f"That leaves your FILES with {total(after_answering(view, move))} data."
    if view.step is BLOCK:
        return _block(view, move)
    [card] = cards_in(move)
    if view.step is PLAY:
        return _play(view, card)
    if view.step is REMOVE:
        return f"With {NAME[card]} out of the game, nobody can play it."
    return _keep(view, card) if view.step is KEEP else _pass(view, card)


def _change(view: View, seat: int, card: Card, *, played: bool = True) -> str:
    files = view.files[seat]
    before, after = total(best_three(files)), total(best_three(added(files, card, played=played)))
    player = "you" if seat == view.seat else who(seat)
    return (
        f"leave {player} on {before} data"
        if before == after
        else f"take {player} from {before} data to {after}"
    )


def _play(view: View, card: Card) -> str:
    if card == MEDIA_ICONS:
        return "Media Icons costs no turn: you play another card after it."
    if card in MALWARE and view.deck:
        last = ", and starts the last round" if view.turns_left is None else ""
        return f"{NAME[card]} draws a card that you may add to your FILES at once{last}."
    if card == DUMPSTER_DIVE and view.deck:
        return f"Dumpster Dive draws {count(min(3, len(view.deck)), 'card')} to choose from."
    if card == DISKETTE and view.snoop == GARBAGE_FILE:
        return "Diskette brings Garbage File with it from SNOOP."
    victims = [who(seat) for seat, files in enumerate(view.files) if seat != view.turn and harm(card, files)]
    if victims and card not in HACKERS_1200:
        prize = "“Security Officer”" if card == SCAPEGOAT else "Garbage File"
        return f"{NAME[card]} goes after the {prize} that {victims[0]} holds."
    hurts = f", and strike {listed(victims)}" if victims else ""
    cost = f" It costs you {names(lost)}." if (lost := sunk(view, card)) else ""
    return f"{NAME[card]} would {_change(view, view.turn, card)}{hurts}.{cost}"


def _payload(view: View, move: Move) -> str:
    card = view.payload[0]
    change = _change(view, view.turn, card, played=False)
    if move == FILE:
        return f"Filing {NAME[card]} would {change}."
    return f"Filing {NAME[card]} would {change}. Under the deck, it leaves your FILES as they are."


def _block(view: View, move: Move) -> str:
    left = total(after_answering(view, move))
    if move == ACCEPT:
        return f"You keep {names(blockers(view.files[view.asked]))} for later, and still have {left} data."
    return f"It saves {names(at_stake(threat(view), view.files[view.asked]))}, leaving you {left} data."


def _draw(view: View, move: Move) -> str:
    if move == DRAW_SNOOP and view.snoop:
        if not plays_again(view, view.turn):
            return f"You have no more plays, but this lets you decide who gets {NAME[view.snoop]}."
        return (
            f"{NAME[view.snoop]} is a sure thing, and by itself could {_change(view, view.turn, view.snoop)}."
        )
    size = draw_size(view.files[view.turn])
    cards = view.deck[-size:] if move == DRAW_BOTTOM else view.deck[:size]
    if known := [card for card in cards if card != UNKNOWN]:
        return f"You saw {names(known)} go under the deck, and this draw reaches that far."
    if len(cards) > 1:
        return f"Garbage File gives you {len(cards)} cards to choose from."
    return f"An unseen card may serve you better than {NAME[view.snoop or '']} would."


def _pass(view: View, card: Card) -> str:
    taker = neighbour(view)
    if not plays_again(view, taker):
        return f"{who(taker)} has no turn left in which to play {NAME[card]}."
    if card in MALWARE and not view.files[taker]:
        return f"{who(taker)} cannot play {NAME[card]} into empty FILES."
    if targets := exposed(view, card):
        forced = "You have to pass an attack. " if f"pass {card}" in prudent(view) else ""
        return f"{forced}Beware: {who(taker)} could play {NAME[card]} against {names(targets)} in your FILES."
    return f"It is the card to spare: it would {_change(view, taker, card)}."


def _keep(view: View, card: Card) -> str:
    if not plays_again(view, view.turn):
        return f"You have no more plays, but while you hold {NAME[card]} nobody else can draw it."
    return f"By itself {NAME[card]} could {_change(view, view.turn, card)} next turn."
