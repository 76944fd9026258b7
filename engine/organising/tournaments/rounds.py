"""How a tournament moves from sign-up to podium. Nothing here stores, waits or touches a table."""

from engine.contract import AnyGame
from engine.hosting.alarm import SLACK
from engine.organising.tournaments import entries, pairing, scoring
from engine.organising.tournaments.scoring import Standing
from engine.organising.tournaments.times import local
from engine.organising.tournaments.timing import (
    BREAK_PACES,
    DRAFT_LIFE,
    KEPT_FOR,
    LONGEST_PAUSE,
    SIGN_UP_LIFE,
    Now,
    timing,
)
from engine.organising.tournaments.tournament import FEWEST, Format, Round, Stage, Status, Tournament
from engine.refusals import Refusal, Stale

STRAGGLERS = 4
"""The last table, or the last one in this many, gets its last call."""
TOO_FEW = f"Fewer than {FEWEST} entrants checked in."


class TooFew(Refusal):
    """Computers could make up the numbers."""


# What its organiser can do


def draft(tournament: Tournament, starts: int | None, now: Now) -> None:
    _require_draft(tournament)
    tournament.starts, tournament.until = starts, round(now.wall + DRAFT_LIFE)
    if tournament.weekly and starts:
        tournament.weekly = local(starts, tournament.zone)


def post(tournament: Tournament, now: Now) -> None:
    _require_draft(tournament)
    tournament.stage = Stage.SIGN_UP
    tournament.until = tournament.starts or round(now.wall + SIGN_UP_LIFE)
    _keep_sign_up(tournament, now)


def planned(tournament: Tournament) -> int:
    """How many rounds can have a game chosen for them. A knockout's length depends on who enters."""
    return tournament.length + (tournament.format is Format.FINAL_TABLE)


def set_game(tournament: Tournament, number: int, game: AnyGame) -> None:
    entries.require_unpaired(tournament)
    rounds = range(1, planned(tournament) + 1)
    tournament.games = [game.key if each == number else tournament.game(each).key for each in rounds]


def start_now(tournament: Tournament, user: int, now: Now) -> None:
    """It opens a short check-in, which ends as soon as everyone is in. Pressed again, it waits for nobody."""
    entries.require_unpaired(tournament)
    if tournament.paused is not None:
        raise Refusal("This tournament is paused. Resume it first, under **Manage**.")
    if (own := tournament.entrant(user)) and own.entered:
        own.status = Status.READY
    if len(tournament.entered) < FEWEST:
        raise TooFew(f"A tournament needs {FEWEST} entrants, and this one has {len(tournament.entered)}.")
    if not tournament.hurried:
        soonest = now.up + timing(tournament).hurried_check_in
        tournament.stage, tournament.due = Stage.CHECK_IN, min(tournament.due or soonest, soonest)
        tournament.hurried = True
    elif len(tournament.ready) < FEWEST:
        raise TooFew(f"It takes {FEWEST} to start, and those checked in number {len(tournament.ready)}.")
    else:
        tournament.due = now.up


def pause(tournament: Tournament, now: Now) -> None:
    """Games go on, but no round begins or runs out. After a week it resumes by itself."""
    entries.require_open(tournament)
    if tournament.paused is None:
        tournament.paused = now.up


def resume(tournament: Tournament, now: Now) -> None:
    entries.require_open(tournament)
    if tournament.paused is None:
        return
    lost, tournament.paused = now.up - tournament.paused, None
    if tournament.due is not None:
        tournament.due += lost
    if tournament.rounds:
        tournament.rounds[-1].began += lost
    if tournament.stage is Stage.SIGN_UP:
        tournament.until = max(tournament.until, round(now.wall + timing(tournament).check_in))


def call_off(tournament: Tournament, why: str, now: Now) -> None:
    entries.require_open(tournament)
    tournament.ending = why
    _close(tournament, Stage.CALLED_OFF, now)


# What happens by itself


def keep_time(tournament: Tournament, now: Now) -> None:
    """Do all that has fallen due, short of pairing."""
    if tournament.paused is not None and now.up + SLACK >= tournament.paused + LONGEST_PAUSE:
        resume(tournament, now)
    if tournament.stage is Stage.PLAYING and not tournament.rounds[-1].unfinished:
        _close_round(tournament, now)
    if tournament.paused is not None:
        return
    if tournament.stage is Stage.SIGN_UP:
        _keep_sign_up(tournament, now)
    elif tournament.stage is Stage.PLAYING:
        _keep_round(tournament, now)
    if wants_round(tournament, now) and len(tournament.ready) < (2 if tournament.rounds else FEWEST):
        if tournament.rounds:
            _finish(tournament, now)
        else:
            call_off(tournament, TOO_FEW, now)


