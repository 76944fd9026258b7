"""The first game of Hammers Lasers Mirrors."""

from collections.abc import Callable

from engine.games.hlm.cards import DYNAMITE
from engine.games.hlm.rules import Verdict, View
from engine.games.hlm.verdicts import standing
from engine.games.hlm.words import tr
from engine.kit import Lesson, Tip, later


def _just(verdict: Verdict, or_after: int) -> Callable[[View], bool]:
    """A learner who ignores the hints may never meet a kind of trick, and is told of it anyway."""
    return lambda view: len(view.tricks) >= or_after or any(t.verdict is verdict for t in view.tricks)


def _verdict(view: View) -> str:
    return tr(
        "After {n} tricks, {standing}. A whole game goes on until the hands are empty.",
        n=len(view.tricks),
        standing=standing(view),
    )


LESSON = Lesson[View](
    seed=b"hlm lesson 3626",
    seats=3,
    moves=9,
    verdict=_verdict,
    tips=[
        Tip(
            lambda view: True,
            later("Everyone plays a card face down: that is a **trick**. The best card takes them all."),
        ),
        Tip(
            lambda view: True,
            later("Mirror beats Laser, Laser beats Hammer, and Hammer beats Mirror. Play any card."),
        ),
        Tip(
            _just(Verdict.BEATEN, or_after=1),
            later(
                "When two objects meet, such as Laser and Hammer, the stronger wins whatever the numbers. "
                "Numbers only decide between cards of the winning object."
            ),
        ),
        Tip(
            _just(Verdict.HIGHEST, or_after=3),
            later("When everyone plays the same object, the highest number takes it."),
        ),
        Tip(
            _just(Verdict.ALL_THREE, or_after=5),
            later(
                "When all three objects turn up, each is beaten. Nobody takes that stalemate: "
                "its cards wait in the pot."
            ),
        ),
        Tip(
            _just(Verdict.FROZEN, or_after=2),
            later("An **Ice Cube** freezes a trick. Nobody takes that stalemate: its cards wait in the pot."),
        ),
        Tip(
            lambda view: view.pot > 0 or len(view.tricks) >= 2,
            later("Whoever next takes a trick takes the whole **pot** too. Save your strong cards for that!"),
        ),
        Tip(
            _just(Verdict.CANCELLED, or_after=4),
            later("A **Null** cancels a trick, and its cards leave the game. Any pot stays for later."),
        ),
        Tip(
            lambda view: (DYNAMITE in view.hand and view.pot >= 6) or len(view.tricks) >= 6,
            later("The only **Dynamite**, or TNT, takes any trick that it is in, so save it for a big pot."),
        ),
        Tip(
            lambda view: len(view.tricks) >= 7,
            later(
                "Every card was dealt, so **Details** can list exactly what is in other hands. "
                "If they are full of Mirrors, it's a good time for a Hammer."
            ),
        ),
    ],
)
