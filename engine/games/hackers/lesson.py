"""The first game of HACKERS."""

from collections.abc import Callable

from engine.contract import Lesson, Tip
from engine.games.hackers.cards import MALWARE
from engine.games.hackers.choices import blockers
from engine.games.hackers.state import BLOCK, DRAW, DROP, PASS_LEFT, PASS_RIGHT, PLAY, Step, View


def _at(step: Step) -> Callable[[View], bool]:
    return lambda view: view.step is step


LESSON = Lesson[View](
    seed=b"hackers lesson 266",
    seats=3,
    moves=45,
    tips=[
        Tip(
            _at(PLAY),
            "The most **data** wins: that's the number on each card's floppy disk. "
            "Start your turn by playing a card into your **FILES**, where it scores and does what it says.",
        ),
        Tip(
            _at(DRAW),
            "Now draw. The **SNOOP** card is face up, so everyone will know that you took it. "
            "The deck is a gamble, but a private one.",
        ),
        Tip(
            _at(PASS_LEFT),
            "Here's the catch: you must **pass** a card to each neighbour, and you keep only one. "
            "The player on your left plays next, so give them something useless.",
        ),
        Tip(
            _at(PASS_RIGHT),
            "One more, to your right. Both neighbours will pass to you too, and that refills your hand.",
        ),
        Tip(
            lambda view: view.step is PLAY and view.round > 1,
            "Every card has a **baud**: 🟢 300, 🔵 1200 or 🟣 2400. The 2400s hold the most data, "
            "but Burn and Dade send them **under**, to the bottom of the deck.",
        ),
        Tip(
            lambda view: bool(blockers(view.files[0])),
            "*Held* effects last while a card is in your FILES. A 300-baud **Hacker** there stands guard.",
        ),
        Tip(
            _at(BLOCK),
            "When you're attacked, a 300-baud Hacker gives you a say out of turn. Give it up to **block**, "
            "or keep it and take the hit.",
        ),
        Tip(
            _at(DROP),
            "FILES hold only **three** cards. You pick what goes under, even the one you just played.",
        ),
        Tip(
            lambda view: view.step is PLAY and any(card in MALWARE for card in view.hand),
            "**Virus** and **Worm** hold no data, but they start the last round, as an empty deck does. "
            "They are best played when you're ahead.",
        ),
        Tip(
            lambda view: view.turns_left is not None,
            "**HACK THE PLANET!** Everyone gets one more turn, the caller last, and then the most data wins. "
            "When someone else calls it, shout it back, or be called a lamer.",
        ),
    ],
)
