import pytest

from engine import coach
from engine.chance import QuickChance
from engine.games.battle_wagon import GAME
from engine.playthrough import Playthrough

LESSON = GAME.lesson


def learn(learner):
    """The game as the lesson leaves it, and the tips in the order in which they were told."""
    play, told = Playthrough.deal(GAME, LESSON.seats, {}, LESSON.seed)[0], []
    for _ in range(LESSON.moves):
        if play.waiting:
            play.play(1, coach.scripted(play, 1))
            told += coach.due(LESSON, play.view(0), told)
            play.play(0, learner(play))
    return play, told


def test_following_the_hints_wins_a_battle_that_shows_what_the_tips_tell():
    play, _ = learn(lambda play: coach.scripted(play, 0))
    reports = play.state.reports
    assert play.outcome.winners == (0,)
    assert any(raid.flak for report in reports for raid in report.raids)
    assert any(not raid.found for report in reports for raid in report.raids)
    assert any(not voyage.arrived for report in reports for voyage in report.voyages)
    assert any(ship.hull == 0 for ship in play.state.fleets[1])


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_learner_does_every_tip_is_told_and_the_game_ends(seed):
    chance = QuickChance(seed)
    play, told = learn(lambda play: chance.pick(play.moves(0)) if seed else play.moves(0)[0])
    assert sorted(told) == list(range(len(LESSON.tips)))
    assert play.outcome
    for first, later in (("**strike**", "**flak**"), ("Guns fire", "**cover**")):
        order = [next(at for at, n in enumerate(told) if w in LESSON.tips[n].text) for w in (first, later)]
        assert order == sorted(order)
