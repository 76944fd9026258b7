"""Rules of thumb: what each answer is worth, in data, from the open table and the chooser's own hand.

They read a state as readily as a view, so the search can play whole games by them.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations

from engine.games.hackers.cards import (
    BAUD,
    DISKETTE,
    DUMPSTER_DIVE,
    GARBAGE_FILE,
    GIBSON,
    HACKERS_1200,
    HANGOUTS,
    MALWARE,
    MEDIA_ICONS,
    SCAPEGOAT,
    SECURITY_OFFICER,
    SPECIAL_AGENT,
    Card,
    at_baud,
    total,
)
from engine.games.hackers.choices import (
    DRAW_SNOOP,
    FILE,
    FILES_LIMIT,
    SKIP,
    after_answering,
    at_stake,
    blockers,
    draw_size,
    options,
    plays_again,
)
from engine.games.hackers.state import (
    BLOCK,
    DRAW,
    DROP,
    KEEP,
    PASS_LEFT,
    PASS_RIGHT,
    PAYLOAD,
    PLAY,
    REMOVE,
    Position,
    Step,
)
from engine.kit import Move

Files = tuple[Card, ...]

HARM = 0.5
"""What a rival's loss is worth beside one's own gain."""
EXPOSURE = 0.3
"""The part of a 2400-baud card that Burn and Dade can be expected to take."""
GIFT = 0.35
"""What a neighbour's gain costs, given that they will have two other cards to choose from."""
BACKFIRE = 0.75
"""The risk that an attack which is passed on comes back."""
BLIND_DRAW = 4.0
"""What an unknown card from the deck is worth while FILES have room."""
TYPICAL_GAIN = 3.0
"""What one more card in FILES is worth."""
_REACHING = frozenset((*MALWARE, MEDIA_ICONS, DUMPSTER_DIVE, *HACKERS_1200, DISKETTE, SCAPEGOAT))
"""The cards whose effect reaches beyond their player's own FILES."""


def added(files: Sequence[Card], card: Card, *, played: bool = True) -> Files:
    """FILES with a card added, less whatever that sends under, but before the limit."""
    if BAUD[card] == 1200:
        return (*[held for held in files if held != GIBSON], card)
    purged = {SECURITY_OFFICER: 300, GIBSON: 1200}.get(card) if played else None
    return (*[held for held in files if BAUD[held] != purged], card)


def best_three(files: Sequence[Card]) -> Files:
    return max(combinations(files, min(len(files), FILES_LIMIT)), key=total)


@lru_cache(maxsize=16384)
def strength(files: Files, final: bool) -> float:
    """The data that FILES will hold, and unless they are `final`, their prospects."""
    if len(files) > FILES_LIMIT:
        return max([strength(kept, final) for kept in combinations(files, FILES_LIMIT)])
    value = float(total(files))
    if final:
        return value
    if SPECIAL_AGENT not in files:
        exposed = total(at_baud(2400, files))
        value -= EXPOSURE * (min(exposed, 3) if blockers(files) else exposed)
    if not at_baud(300, files):
        value += sum([card in HANGOUTS for card in files])
    return value + (GARBAGE_FILE in files)


@lru_cache(maxsize=32768)
def _own_gain(files: Files, card: Card, final: bool) -> float:
    return strength(added(files, card), final) - strength(files, final)


@lru_cache(maxsize=16384)
def harm(card: Card, files: Files) -> int:
    """The data that an attack costs these FILES, if their owner answers it as cheaply as they can."""
    lost = at_stake(card, files)
    if not lost or (card in HACKERS_1200 and SPECIAL_AGENT in files):
        return 0
    left = [held for held in files if held not in lost] + [SCAPEGOAT] * (card == SCAPEGOAT)
    answers = [left, *[[held for held in files if held != hacker] for hacker in blockers(files)]]
    return total(files) - max(map(total, answers))


def gains(position: Position, seat: int, cards: Sequence[Card]) -> list[float]:
    """What playing each card would do for a seat, as things stand."""
    files, final = tuple(position.files[seat]), position.turns_left is not None
    return [
        _own_gain(files, card, final) + (_effect(position, seat, card) if card in _REACHING else 0.0)
        for card in cards
    ]


def _effect(position: Position, seat: int, card: Card) -> float:
    if card in MALWARE:
        return _payload(position, seat) if position.files[seat] else 0.0
    if card == MEDIA_ICONS:
        return TYPICAL_GAIN
    if card == DUMPSTER_DIVE:
        return position.turns_left is None
    return _spoils(position, seat, card)


def _spoils(position: Position, seat: int, card: Card) -> float:
    value = TYPICAL_GAIN if card == DISKETTE and position.snoop == GARBAGE_FILE else 0.0
    for rival, files in enumerate(position.files):
        if rival != seat and (cost := harm(card, tuple(files))):
            value += HARM * cost
            if card not in HACKERS_1200 and not blockers(files):
                value += TYPICAL_GAIN
    return value


