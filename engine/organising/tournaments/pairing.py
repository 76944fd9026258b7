"""Who plays whom, and in which seat. It takes a moment at 256, so it is run off the event loop."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.chance import Chance
from engine.contract import AnyGame
from engine.organising.tournaments.scoring import WIN, Standing
from engine.organising.tournaments.tournament import MAX_ROUNDS, Format, Match, Round, Seat, Tournament

BEST_SIZE = 4
"""At a larger table, most of a game is spent waiting."""
REPEAT = 4 * (WIN * MAX_ROUNDS) ** 2
"""What meeting someone again costs, which is more than the widest gaps in points at a table."""
PATIENCE = 24
"""Reseating stops after this many tries in a row that gain nothing."""
MOST_TRIES = 120

Costs: TypeAlias = NDArray[np.int64]


def largest(game: AnyGame) -> int:
    """A solitaire is played in heats: each has a deal of their own, and the scores are compared."""
    return BEST_SIZE if game.solitaire else max(min(BEST_SIZE, game.seats[-1]), game.seats[0])


def sizes(players: int, game: AnyGame) -> list[int]:
    """As few tables as will do, as alike as can be. Only those whom no such tables can seat get a bye.

    >>> from engine.catalogue import GAMES
    >>> sizes(14, GAMES["hlm"]), sizes(5, GAMES["hlm"]), sizes(5, GAMES["battle-wagon"])
    ([4, 4, 3, 3], [4], [2, 2])
    """
    most, fewest = largest(game), max(game.seats[0], 2)
    tables = max(min(-(-players // most), players // fewest), 1)
    seated = min(players, tables * most)
    return [seated // tables + (table < seated % tables) for table in range(tables)]


def pair(tournament: Tournament, field: Sequence[Standing], chance: Chance, *, final: bool = False) -> Round:
    """The next round, for two or more entrants in the order of the standings."""
    game = tournament.game(len(tournament.rounds) + 1)
    knockout, wanted = tournament.format is Format.KNOCKOUT, sizes(len(field), game)
    byes = _byes(field, len(field) - sum(wanted), knockout)
    playing = [line for line in field if line.entrant not in byes]
    costs = _costs(playing, knockout)
    groups = _duels(costs) if set(wanted) == {2} else _tables(costs, wanted, chance)
    had = _seats_had(tournament)
    groups.sort(key=lambda group: (-len(group), min(group)))
    orders = (_seated([playing[n].entrant for n in group], had, chance) for group in groups)
    matches = [Match([Seat(entrant) for entrant in order]) for order in orders]
    return Round(game_key=game.key, matches=matches, byes=byes, final=final)


def _byes(field: Sequence[Standing], number: int, knockout: bool) -> list[int]:
    """Nobody has a second until everyone has had one.

    In Swiss rounds it goes to the lowest, whom it helps least to win. In a knockout the highest earned it.
    """
    order = sorted(field if knockout else reversed(field), key=lambda line: line.byes)
    return [line.entrant for line in order[:number]]


def _costs(playing: Sequence[Standing], knockout: bool) -> Costs:
    """For each two who might share a table: first the times that they have met, then their gap in points.

    Both are squared, so that two small ones are better than one large one.
    A knockout wants the gap wide, to keep its leaders apart until the end.
    """
    index = {line.entrant: n for n, line in enumerate(playing)}
    met = np.zeros((len(playing), len(playing)), np.int64)
    for n, line in enumerate(playing):
        for other in filter(index.__contains__, line.opponents):
            met[n, index[other]] += 1
    points = np.array([line.points for line in playing], np.int64)
    gaps = np.subtract.outer(points, points) ** 2
    costs: Costs = REPEAT * met**2 + (gaps.max() - gaps if knockout else gaps)
    np.fill_diagonal(costs, 0)
    return costs


def _duels(costs: Costs) -> list[list[int]]:
    """The best that there is."""
    edges = [(one, other, int(costs[one, other])) for one, other in combinations(range(len(costs)), 2)]
    return [list(duel) for duel in _cheapest_matching(len(costs), edges)]


def _tables(costs: Costs, wanted: Sequence[int], chance: Chance) -> list[list[int]]:
    """Finding the best tables of three or four is NP-hard, so they are cut from the standings and improved.

    One player stands up from every table, and they are matched to the free seats as well as can be.
    Sitting down again is one such matching, so no try makes things worse.
    """
    tables = [list(range(start, end)) for start, end in pairwise([0, *accumulate(wanted)])]
    count, idle = len(tables), 0
    for _ in range(MOST_TRIES):
        lifted = [table.pop(chance.below(len(table))) for table in tables]
        price = np.stack([costs[table][:, lifted].sum(axis=0) for table in tables]).tolist()
        edges = [(table, count + n, price[table][n]) for table in range(count) for n in range(count)]
        gain = 0
        for table, node in _cheapest_matching(2 * count, edges):
            tables[table].append(lifted[node - count])
            gain += price[table][table] - price[table][node - count]
        idle = 0 if gain else idle + 1
        if idle == PATIENCE:
            break
    return tables


def _cheapest_matching(nodes: int, edges: Sequence[tuple[int, int, int]]) -> list[tuple[int, int]]:
    import rustworkx  # Here, so that a bot which pairs nobody never loads it.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from(edges)
    dearest = max(cost for _, _, cost in edges) + 1
    matching = rustworkx.max_weight_matching(graph, True, weight_fn=lambda cost: dearest - cost)
    return sorted((min(ends), max(ends)) for ends in matching)


def _seats_had(tournament: Tournament) -> dict[int, list[float]]:
    had = defaultdict(list)
    for match in (match for each in tournament.rounds for match in each.matches):
        for position, entrant in enumerate(match.entrants):
            had[entrant].append(_lateness(position, len(match.seats)))
    return had


def _lateness(position: int, size: int) -> float:
    """From -1 for the first seat to 1 for the last."""
    return (2 * position - size + 1) / (size - 1)


def _seated(entrants: Sequence[int], had: dict[int, list[float]], chance: Chance) -> Iterable[int]:
    """Whoever has sat early sits late, and in a seat that they have had less often. Lots settle the rest."""

    def unevenness(order: Sequence[int]) -> float:
        seats = ((had[entrant], _lateness(position, len(order))) for position, entrant in enumerate(order))
        return sum((sum(before) + now) ** 2 + before.count(now) for before, now in seats)

    return min(permutations(chance.shuffled(entrants)), key=unevenness)
