"""How a tournament comes to start: its draft, its sign-up and its check-in."""

from engine.contract import AnyGame
from engine.hosting.alarm import SLACK
from engine.language.catalogs import later
from engine.organising.tournaments import ending, entries
from engine.organising.tournaments.times import local
from engine.organising.tournaments.timing import DRAFT_LIFE, LEAST_CHECK_IN, SIGN_UP_LIFE, Now, timing
from engine.organising.tournaments.tournament import FEWEST, Format, Stage, Status, Tournament
from engine.refusals import Refusal, Stale
from engine.words import tr

TOO_FEW = later("Fewer than 3 entrants checked in.")


class TooFew(Refusal):
    """Computers could make up the numbers."""


def draft(tournament: Tournament, starts: int | None, now: Now) -> None:
    _require_draft(tournament)
    tournament.starts, tournament.until = starts, round(now.wall + DRAFT_LIFE)
    if tournament.weekly and starts:
        tournament.weekly = local(starts, tournament.zone)


def post(tournament: Tournament, now: Now) -> None:
    _require_draft(tournament)
    if tournament.starts and tournament.starts < now.wall - LEAST_CHECK_IN:
        raise Refusal(tr("That time has passed since you gave it. Press **Change the time**."))
    _open_sign_up(tournament, now)


def planned(tournament: Tournament) -> int:
    """How many rounds can have a game chosen for them. A knockout's length depends on who enters."""
    return tournament.length + (tournament.format is Format.FINAL_TABLE)


def set_game(tournament: Tournament, number: int, game: AnyGame) -> None:
    entries.require_unpaired(tournament)
    rounds = range(1, planned(tournament) + 1)
    tournament.games = [game.key if each == number else tournament.key(each) for each in rounds]


def start_now(tournament: Tournament, user: int, now: Now) -> None:
    """It opens a short check-in, which ends as soon as everyone is in. Pressed again, it waits for nobody."""
    entries.require_unpaired(tournament)
    if tournament.paused is not None:
        raise Refusal(tr("This tournament is paused. Resume it first, under **Manage**."))
    if (own := tournament.entrant(user)) and own.entered:
        own.status = Status.READY
    if len(tournament.entered) < FEWEST:
        raise TooFew(
            tr(
                "A tournament needs {least} entrants, and this one has {n}.",
                least=FEWEST,
                n=len(tournament.entered),
            )
        )
    if not tournament.hurried:
        soonest = now.up + timing(tournament).hurried_check_in
        tournament.stage, tournament.due = Stage.CHECK_IN, min(tournament.due or soonest, soonest)
        tournament.hurried = True
    elif len(tournament.ready) < FEWEST:
        raise TooFew(
            tr(
                "It takes {least} to start, and those checked in number {n}.",
                least=FEWEST,
                n=len(tournament.ready),
            )
        )
    else:
        tournament.due = now.up


def keep_sign_up(tournament: Tournament, now: Now) -> None:
    """Check-in opens ahead of the start. After downtime it opens late, and past a point not at all."""
    times, left = timing(tournament), tournament.until - now.wall - SLACK
    signing_up = tournament.stage is Stage.SIGN_UP
    if signing_up and tournament.starts is None:
        if left <= 0:
            ending.call_off(tournament, later("Nobody started it."), now)
    elif left < -times.too_late:
        ending.call_off(tournament, later("I was offline when it should have started."), now)
    elif signing_up and left <= times.check_in:
        tournament.stage, tournament.due = Stage.CHECK_IN, now.up + max(left + SLACK, LEAST_CHECK_IN)


def fail_to_start(tournament: Tournament, now: Now) -> None:
    """Too few have checked in. If it was only hurried, nobody's entry is lost: it goes back to sign-up."""
    if not tournament.hurried or (tournament.starts and tournament.starts <= now.wall):
        ending.call_off(tournament, TOO_FEW, now)
        return
    tournament.hurried, tournament.due, tournament.false_starts = False, None, tournament.false_starts + 1
    for entrant in tournament.entered:
        entrant.status = Status.EXPECTED if entrant.user else entrant.status
    _open_sign_up(tournament, now)


def _open_sign_up(tournament: Tournament, now: Now) -> None:
    tournament.stage, tournament.until = Stage.SIGN_UP, tournament.starts or round(now.wall + SIGN_UP_LIFE)
    keep_sign_up(tournament, now)


def _require_draft(tournament: Tournament) -> None:
    if tournament.stage is not Stage.DRAFT:
        raise Stale(tr("That tournament has already been posted."))
