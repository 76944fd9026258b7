"""The first game of Hammers Lasers Mirrors."""

from engine.contract import Lesson, Tip
from engine.games.hlm.rules import View

LESSON = Lesson[View](
    seed=b"hlm lesson",
    seats=3,
    moves=8,
    tips=[Tip(lambda view: True, "Mirror beats Laser, Laser beats Hammer and Hammer beats Mirror.")],
)
