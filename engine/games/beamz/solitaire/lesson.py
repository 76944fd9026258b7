"""The first solitaire, at the beginner's level."""

from engine.games.beamz.cards import SINGLES
from engine.games.beamz.solitaire.rules import View
from engine.kit import Lesson, Tip, later

LESSON = Lesson[View](
    seed=b"beamz-solo lesson 2",
    seats=1,
    moves=20,
    options={"level": "beginner"},
    tips=[
        Tip(
            lambda view: True,
            later(
                "Get ten cards onto the table, counting the cross. Cards never turn, and each must join an "
                "open ray. The cells where yours fits are labelled."
            ),
        ),
        Tip(
            lambda view: len(view.laid) > 1,
            later(
                "Wherever two cards touch, ray meets ray and blank meets blank. Keep rays pointing all four "
                "ways, with room around them, and almost any card will fit."
            ),
        ),
        Tip(
            lambda view: (view.held in SINGLES and not view.discard) or len(view.laid) > 3,
            later(
                "A card with a single ray closes one, and you lose if none is left open. You can put a card "
                "in the **discard** instead of laying it, but that holds just one."
            ),
        ),
        Tip(
            lambda view: bool(view.held and view.discard),
            later(
                "Careful: while the discard is full, you must lay every card that you draw, and a "
                "**misfit**, which fits nowhere, loses the game."
            ),
        ),
        Tip(
            lambda view: not view.held,
            later(
                "When the discard fits, choose before you see the next card: lay it and have room to "
                "discard again, or leave it and draw."
            ),
        ),
        Tip(
            lambda view: len(view.laid) == view.target - 1,
            later("The tenth card wins! Win or lose, your score is the number of rays on the table."),
        ),
    ],
)
