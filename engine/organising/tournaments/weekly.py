"""Next week's edition of a tournament that repeats."""

from engine.organising.tournaments import entries, opening, times
from engine.organising.tournaments.timing import Now
from engine.organising.tournaments.tournament import Tournament

MOST_UNPLAYED = 4
"""After this many weeks in a row without a game, it stops."""


def repeats(tournament: Tournament) -> bool:
    return bool(tournament.weekly) and _unplayed(tournament) < MOST_UNPLAYED


def stop(tournament: Tournament) -> None:
    entries.require_open(tournament)
    tournament.weekly = ""


def sequel(last: Tournament, now: Now) -> Tournament | None:
    """Its sign-up opens when the last one closes, for the first weekly time that is still to come.

    So editions never overlap, and downtime leaves no backlog.
    """
    if not repeats(last):
        return None
    following = Tournament(
        name=last.name,
        venue=last.venue,
        organiser=last.organiser,
        official=last.official,
        advertised=last.advertised,
        origin=last.origin,
        games=last.games,
        format=last.format,
        length=last.length,
        clock=last.clock,
        starts=times.next_weekly(last.weekly, last.zone, max(now.wall, last.starts or 0)),
        zone=last.zone,
        weekly=last.weekly,
        edition=last.edition + bool(last.rounds),
        unplayed=_unplayed(last),
    )
    opening.post(following, now)
    return following


def _unplayed(tournament: Tournament) -> int:
    return 0 if tournament.rounds or tournament.open else tournament.unplayed + 1
