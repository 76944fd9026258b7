"""The pictures that every game has: its lobby and its result."""

from collections.abc import Sequence

from engine.art.canvas import GAP, MARGIN, WIDTH, Box, Canvas, grid
from engine.art.lettering import text_width, wrapped
from engine.art.scene import Scene
from engine.catalogue import GAMES
from engine.contract import AnyGame, Outcome
from engine.wording import count, listed, ordinal

_BANNER = 240
_TEXT_LEFT = 244
_TEXT_WIDTH = WIDTH - MARGIN - _TEXT_LEFT


def _banner(game: AnyGame, height: int, names: Sequence[str]) -> Canvas:
    canvas = Canvas(game.theme, height, names)
    canvas.paste(game.theme.badge, MARGIN, MARGIN)
    return canvas


def _headline(canvas: Canvas, text: str, y: int) -> None:
    size = next((size for size in (60, 52, 44, 38) if text_width(text, size) <= _TEXT_WIDTH), 34)
    canvas.text(text, _TEXT_LEFT, y, size, canvas.theme.accent, width=_TEXT_WIDTH)


class Poster(Scene, frozen=True):
    game: str

    def draw(self, names: Sequence[str]) -> Canvas:
        game = GAMES[self.game]
        canvas = _banner(game, _BANNER, names)
        lines = wrapped(game.blurb, 26, _TEXT_WIDTH)
        top = (_BANNER - 34 * len(lines)) // 2
        _headline(canvas, game.title, top - 4)
        for number, line in enumerate(lines):
            canvas.text(line, _TEXT_LEFT, top + 48 + 34 * number, 26, bold=False)
        return canvas


class Standings(Scene, frozen=True):
    game: str
    outcome: Outcome
    caption: str

    def draw(self, names: Sequence[str]) -> Canvas:
        game, outcome = GAMES[self.game], self.outcome
        scores, places, winners = outcome.scores, outcome.places, outcome.winners
        columns = 1 + (len(scores) > 6)
        height = -(-len(scores) // columns)
        canvas = _banner(game, _BANNER + (0 if game.solitaire else height * (52 + GAP) + GAP), names)
        canvas.text(self.caption, _TEXT_LEFT, 66, 26, game.theme.muted, width=_TEXT_WIDTH)
        _headline(canvas, self._verdict(canvas), 120)
        best = scores[winners[0]] if winners else max(scores)
        canvas.text(count(best, game.unit), _TEXT_LEFT, 176, 32)
        if game.solitaire:
            return canvas
        boxes = grid(height * columns, columns, _BANNER, 52)
        for rank, seat in enumerate(sorted(range(len(scores)), key=places.__getitem__)):
            box = boxes[rank % height * columns + rank // height]
            won = seat in winners
            colour = game.theme.accent if won else game.theme.muted
            canvas.text(ordinal(places[seat]), box.x + 54, box.centre[1], 24, colour, align="right")
            canvas.player(
                seat, Box(box.x + 64, box.y, box.width - 64, box.height), str(scores[seat]), active=won
            )
        return canvas

    def _verdict(self, canvas: Canvas) -> str:
        winners = self.outcome.winners
        if GAMES[self.game].solitaire:
            return "Solved!" if winners else "Not this time"
        if not winners:
            return "No winner"
        whole = f"{listed(map(canvas.name, winners))} win{'s' if len(winners) == 1 else ''}!"
        if text_width(whole, 34) <= _TEXT_WIDTH:
            return whole
        return f"Player {winners[0] + 1} wins!" if len(winners) == 1 else "A shared win!"
