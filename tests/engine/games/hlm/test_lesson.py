from engine import coach
from engine.games.hlm import GAME
from engine.games.hlm.rules import Verdict
from engine.playthrough import Playthrough


def test_following_the_hints_shows_every_kind_of_trick_and_leaves_the_learner_ahead():
    lesson = GAME.lesson
    play, _ = Playthrough.deal(GAME, lesson.seats, lesson.options, lesson.seed)
    while len(play.state.tricks) < lesson.moves:
        seat = max(play.waiting)
        play.play(seat, coach.scripted(play, seat))
    assert {trick.verdict for trick in play.state.tricks} == set(Verdict)
    assert play.state.taken[coach.LEARNER] > max(play.state.taken[1:])
