import pytest

from engine import coach
from engine.chance import QuickChance
from engine.games.hardhats import GAME
from engine.games.hardhats.cards import POINTS
from engine.playthrough import Playthrough

LESSON = GAME.lesson


def opening():
    return Playthrough.deal(GAME, LESSON.seats, LESSON.options, LESSON.seed)[0]


def test_the_first_hint_is_the_cheap_card_that_the_tip_asks_for():
    assert POINTS[coach.scripted(opening(), coach.LEARNER)] == 1


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_learner_plays_they_always_choose_hear_every_tip_and_see_the_end(seed):
    play, chance, told, choices = opening(), QuickChance(seed), [], []
    while play.waiting:
        (seat,) = play.waiting
        if seat == coach.LEARNER:
            told += coach.due(LESSON, play.view(seat), told)
            choices.append(len(play.moves(seat)))
        play.play(
            seat, chance.pick(play.moves(seat)) if seat == coach.LEARNER else coach.scripted(play, seat)
        )
    assert sorted(told) == list(range(len(LESSON.tips)))
    assert len(choices) == LESSON.moves
    assert min(choices) > 1
