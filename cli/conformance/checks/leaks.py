"""Nobody learns what is hidden from them. Each check misses leaks that another finds.

The first three show that a view holds nothing hidden. The rest show that nothing gets round the view,
as it could through `legal`, a cache or a global: they compare what finally reaches a person.
"""

import gc
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeAlias

from cli.conformance.check import Counts, check, every, once
from cli.conformance.fault import brief, noting, require, require_same
from cli.conformance.walk import Play, Position
from cli.conformance.watchdog import beat
from engine.chance import QuickChance
from engine.contract import Move
from engine.kit.audit import SampledAudit
from engine.kit.log import Shown
from engine.opponents.levels import Level, choose
from engine.playthrough import Line, Playthrough
from engine.refusals import Refusal

NAMES = [f"Player {number}" for number in range(12)]
BRIEF_SEARCH = 4
GUESSES = 12
TOLD_APART = "A leak: hidden cards change what is told of the last move."

Observe: TypeAlias = Callable[[Play, int], object]


def _who(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def _seen(play: Play, viewer: int | None, lines: Iterable[Line] = ()) -> dict[str, object]:
    """All that reaches a viewer, including who is waited for."""
    return {
        "log": [line for line in lines if line.reaches(viewer)],
        "view": play.view(viewer),
        "screen": play.screen(viewer),
        "waiting": play.waiting,
    }


def _seen_after(play: Play, seat: int, move: Move, viewer: int | None) -> dict[str, object]:
    after = play.copy()
    return _seen(after, viewer, after.play(seat, move))


def _require_alike(
    one: dict[str, object], other: dict[str, object], complaint: str, viewer: int | None
) -> None:
    for part in one:
        require_same(one[part], other[part], complaint, f"For {_who(viewer)}, {part}")


def _cure(at: Position) -> str:
    advice = " Give the line an audience with `Told`, or yield it as `Shown` if it turns something face up."
    return advice if isinstance(at.game.audit, SampledAudit) else ""


def _twin(at: Position, viewer: int | None) -> Play:
    """A game that differs only in what the viewer cannot know."""
    twin = at.fresh()
    at.game.audit.scramble(twin.state, viewer, at.chance())
    return twin


@check(every(3))
def samples_look_like_the_real_game(at: Position) -> None:
    rules, components = at.game.rules, at.game.audit.components
    for viewer in at.viewers:
        view = at.play.view(viewer)
        imagined = rules.sample(view, at.chance())
        complaint = "A leak: the view holds something hidden, or else `sample` loses something that it shows."
        require_same(rules.view(imagined, viewer), view, complaint, f"For {_who(viewer)}, view")
        same = Counter(components(imagined)) == Counter(components(at.play.state))
        require(same, "`sample` imagines a game with other components than the real one.")


@check(every(3))
def secret_moves_look_alike(at: Position) -> bool:
    play, seat, compared = at.play, at.seat, False
    if seat is None:
        return False
    for viewer in at.viewers:
        secret = [move for move in play.moves(seat) if at.game.audit.secret(play.state, seat, move, viewer)]
        if len(secret) > 1:
            with noting(f"Seat {seat} plays {secret[0]!r} in one, and {secret[-1]!r} in the other."):
                first, last = (
                    _seen_after(at.fresh(), seat, move, viewer) for move in (secret[0], secret[-1])
                )
                _require_alike(first, last, f"A leak: a secret move shows.{_cure(at)}", viewer)
            compared = True
    return compared


@check(every(3))
def hidden_cards_change_nothing(at: Position) -> bool:
    compared = False
    for viewer in at.viewers:
        twin = _twin(at, viewer)
        if twin.state != at.play.state:
            complaint = "A leak: when only hidden cards are changed, the screen changes."
            _require_alike(_seen(at.fresh(), viewer), _seen(twin, viewer), complaint, viewer)
            compared = True
        if at.before and at.turn:
            _tells_the_same(at.before, *at.turn, viewer)
            if isinstance(at.game.audit, SampledAudit):
                _logs_the_same(at.before, *at.turn, viewer)
    return compared


def _tells_the_same(at: Position, seat: int, move: Move, viewer: int | None) -> None:
    audit, state = at.game.audit, at.play.state
    if audit.reveals(state, seat, move, viewer):
        return
    twin, secret = _twin(at, viewer), audit.secret(state, seat, move, viewer)
    alike = (
        other
        for other in twin.moves(seat)
        if (audit.secret(twin.state, seat, other, viewer) if secret else other == move)
        and not audit.reveals(twin.state, seat, other, viewer)
    )
    if other := next(alike, None):
        real, imagined = _seen_after(at.fresh(), seat, move, viewer), _seen_after(twin, seat, other, viewer)
        _require_alike(real, imagined, f"{TOLD_APART}{_cure(at)}", viewer)


def _logs_the_same(at: Position, seat: int, move: Move, viewer: int | None) -> None:
    """Few twins hold the very card that was played, so this deals them until one does."""
    chance, twin = at.chance(), at.fresh()
    for _ in range(GUESSES):
        at.game.audit.scramble(twin.state, viewer, chance)
        if move in twin.moves(seat):
            break
    else:
        return
    real = at.fresh()
    logs = [[line for line in play.play(seat, move) if line.reaches(viewer)] for play in (real, twin)]
    shown = any(isinstance(event, Shown) for event in (*real.events, *twin.events))
    if not shown and real.view(viewer) == twin.view(viewer):
        require_same(logs[0], logs[1], f"{TOLD_APART}{_cure(at)}", f"For {_who(viewer)}, log")


@check(once, lacks=lambda game: "" if game.hidden_hands else "the game has no hidden hands")
def nobody_else_sees_a_hand(at: Position) -> bool:
    """The other checks may take the view's word for what is hidden. This takes the screen's."""
    game, rules = at.game, at.game.rules
    deals = [Playthrough.deal(game, at.seats, at.deal.options, bytes([n]))[0] for n in range(GUESSES)]
    # One of two players can work out the other's hand if every card is dealt.
    seat, others = at.seats - 1, range(at.seats - 1) if at.seats > 2 else ()

    def knows(viewer: int | None) -> bool:
        worlds = ((play, rules.sample(play.view(viewer), QuickChance(n))) for n, play in enumerate(deals))
        hands = ((play.screen(seat), game.presenter.present(rules.view(it, seat), "")) for play, it in worlds)
        return all(real.hand == guessed.hand for real, guessed in hands)

    if len({play.screen(seat).hand for play in deals}) == 1:
        return False  # It is not dealt by chance.
    detail = f"It is seat {seat}'s, as dealt. If it is meant to be public, do not show it as a hand."
    require(not knows(None), "A leak: a spectator's view gives away a player's hand.", detail)
    require(
        not others or not all(map(knows, others)),
        "A leak: every seat's view gives away another's hand.",
        detail,
    )
    return True


@check(every(17, games=1), Counts.FEWEST, enough=5)
def computers_choose_the_same_whatever_is_hidden(at: Position) -> bool:
    if (seat := at.awaited) is None:
        return False
    twin = _twin(at, seat)
    plays = [at.play, twin] if twin.state != at.play.state else [at.play]
    for level in (Level.EASY, Level.NORMAL, Level.HARD):
        beat()
        real, *other = (choose(at.game, play.view(seat), level, QuickChance(7)) for play in plays)
        require(
            real in at.play.moves(seat), "A computer makes an illegal move.", f"{level} plays {brief(real)}."
        )
        complaint = "A computer's choice depends on hidden cards, or on chance other than what it is handed."
        require_same(real, other[0] if other else real, complaint, f"The {level} move")
    return True


def _hides_it(at: Position, observe: Observe, what: str) -> bool:
    if (seat := at.awaited) is None or (twin := _twin(at, seat)).state == at.play.state:
        return False
    complaint = f"A leak: when only hidden cards are changed, {what} gives it away."
    require_same(observe(at.fresh(), seat), observe(twin, seat), complaint, f"For seat {seat}, it")
    return True


@check(every(7), Counts.FEWEST, enough=2)
def pictures_hide_it(at: Position) -> bool:
    def picture(play: Play, viewer: int) -> object:
        """The host shows a table to every seat in turn, from one process."""
        seats = [*(seat for seat in range(at.seats) if seat != viewer), viewer]
        return [play.screen(seat).picture.scene.render(NAMES) for seat in seats][-1]

    return _hides_it(at, picture, "the picture's file")


@check(every(7), Counts.FEWEST, enough=8)
def half_made_moves_hide_it(at: Position) -> bool:
    def screens(play: Play, viewer: int) -> object:
        first = play.screen(viewer)
        return [first, *(play.screen(viewer, choice.draft) for choice in first.choices if choice.draft)]

    return _hides_it(at, screens, "a half-made move's screen")


@check(every(2), Counts.FEWEST, enough=30)
def legal_moves_hide_it(at: Position) -> bool:
    return _hides_it(at, lambda play, seat: play.moves(seat), "the list of legal moves")


@check(every(7), Counts.FEWEST, enough=6)
def refusals_hide_it(at: Position) -> bool:
    typed = at.chance().shuffled(at.deal.known)[:30]
    typed += sorted({word for move in [*typed, at.game.example] for word in move.split()})

    def answer(play: Play, seat: int, text: str) -> object:
        try:
            return play.read(seat, text)
        except Refusal as refusal:
            return type(refusal), str(refusal)

    return _hides_it(at, lambda play, seat: {text: answer(play, seat, text) for text in typed}, "a refusal")


@check(every(7), Counts.FEWEST, enough=6)
def hints_hide_it(at: Position) -> bool:
    """Which move is hinted is a computer's choice, and checked as one."""
    game = at.game

    def hints(play: Play, seat: int) -> object:
        view, moves = play.view(seat), at.chance().shuffled(play.moves(seat))[:12]
        return {
            move: (game.notation.describe(view, move), game.opponent.reason(view, move)) for move in moves
        }

    return _hides_it(at, hints, "a hint")


@check(every(7), Counts.FEWEST, enough=2)
def thinking_time_hides_it(at: Position) -> bool:
    game = at.game

    def work(play: Play, seat: int) -> int:
        view = play.view(seat)

        def think() -> None:
            beat()
            chance = QuickChance(6)
            for level in (Level.EASY, Level.NORMAL):
                choose(game, view, level, chance)
            if len(game.rules.moves(view)) > 1:
                game.opponent.hard(view, chance, BRIEF_SEARCH)

        think()  # Whichever went first would otherwise pay to fill the caches.
        return calls_made(think)

    return _hides_it(at, work, "the number of calls in a computer's thinking")


def calls_made(task: Callable[[], object]) -> int:
    """Stands in for time, which is too noisy to compare."""
    calls, profiler = 0, sys.getprofile()

    def tally(*_: object) -> None:
        nonlocal calls
        calls += 1

    gc.disable()  # A collection would run other code's finalisers in the middle.
    sys.setprofile(tally)
    try:
        task()
    finally:
        sys.setprofile(profiler)
        gc.enable()
    return calls
