"""What a finished game says about the people who played it."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from engine.hosting.store import Finisher, counted

START = 1000
PROVISIONAL_GAMES = 5
_POINTS_A_MU = 20
_MODEL = PlackettLuce()


class Skill(NamedTuple):
    """What is believed of one person at one game, after this many games against people."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def rating(self) -> int:
        """From the mean alone: a cautious estimate would rise for losing, as the doubt shrank.

        >>> Skill().rating
        1000
        """
        return START + round((self.mu - _MODEL.mu) * _POINTS_A_MU)


class Placing(NamedTuple):
    """How a person's game counts."""

    seat: int
    user: int
    name: str
    place: int
    """Among the people only."""
    won: bool
    score: int | None
    """None if a computer finished the game for them."""


def placings(finishers: Sequence[Finisher]) -> list[Placing]:
    """Of the people that it counts for."""
    outcome = counted(finishers)
    people = [
        outcome.places[seat] for seat, f in enumerate(finishers) if f.user is not None and not f.unrated
    ]
    return [
        Placing(
            seat,
            f.user,
            f.name,
            place=1 + sum(other < outcome.places[seat] for other in people),
            won=seat in outcome.winners,
            score=None if f.abandoned else f.score,
        )
        for seat, f in enumerate(finishers)
        if f.user is not None and not f.unrated
    ]


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """The skills of two or more people after a game. Equal places are a tie."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(places))
    return [Skill(new.mu, new.sigma, old.games + 1) for old, (new,) in zip(skills, rated, strict=True)]


def is_provisional(games: int) -> bool:
    return games < PROVISIONAL_GAMES
