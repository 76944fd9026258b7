"""The first game of Hammer Time."""

from engine.contract import Lesson, Tip
from engine.games.hammer_time.gems import COLOUR, Colour
from engine.games.hammer_time.rules import Result, View

LESSON = Lesson[View](
    seed=b"hammer time 22",
    seats=2,
    moves=10,
    tips=[
        Tip(
            lambda view: True,
            "Knock gems off the box to fill your wagon, whose hollow shapes show what it needs. "
            "Pick a spot with those colours near its edge.",
        ),
        Tip(
            lambda view: True,
            "Then pick a force: each reaches one band further in. "
            "If nine gems fall, the dragon wakes and you get nothing.",
        ),
        Tip(
            lambda view: view.round > 1 and bool(view.task),
            "The card beside the dragon is a task. Make a fall that matches it and you take the card, "
            "as well as loading your gems.",
        ),
        Tip(
            lambda view: any(COLOUR[gem] is Colour.CLEAR for miner in view.miners for gem in miner.load),
            "A clear gem 💎 is wild, and shifts to whichever space stays open. Black 🎱 fits nowhere.",
        ),
        Tip(
            lambda view: bool(view.last and view.last.result is Result.DRAGON),
            "When the dragon wakes, the gems that fell all go back and the turn is lost, but whatever was "
            "already in the wagon is safe.",
        ),
        Tip(
            lambda view: view.may_spend,
            "Tasks that you hold can finish a wagon: each counts as a clear gem. Spending them is "
            "usually right, though unspent tasks break a tie.",
        ),
        Tip(
            lambda view: any(miner.filled for miner in view.miners),
            "A full wagon's gems go back on the box, and the next wagon starts empty. Fill four to win.",
        ),
        Tip(
            lambda view: any(miner.filled >= 3 for miner in view.miners),
            "Once someone fills a fourth wagon the round is finished, so everyone gets as many turns.",
        ),
    ],
)
