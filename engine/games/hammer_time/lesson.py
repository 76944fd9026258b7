"""The first game of Hammer Time."""

from engine.games.hammer_time.rules import View
from engine.games.hammer_time.standings import verdict
from engine.kit import Lesson, Tip, later

# The view holds only the last turn, which is the rival's by the time that the learner is asked again. So
# each tip also has a round by which it is told, whatever has happened.
LESSON = Lesson[View](
    seed=b"hammer time 22",
    seats=2,
    moves=10,
    verdict=verdict,
    tips=[
        Tip(
            lambda view: True,
            later(
                "Knock gems off the box to fill your wagon's hollow shapes. "
                "Pick a spot with those gems near it."
            ),
        ),
        Tip(
            lambda view: True,
            later("Then pick a force. Harder drops more, but nine gems wake the dragon and you get nothing."),
        ),
        Tip(
            lambda view: view.round > 1 or view.may_spend,
            later(
                "The card above the dragon is a task. "
                "If your fall matches it, you win it as well as your gems."
            ),
        ),
        Tip(
            lambda view: view.round > 2,
            later("A clear gem is wild: it fills any space. A black one fits nowhere."),
        ),
        Tip(
            lambda view: view.round > 1,
            later(
                "Waking the dragon loses only that fall. "
                "A spot's bars are its forces, lit if they risk little."
            ),
        ),
        Tip(
            lambda view: view.may_spend or view.round > 4,
            later(
                "Tasks can be spent as wild gems to finish a wagon. "
                "That is usually right: wagons count first."
            ),
        ),
        Tip(
            lambda view: view.round > 4 or (view.round > 2 and any(miner.filled for miner in view.miners)),
            later("A full wagon's gems go back, and you start the next. Fill four to win."),
        ),
        Tip(
            lambda view: view.round > 5 or any(miner.filled >= 3 for miner in view.miners),
            later("A fourth wagon makes it the last round. Unspent tasks break a tie."),
        ),
    ],
)
