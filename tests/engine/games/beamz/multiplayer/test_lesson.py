import pytest

from engine import coach
from engine.chance import QuickChance
from engine.games.beamz.multiplayer import GAME
from engine.playthrough import Playthrough
from engine.screen import Row
from tests.engine.games.beamz.multiplayer.positions import position

LESSON = GAME.lesson


def learn(choose):
    """The lesson's last position, the tips told, and how many buttons each move offered."""
    play, _ = Playthrough.deal(GAME, LESSON.seats, LESSON.options, LESSON.seed)
    tips, buttons = [], []
    while play.waiting and len(buttons) < LESSON.moves:
        (seat,) = play.waiting
        if seat == coach.LEARNER:
            tips += coach.due(LESSON, play.view(seat), tips)
            buttons.append(len(play.screen(seat).choices))
        play.play(seat, choose(play) if seat == coach.LEARNER else coach.scripted(play, seat))
    return play, tips, buttons


def test_the_hints_lead_through_real_choices_to_a_win_in_one_deal():
    play, _, buttons = learn(lambda play: coach.scripted(play, coach.LEARNER))
    assert min(buttons[:10]) > 1
    assert (play.outcome.winners, play.state.deal) == ((coach.LEARNER,), 1)


@pytest.mark.parametrize("seed", range(8))
def test_every_tip_is_told_whatever_the_learner_does(seed):
    chance = QuickChance(seed)
    _, tips, _ = learn(lambda play: chance.pick(play.moves(coach.LEARNER)))
    assert sorted(tips) == list(range(len(LESSON.tips)))


@pytest.mark.parametrize(
    ("totals", "standing"),
    [
        ([40, 39], "You lead {1} by 1 point, 40 to 39."),
        ([3, 50], "You trail {1} by 47 points, 3 to 50."),
        ([7, 7], "You are level with {1} on 7."),
    ],
)
def test_a_lesson_that_stops_short_says_how_the_learner_stands(totals, standing):
    assert LESSON.verdict(position("ES@A1", "N", "N", totals=totals).view(0)).startswith(standing)


def test_a_full_hand_keeps_its_buttons_by_saying_less():
    labels = set()

    def hinted(play):
        screen = play.screen(coach.LEARNER)
        assert all(isinstance(control, Row) for control in screen.controls)
        labels.update(choice.label.split()[-1] for choice in screen.choices if choice.draft)
        return coach.scripted(play, coach.LEARNER)

    learn(hinted)
    assert labels == {"cells", "Pick"}
