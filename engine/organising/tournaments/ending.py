"""The two ways in which a tournament ends."""

from engine.language.catalogs import later
from engine.organising.tournaments import entries, scoring
from engine.organising.tournaments.timing import (
    KEPT_FOR,
    Now,
)
from engine.organising.tournaments.tournament import Stage, Tournament


def finish(tournament: Tournament, now: Now) -> None:
    if scoring.podium(tournament):
        _close(tournament, Stage.FINISHED, now)
    else:
        call_off(tournament, later("Nobody finished a game."), now)


def call_off(tournament: Tournament, why: str, now: Now) -> None:
    entries.require_open(tournament)
    tournament.ending = why
    _close(tournament, Stage.CALLED_OFF, now)


def _close(tournament: Tournament, stage: Stage, now: Now) -> None:
    tournament.stage, tournament.until = stage, round(now.wall + KEPT_FOR)
    tournament.due = tournament.paused = None
