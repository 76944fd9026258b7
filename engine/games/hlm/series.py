"""Extended play: with more than four players, the winner stays and the rest rotate."""

from collections.abc import Sequence

from engine.kit import Option, Options, Outcome, later

SEATS = 4
GAMES = Option(
    "games",
    later("Games"),
    {
        "fewest": later("as few as possible"),
        "3": later("at least 3"),
        "5": later("at least 5"),
        "8": later("at least 8"),
    },
)


def length(players: int, options: Options) -> int:
    queue = max(0, players - SEATS)
    enough = 1 + -(-queue // (SEATS - 1))
    return enough if options["games"] == "fewest" else max(enough, int(options["games"]))


def reseat(order: Sequence[int], outcome: Outcome, played: Sequence[int]) -> list[int]:
    """The winner keeps their seat. The others join the back of the queue, lowest score last."""
    seats = len(outcome.scores)
    if len(order) == seats:
        return list(order)
    stays = min(outcome.winners, key=lambda seat: (played[order[seat]], seat))
    leave = sorted((seat for seat in range(seats) if seat != stays), key=lambda seat: -outcome.scores[seat])
    queue = [*order[seats:], *(order[seat] for seat in leave)]
    queue.insert(stays, order[stays])
    return queue
