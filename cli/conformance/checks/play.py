"""The rules can be played: to an end, with nothing lost, and from a stored game."""

import re
import time
from collections import Counter

from cli.conformance.check import DEALS, Counts, check, ends, every, once
from cli.conformance.fault import Fault, brief, noting, require, require_same
from cli.conformance.walk import LONGEST_GAME, Position, Turn
from cli.conformance.watchdog import beat
from engine.chance import Chance
from engine.opponents.levels import Level, choose
from engine.refusals import Refusal

WAYS_OUT = (200,) * 40 + (LONGEST_GAME,) * 3
"""Random games of these lengths must all fail to end before a position is blamed."""
REPEATS = 200
THINKING_SECONDS = 15


@check(every(1, DEALS))
def someone_can_always_move(at: Position) -> None:
    play = at.play
    outcome, moves = play.outcome, [play.moves(seat) for seat in range(at.seats)]
    if outcome is None:
        require(play.waiting, "A dead end: the game is not over, but it waits for nobody.")
    else:
        require(not play.waiting, "The game has an outcome, but still waits for a seat.")
        require(not any(moves), "The game is over, but a seat still has moves.")
        sizes = {len(outcome.scores), len(outcome.places)}
        require(sizes == {at.seats}, "The outcome does not score and place every seat.", brief(outcome))
    for seat in play.waiting:
        require(seat in range(at.seats), "The game waits for a seat that is not there.", f"It is {seat!r}.")
        require(moves[seat], "A dead end: the game waits for a seat that has no move.", f"It is seat {seat}.")


@check(ends(DEALS))
def the_game_ends(at: Position) -> None:
    chance = at.chance()
    # At the limit, one game has gone on too long even if it could still end.
    if at.step < LONGEST_GAME and any(_comes_to_an_end(at, chance, most) for most in WAYS_OUT):
        return
    require(
        not at.play.waiting,
        f"The game does not end: random play is still going at move {LONGEST_GAME:,}.",
        "Check what ends it. If players can put that off for ever, limit the turns.",
    )


def _comes_to_an_end(at: Position, chance: Chance, most: int) -> bool:
    rules, state = at.game.rules, at.fresh().state
    for _ in range(min(most, LONGEST_GAME - at.step)):
        beat()
        if not (waiting := rules.waiting(state)):
            return True
        seat = chance.pick(waiting)
        rules.apply(state, seat, chance.pick(rules.legal(state, seat)), chance)
    return False


@check(every(1, 4))
def components_are_conserved(at: Position) -> bool:
    now, boxed = (Counter(at.game.audit.components(each.play.state)) for each in (at, at.before or at))
    if now != boxed:
        lost, gained = brief([*(boxed - now).elements()]), brief([*(now - boxed).elements()])
        raise Fault("The last move lost a component, or made one.", f"Lost: {lost}. Gained: {gained}.")
    return bool(now) and at.before is not None


@check(every(1))
def a_view_gives_the_legal_moves(at: Position) -> None:
    play, rules = at.play, at.game.rules
    for seat in range(at.seats):
        moves = play.moves(seat)
        complaint = "A seat's view and the state give different legal moves."
        require_same(list(rules.moves(play.view(seat))), moves, complaint, f"Seat {seat}'s moves")
        if len(set(moves)) != len(moves):
            raise Fault("A legal move is listed twice.", brief(moves))
    require(not rules.moves(play.view(None)), "A spectator is offered moves.")


@check(every(3, games=1))
def illegal_moves_are_refused(at: Position) -> None:
    play, chance = at.fresh(), at.chance()
    for seat in (seat for seat in at.viewers if seat is not None):
        for move in sorted({"", "rubbish 99", *chance.shuffled(at.deal.known)[:8]} - set(play.moves(seat))):
            with noting(f"Seat {seat} tried {move!r}."):
                try:
                    play.play(seat, move)
                except Refusal as refusal:
                    require(re.search(r"\w+ \w+", str(refusal)), "A move is refused with no reason.")
    require_same(play.state, at.fresh().state, "A refused move changes the game.", "state")


@check(ends(2))
def a_stored_game_is_the_same_game(at: Position) -> None:
    """The host stores a game after every move, and a computer's search does not."""
    play, _ = at.deal.dealt()
    for each in at.history:
        if each.turn:
            play.play(*each.turn)
        complaint = (
            "The game differs once it has been stored and loaded. Does each field of the state hold"
            " the type that it declares, and is no list shared between two places?"
        )
        require_same(play.state, each.play.state, complaint, "state")


@check(ends(1), Counts.FEWEST)
def a_view_stays_as_it_was(at: Position) -> None:
    play, _ = at.deal.dealt()
    for seat, move in at.turns:
        view = play.view(seat)
        was = repr(view)
        play.play(seat, move)
        require(
            repr(view) == was, "A view changes when the game moves on. Give it copies of the state's lists."
        )


@check(once)
def computers_finish_a_game(at: Position) -> bool:
    """Random players can stumble out of a stalemate that careful ones would keep up."""
    play, chance, deadline = at.fresh(), at.chance(), time.process_time() + THINKING_SECONDS
    turns: list[Turn] = []
    visits: Counter[int] = Counter()
    while play.waiting:
        if time.process_time() > deadline:
            return False
        beat()
        seat = play.waiting[0]
        level = (Level.NORMAL, Level.EASY)[seat % 2]
        with noting(f"It was the {level} computer, at move {play.step + 1}, after {brief(turns[-6:])}."):
            move = choose(at.game, play.view(seat), level, chance)
            require(move in play.moves(seat), "A computer makes an illegal move.", brief(move))
            play.play(seat, move)
            visits[position := hash(play.snapshot())] += 1
            stalled = play.step >= LONGEST_GAME or visits[position] > REPEATS
            require(not stalled, "The game does not end: computers go on for ever. Limit the turns.")
        turns.append((seat, move))
    return True
