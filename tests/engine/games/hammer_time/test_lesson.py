import pytest

from engine import coach
from engine.chance import QuickChance
from engine.games.hammer_time import GAME
from engine.games.hammer_time.lesson import LESSON
from engine.games.hammer_time.rules import Result
from engine.playthrough import Playthrough
from tests.engine.games.hammer_time.positions import table


def learn(choose):
    """The game, and the tips told before each of the learner's moves."""
    play, _ = Playthrough.deal(GAME, LESSON.seats, LESSON.options, LESSON.seed)
    tips, results = [], []
    while play.waiting and len(tips) < LESSON.moves:
        if play.waiting == (coach.LEARNER,):
            tips.append(coach.due(LESSON, play.view(0), [tip for told in tips for tip in told]))
            play.play(0, choose(play.moves(0)))
            results.append(play.state.last.result)
        else:
            play.play(1, coach.scripted(play, 1))
    return [[LESSON.tips[tip].text for tip in told] for told in tips], results


def test_a_learner_who_wakes_the_dragon_is_told_about_it_next():
    tips, results = learn(lambda moves: "12 smash" if "12 smash" in moves else "spend")
    assert results[0] is Result.DRAGON
    assert any(tip.startswith("Waking the dragon") for tip in tips[1])


@pytest.mark.parametrize("seed", range(5))
def test_every_tip_is_told_whatever_the_learner_does(seed):
    tips, _ = learn(QuickChance(seed).pick)
    assert sum(map(len, tips)) == len(LESSON.tips)


def test_a_lesson_that_stops_short_says_who_leads():
    assert LESSON.verdict(table(wagons="BC", load="G").view(0)) == (
        "You lead: you have 2 full wagons and 1 of 5 gems in the next, "
        "and {1} has 0 full wagons and 0 of 4 gems in the next. It takes 4 to win."
    )
    assert LESSON.verdict(table().view(0)).startswith("You are level")
    assert LESSON.verdict(table(wagons="DCBA").view(0)).startswith("You are level")
