"""How a tournament moves from sign-up to podium. Nothing here stores, waits or touches a table."""

from engine.hosting.alarm import SLACK
from engine.language.catalogs import later
from engine.organising.tournaments import ending, entries, opening, pairing, scoring
from engine.organising.tournaments.scoring import Standing
from engine.organising.tournaments.timing import BREAK_PACES, LONGEST_PAUSE, Now, timing
from engine.organising.tournaments.tournament import FEWEST, Format, Round, Stage, Status, Tournament
from engine.refusals import Refusal
from engine.words import tr

WAITS = later("I'm not hosting `{game}` just now, so this tournament waits until it is back.")
STRAGGLERS = 4
"""The last table, or the last one in this many, gets its last call."""


def pause(tournament: Tournament, now: Now) -> None:
    """Games go on, but no round begins or runs out. After a week it resumes by itself."""
    entries.require_open(tournament)
    if tournament.paused is None:
        tournament.paused = now.up


def resume(tournament: Tournament, now: Now) -> None:
    entries.require_open(tournament)
    if tournament.paused is None:
        return
    if tournament.missing:
        raise Refusal(tr(WAITS, game=tournament.missing))
    tournament.waits = False
    lost, tournament.paused = now.up - tournament.paused, None
    if tournament.due is not None:
        tournament.due += lost
        tournament.until = round(now.wall + tournament.due - now.up)
    if tournament.rounds:
        tournament.rounds[-1].began += lost
    if tournament.stage is Stage.SIGN_UP:
        tournament.until = max(tournament.until, round(now.wall + timing(tournament).check_in))


def heed_games(tournament: Tournament, now: Now) -> None:
    """Pause for a missing game, and resume once it is back or another has been chosen."""
    if tournament.missing and tournament.paused is None:
        tournament.paused, tournament.waits = now.up, True
    elif tournament.waits and tournament.open and not tournament.missing:
        resume(tournament, now)


def keep_time(tournament: Tournament, now: Now) -> None:
    """Do all that has fallen due, short of pairing."""
    if tournament.paused is not None and now.up + SLACK >= tournament.paused + LONGEST_PAUSE:
        resume(tournament, now)
    if tournament.stage is Stage.PLAYING and not tournament.rounds[-1].unfinished:
        _close_round(tournament, now)
    if tournament.paused is not None:
        return
    if tournament.stage in (Stage.SIGN_UP, Stage.CHECK_IN):
        opening.keep_sign_up(tournament, now)
    elif tournament.stage is Stage.PLAYING:
        _keep_round(tournament, now)
    if wants_round(tournament, now) and len(tournament.ready) < (2 if tournament.rounds else FEWEST):
        if tournament.rounds:
            ending.finish(tournament, now)
        else:
            opening.fail_to_start(tournament, now)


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
        ending.finish(tournament, now)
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
