"""Whatever a game shows as a move can be typed, nothing typed breaks it, and hints can be followed."""

from collections.abc import Sequence
from contextlib import suppress

from cli.conformance.check import Counts, check, every, once, thinning
from cli.conformance.fault import Fault, noting, require
from cli.conformance.walk import Play, Position
from engine.playthrough import MAX_TYPED
from engine.refusals import Refusal
from engine.screen import Choice, named
from engine.typed import questions

NAMES = ["Zoë", "Bo", "Cy Twombly", *"DEFGHIJKL"]
CHOICES_A_SCREEN = 4
LINES_A_POSITION = 16
ODDITIES = (" ", "0", "-1", "99", "²", "٣", "@", "{0}", "{", "\0", "\n", "\ufeff", "ß", "İ", "🎲", "9" * 30)


def some(choices: Sequence[Choice], step: int) -> list[Choice]:
    """A few, which take turns from one position to the next."""
    start = step * CHOICES_A_SCREEN % len(choices) if choices else 0
    return [*choices[start:], *choices[:start]][:CHOICES_A_SCREEN]


def _drafts(play: Play, seat: int) -> list[str]:
    """One at each depth."""
    found = [""]
    while fresh := [c.draft for c in play.screen(seat, found[-1]).choices if c.draft not in found]:
        found.append(fresh[play.step % len(fresh)])
        if len(found) > 3:
            break
    return found


def require_read(play: Play, seat: int, shown: str, meant: Choice, draft: str = "") -> None:
    typed = named(shown, NAMES)
    require(len(typed) <= MAX_TYPED, "The name of a move is too long to type.", repr(typed))
    require(not questions.asked(typed), "The name of a move is taken for a question.", repr(typed))
    try:
        choice = play.pick(seat, typed, draft, NAMES)
    except Refusal as refusal:
        raise Fault("The name of a move is refused when it is typed.", f"{typed!r}: {refusal}") from None
    if (choice.move, choice.draft) != (meant.move, meant.draft):
        detail = f"{typed!r} means {meant.move or meant.draft!r}, and gives {choice.move or choice.draft!r}."
        raise Fault("The name of a move is misread when it is typed.", detail)


@check(every(3))
def every_legal_move_can_be_typed(at: Position) -> bool:
    if (seat := at.seat) is None:
        return False
    for move in at.play.moves(seat):
        for typed in (move, move.upper(), f' "{move.lower().replace(" ", "  ")}"\r\n'):
            try:
                read = at.play.read(seat, typed)
            except Refusal as refusal:
                raise Fault("A legal move is refused when it is typed.", f"{typed!r}: {refusal}") from None
            require(read == move, "A legal move is misread when it is typed.", f"{typed!r} gives {read!r}.")
    return True


@check(every(5), Counts.FEWEST)
def any_text_is_a_move_or_a_refusal(at: Position) -> None:
    chance, seat = at.chance(), at.seat or 0
    words = [
        word for move in (*at.deal.known, *at.play.moves(seat), at.game.example) for word in move.split()
    ]

    def fragment() -> str:
        letter = chr(chance.below(chance.pick((0x80, 0x80, 0x3000, 0xD800))))
        return chance.pick((chance.pick(words), chance.pick(words), chance.pick(ODDITIES), letter))

    for _ in range(LINES_A_POSITION):
        text = chance.pick(("", " ")).join(
            fragment() for _ in range(chance.pick((0, 1, 2, 2, 3, 3, 4, 5, 30)))
        )
        with noting(f"Seat {seat} typed {text!r}."), suppress(Refusal):
            require(at.play.read(seat, text) in at.play.moves(seat), "Text is read as an illegal move.")


@check(once, Counts.FEWEST)
def a_refusal_never_repeats_what_was_typed(at: Position) -> None:
    try:
        move = at.play.read(at.seat or 0, "@everyone {9}")
    except Refusal as refusal:
        require("everyone" not in str(refusal), "A refusal repeats what was typed.", str(refusal))
    else:
        raise Fault("Nonsense is read as a move.", f"'@everyone {{9}}' gives {move!r}.")


@check(thinning, Counts.BOTH_ENDS)
def labels_are_read(at: Position) -> bool:
    if (seat := at.seat) is None:
        return False
    for draft in _drafts(at.play, seat):
        for choice in some(at.play.screen(seat, draft).choices, at.step):
            for shown in filter(None, (f"{choice.emoji} {choice.label}".strip(), choice.spoken)):
                require_read(at.play, seat, shown, choice, draft)
    return True


@check(thinning, Counts.BOTH_ENDS)
def hints_and_suggestions_are_read(at: Position) -> bool:
    """By name and by value, whichever draft is open."""
    if (seat := at.seat) is None:
        return False
    draft = _drafts(at.play, seat)[-(at.step % 2)]
    for choice in some(at.play.suggestions(seat), at.step):
        for shown in (choice.move, choice.label, f"{choice.label.upper().replace('A', 'Á')};"):
            require_read(at.play, seat, shown, choice, draft)
    return True


@check(thinning, Counts.BOTH_ENDS)
def a_hint_can_be_followed(at: Position) -> bool:
    """From the screen that it is shown on."""
    if (seat := at.awaited) is None:
        return False
    play, move = at.play, at.chance().pick(at.play.moves(seat))
    for draft in _drafts(play, seat):
        hint, shown = play.hint(seat, move, draft)
        before, after = play.screen(seat, draft).choices, play.screen(seat, shown).choices
        back = any(hint.startswith(f"**{choice.label}**, then ") for choice in after)
        if back or any(choice.move == move for choice in before):
            require(shown == draft, "A hint leaves a screen from which it could be followed.", hint)
        if shown and not back and all(choice.move != move for choice in after):
            leads = any(not play.way_to(seat, move, choice.draft).back for choice in after if choice.draft)
            require(leads, "No control leads to the move that a hint names.", hint)
    return True


@check(every(1, games=1), Counts.FEWEST)
def questions_are_answered(at: Position) -> None:
    """From what a seat may know."""
    seat, log = at.step % at.seats, [line for each in at.history for line in each.made.lines]
    said = [questions.answer(each, at.play.screen(seat), seat, log, 3) for each in questions.Question]
    require(all(said), "A typed question, such as `board`, gets no answer.")
    secrets = {line.text for line in log} - {line.text for line in log if line.reaches(seat)}
    require(
        not secrets & set(said[-1].splitlines()), "A leak: `last` repeats a line that was for another seat."
    )