def wants_round(tournament: Tournament, now: Now) -> bool:
    if tournament.stage not in (Stage.CHECK_IN, Stage.BREAK) or tournament.paused is not None:
        return False
    all_in = len(tournament.ready) == len(tournament.entered) >= FEWEST
    return has_run_out(tournament, now) or (tournament.hurried and not tournament.rounds and all_in)


def has_run_out(tournament: Tournament, now: Now) -> bool:
    return tournament.paused is None and tournament.due is not None and now.up + SLACK >= tournament.due


def field(tournament: Tournament) -> tuple[list[Standing], bool]:
    """Who plays the next round, and whether it is the final."""
    ready = set(tournament.ready)
    lines = [line for line in scoring.standings(tournament) if line.entrant in ready]
    seats = pairing.largest(tournament.game(len(tournament.rounds) + 1))
    if tournament.format is Format.KNOCKOUT:
        return lines, len(lines) <= seats
    final = len(tournament.rounds) == tournament.length
    return lines[:seats] if final else lines, final


def begin(tournament: Tournament, paired: Round, now: Now) -> None:
    paired.began = now.up
    tournament.rounds.append(paired)
    tournament.stage, tournament.due = Stage.PLAYING, now.up + timing(tournament).longest_round


def next_look(tournament: Tournament, now: Now) -> float:
    """The Unix time at which something next falls due, if no table finishes and nobody acts."""
    times, lag = timing(tournament), now.wall - now.up
    if tournament.paused is not None:
        return tournament.paused + LONGEST_PAUSE + lag
    if tournament.due is None:
        early = tournament.stage is Stage.SIGN_UP and tournament.starts
        return tournament.until - (times.check_in if early else 0)
    early = tournament.stage is Stage.PLAYING and not tournament.rounds[-1].last_call
    return tournament.due + lag - (times.last_call if early else 0)


def _require_draft(tournament: Tournament) -> None:
    if tournament.stage is not Stage.DRAFT:
        raise Stale("That tournament has already been posted.")


def _keep_sign_up(tournament: Tournament, now: Now) -> None:
    times, left = timing(tournament), tournament.until - now.wall - SLACK
    if tournament.starts is None:
        if left <= 0:
            call_off(tournament, "Nobody started it.", now)
    elif left < -times.too_late:
        call_off(tournament, "I was offline when it should have started.", now)
    elif left <= times.check_in:
        least = min(times.hurried_check_in, times.check_in // 2)
        tournament.stage, tournament.due = Stage.CHECK_IN, now.up + max(left + SLACK, least)


def _keep_round(tournament: Tournament, now: Now) -> None:
    """Once nearly every table is done, the round is cut short, but never without its last call."""
    times, current = timing(tournament), tournament.rounds[-1]
    assert tournament.due is not None
    if current.last_call:
        return
    real = [match for match in current.matches if any(seat.table for seat in match.seats)]
    if len(real) > 1 and len(current.unfinished) <= max(len(real) // STRAGGLERS, 1):
        tournament.due = min(tournament.due, current.began + times.shortest_round)
    if now.up + SLACK >= tournament.due - times.last_call:
        current.last_call, tournament.due = True, now.up + times.last_call


def _close_round(tournament: Tournament, now: Now) -> None:
    if tournament.format is Format.KNOCKOUT:
        _knock_out(tournament)
    all_played = tournament.format is Format.SWISS and len(tournament.rounds) >= tournament.length
    if all_played or tournament.rounds[-1].final:
        _finish(tournament, now)
    else:
        since = now.up if tournament.paused is None else tournament.paused
        tournament.stage, tournament.due = Stage.BREAK, since + BREAK_PACES * now.pace


def _knock_out(tournament: Tournament) -> None:
    """The top half of each table goes through: two of four or three, and one of two.

    A tie goes to whoever is higher in the standings. Nobody goes through who forfeited.
    """
    order = {line.entrant: place for place, line in enumerate(scoring.standings(tournament))}
    ready = set(tournament.ready)
    for match in tournament.rounds[-1].matches:
        stayed = [seat.entrant for seat in match.seats if seat.entrant in ready and not seat.forfeit]
        through = sorted(stayed, key=order.__getitem__)[: (len(match.seats) + 1) // 2]
        for entrant in (tournament.entrants[number] for number in match.entrants if number not in through):
            entrant.status = Status.OUT if entrant.entered else entrant.status


def _finish(tournament: Tournament, now: Now) -> None:
    if scoring.podium(tournament):
        _close(tournament, Stage.FINISHED, now)
    else:
        call_off(tournament, "Nobody finished a game.", now)


def _close(tournament: Tournament, stage: Stage, now: Now) -> None:
    tournament.stage, tournament.until = stage, round(now.wall + KEPT_FOR)
    tournament.due = tournament.paused = None
