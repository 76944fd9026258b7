"""The first game of Hammers Lasers Mirrors."""

from collections.abc import Callable

from engine.contract import Lesson, Tip
from engine.games.hlm.cards import DYNAMITE
from engine.games.hlm.rules import Verdict, View


def _just(verdict: Verdict) -> Callable[[View], bool]:
    return lambda view: bool(view.tricks) and view.tricks[-1].verdict is verdict


LESSON = Lesson[View](
    seed=b"hlm lesson 3626",
    seats=3,
    moves=9,
    tips=[
        Tip(
            lambda view: True,
            "Everyone plays a card face down, and all are turned over together. "
            "The best card takes them, and whoever takes the most cards wins.",
        ),
        Tip(
            lambda view: True,
            "🪞 **Mirror** beats ⚡ **Laser** beats 🔨 **Hammer** beats 🪞 **Mirror**. Tap any card.",
        ),
        Tip(
            _just(Verdict.BEATEN),
            "When two objects meet, the stronger wins whatever the numbers. "
            "Numbers only decide between cards of the winning object.",
        ),
        Tip(_just(Verdict.HIGHEST), "When everyone plays the same object, the highest number takes it."),
        Tip(
            _just(Verdict.ALL_THREE),
            "When all three objects turn up, each is beaten: a **stalemate**. The cards go to the pot.",
        ),
        Tip(
            _just(Verdict.FROZEN),
            "An 🧊 **Ice Cube** freezes a trick into a stalemate, so its cards go to the pot.",
        ),
        Tip(
            lambda view: view.pot > 0,
            "Whoever next takes a trick takes the whole **pot** too. This is what high cards are for!",
        ),
        Tip(
            _just(Verdict.CANCELLED),
            "A 🚫 **Null** cancels a trick, and its cards leave the game. Any pot stays for later.",
        ),
        Tip(
            lambda view: DYNAMITE in view.hand and view.pot >= 6,
            "The only 🧨 **Dynamite** takes the trick whatever else is played, so spend it on a big pot.",
        ),
        Tip(
            lambda view: len(view.tricks) >= 8,
            "Every card was dealt, so **In other hands** lists exactly what you are up against. "
            "If it is full of Mirrors, it's a good time for a Hammer.",
        ),
    ],
)
