"""Whom a game counts for. One that does not is in their history, and on none of their boards.

It is settled seat by seat, so that one person who never turns up does not spoil it for eleven others.
"""

from collections.abc import Mapping, Sequence

from engine.hosting.table import Phase, Table, Unrated

OPENING_MOVES = 2
"""A game has really begun for someone once they have made this many themselves."""
GAMES_A_DAY = 5
"""With any one opponent, in all games and servers together."""


def begin(table: Table) -> None:
    assert table.deal is not None
    table.deal.opening = [OPENING_MOVES] * table.deal.seats
    for seat, player in enumerate(table.players):
        if player.left:
            note_leaving(table, seat)


def note_move(table: Table, seat: int, *, in_person: bool) -> None:
    """Coming back does not undo a stand-in's opening, or one could wait to see how it got on."""
    deal = table.deal
    if deal and _in_opening(table, seat) and seat in deal.waiting:
        if in_person:
            deal.opening[seat] -= 1
        elif table.players[seat].away:
            note_leaving(table, seat)
            deal.opening[seat] = 0


def note_leaving(table: Table, seat: int) -> None:
    if table.deal and _in_opening(table, seat) and len(_people(table)) > 1:
        table.deal.unrated.setdefault(seat, Unrated.EARLY)


def note_undoing(table: Table, seat: int) -> None:
    if table.deal and _in_opening(table, seat) and table.deal.unrated.get(seat) is Unrated.EARLY:
        del table.deal.unrated[seat]


def unrated(table: Table) -> dict[int, Unrated]:
    """By seat, why the game that has been dealt does not count for a person, as things stand."""
    assert table.deal is not None
    people = _people(table)
    return settled(people, table.deal.unrated) if table.rated else dict.fromkeys(people, Unrated.CASUAL)


def settled(people: Sequence[int], reasons: Mapping[int, Unrated]) -> dict[int, Unrated]:
    """Nobody gets a win for being the only person left that a game counts for.

    >>> settled([0, 2], {2: Unrated.EARLY})[0]
    <Unrated.UNOPPOSED: 'unopposed'>
    """
    others = [seat for seat in people if seat not in reasons]
    return {**reasons, others[0]: Unrated.UNOPPOSED} if reasons and len(others) == 1 else dict(reasons)


def _people(table: Table) -> list[int]:
    seated = table.players[: table.deal.seats] if table.deal else []
    return [seat for seat, player in enumerate(seated) if player.user is not None]


def _in_opening(table: Table, seat: int) -> bool:
    opening = table.deal.opening if table.deal and table.phase is Phase.PLAYING else []
    return seat < len(opening) and opening[seat] > 0
