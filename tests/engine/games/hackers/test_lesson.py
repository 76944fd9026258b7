import re

import pytest

from engine import coach
from engine.chance import QuickChance
from engine.games.hackers import GAME
from engine.games.hackers.risks import exposed
from engine.playthrough import Playthrough
from tests.engine.games.hackers.positions import table

LESSON = GAME.lesson
JARGON = ("FILES", "data", "SNOOP", "baud", "under", "attack", "block", "HACK THE PLANET", "drop", "lamer")


def decisions(choose):
    """Yields the playthrough, the tips that are told and the learner's move; and at the end, no move."""
    play, _ = Playthrough.deal(GAME, LESSON.seats, LESSON.options, LESSON.seed)
    told = []
    while play.waiting:
        [seat] = play.waiting
        if seat == coach.LEARNER:
            tips = coach.due(LESSON, play.view(seat), told)
            told += tips
            move = choose(play)
            yield play, [LESSON.tips[tip].text for tip in tips], move
        else:
            move = coach.scripted(play, seat)
        play.play(seat, move)
    yield play, [], None


def hinted(play):
    return coach.scripted(play, coach.LEARNER)


def test_following_the_hints_blocks_drops_shouts_and_wins_without_arming_a_neighbour():
    verbs = set()
    for play, _, move in decisions(hinted):
        if move:
            verb, _, card = move.partition(" ")
            verbs.add(verb)
            assert len(play.moves(0)) > 1
            assert verb != "pass" or not exposed(play.view(0), card)
    assert verbs == {"play", "draw", "pass", "block", "drop", "shout"}
    assert play.outcome.winners == (0,)


def test_each_word_has_a_tip_of_its_own_before_a_prompt_or_a_hint_uses_it():
    unknown = set(JARGON)

    def new_words(text):
        return {word for word in unknown if re.search(rf"\b{word}\b", text, re.IGNORECASE)}

    for play, tips, move in decisions(hinted):
        for tip in tips:
            assert new_words(tip) <= {word.strip("!") for word in re.findall(r"\*\*(.+?)\*\*", tip)}
            assert tip.count("**") <= 2
            unknown -= new_words(tip)
        if move:
            glance = play.screen(0).glance
            assert not new_words(f"{glance.news} {glance.prompt} {GAME.opponent.reason(play.view(0), move)}")
    assert not unknown


def test_whatever_the_learner_does_every_later_tip_is_told_alone_and_the_game_ends():
    chance = QuickChance(0)
    for _ in range(60):
        told = [tips for _, tips, _ in decisions(lambda play: chance.pick(play.moves(0))) if tips]
        assert told[0] == [tip.text for tip in LESSON.tips[:2]]
        assert sorted(told[1:]) == sorted([tip.text] for tip in LESSON.tips[2:])


@pytest.mark.parametrize(
    ("files", "verdict"),
    [
        ("gibson / tap / -", "You lead with 9 data"),
        ("tap / gibson / officer", "3 data, against 9 for {1} and {2}"),
    ],
)
def test_a_lesson_that_runs_long_says_who_is_ahead(files, verdict):
    assert verdict in LESSON.verdict(table("dade", files).view(0))
