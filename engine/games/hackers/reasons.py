"""Why a hinted move is good. Each reason is worked out from the position, so it is true of any move."""

from engine.games.hackers.cards import (
    DISKETTE,
    DUMPSTER_DIVE,
    GARBAGE_FILE,
    HACKERS_1200,
    MALWARE,
    MEDIA_ICONS,
    SCAPEGOAT,
    SECURITY_OFFICER,
    UNKNOWN,
    Card,
    name_of,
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
from engine.games.hackers.words import tr, tr_n
from engine.kit import Move, later, listed, who

# What a card would do to someone's FILES: first if their data stays as it is, and then if it changes.
_PLAYING = (
    later("{card} would leave you on {before} data."),
    later("{card} would take you from {before} data to {after}."),
)
_STRIKING = (
    later("{card} would leave you on {before} data, and strike {names}."),
    later("{card} would take you from {before} data to {after}, and strike {names}."),
)
_FILING = (
    later("Filing {card} would leave you on {before} data."),
    later("Filing {card} would take you from {before} data to {after}."),
)
_SNOOPING = (
    later("{card} is a sure thing, and by itself could leave you on {before} data."),
    later("{card} is a sure thing, and by itself could take you from {before} data to {after}."),
)
_PASSING = (
    later("It is the card to spare: it would leave {name} on {before} data."),
    later("It is the card to spare: it would take {name} from {before} data to {after}."),
)
_KEEPING = (
    later("By itself {card} could leave you on {before} data next turn."),
    later("By itself {card} could take you from {before} data to {after} next turn."),
)


def reason(view: View, move: Move) -> str:
    if move == SHOUT:
        return tr("It costs nothing, and whoever stays quiet is called a lamer at the end.")
    if move == SKIP:
        return tr("Virus and Worm need another card in your FILES, so you have nothing to play.")
    if view.step is DRAW:
        return _draw(view, move)
    if view.step is PAYLOAD:
        return _payload(view, move)
    if view.step is DROP:
        return tr("That leaves your FILES with {n} data.", n=total(after_answering(view, move)))
    if view.step is BLOCK:
        return _block(view, move)
    [card] = cards_in(move)
    if view.step is PLAY:
        return _play(view, card)
    if view.step is REMOVE:
        return tr("With {card} out of the game, nobody can play it.", card=name_of(card))
    return _keep(view, card) if view.step is KEEP else _pass(view, card)


def _change(sentences: tuple[str, str], view: View, seat: int, card: Card, **values: str) -> str:
    files, played = view.files[seat], view.step is not PAYLOAD
    before, after = total(best_three(files)), total(best_three(added(files, card, played=played)))
    return tr(sentences[before != after], card=name_of(card), before=before, after=after, **values)


def _play(view: View, card: Card) -> str:
    if card == MEDIA_ICONS:
        return tr("Media Icons costs no turn: you play another card after it.")
    if card in MALWARE and view.deck:
        return _infect(view, card)
    if card == DUMPSTER_DIVE and view.deck:
        return tr_n(
            "Dumpster Dive draws {n} card to choose from.",
            "Dumpster Dive draws {n} cards to choose from.",
            min(3, len(view.deck)),
        )
    if card == DISKETTE and view.snoop == GARBAGE_FILE:
        return tr("Diskette brings Garbage File with it from SNOOP.")
    victims = [who(seat) for seat, files in enumerate(view.files) if seat != view.turn and harm(card, files)]
    if victims and card not in HACKERS_1200:
        prize = name_of(SECURITY_OFFICER if card == SCAPEGOAT else GARBAGE_FILE)
        return tr(
            "{card} goes after the {prize} that {name} holds.",
            card=name_of(card),
            prize=prize,
            name=victims[0],
        )
    change = _change(_STRIKING if victims else _PLAYING, view, view.turn, card, names=listed(victims))
    lost = sunk(view, card)
    return f"{change} {tr('It costs you {cards}.', cards=names(lost))}" if lost else change


def _infect(view: View, card: Card) -> str:
    if view.turns_left is not None:
        return tr("{card} draws a card that you may add to your FILES at once.", card=name_of(card))
    return tr(
        "{card} draws a card that you may add to your FILES at once, and starts the last round.",
        card=name_of(card),
    )


def _payload(view: View, move: Move) -> str:
    change = _change(_FILING, view, view.turn, view.payload[0])
    return change if move == FILE else f"{change} {tr('Under the deck, it leaves your FILES as they are.')}"


def _block(view: View, move: Move) -> str:
    files, left = view.files[view.asked], total(after_answering(view, move))
    if move == ACCEPT:
        return tr(
            "You keep {cards} for later, and still have {n} data.", cards=names(blockers(files)), n=left
        )
    return tr("It saves {cards}, leaving you {n} data.", cards=names(at_stake(threat(view), files)), n=left)


def _draw(view: View, move: Move) -> str:
    assert view.snoop
    snoop = name_of(view.snoop)
    if move == DRAW_SNOOP:
        if not plays_again(view, view.turn):
            return tr("You have no more plays, but this lets you decide who gets {card}.", card=snoop)
        return _change(_SNOOPING, view, view.turn, view.snoop)
    size = draw_size(view.files[view.turn])
    cards = view.deck[-size:] if move == DRAW_BOTTOM else view.deck[:size]
    if known := [card for card in cards if card != UNKNOWN]:
        return tr("You saw {cards} go under the deck, and this draw reaches that far.", cards=names(known))
    if len(cards) > 1:
        return tr("Garbage File gives you {n} cards to choose from.", n=len(cards))
    return tr("An unseen card may serve you better than {card} would.", card=snoop)


def _pass(view: View, card: Card) -> str:
    taker = neighbour(view)
    name, gift = who(taker), name_of(card)
    if not plays_again(view, taker):
        return tr("{name} has no turn left in which to play {card}.", name=name, card=gift)
    if card in MALWARE and not view.files[taker]:
        return tr("{name} cannot play {card} into empty FILES.", name=name, card=gift)
    if targets := exposed(view, card):
        beware = tr(
            "Beware: {name} could play {card} against {cards} in your FILES.",
            name=name,
            card=gift,
            cards=names(targets),
        )
        forced = any(card in cards_in(move) for move in prudent(view))
        return f"{tr('You have to pass an attack.')} {beware}" if forced else beware
    return _change(_PASSING, view, taker, card, name=name)


def _keep(view: View, card: Card) -> str:
    if not plays_again(view, view.turn):
        return tr(
            "You have no more plays, but while you hold {card} nobody else can draw it.", card=name_of(card)
        )
    return _change(_KEEPING, view, view.turn, card)
