"""What the podium takes home. A trophy outlives its tournament."""

from typing import NamedTuple

from engine.hosting.anonymity import is_anonymous
from engine.organising.tournaments import scoring
from engine.organising.tournaments.timing import KEPT_FOR
from engine.organising.tournaments.tournament import FEWEST, Stage, Tournament, title_of


class Trophy(NamedTuple):
    place: int
    """From 1 to 3."""
    name: str
    """Its tournament's, or "" if that was given none."""
    edition: int
    game: str
    """A game's key, or "" if there were several."""
    entrants: int
    people: int
    """How many of the entrants were not computers."""
    won_at: int

    @property
    def title(self) -> str:
        return title_of(self.name, self.game, self.edition)


def awarded(tournament: Tournament) -> dict[int, Trophy]:
    """By person."""
    if tournament.stage is not Stage.FINISHED:
        return {}
    field = [tournament.entrants[line.entrant] for line in scoring.standings(tournament)]
    people = sum(entrant.user is not None for entrant in field)
    event = tournament.name, tournament.edition, tournament.only_game
    users = (tournament.entrants[line.entrant].user for line in scoring.podium(tournament))
    return {
        user: Trophy(place, *event, len(field), people, tournament.until - KEPT_FOR)
        for place, user in enumerate(users, 1)
        if user and not is_anonymous(user)
    }


def champion(tournament: Tournament) -> int | None:
    """Who has earned the server's role: the winner of an official tournament of three people or more.

    Otherwise anyone could have it for an evening against computers.
    """
    won = (user for user, it in awarded(tournament).items() if it.place == 1 and it.people >= FEWEST)
    return next(won, None) if tournament.official else None
