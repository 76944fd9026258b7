"""A tournament's screens at their fullest."""

from cogs.screens.tournaments import organiser, personal
from cogs.screens.tournaments.board import board
from cogs.screens.tournaments.calls import calls
from engine.catalogue import GAMES
from engine.organising.tournaments.tournament import MAX_ROUNDS, MAX_TITLE, Format, Stage, Status
from engine.screen import ReadingMode
from tests.cli.sights import Sight
from tests.engine.organising.field import NOW, by_form, finish, pair, ready


def screens(tournament):
    yield "board", board(tournament)
    yield "board in text", board(tournament).without_pictures()
    yield from ((call.key, call.layout) for call in calls(tournament))
    yield "controls", organiser.controls(tournament)
    for mode in (ReadingMode.TEXT, ReadingMode.SENTENCES):
        yield f"standings in {mode}", personal.standings(tournament, 1, mode)


def fullest():
    settings = {"length": MAX_ROUNDS, "format": Format.FINAL_TABLE, "starts": int(NOW.wall), "weekly": "yes"}
    tournament = ready(33, names="Maximiliana Wolfe {}", **settings)
    tournament.name, tournament.games = ("Wide Words " * 4)[:MAX_TITLE], list(GAMES)[::-1]
    tournament.entrants[0].status = Status.EXPECTED
    yield "preview", organiser.preview(tournament, [])
    yield "games", organiser.games(tournament)
    yield "rules", personal.rules(tournament, ReadingMode.TEXT)
    yield "cancel", organiser.cancel_question(tournament)
    yield "remove", organiser.removal_question(tournament, tournament.entrants[0])
    for tournament.stage in (Stage.SIGN_UP, Stage.CHECK_IN):
        yield from screens(tournament)
    tournament.entrants[0].status, tournament.length = Status.READY, 2
    while tournament.open:
        pair(tournament).last_call = True
        yield from screens(tournament)
        finish(tournament, by_form(0))
    yield from screens(tournament)


def tallest():
    """Of each kind, with each number of rows."""
    sights = (Sight(GAMES["hlm"], "tournament", where, layout, True) for where, layout in fullest())
    by_height = sorted(sights, key=lambda sight: sight.rough_height)
    return {(sight.where.split(":")[0], len(sight.rows)): sight for sight in by_height}.values()
