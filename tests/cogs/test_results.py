import numpy as np

from cogs.kit.names import in_markdown
from cogs.screens import Viewer, screen_of
from engine.chance import QuickChance
from engine.contract import Outcome
from engine.games import hardhats
from engine.hosting import attendance
from engine.hosting.pictures import Standings
from engine.language.speaking import speaking
from engine.screen import ReadingMode
from tests.cli import sights


def finished(game, people, before_the_end=lambda dealer: None):
    dealer = sights.dealer_of(game, sights.SHORT_NAMES[:people])
    dealer.start()
    for _ in sights.play_on(dealer, QuickChance(0)):
        before_the_end(dealer)
    return dealer.table


def words(table, user=None, mode=ReadingMode.PICTURES):
    blocks = screen_of(table, Viewer(user, int, mode=mode)).blocks
    return "\n".join(block for block in blocks if isinstance(block, str))


def test_a_result_says_why_and_breaks_each_score_down(game):
    table = finished(game, game.seats[0])
    reckoning = table.playthrough().screen(None).reckoning
    for mode in (ReadingMode.PICTURES, ReadingMode.TEXT):
        for part in (reckoning.why, *reckoning.scores):
            assert in_markdown(part, table.names) in words(table, mode=mode)


def test_at_a_crowded_table_the_last_player_still_sees_their_own_place():
    table = finished(hardhats.GAME, 12)
    last = table.players[table.deal.outcome.places.index(max(table.deal.outcome.places))]
    assert f" {last.name} **" in words(table, last.user)
    assert "more places" in words(table, last.user)


def test_a_win_that_was_walked_away_from_is_not_given_as_the_reason():
    (winner,) = finished(hardhats.GAME, 2).deal.outcome.winners

    def walk_out(dealer):
        if not dealer.table.players[winner].left:
            attendance.leave(dealer, dealer.table.players[winner].user)

    assert "Had everyone stayed: " in words(finished(hardhats.GAME, 2, walk_out))


def test_nobody_is_drawn_first_when_everyone_walked_away():
    def places(outcome):
        return Standings("hlm", outcome, "Match").draw(["Ada", "Bo"]).pixels[240:, :76]

    tie = Outcome.ranked([4, 4])
    assert np.count_nonzero(places(tie.forfeited([0, 1])) != places(tie)[0, 0]) < 200
    assert np.count_nonzero(places(tie) != places(tie)[0, 0]) > 400


def test_a_lesson_ends_with_a_verdict(game):
    dealer = sights.lesson_of(game, "Ada")
    for _ in sights.play_on(dealer, QuickChance(0)):
        pass
    table, play = dealer.table, dealer.play
    verdict = play.screen(None).reckoning.why if play.outcome else game.lesson.verdict(play.view(0))
    assert in_markdown(verdict, table.names) in words(table, table.host)


def test_a_german_place_is_not_read_as_a_numbered_list():
    """Discord would indent it, and give a shared place the next number."""
    table = finished(hardhats.GAME, 2)
    with speaking("de"):
        for mode in (ReadingMode.PICTURES, ReadingMode.TEXT):
            assert "\n1\\. " in words(table, mode=mode)
