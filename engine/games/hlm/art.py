"""The pictures of Hammers Lasers Mirrors."""

from collections.abc import Sequence
from functools import cache

from engine.art import sprites
from engine.art.canvas import MARGIN, Canvas, grid
from engine.art.scene import Scene
from engine.art.sprites import Sprite
from engine.art.theme import Theme
from engine.games.hlm.cards import KIND, Card
from engine.games.hlm.rules import View

COLOURS = {
    "H": "#f59e0b",
    "L": "#ef4444",
    "M": "#38bdf8",
    "ICE": "#e0f2fe",
    "NULL": "#94a3b8",
    "TNT": "#f43f5e",
}


@cache
def face(card: Card, width: int) -> Sprite:
    label = f'<text x="50" y="82" font-size="36" text-anchor="middle">{card}</text>'
    return sprites.card(label, width, COLOURS[KIND[card]], "#ffffff")


THEME = Theme(
    ground="#151a2e",
    panel="#232b4a",
    ink="#f8fafc",
    muted="#a5b0d6",
    accent="#ffd166",
    emblem='<circle cx="100" cy="100" r="80" fill="#ffd166"/>',
    swatches=lambda: [face(card, 60) for card in ("H1", "L1", "M1", "ICE", "NULL", "TNT")],
)


class Table(Scene, frozen=True):
    view: View

    def draw(self, names: Sequence[str]) -> Canvas:
        view = self.view
        canvas = Canvas(THEME, 520 if view.hand else 320, names)
        top = canvas.heading("Hammers Lasers Mirrors", f"Pot {view.pot}")
        for seat, box in enumerate(grid(len(view.taken), len(view.taken), top, 230)):
            canvas.player(seat, box, str(view.taken[seat]), active=not view.committed[seat])
            if view.tricks:
                canvas.centre(face(view.tricks[-1].cards[seat], 110), box.centre[0], box.y + 136)
        for place, card in enumerate(view.hand):
            canvas.paste(face(card, 62), MARGIN + place % 10 * 68, 316 + place // 10 * 96)
        return canvas
