"""The picture of the table: the last trick, the seats, the pot and what beats what."""

from collections.abc import Iterator, Sequence
from functools import cache

from PIL import ImageColor

from engine import kit
from engine.games.hlm import emblems, faces
from engine.games.hlm.cards import (
    DYNAMITE,
    HAMMER,
    ICE_CUBE,
    KIND,
    LASER,
    MIRROR,
    NULL,
    Card,
    kind_name,
)
from engine.games.hlm.emblems import GOLD, NIGHT, WHITE
from engine.games.hlm.faces import Fate
from engine.games.hlm.rules import Trick, Verdict
from engine.games.hlm.verdicts import headline
from engine.games.hlm.words import tr
from engine.kit import (
    GAP,
    WIDTH,
    Box,
    Canvas,
    Scene,
    Sprite,
    Theme,
    card_height,
    grid,
    later,
    seat_mark,
    size_to_fit,
    svg,
    text_width,
)

HEADING, STAGE, SEATS, STRIP, HAND_TITLE = 64, 270, 48, 60, 52
"""The heights of the picture's bands, from the top, and of the title over a hand on the stage."""
SHOWN, SEAT_CARD = 118, 30
"""The widths of a card in the reveal, and of a face-down one."""
SPACE = 8
CAPTION = 122

LIGHTS = {
    HAMMER: ("#80300f", "#a04812"),
    LASER: ("#5c1250", "#78185c"),
    MIRROR: ("#123a7a", "#174d9a"),
    DYNAMITE: ("#6b1a24", "#8f2b22"),
    ICE_CUBE: ("#1c4560", "#265775"),
    NULL: ("#22223a", "#2c2d47"),
    "": ("#251f55", "#2f2868"),
}
"""The stage's ground and rays, by the kind of card that decided the trick."""

_BEATEN = {MIRROR: Fate.SMASHED, HAMMER: Fate.MELTED, LASER: Fate.REFLECTED}
_SPOILERS = {Verdict.CANCELLED: (NULL, Fate.CANCELLED), Verdict.FROZEN: (ICE_CUBE, Fate.FROZEN)}
_DEEDS = {NULL: later("cancels it"), ICE_CUBE: later("freezes it")}
_POWERS = {
    DYNAMITE: later("takes the trick"),
    NULL: later("cancels the trick"),
    ICE_CUBE: later("sends it to the pot"),
}
# To translators: captions in the picture, of at most 12 letters.
_BRIEFLY = {ICE_CUBE: later("to the pot"), NULL: later("cancels"), DYNAMITE: later("beats all")}


def _swatches() -> Iterator[Sprite]:
    samples = ("H8", "L8", "M8", ICE_CUBE, NULL, DYNAMITE)
    yield from (faces.face(card, 100) for card in samples)
    yield faces.back(60)
    for fate in (Fate.LOWER, Fate.FROZEN):
        for card in samples[:3]:
            scarred = faces.face(card, 60).copy()
            scarred.alpha_composite(faces.scar(fate, 60))
            yield scarred
    for ground, rays in LIGHTS.values():
        yield kit.card(faces.rays(50, 70, 100, 6, rays), 40, ground, WHITE)


THEME = Theme(
    ground=NIGHT,
    panel="#272450",
    ink=WHITE,
    muted="#b0acdc",
    accent=GOLD,
    emblem=emblems.placed(emblems.ring(), 100, 98, 196),
    swatches=_swatches,
)


