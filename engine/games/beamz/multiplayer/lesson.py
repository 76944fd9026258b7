"""The first game of Lazer Beamz: one whole deal, and a glimpse of the next."""

from engine.contract import Lesson, Tip
from engine.games.beamz import misfits
from engine.games.beamz.multiplayer import rules, scoring
from engine.games.beamz.multiplayer.events import Drew
from engine.games.beamz.multiplayer.placing import GRID
from engine.games.beamz.multiplayer.rules import View
from engine.games.beamz.multiplayer.scoring import Feat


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


LESSON = Lesson[View](
    seed=b"beamz lesson 186",
    seats=2,
    moves=14,
    tips=[
        Tip(
            lambda view: True,
            "Cards never turn, and each is named after its rays: ┏ ES shines east and south. "
            "A deal opens with a corner card in the corner where both its rays point inwards.",
        ),
        Tip(
            lambda view: bool(view.board.open),
            "Each card must join an open ray. Wherever it touches another, ray meets ray and blank meets "
            "blank, and no ray may point off the grid.",
        ),
        Tip(
            lambda view: _can_score(view, Feat.SET),
            "Leave no ray open and you close a **set**, scoring every ray in it, no matter who laid "
            "the cards. So beware of leaving just one open end for someone else.",
        ),
        Tip(
            lambda view: any(view.board.cards) and not view.board.open,
            "Once a set is closed, the next card starts a new one. Lay it beside any card, "
            "blank side to blank side.",
        ),
        Tip(
            _has_drawn,
            "A player with nothing that fits draws a card instead, and that is their turn. It happens by "
            "itself, and tells you what they don't hold.",
        ),
        Tip(
            _nearly_dead,
            "Even a card that matches may not be laid where it would wall in an empty cell: "
            "every cell must keep a way in for a ray.",
        ),
        Tip(
            lambda view: _can_score(view, *scoring.PERIMETERS),
            "The grid has three **perimeters**: the outer 16 cells, the next 8, and the centre. Lay the last "
            "card of one and score all the rays on it.",
        ),
        Tip(
            lambda view: view.summary is not None,
            "A deal ends when the grid is full or the deck runs out. Each card still held costs a point, "
            "except for whoever filled the grid. The highest total of 100 or more after a deal wins.",
        ),
    ],
)
