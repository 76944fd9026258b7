"""The first game of Lazer Beamz: one deal, which a learner who takes the hints wins outright."""

from engine.games.beamz import misfits
from engine.games.beamz.multiplayer import rules, scoring
from engine.games.beamz.multiplayer.events import Drew
from engine.games.beamz.multiplayer.placing import GRID
from engine.games.beamz.multiplayer.rules import GOAL, View
from engine.games.beamz.multiplayer.scoring import Feat
from engine.games.beamz.words import tr, tr_n
from engine.kit import Lesson, Tip, later, who


def _can_score(view: View, *feats: Feat) -> bool:
    placements = (GRID.placements[move] for move in rules.moves(view))
    return any(score.feat in feats for each in placements for score in scoring.scores(view.board, *each))


def _has_drawn(view: View) -> bool:
    return any(isinstance(turn, Drew) for turn in view.turns)


def _nearly_dead(view: View) -> bool:
    """Whether a card in hand is kept out of an open cell only because it would leave another dead."""
    return any(
        not misfits.clash(view.board, card, cell) and cell not in view.board.joins(card)
        for card in view.hand
        for cell in view.board.open
    )


def _reached(view: View, cards: int) -> bool:
    """A tip whose moment never comes is told anyway once the grid is this full."""
    return len(view.laid) >= cards or view.summary is not None


def _verdict(view: View) -> str:
    yours, theirs = view.totals
    gap, scores = abs(yours - theirs), {"yours": yours, "theirs": theirs}
    if yours == theirs:
        standing = tr("You are level with {name} on {n}.", name=who(1), n=yours)
    elif yours > theirs:
        standing = tr_n(
            "You lead {name} by {n} point, {yours} to {theirs}.",
            "You lead {name} by {n} points, {yours} to {theirs}.",
            gap,
            name=who(1),
            **scores,
        )
    else:
        standing = tr_n(
            "You trail {name} by {n} point, {yours} to {theirs}.",
            "You trail {name} by {n} points, {yours} to {theirs}.",
            gap,
            name=who(1),
            **scores,
        )
    goal = tr("A real game goes on until a deal ends with someone on {goal} or more.", goal=GOAL)
    return f"{standing} {goal}"


LESSON = Lesson[View](
    seed=b"beamz lesson 16451",
    seats=2,
    moves=14,
    verdict=_verdict,
    tips=[
        Tip(
            lambda view: True,
            later(
                "Join laser rays to score 100 points. Cards never turn, and a deal opens with a corner card "
                "in the corner where both its rays point inwards."
            ),
        ),
        Tip(
            lambda view: bool(view.board.open),
            later(
                "Each card must join an open ray. Wherever it touches another, ray meets ray and blank "
                "meets blank, and no ray may point off the grid."
            ),
        ),
        Tip(
            lambda view: _can_score(view, Feat.SET) or _reached(view, 6),
            later(
                "Leave no ray open and you close a **set**, scoring every ray in it, no matter who laid the "
                "cards. So beware of leaving just one open end for someone else."
            ),
        ),
        Tip(
            lambda view: (any(view.board.cards) and not view.board.open) or _reached(view, 16),
            later(
                "Once no ray is open, the next card starts a new set. Lay it beside any card, blank side to "
                "blank side."
            ),
        ),
        Tip(
            lambda view: (_has_drawn(view) and _reached(view, 8)) or _reached(view, 14),
            later(
                "A player with nothing that fits draws a card instead, and that is their turn. It happens "
                "by itself, and tells you what they don't hold."
            ),
        ),
        Tip(
            lambda view: _nearly_dead(view) or _reached(view, 18),
            later(
                "Even a card that matches may not be laid where it would wall in an empty cell: every cell "
                "must keep a way in for a ray."
            ),
        ),
        Tip(
            lambda view: _can_score(view, *scoring.PERIMETERS) or _reached(view, 10),
            later(
                "The grid has three **perimeters**: the outer 16 cells, the next 8, and the centre. Lay the "
                "last card of one and score all the rays on it."
            ),
        ),
        Tip(
            lambda view: _reached(view, 20),
            later(
                "A deal ends when the grid is full or the deck runs out. Each card still held costs a "
                "point, except for whoever filled the grid. The highest total of 100 or more after a deal "
                "wins."
            ),
        ),
    ],
)
