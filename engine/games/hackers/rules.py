"""HACKERS, by B4UDW3RK5. A turn is play, draw, pass, keep.

Each step either stops to ask, or sees that nobody has a choice and goes on to the next.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from engine.games.hackers import events as told
from engine.games.hackers.cards import (
    BAUD,
    DISKETTE,
    DUMPSTER_DIVE,
    GARBAGE_FILE,
    GIBSON,
    HACKERS_300,
    HACKERS_1200,
    MALWARE,
    MEDIA_ICONS,
    NAME,
    SCAPEGOAT,
    SECURITY_OFFICER,
    SPECIAL_AGENT,
    Card,
    at_baud,
    deck_without,
    total,
)
from engine.games.hackers.choices import (
    FILES_LIMIT,
    SHOUT,
    at_stake,
    blockers,
    draw_size,
    legal,
    moves,
    neighbour,
    objection,
    threat,
)
from engine.games.hackers.deck import from_deck, hack_the_planet, put_under, refill_snoop
from engine.games.hackers.events import Log
from engine.games.hackers.state import (
    BLOCK,
    DRAW,
    DROP,
    EVERYONE,
    KEEP,
    OVER,
    PASS_LEFT,
    PASS_RIGHT,
    PAYLOAD,
    PLAY,
    REMOVE,
    State,
    Step,
    sample,
    view,
)
from engine.kit import Chance, Move, Option, Options, Outcome, later

__all__ = ["apply", "legal", "moves", "objection", "outcome", "sample", "setup", "view", "waiting"]


MOST_ROUNDS = 15
SITTING_OUT = Option("phones", later("Sitting out"), {hacker: NAME[hacker] for hacker in HACKERS_300})


def setup(seats: int, options: Options, chance: Chance) -> tuple[State, Log]:
    """The starter gets three cards, the player on their right one, and the others two."""
    sitting_out = options[SITTING_OUT.key]
    deck = chance.shuffled(deck_without(sitting_out))
    hands = [[deck.pop() for _ in range(size)] for size in (3, *[2] * (seats - 2), 1)]
    snoop = deck.pop(0)
    witnesses = dict.fromkeys(deck, 0) | {card: 1 << seat for seat in range(seats) for card in hands[seat]}
    witnesses[snoop] = EVERYONE
    files: list[list[Card]] = [[] for _ in hands]
    state = State(sitting_out, hands, files, deck, snoop, [], [], witnesses, [])
    return state, [told.Dealt(sitting_out, snoop)]


def waiting(state: State) -> Sequence[int]:
    return () if state.step is OVER else (state.asked,)


def apply(state: State, seat: int, move: Move, chance: Chance) -> Log:
    if move == SHOUT:
        state.silent.remove(seat)
        return [told.Shouted(seat)]
    log: Log = []
    verb, _, chosen = move.partition(" ")
    _ANSWERS[verb](state, chosen, log)
    if state.step is OVER:
        _compare_files(state, chance, log)
    return log


def outcome(state: State) -> Outcome | None:
    return Outcome.ranked([total(files) for files in state.files]) if state.step is OVER else None


# Play


def _offer_play(state: State, log: Log) -> None:
    hand = state.hands[state.turn]
    if not hand:
        _check_limit(state, log)
    elif len(hand) == 1 and state.files[state.turn]:
        _play(state, hand[0], log)
    else:
        # With empty FILES even a lone card is asked for, since only its holder knows if it is playable.
        state.step = PLAY


def _skip(state: State, _: str, log: Log) -> None:
    log.append(told.Skipped(state.turn))
    _check_limit(state, log)


def _play(state: State, card: Card, log: Log) -> None:
    state.hands[state.turn].remove(card)
    log.append(told.Played(state.turn, card))
    _add_to_files(state, state.turn, card, log)
    if effect := _WHEN_PLAYED.get(card):
        effect(state, card, log)
    else:
        _check_limit(state, log)


def _add_to_files(state: State, seat: int, card: Card, log: Log) -> None:
    state.files[seat].append(card)
    state.witnesses[card] = EVERYONE
    if BAUD[card] == 1200 and GIBSON in state.files[seat]:
        _lose(state, seat, [GIBSON], card, log)


def _lose(state: State, seat: int, cards: list[Card], because: Card | None, log: Log) -> None:
    if cards:
        state.files[seat] = [card for card in state.files[seat] if card not in cards]
        log.append(told.Lost(seat, tuple(cards), because))
        put_under(state, cards, log)


def _check_limit(state: State, log: Log) -> None:
    """The play has fully resolved. In the last turn of all, nothing after it could change a score."""
    if len(state.files[state.turn]) > FILES_LIMIT:
        state.step = DROP
    elif state.turns_left == 0:
        state.step = OVER
    else:
        _offer_draw(state, log)


def _drop(state: State, cards: str, log: Log) -> None:
    _lose(state, state.turn, cards.split(), None, log)
    _check_limit(state, log)


# What cards do when they are played


def _infect(state: State, _: Card, log: Log) -> None:
    """With no card to draw, the deck has run out and the call has been made already."""
    if state.deck:
        state.step = PAYLOAD
        state.payload = from_deck(state, 1, log)
    else:
        _check_limit(state, log)


def _file_payload(state: State, _: str, log: Log) -> None:
    card = state.payload.pop()
    log.append(told.Filed(state.turn, card))
    _add_to_files(state, state.turn, card, log)
    hack_the_planet(state, told.Cause.CARD, log)
    _check_limit(state, log)


def _bury_payload(state: State, _: str, log: Log) -> None:
    log.append(told.PutUnder(state.turn, 1))
    put_under(state, [state.payload.pop()], log)
    hack_the_planet(state, told.Cause.CARD, log)
    _check_limit(state, log)


def _play_again(state: State, _: Card, log: Log) -> None:
    state.hands[state.turn] += from_deck(state, 1, log)
    _offer_play(state, log)


def _dive(state: State, _: Card, log: Log) -> None:
    hand = state.hands[state.turn]
    hand += from_deck(state, 3, log)
    if len(hand) > 1:
        state.step = REMOVE
    elif hand:
        _remove(state, hand[0], log)
    else:
        _check_limit(state, log)


def _remove(state: State, card: Card, log: Log) -> None:
    _pick_secretly(state, card)
    state.removed.append(card)
    log.append(told.Removed(state.turn))
    _check_limit(state, log)


def _purge(state: State, card: Card, log: Log) -> None:
    baud = 300 if card == SECURITY_OFFICER else 1200
    _lose(state, state.turn, at_baud(baud, state.files[state.turn]), card, log)
    _check_limit(state, log)


def _copy_garbage(state: State, card: Card, log: Log) -> None:
    if state.snoop != GARBAGE_FILE:
        _attack(state, card, log)
        return
    log.append(told.Stole(state.turn, None))
    _add_to_files(state, state.turn, GARBAGE_FILE, log)
    refill_snoop(state, log)
    _check_limit(state, log)


def _attack(state: State, card: Card, log: Log) -> None:
    """Go round to the left, from whoever last chose, stopping at anyone who could block."""
    while (victim := (state.asked + 1) % len(state.files)) != state.turn:
        state.asked, files = victim, state.files[victim]
        if not at_stake(card, files):
            continue
        if card in HACKERS_1200 and SPECIAL_AGENT in files:
            log.append(told.Blocked(victim, SPECIAL_AGENT, card))
        elif blockers(files):
            state.step = BLOCK
            return
        else:
            _suffer(state, card, log)
    state.asked = state.turn
    _check_limit(state, log)


def _block(state: State, hacker: Card, log: Log) -> None:
    state.files[state.asked].remove(hacker)
    log.append(told.Blocked(state.asked, hacker, threat(state)))
    put_under(state, [hacker], log)
    _attack(state, threat(state), log)


def _accept(state: State, _: str, log: Log) -> None:
    card = threat(state)
    _suffer(state, card, log)
    _attack(state, card, log)


def _suffer(state: State, card: Card, log: Log) -> None:
    attacker, victim = state.turn, state.asked
    if card == DISKETTE:
        log.append(told.Stole(attacker, victim))
        _hand_over(state, GARBAGE_FILE, victim, attacker, log)
    elif card == SCAPEGOAT:
        log.append(told.Swapped(attacker, victim))
        _hand_over(state, SECURITY_OFFICER, victim, attacker, log)
        _hand_over(state, SCAPEGOAT, attacker, victim, log)
    else:
        _lose(state, victim, at_stake(card, state.files[victim]), card, log)


def _hand_over(state: State, card: Card, giver: int, taker: int, log: Log) -> None:
    state.files[giver].remove(card)
    _add_to_files(state, taker, card, log)


# Draw, pass, keep


def _offer_draw(state: State, log: Log) -> None:
    if state.deck:
        state.step = DRAW
    elif state.snoop:
        _draw(state, "snoop", log)
    else:
        _offer_pass(state, PASS_LEFT, log)


def _draw(state: State, source: str, log: Log) -> None:
    seat = state.turn
    if source == "snoop" and state.snoop:
        state.hands[seat].append(state.snoop)
        log.append(told.Snooped(seat, state.snoop))
        refill_snoop(state, log)
    else:
        state.hands[seat] += from_deck(state, draw_size(state.files[seat]), log, source == "bottom")
    _offer_pass(state, PASS_LEFT, log)


def _offer_pass(state: State, step: Step, log: Log) -> None:
    state.step, hand = step, state.hands[state.turn]
    if len(hand) == 1:
        _pass(state, hand[0], log)
    elif not hand:
        _end_turn(state, log)


def _pass(state: State, card: Card, log: Log) -> None:
    seat, taker = state.turn, neighbour(state)
    _pick_secretly(state, card)
    state.hands[taker].append(card)
    state.witnesses[card] |= 1 << taker
    log.append(told.Passed(seat, taker, card, audience=(seat, taker)))
    if state.step is PASS_LEFT:
        _offer_pass(state, PASS_RIGHT, log)
    elif len(state.hands[seat]) > 1:
        state.step = KEEP
    else:
        _end_turn(state, log)


def _keep(state: State, card: Card, log: Log) -> None:
    _pick_secretly(state, card)
    rest, state.hands[state.turn] = state.hands[state.turn], [card]
    log.append(told.PutUnder(state.turn, len(rest)))
    put_under(state, rest, log)
    _end_turn(state, log)


def _pick_secretly(state: State, card: Card) -> None:
    """Take a card from the hand. If it could have been another, onlookers lose track of them all."""
    hand = state.hands[state.turn]
    if len(hand) > 1:
        for held in hand:
            state.witnesses[held] = 1 << state.turn
    hand.remove(card)


def _end_turn(state: State, log: Log) -> None:
    following = (state.turn + 1) % len(state.hands)
    if following == 0:
        if state.round == MOST_ROUNDS:
            hack_the_planet(state, told.Cause.ROUNDS, log)
        state.round += 1
    if state.turns_left:
        state.turns_left -= 1
    state.turn = state.asked = following
    _offer_play(state, log)


# The end


def _compare_files(state: State, chance: Chance, log: Log) -> None:
    """The most data wins, and a tie means playing again."""
    if state.silent:
        log.append(told.Shamed(tuple(state.silent)))
    totals = [total(files) for files in state.files]
    most = max(totals)
    if totals.count(most) > 1:
        fresh, dealt = setup(len(totals), {SITTING_OUT.key: state.sitting_out}, chance)
        fresh.deal = state.deal + 1
        for field in State.__struct_fields__:
            setattr(state, field, getattr(fresh, field))
        log += told.Tied(tuple([seat for seat, data in enumerate(totals) if data == most]), most), *dealt


_Action: TypeAlias = Callable[[State, str, Log], None]

_WHEN_PLAYED: dict[Card, _Action] = {
    **dict.fromkeys(MALWARE, _infect),
    MEDIA_ICONS: _play_again,
    DUMPSTER_DIVE: _dive,
    DISKETTE: _copy_garbage,
    **dict.fromkeys((*HACKERS_1200, SCAPEGOAT), _attack),
    **dict.fromkeys((SECURITY_OFFICER, GIBSON), _purge),
}

_ANSWERS: dict[str, _Action] = {
    "play": _play,
    "skip": _skip,
    "file": _file_payload,
    "under": _bury_payload,
    "remove": _remove,
    "block": _block,
    "accept": _accept,
    "drop": _drop,
    "draw": _draw,
    "pass": _pass,
    "keep": _keep,
}
