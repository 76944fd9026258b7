"""Computer players of Lazer Beamz. The game is about who gets the last card of a set or a perimeter."""

from collections import Counter
from collections.abc import Collection
from functools import partial
from math import exp

from engine.games.beamz.board import Board
from engine.games.beamz.cards import Card, called
from engine.games.beamz.multiplayer import inference, placing, rules, scoring
from engine.games.beamz.multiplayer.placing import GRID, placements
from engine.games.beamz.multiplayer.rules import HAND, State, View
from engine.games.beamz.words import tr, tr_n
from engine.kit import Chance, Move, Search, best_first, listed

NOTICES = 0.7
"""How often `easy` sees that a card would score."""

# What `normal` counts these as, in points.
LAST_COPY = 1.5
OPEN_END = 1.0
THEIR_DRAW = 4.0
"""A draw costs its player one point, but a wider hand closes more sets, so it is a favour."""

SHORTLIST = 3
SEARCH_FROM = 12
"""With fewer cards on the grid, playouts are long and tell little, so `hard` saves its effort."""
INSTINCT = 0.0025
"""The chance of winning that a point of `normal`'s worth adds, so that noise alone does not overrule it."""
CLEAR_LEAD = 30
"""The lead, in points, that makes a player about three times as likely to win as to lose."""


def easy(view: View, chance: Chance) -> Move:
    """Usually grabs points, and never thinks about what that leaves for the next player."""
    moves = chance.shuffled(rules.moves(view))
    notices = chance.weighted((True, False), (NOTICES, 1 - NOTICES))
    return max(moves, key=partial(_points, view.board)) if notices else moves[0]


def normal(view: View, chance: Chance) -> Move:
    return best_first(_worths(view, chance))[0]


def hard(view: View, chance: Chance, iterations: int = 180) -> Move:
    """Plays out the deal after each of the likeliest moves, against hands that fit the draws seen."""
    if len(view.laid) < SEARCH_FROM:
        return normal(view, chance)
    worths = _worths(view, chance)
    search = Search[State, View](
        rules, policy=_greedy, evaluate=_standing, stop=lambda state, *_: state.deal != view.deal
    )
    playouts = iterations // SHORTLIST * min(SHORTLIST, len(worths))
    return search.overrule(view, worths, chance, playouts, trust=INSTINCT, most=SHORTLIST)


def reason(view: View, move: Move) -> str:
    card, cell = GRID.placements[move]
    if scores := scoring.scores(view.board, card, cell):
        deed, worth = listed(tr(scoring.DEEDS[score.feat]) for score in scores), _points(view.board, move)
        return tr_n("It {deed}, for {n} point.", "It {deed}, for {n} points.", worth, deed=deed)
    if len(rules.moves(view)) == 1:
        return tr("It is the only way that you can lay a card.")
    prizes, kept = _prizes(_after(view.board, move)), _kept(view, card)
    if ours := [each for each in prizes if prizes[each] and each in kept]:
        best = max(ours, key=prizes.__getitem__)
        return tr_n(
            "It sets up {n} point for your {card}, unless someone gets in first.",
            "It sets up {n} points for your {card}, unless someone gets in first.",
            prizes[best],
            card=called(best),
        )
    if not any(prizes.get(each) for each in view.unseen):
        safe = tr("It leaves nothing for the next player to score.")
        return safe if prizes.keys().isdisjoint(kept) else f"{safe} {tr('You keep a card that fits.')}"
    outs = sum(1 for each in view.unseen if prizes.get(each))
    return tr(
        "The risk is worth it: {n} of the {unseen} cards that you can't see could score next.",
        n=outs,
        unseen=len(view.unseen),
    )


def _worths(view: View, chance: Chance) -> dict[Move, float]:
    """Each move's worth, in an order that breaks ties by chance."""
    odds = _Odds(view)
    return {move: _worth(view, odds, move) for move in chance.shuffled(rules.moves(view))}


class _Odds:
    """How likely the next player is to hold a card, given what their draws have shown."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._unseen = Counter(view.unseen)
        held = inference.ruled_out(view.turns, (view.seat + 1) % len(view.held), HAND)
        self._held = [
            (patterns, alike, self._unseen.total() - self._copies(patterns))
            for patterns, alike in Counter(held).items()
        ]

    def _copies(self, patterns: Collection[Card]) -> int:
        return sum([self._unseen[card] for card in patterns])

    def of_any(self, patterns: set[Card]) -> float:
        none = 1.0
        for ruled_out, alike, possible in self._held:
            none *= (1 - self._copies(patterns - ruled_out) / max(1, possible)) ** alike
        return 1 - none


def _worth(view: View, odds: _Odds, move: Move) -> float:
    """Its points, less what the next player can expect from it, plus what we can if they have to draw."""
    card, _ = GRID.placements[move]
    board, kept = _after(view.board, move), _kept(view, card)
    worth = _points(view.board, move) + OPEN_END * len(board.open) - LAST_COPY * (card not in kept)
    if all(board.cards):
        return worth + len(kept)
    prizes = _prizes(board)
    lower = 0
    for prize in sorted(set(prizes.values()) - {0}):
        worth -= (prize - lower) * odds.of_any({each for each in prizes if prizes[each] >= prize})
        lower = prize
    stuck = 1 - odds.of_any(set(prizes))
    ours = max([prizes.get(each, 0) for each in kept], default=0)
    return worth + stuck * (ours / (len(view.held) - 1) - THEIR_DRAW)


def _prizes(board: Board) -> dict[Card, int]:
    """Each pattern that could be laid, and the most that it would score."""
    prizes: dict[Card, int] = {}
    for card, cell in placements(board):
        prizes[card] = max(prizes.get(card, 0), scoring.points(board, card, cell))
    return prizes


def _after(board: Board, move: Move) -> Board:
    board = board.copy()
    placing.lay(board, *GRID.placements[move])
    return board


def _kept(view: View, card: Card) -> list[Card]:
    hand = list(view.hand)
    hand.remove(card)
    return hand


def _points(board: Board, move: Move) -> int:
    return scoring.points(board, *GRID.placements[move])


def _greedy(state: State, seat: int, chance: Chance) -> Move:
    moves = rules.legal(state, seat)
    if len(moves) == 1:
        return moves[0]
    best = max(moves, key=partial(_points, state.board))
    return best if _points(state.board, best) else chance.pick(moves)


def _standing(state: State, seat: int) -> float:
    """Roughly the chance of winning from these totals."""
    if outcome := rules.outcome(state):
        return outcome.share(seat)
    return 1 / sum(exp((total - state.totals[seat]) / CLEAR_LEAD) for total in state.totals)