class Table(Scene, frozen=True):
    note: str
    """With one, the picture has a heading. In play it has none, which leaves room for the buttons."""
    reveals: tuple[Trick, ...]
    """The tricks that were last turned over: none at first, and two at the end."""
    taken: tuple[int, ...]
    committed: tuple[bool, ...]
    pot: int
    winners: tuple[int, ...]
    hand: tuple[Card, ...]
    """It has the stage until the first trick is turned over."""
    face_down: Card | None

    def draw(self, names: Sequence[str]) -> Canvas:
        top = HEADING if self.note else 0
        seats_top = top + STAGE * max(1, len(self.reveals)) + SPACE
        strip_top = seats_top + SEATS + SPACE
        canvas = Canvas(THEME, strip_top + (0 if self.winners else 2 * (STRIP + SPACE)), names)
        if self.note:
            canvas.heading("Hammers Lasers Mirrors", self.note)
        for place, trick in enumerate(self.reveals):
            _reveal(canvas, trick, top + place * STAGE)
        if not self.reveals:
            (self._hand if self.hand else _primer)(canvas, top)
        for seat, box in enumerate(grid(len(self.taken), len(self.taken), seats_top, SEATS)):
            self._seat(canvas, seat, box)
        if not self.winners:
            pot, *_ = grid(3, 3, strip_top, STRIP)
            _pot(canvas, self.pot, pot)
            _reminder(canvas, Box(pot.right + GAP, strip_top, 2 * pot.width + GAP, STRIP))
            _specials(canvas, pot.bottom + SPACE)
        return canvas

    def _seat(self, canvas: Canvas, seat: int, box: Box) -> None:
        canvas.panel(box, edge=GOLD if seat in self.winners else "")
        line, lit = box.centre[1], seat in (self.winners or [trick.taker for trick in self.reveals])
        score = canvas.text(
            str(self.taken[seat]), box.right - 10, line, 36, GOLD if lit else WHITE, align="right"
        )
        canvas.centre(seat_mark(seat, 28), box.x + 21, line)
        canvas.text(canvas.name(seat), box.x + 40, line, 26, width=box.width - score - 54)
        if seat in self.winners:
            canvas.centre(faces.crown(36), box.x + 8, box.y)
        elif self.committed[seat]:
            canvas.centre(faces.back(SEAT_CARD), box.right - 10, box.y - 14)

    def _hand(self, canvas: Canvas, top: int) -> None:
        _stage(canvas, top, "", WIDTH // 2)
        canvas.text(tr("Your hand"), WIDTH // 2, top + HAND_TITLE // 2 + 2, 34, align="centre")
        places = _spread(len(self.hand), top + HAND_TITLE + SPACE)
        for card, box in zip(self.hand, places, strict=True):
            canvas.paste(faces.face(card, box.width), box.x, box.y)
        if self.face_down:
            box = places[self.hand.index(self.face_down)]
            canvas.paste(faces.turning(box.width), box.x, box.y)


def _spread(cards: int, top: int) -> list[Box]:
    """Where a hand's cards lie: in one or two centred rows, as big as they fit."""
    across = cards if cards <= 8 else -(-cards // 2)
    width, step = (66, 70) if across > 8 else (70, 80)
    height, places = card_height(width), []
    for place in range(cards):
        row, column = divmod(place, across)
        left = (WIDTH - min(across, cards - row * across) * step + step - width) // 2
        places.append(Box(left + column * step, top + row * (height + 8), width, height))
    return places


@cache
def _burst(kind: str) -> Sprite:
    """Rays in four shades, twice as wide as the picture so that they can be centred anywhere."""
    rays = faces.rays(WIDTH, STAGE // 2 + 14, 2 * WIDTH, 14, WHITE)
    burst = svg(rays, 2 * WIDTH, STAGE).getchannel("A").point(lambda part: (part + 42) // 85)
    channels = list(zip(*map(ImageColor.getrgb, LIGHTS[kind]), strict=True))
    burst.putpalette([dark + (light - dark) * shade // 3 for shade in range(4) for dark, light in channels])
    return burst


def _stage(canvas: Canvas, top: int, kind: str, centre: int) -> None:
    canvas.paste(_burst(kind), centre - WIDTH, top)


def _primer(canvas: Canvas, top: int) -> None:
    """Before the first trick, those with no hand are shown what beats what."""
    _stage(canvas, top, "", 176)
    canvas.centre(_ring(), 176, top + STAGE // 2 - 2)
    for place, (kind, power) in enumerate(_POWERS.items()):
        y = top + 48 + place * 88
        canvas.centre(faces.face(kind, 56), 402, y)
        canvas.text(kind_name(kind), 450, y - 16, 30, width=260)
        canvas.text(tr(power), 450, y + 18, 28, THEME.muted, bold=False, width=260)


@cache
def _ring() -> Sprite:
    return svg(emblems.ring(), 256, 256, (100, 100))


def fate(trick: Trick, seat: int) -> Fate | None:
    """What became of a seat's card, or None if it had a hand in deciding the trick."""
    card = trick.cards[seat]
    if trick.verdict in _SPOILERS:
        spoiler, spoiled = _SPOILERS[trick.verdict]
        return None if card == spoiler else spoiled
    if trick.taker is None or trick.taker == seat:
        return None
    if trick.verdict is Verdict.DYNAMITE:
        return Fate.BLOWN_UP
    return Fate.LOWER if KIND[card] == KIND[trick.cards[trick.taker]] else _BEATEN[KIND[card]]


def _reveal(canvas: Canvas, trick: Trick, top: int) -> None:
    """Each card stands over its player's seat, lit from the one that took the trick."""
    columns = [box.centre[0] for box in grid(len(trick.cards), len(trick.cards), top, STAGE)]
    fates = [fate(trick, seat) for seat in range(len(columns))]
    if trick.verdict is Verdict.ALL_THREE:
        _stage(canvas, top, "", WIDTH // 2)
    else:
        decider = fates.index(None)
        _stage(canvas, top, KIND[trick.cards[decider]], columns[decider])
    canvas.text(headline(trick), WIDTH // 2, top + 27, 34, align="centre", width=WIDTH - 2 * GAP)
    height = card_height(SHOWN)
    for seat, (card, x, suffered) in enumerate(zip(trick.cards, columns, fates, strict=True)):
        box = Box(x - SHOWN // 2, top + 57, SHOWN, height)
        if seat == trick.taker:
            canvas.panel(box.inset(-6), GOLD, radius=20)
        canvas.paste(faces.face(card, SHOWN), box.x, box.y)
        if suffered:
            canvas.paste(faces.scar(suffered, SHOWN), box.x, box.y)
        if seat == trick.taker:
            canvas.centre(faces.crown(48), box.right, box.y + 8)
            _caption(canvas, seat, tr("takes {n}", n=trick.stake), x, top + 247, GOLD)
        else:
            _caption(canvas, seat, tr(suffered or _DEEDS.get(card, _BRIEFLY[ICE_CUBE])), x, top + 247, NIGHT)


def _caption(canvas: Canvas, seat: int, text: str, x: int, y: int, fill: str) -> None:
    size, ink = (28, NIGHT) if fill == GOLD else (26, WHITE)
    size = size_to_fit(text, size, CAPTION)
    width = text_width(text, size) + 50
    box = Box(x - width // 2, y - 19, width, 38)
    canvas.panel(box, fill, radius=19)
    canvas.panel(Box(box.x + 3, y - 16, 32, 32), NIGHT, radius=16)
    canvas.centre(seat_mark(seat, 28), box.x + 19, y)
    canvas.text(text, box.x + 39, y, size, ink)


def _pot(canvas: Canvas, pot: int, box: Box) -> None:
    canvas.panel(box, edge=GOLD if pot else "")
    y = box.centre[1]
    # To translators: at most 5 letters.
    taken = canvas.text(tr("Pot"), box.x + 10, y, 26, THEME.muted, width=56)
    canvas.text(str(pot), box.x + max(82, taken + 38), y, 38, GOLD if pot else THEME.muted, align="centre")
    cards = faces.pile(min(5, 1 + pot // 3)) if pot else faces.slot(34, faces.LILAC)
    canvas.centre(cards, box.right - 58, y)


def _reminder(canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    left, y = box.x + 39, box.centre[1]
    for place, kind in enumerate((MIRROR, LASER, HAMMER, MIRROR)):
        x = left + place * 124
        canvas.centre(faces.token(kind, 52), x, y)
        if place:
            # To translators: over an arrow from the winner to the loser, in at most 7 letters.
            canvas.text(tr("beats"), x - 62, y - 12, 25, THEME.muted, align="centre", bold=False, width=66)
            canvas.centre(faces.arrow(40), x - 62, y + 15)


def _specials(canvas: Canvas, top: int) -> None:
    for (kind, power), box in zip(_BRIEFLY.items(), grid(3, 3, top, STRIP), strict=True):
        x, y = box.x + 70, box.centre[1]
        canvas.panel(box)
        canvas.centre(faces.token(kind, 52), box.x + 36, y)
        canvas.text(kind_name(kind), x, y - 13, 26, width=box.right - x - 4)
        canvas.text(tr(power), x, y + 14, 26, THEME.muted, bold=False, width=box.right - x - 4)
