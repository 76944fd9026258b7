import pytest

from engine import coach
from engine.chance import QuickChance
from engine.games.hlm import GAME
from engine.games.hlm.rules import Verdict
from engine.playthrough import Playthrough

LESSON = GAME.lesson


def taught(learner):
    """The game at the lesson's end, and the tips that were told."""
    play, told = Playthrough.deal(GAME, LESSON.seats, LESSON.options, LESSON.seed)[0], []
    while len(play.state.tricks) < LESSON.moves:
        if seat := max(play.waiting):
            play.play(seat, coach.scripted(play, seat))
        else:
            told += coach.due(LESSON, play.view(seat), told)
            play.play(seat, learner(play))
    return play, told


def test_following_the_hints_shows_every_kind_of_trick_and_leaves_the_learner_ahead():
    play, _ = taught(lambda play: coach.scripted(play, coach.LEARNER))
    assert {trick.verdict for trick in play.state.tricks} == set(Verdict)
    mine, *others = play.state.taken
    assert mine > max(others)
    assert LESSON.verdict(play.view(coach.LEARNER)).startswith(
        f"After 9 tricks, {{0}} has the most cards: {mine}, ahead by {mine - max(others)}."
    )


@pytest.mark.parametrize("seed", range(20))
def test_every_tip_is_told_whatever_the_learner_plays(seed):
    chance = QuickChance(seed)
    _, told = taught(lambda play: chance.pick(play.moves(coach.LEARNER)))
    assert sorted(told) == list(range(len(LESSON.tips)))
