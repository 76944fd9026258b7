from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import coach
from engine.chance import QuickChance
from engine.opponents.levels import Level, choose
from engine.playthrough import Playthrough
from engine.refusals import Refusal
from tests.conformance.walk import deal, each_screen_made_once, positions, viewers, walk


@pytest.fixture(autouse=True)
def quick_to_read():
    """Hundreds of lines are typed under one screen, and each is compared with all that it shows."""
    with each_screen_made_once():
        yield


def test_it_ends_and_until_then_someone_can_move(game, seats):
    for play, seat, _ in positions(game, seats, games=5):
        assert (play.outcome is None) == (seat is not None)
        assert all(play.moves(awaited) for awaited in play.waiting)
        if seat is None:
            assert len(play.outcome.scores) == len(play.outcome.places) == seats
            assert not any(play.moves(each) for each in range(seats))


def test_components_are_conserved(game, seats):
    for number in range(4):
        boxed = Counter(game.audit.components(deal(game, seats, number)[0].state))
        assert boxed
        for play, _, _ in walk(game, seats, number):
            assert Counter(game.audit.components(play.state)) == boxed


def test_a_seat_can_tell_its_legal_moves_from_its_view(game, seats):
    for play, _, _ in positions(game, seats):
        for seat in range(seats):
            moves = play.moves(seat)
            assert list(game.rules.moves(play.view(seat))) == moves
            assert len(set(moves)) == len(moves)
        assert not game.rules.moves(play.view(None))


def test_an_illegal_move_is_refused_with_a_reason_and_changes_nothing(game, seats):
    known = sorted({move for _, _, move in positions(game, seats) if move})
    chance = QuickChance(0)
    for play, _, _ in positions(game, seats, games=1, every=3):
        before = play.copy()
        for seat in viewers(seats, play.step)[1:]:
            for move in {"", "rubbish 99", *chance.shuffled(known)[:8]} - set(play.moves(seat)):
                with pytest.raises(Refusal, match=r"\w+ \w+"):
                    play.play(seat, move)
        assert play == before


def test_a_snapshot_and_a_replay_both_give_the_same_game(game, seats):
    resumed, _ = deal(game, seats, 1)
    for play, seat, move in walk(game, seats, 1):
        assert resumed.state == play.state
        if move:
            resumed = resumed.copy()
            resumed.play(seat, move)


def test_a_view_does_not_change_when_the_game_moves_on(game):
    earlier = None
    for play, seat, _ in walk(game, game.seats[0], 0):
        if earlier:
            assert repr(earlier[0]) == earlier[1]
        view = play.view(seat)
        earlier = view, repr(view)


def test_every_legal_move_can_be_typed(game, seats):
    for play, seat, _ in positions(game, seats, every=3):
        for move in [] if seat is None else play.moves(seat):
            for typed in (move, move.upper(), f' "{move.lower().replace(" ", "  ")}"\r\n'):
                assert play.read(seat, typed) == move


def test_any_text_is_a_legal_move_or_a_refusal(game):
    plays = [(play.copy(), seat) for play, seat, _ in positions(game, game.seats[0], every=5)]
    words = sorted({word for play, seat in plays for move in play.moves(seat or 0) for word in move.split()})
    fragments = st.sampled_from([*words, *game.example.split(), " ", "0", "-1", "99", "²", "٣", "@", "{0}"])
    texts = st.text(max_size=120) | st.lists(fragments | st.text(max_size=2), max_size=5).map("".join)

    @given(st.sampled_from(range(len(plays))), texts | st.lists(fragments, max_size=4).map(" ".join))
    @settings(max_examples=400)
    def reads(number, text):
        play, seat = plays[number]
        with suppress(Refusal):
            assert play.read(seat or 0, text) in play.moves(seat or 0)

    reads()


def test_a_refusal_never_repeats_what_was_typed(game):
    play, _ = deal(game, game.seats[0], 0)
    with pytest.raises(Refusal) as refused:
        play.read(play.waiting[0], "@everyone {9}")
    assert "everyone" not in str(refused.value)


def test_following_the_hints_meets_every_tip_of_the_lesson(game):
    lesson = game.lesson
    play, _ = Playthrough.deal(game, lesson.seats, lesson.options, lesson.seed)
    told, made = [], 0
    while play.waiting and made < lesson.moves:
        seat = max(play.waiting)
        learning = seat == coach.LEARNER
        if learning:
            told += coach.due(lesson, play.view(seat), told)
        move = coach.scripted(play, seat)
        assert 0 < len(game.opponent.reason(play.view(seat), move)) <= 200
        play.play(seat, move)
        made += learning
    assert sorted(told) == list(range(len(lesson.tips)))


def test_computers_finish_a_game_with_legal_moves(game, seats):
    play, _ = deal(game, seats, 1)
    chance = QuickChance(0)
    while play.waiting and play.step < 5000:
        seat = play.waiting[0]
        play.play(seat, choose(game, play.view(seat), (Level.NORMAL, Level.EASY)[seat % 2], chance))
    assert play.outcome
