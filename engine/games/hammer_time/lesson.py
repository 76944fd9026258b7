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
            "Gems slide toward the hammer, so pick a spot with those colours near its edge.",
        ),
        Tip(
            lambda view: True,
            "Then pick a force. A Tap reaches about as far as the palest band, and each harder force one "
            "band more. Go gently: if nine gems fall, the dragon wakes and you get nothing.",
        ),
        Tip(
            lambda view: view.round > 1 and bool(view.task),
            "The card beside the dragon is a task. Make a fall that matches it and you take the card, "
            "as well as loading your gems.",
        ),
        Tip(
            lambda view: any(COLOUR[gem] is Colour.CLEAR for miner in view.miners for gem in miner.load),
            "There is a clear gem 💎 in a wagon. Clear is wild, and shifts to whichever space stays open. "
            "Black ⚫ fits nowhere.",
        ),
        Tip(
            lambda view: bool(view.last and view.last.result is Result.DRAGON),
            "That woke the dragon! The gems that fell all go back and the turn is lost, but whatever was "
            "already in the wagon is safe.",
        ),
        Tip(
            lambda view: view.may_spend,
            "You hold enough tasks to finish this wagon: each counts as a clear gem. Spending them is "
            "usually right, though unspent tasks break a tie.",
        ),
        Tip(
            lambda view: any(miner.filled for miner in view.miners),
            "A wagon is full! Its gems go back on the box, and the next wagon starts empty. "
            "Fill four to win.",
        ),
        Tip(
            lambda view: any(miner.filled >= 3 for miner in view.miners),
            "The end is near. Once someone fills a fourth wagon the round is finished, so everyone "
            "gets as many turns.",
        ),
    ],
)