def _payload(position: Position, seat: int) -> float:
    """A blind card, and the start of the last round, which suits whoever is ahead."""
    value = (TYPICAL_GAIN if len(position.files[seat]) < FILES_LIMIT else 1.0) if position.deck else 0.0
    if position.turns_left is None:
        totals = [strength(tuple(files), True) for files in position.files]
        value += 0.3 * (totals.pop(seat) - max(totals))
    return value


def _wanted(position: Position) -> list[float]:
    """For each card in hand, what holding on to it is worth."""
    seat = position.turn
    if not plays_again(position, seat):
        return [0.0] * len(position.hands[seat])
    return gains(position, seat, position.hands[seat])


def _gifts(position: Position, direction: int) -> list[float]:
    """For each card in hand, what it would cost to pass it that way."""
    taker, hand = (position.turn + direction) % len(position.files), position.hands[position.turn]
    if not plays_again(position, taker):
        return [0.0] * len(hand)
    mine = tuple(position.files[position.turn])
    return [
        GIFT * max(gain, 0.0) + BACKFIRE * harm(card, mine)
        for card, gain in zip(hand, gains(position, taker, hand), strict=True)
    ]


def _play(position: Position, moves: list[Move]) -> list[float]:
    if moves == [SKIP]:
        return [0.0]
    cards = [move.removeprefix("play ") for move in moves]
    values = gains(position, position.turn, cards)
    if MEDIA_ICONS in cards:
        # It costs no turn: the best of the other cards can still follow it.
        values[cards.index(MEDIA_ICONS)] = max(values) + 0.1
    return values


def _file(position: Position, moves: list[Move]) -> list[float]:
    files = tuple(position.files[position.turn])
    filed = added(files, position.payload[0], played=False)
    return [strength(filed if move == FILE else files, True) for move in moves]


def _remove(position: Position, moves: list[Move]) -> list[float]:
    """Keep the best card, and get rid of whichever other would most help a neighbour."""
    wanted = _wanted(position)
    return [
        max(wanted[:place] + wanted[place + 1 :]) + (left + right) / 2
        for place, (left, right) in enumerate(zip(_gifts(position, 1), _gifts(position, -1), strict=True))
    ]


def _give_up(position: Position, moves: list[Move]) -> list[float]:
    final = not plays_again(position, position.asked)
    return [strength(after_answering(position, move), final) for move in moves]


def _draw(position: Position, moves: list[Move]) -> list[float]:
    seat = position.turn
    assert position.snoop
    if not plays_again(position, seat):
        # Whatever is taken from SNOOP and kept, nobody else can have.
        return [float(move == DRAW_SNOOP) for move in moves]
    held = max(_wanted(position), default=0.0)
    room = FILES_LIMIT - len(position.files[seat])
    blind = (BLIND_DRAW if room else BLIND_DRAW / 2) + draw_size(position.files[seat]) - 1
    [snooped] = gains(position, seat, [position.snoop])
    return [max(snooped, held) if move == DRAW_SNOOP else max(blind, held + 0.3) for move in moves]


def _pass_left(position: Position, moves: list[Move]) -> list[float]:
    wanted, lefts, rights = _wanted(position), _gifts(position, 1), _gifts(position, -1)
    places = range(len(moves))
    if len(moves) == 2:
        return [-lefts[0] - rights[1], -lefts[1] - rights[0]]
    return [
        max([wanted[k] - rights[r] for r in places if r != left for k in places if k != left and k != r])
        - lefts[left]
        for left in places
    ]


def _pass_right(position: Position, moves: list[Move]) -> list[float]:
    wanted = _wanted(position)
    return [max(wanted[:at] + wanted[at + 1 :]) - gift for at, gift in enumerate(_gifts(position, -1))]


def _keep(position: Position, moves: list[Move]) -> list[float]:
    return _wanted(position)


_JUDGES: dict[Step, Callable[[Position, list[Move]], list[float]]] = {
    PLAY: _play,
    PAYLOAD: _file,
    REMOVE: _remove,
    BLOCK: _give_up,
    DROP: _give_up,
    DRAW: _draw,
    PASS_LEFT: _pass_left,
    PASS_RIGHT: _pass_right,
    KEEP: _keep,
}


def appraise(position: Position) -> dict[Move, float]:
    """Each answer to the open question, and its worth beside the others."""
    moves = options(position)
    return dict(zip(moves, _JUDGES[position.step](position, moves), strict=True))


def hasty(position: Position) -> Move:
    """A good answer in half the time: it passes what it least wants, whoever that helps."""
    moves = options(position)
    if position.step is PASS_LEFT or position.step is PASS_RIGHT:
        values = gains(position, position.turn, position.hands[position.turn])
        return moves[values.index(min(values))]
    values = _JUDGES[position.step](position, moves)
    return moves[values.index(max(values))]
