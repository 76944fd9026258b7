"""The first game of HACKERS.

Each tip brings in one word, and after the first decision, which needs two, each has a decision to itself.
The deal is one in which, whatever the learner does, nobody can call HACK THE PLANET before their third
turn, so every word is explained before it matters.
"""

from collections.abc import Callable

from engine.games.hackers.cards import total
from engine.games.hackers.choices import plays_again
from engine.games.hackers.standing import leaders
from engine.games.hackers.state import DRAW, DROP, PASS_LEFT, PASS_RIGHT, PLAY, Step, View
from engine.games.hackers.words import tr
from engine.kit import Lesson, Tip, later, listed, who

_TURN = (PLAY, DRAW, PASS_LEFT, PASS_RIGHT)


def _from(turn: int, step: Step) -> Callable[[View], bool]:
    """That step of the learner's turn, or the next one that they are asked for."""
    return lambda view: (
        view.step in _TURN and (view.round, _TURN.index(view.step)) >= (turn, _TURN.index(step))
    )


def _verdict(view: View) -> str:
    mine, ahead = total(view.files[0]), [seat for seat in leaders(view) if seat != 0]
    if not ahead:
        return tr("You lead with {n} data, so now would be the time to play Virus or Worm.", n=mine)
    best = total(view.files[ahead[0]])
    return tr(
        "You have {n} data, against {best} for {names}. The most data wins.",
        n=mine,
        best=best,
        names=listed(map(who, ahead)),
    )


LESSON = Lesson[View](
    seed=b"hackers lesson 157219",
    seats=3,
    moves=45,
    verdict=_verdict,
    tips=[
        Tip(
            _from(1, PLAY),
            later("Cards that you play lie face up in front of you, as your **FILES**."),
        ),
        Tip(
            _from(1, PLAY),
            later("The number on a card's disk is its **data**. The most data in FILES wins. Pick any card."),
        ),
        Tip(
            _from(1, DRAW),
            later(
                "Now draw. The **SNOOP** card is face up, so everyone will know that you took it. "
                "The deck is a gamble, but a private one."
            ),
        ),
        Tip(
            _from(1, PASS_LEFT),
            later(
                "Here's the catch: you must **pass** a card to each neighbour. "
                "Start on your left, with one that you can spare."
            ),
        ),
        Tip(
            _from(1, PASS_RIGHT),
            later(
                "One more, to your right, and you **keep** the last. Both neighbours will pass to you too, "
                "and that refills your hand."
            ),
        ),
        Tip(
            _from(2, PLAY),
            later(
                "Every card has a type, its **baud**: 300, 1200 or 2400. It scores nothing, "
                "but some cards help or harm one baud. Read what each does before you play it."
            ),
        ),
        Tip(
            _from(2, DRAW),
            later(
                "A card that you lose goes **under**: to the bottom of the deck, from where it can come back."
            ),
        ),
        Tip(
            _from(2, PASS_LEFT),
            later(
                "Some cards **attack**: Burn and Dade send everyone else's 2400-baud cards under. "
                "You'll be warned if a card that you could pass can hit you. Hold on to that one."
            ),
        ),
        Tip(
            _from(2, PASS_RIGHT),
            later(
                "With Joey, Nikon or Phreak in your FILES, you can **block** an attack "
                "by giving that card up. You'll be asked when it happens."
            ),
        ),
        Tip(
            _from(3, PLAY),
            later(
                "When the deck runs out, or Virus or Worm is played, the cry is **HACK THE PLANET!** "
                "Everyone gets one more turn, and then the game ends."
            ),
        ),
        Tip(
            lambda view: view.step is DROP or _from(3, DRAW)(view),
            later(
                "FILES hold only three cards. Add a fourth, and you must **drop** one under, "
                "even the new one."
            ),
        ),
        Tip(
            _from(3, PASS_LEFT),
            later(
                "When someone else cries HACK THE PLANET, a button lets you shout it back. "
                "Stay quiet and you're called a **lamer**, which costs only pride."
            ),
        ),
        Tip(
            lambda view: view.step is PLAY and not plays_again(view, 0),
            later("This is your last turn, so save nothing for later: finish as far ahead as you can."),
        ),
    ],
)
