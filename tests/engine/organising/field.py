"""Tournaments with no tables: each game's places are drawn, or given. Benchmarks use them too."""

from collections import Counter
from itertools import combinations
from random import Random

from engine.chance import QuickChance
from engine.hosting.table import Venue
from engine.organising.tournaments import pairing, rounds
from engine.organising.tournaments.timing import Now
from engine.organising.tournaments.tournament import Entrant, Stage, Status, Tournament

NOW = Now(1000, 1_750_075_200, pace=0)


def ready(people, game="hlm", names="P{}", **settings):
    """Checked in, and due to start. Entrant n is user n + 1, and the lots favour the lowest."""
    entrants = [Entrant(name=names.format(n), user=n + 1, status=Status.READY, lot=-n) for n in range(people)]
    settings = {"stage": Stage.CHECK_IN, "due": NOW.up, "until": int(NOW.wall), **settings}
    return Tournament(id=1, venue=Venue(1, 2), organiser=1, games=[game], entrants=entrants, **settings)


def pair(tournament, seed=0):
    field, final = rounds.field(tournament)
    rounds.begin(tournament, pairing.pair(tournament, field, QuickChance(seed), final=final), NOW)
    for number, match in enumerate(tournament.rounds[-1].matches, 1):
        for seat in match.seats:
            seat.table = number
    return tournament.rounds[-1]


def finish(tournament, mark, matches=None):
    """`mark` says how each entrant did."""
    for match in matches or tournament.rounds[-1].matches:
        for seat in match.seats:
            seat.mark = mark(seat.entrant)
    rounds.keep_time(tournament, NOW)


def by_form(seed):
    """Each has a strength, and as much luck again on the day."""
    luck = Random(seed)
    strength = [luck.gauss(0, 1) for _ in range(256)]
    return lambda entrant: round(1000 * (strength[entrant] + luck.gauss(0, 1)))


def played_out(tournament, seed=0, mark=None):
    mark = mark or by_form(seed)
    while tournament.open:
        pair(tournament, seed)
        finish(tournament, mark)
    return tournament


def meetings(tournament):
    matches = (match for each in tournament.rounds for match in each.matches)
    return Counter(two for match in matches for two in combinations(sorted(match.entrants), 2))
