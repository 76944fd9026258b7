"""Whatever a game shows as a move can be typed, and a hint agrees with the screen that it is on."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import structs

from engine.games import hlm
from engine.playthrough import MAX_TYPED
from engine.refusals import Refusal, Unreadable
from engine.screen import Choice, Row, named, who
from engine.typed import questions
from tests.conformance.walk import deal, positions, walk

NAMES = ["Zoë", "Bo", "Cy Twombly", *"DEFGHIJKL"]
CHOICES_A_SCREEN = 4


def sampled(game):
    """Every early position, and then fewer and fewer."""
    for seats in {game.seats[0], game.seats[-1]}:
        for play, seat, move in positions(game, seats, games=1):
            if seat is not None and play.step % (1 + play.step // 5) == 0:
                yield play, seat, move


def some(items, step):
    """A few, which take turns from one position to the next."""
    start = step * CHOICES_A_SCREEN % len(items) if items else 0
    return [*items[start:], *items[:start]][:CHOICES_A_SCREEN]


def drafts(play, seat):
    """One at each depth."""
    found = [""]
    while fresh := [c.draft for c in play.screen(seat, found[-1]).choices if c.draft not in found]:
        found.append(fresh[play.step % len(fresh)])
        if len(found) > 3:
            break
    return found


def read(play, seat, shown, draft=""):
    typed = named(shown, NAMES)
    assert len(typed) <= MAX_TYPED, f"{typed!r} is too long to type"
    assert not questions.asked(typed), f"{typed!r} is taken for a question"
    try:
        choice = play.pick(seat, typed, draft, NAMES)
    except Refusal as refusal:
        raise AssertionError(f"{typed!r} is refused: {refusal}") from None
    return choice.move, choice.draft


def labels_are_read(game):
    for play, seat, _ in sampled(game):
        for draft in drafts(play, seat):
            for choice in some(play.screen(seat, draft).choices, play.step):
                for shown in filter(None, (f"{choice.emoji} {choice.label}".strip(), choice.spoken)):
                    meant = read(play, seat, shown, draft)
                    assert meant == (choice.move, choice.draft), f"{shown!r} is misread"


def hints_and_suggestions_are_read(game):
    """By name and by value, whichever draft is open."""
    for play, seat, _ in sampled(game):
        draft = drafts(play, seat)[-(play.step % 2)]
        for choice in some(play.suggestions(seat), play.step):
            for shown in (choice.move, choice.label, f"{choice.label.upper().replace('A', 'Á')};"):
                assert read(play, seat, shown, draft) == (choice.move, ""), f"{shown!r} is misread"


CHECKS = [labels_are_read, hints_and_suggestions_are_read]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_whatever_is_shown_as_a_move_is_read_as_that_move(game, check):
    check(game)


def test_a_hint_can_be_followed_from_the_screen_that_it_is_shown_on(game):
    for play, seat, move in sampled(game):
        if seat not in play.waiting:
            continue
        for draft in drafts(play, seat):
            hint, shown = play.hint(seat, move, draft)
            before, after = play.screen(seat, draft).choices, play.screen(seat, shown).choices
            if any(choice.move == move for choice in before):
                assert shown == draft
            back = [choice for choice in after if hint.startswith(f"**{choice.label}**, then ")]
            assert not back or shown == draft
            if shown and not back and all(choice.move != move for choice in after):
                steps = [choice.draft for choice in after if choice.draft]
                assert any(not play.way_to(seat, move, step).back for step in steps)


def test_questions_are_answered_from_what_a_seat_may_know(game):
    seats = game.seats[0]
    twin, log = deal(game, seats, 0)
    for play, mover, move in walk(game, seats, 0):
        seat = play.step % seats
        said = [questions.answer(each, play.screen(seat), seat, log, 3) for each in questions.Question]
        assert all(said)
        secrets = {line.text for line in log} - {line.text for line in log if line.reaches(seat)}
        assert not secrets & set(said[-1].splitlines())
        log += twin.play(mover, move) if move else []


def planted(*, label=None, describe=hlm.notation.describe, parse=hlm.notation.parse):
    """Hammers Lasers Mirrors, with other names for its moves."""

    def present(view, draft):
        screen = hlm.present.present(view, draft)
        row = Row(tuple(Choice(label(view, move), move) for move in hlm.rules.moves(view) if label))
        return structs.replace(screen, controls=(row,)) if label else screen

    return replace(
        hlm.GAME,
        presenter=SimpleNamespace(present=present, narrate=hlm.present.narrate),
        notation=SimpleNamespace(parse=parse, describe=describe),
    )


def next_card(view, move):
    moves = hlm.rules.moves(view)
    return moves[(moves.index(move) + 1) % len(moves)]


FAULTS = [
    (labels_are_read, planted(label=lambda view, move: move[0]), "is refused"),
    (labels_are_read, planted(label=next_card), "is misread"),
    (labels_are_read, planted(label=lambda view, move: "Hand"), "taken for a question"),
    (hints_and_suggestions_are_read, planted(describe=lambda view, move: "A card"), "Say which"),
    (hints_and_suggestions_are_read, planted(describe=next_card), "is misread"),
    (hints_and_suggestions_are_read, planted(describe=lambda view, move: move * 60), "too long"),
]


@pytest.mark.parametrize(("check", "faulty", "complaint"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_planted_fault_is_found(check, faulty, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(faulty)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_a_game_whose_parser_reads_none_of_its_own_words_passes(check):
    def parse(view, text):
        raise Unreadable("No.")

    check(
        planted(
            label=lambda view, move: f"Throw {move}!",
            describe=lambda view, move: f"Show {move} to {who(0)}",
            parse=parse,
        )
    )
