"""Joining, checking in, withdrawing and being removed."""

import secrets

from engine.hosting import anonymity, lobby
from engine.hosting.names import resembles
from engine.hosting.table import Person
from engine.language.catalogs import later
from engine.organising.tournaments.tournament import FEWEST, MOST, Entrant, Format, Stage, Status, Tournament
from engine.refusals import Refusal, Stale
from engine.screen import MAX_NAME
from engine.words import tr
from engine.writing import clipped

MAX_COMPUTERS = 11
MADE_UP_TO = 8
"""The field that computers make up for someone who is short of entrants."""
REMOVED = later("You were removed from this tournament, so you can't enter it again.")


def join(tournament: Tournament, person: Person) -> None:
    """Once check-in has opened, joining is checking in.

    A latecomer is paired from the next round, and has no points for those that they missed.
    """
    require_open(tournament)
    entrant = tournament.entrant(person.id)
    if entrant and entrant.status is Status.REMOVED:
        raise Refusal(tr(REMOVED))
    status = Status.EXPECTED if tournament.stage is Stage.SIGN_UP else Status.READY
    if entrant and entrant.status in (status, Status.READY):
        return
    if why := closed_to(tournament, person.id):
        raise Refusal(why)
    if not (entrant and entrant.entered) and len(tournament.entered) >= MOST:
        raise Refusal(
            tr("This tournament is full, with {n} entrants. Try again if someone withdraws.", n=MOST)
        )
    (entrant or _enter(tournament, lobby.shown_name(person.name), person.id)).status = status


def closed_to(tournament: Tournament, user: int) -> str:
    """Why there is no round left for someone to be paired in, or "" if there is one."""
    if tournament.format is Format.KNOCKOUT and tournament.rounds:
        return tr("This knockout has begun, so nobody can enter it or come back into it.")
    number = tournament.number(user)
    has_played = number is not None and any(tournament.seats(number))
    final_to_come = tournament.format is Format.FINAL_TABLE and len(tournament.rounds) == tournament.length
    if tournament.takes_latecomers or (has_played and final_to_come):
        return ""
    return tr("The last round has been paired, so there is no game left to enter.")


def withdraw(tournament: Tournament, user: int) -> None:
    """They forfeit any game that they are in, and keep their points and their place."""
    entrant = require_entrant(tournament, user)
    entrant.status = Status.WITHDRAWN
    if not tournament.rounds:
        tournament.entrants.remove(entrant)


def remove(tournament: Tournament, user: int) -> None:
    """They forfeit any game that they are in, and lose their place. Others keep the points won from them."""
    removable(tournament, user).status = Status.REMOVED


def removable(tournament: Tournament, user: int) -> Entrant:
    require_open(tournament)
    entrant = tournament.entrant(user)
    if not entrant or entrant.status is Status.REMOVED:
        raise Stale(tr("They aren't in this tournament."))
    return entrant


def computers(tournament: Tournament) -> int:
    return sum(entrant.user is None for entrant in tournament.entrants)


def set_computers(tournament: Tournament, number: int) -> None:
    require_unpaired(tournament)
    tournament.entrants = [entrant for entrant in tournament.entrants if entrant.user is not None]
    for name in lobby.COMPUTERS[: min(number, MAX_COMPUTERS, MOST - len(tournament.entered))]:
        _enter(tournament, name, None).status = Status.READY


def make_up_numbers(tournament: Tournament) -> None:
    people = len(tournament.entered) - computers(tournament)
    if not people:
        raise Refusal(tr("Nobody has entered yet. Press **Join** first, and computers will play you."))
    set_computers(tournament, max(MADE_UP_TO - people, FEWEST))


def forget(tournament: Tournament, user: int) -> None:
    """Take a person's id and name off it. Their games stay, since others' points and tie-breaks need them."""
    alias = anonymity.new_alias()
    if tournament.organiser == user:
        tournament.organiser = alias
    if entrant := tournament.entrant(user):
        entrant.user, entrant.name = alias, anonymity.ANONYMOUS
        entrant.status = Status.WITHDRAWN if entrant.entered and tournament.open else entrant.status


def require_open(tournament: Tournament) -> None:
    if not tournament.open:
        raise Stale(tr("This tournament is over. `/tournament create` plans another."))


def require_entrant(tournament: Tournament, user: int) -> Entrant:
    require_open(tournament)
    entrant = tournament.entrant(user)
    if not (entrant and entrant.entered) or entrant.status is Status.OUT:
        raise Stale(tr("You aren't in this tournament, so there is nothing to withdraw from."))
    return entrant


def require_unpaired(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.rounds:
        raise Stale(tr("This tournament has already started."))


def _enter(tournament: Tournament, wanted: str, user: int | None) -> Entrant:
    """No two entrants have names that look alike."""
    name, twin, taken = wanted, 1, [anonymity.ANONYMOUS, *(each.name for each in tournament.entrants)]
    while name in taken or resembles(name, taken):
        twin += 1
        name = f"{clipped(wanted, MAX_NAME - 4)} {twin}"
    tournament.entrants.append(Entrant(name=name, user=user, lot=secrets.randbits(31)))
    return tournament.entrants[-1]
