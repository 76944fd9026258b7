"""The suite in `cli/conformance`, on every game at every player count."""

import pytest

from cli.conformance.checks import CHECKS, chance
from cli.conformance.report import worded
from cli.conformance.suite import Suite
from cli.sources import reference
from engine import rulebook
from engine.catalogue import GAMES
from tests.conformance.walk import deal

ELSEWHERE = chance.another_process_plays_the_same_game
OPEN_PLAY = {"secret-moves-look-alike"}
NOTHING_TO_TEST = {
    "hardhats": OPEN_PLAY,
    "beamz": OPEN_PLAY,
    "beamz-solo": OPEN_PLAY | {"icons-can-be-emoji", "nobody-else-sees-a-hand"},
    "hammer-time": OPEN_PLAY | {"nobody-else-sees-a-hand"},
    "battle-wagon": {"nobody-else-sees-a-hand"},
}
"""Every other check must find something to test in our games, so that none passes by looking at nothing."""


def test_it_conforms(game, seats):
    suite = Suite(game, game.seats, [check for check in CHECKS if check is not ELSEWHERE], rounds=1)
    suite.run([seats])
    assert not suite.findings, worded(suite, reference(game))
    due = [result for result in suite.results if seats in result.check.counts.among(game.seats)]
    if game.key in GAMES:
        assert {result.check.name for result in due if not result.tested[seats]} <= NOTHING_TO_TEST.get(
            game.key, set()
        )


def test_other_processes_play_the_same_games():
    """In one test, so that they start only once."""
    for game in GAMES.values():
        suite = Suite(game, game.seats, [ELSEWHERE], rounds=1)
        suite.run()
        assert not suite.findings, worded(suite, game.key)
        assert suite.results[0].tested.total()


@pytest.mark.parametrize("key", GAMES)
def test_our_own_games_can_be_read_in_every_way_and_set_our_rulings_apart(key):
    screen = deal(GAMES[key], GAMES[key].seats[0], 0)[0].screen(0)
    assert screen.glance
    assert screen.spoken
    assert any(rulebook.RULING in page for page in rulebook.pages(GAMES[key]).values())
