"""The pictures of HACKERS: a terminal with a window for each player's FILES."""

from collections.abc import Sequence
from functools import cache

from engine.art.canvas import GAP, MARGIN, WIDTH, Box, Canvas, grid
from engine.art.scene import Scene
from engine.art.sprites import Sprite, card_height, svg
from engine.art.theme import Theme
from engine.games.hackers import faces
from engine.games.hackers.cards import DATA, NAME, Card, total, worth
from engine.games.hackers.choices import FILES_LIMIT
from engine.games.hackers.faces import BLACK, NEON, PANEL, WHITE, Neon, floppy, glowing, words
from engine.games.hackers.icons import GLOBE, ICONS
from engine.wording import count

GREEN, BLUE, PINK = NEON.values()
AMBER = Neon("#fcd848", "#604c14", "#201c08")
MUTED, FAINT = "#8ca8b8", "#284050"
ALARM = "#2c0834"
OFFLINE = Neon(MUTED, PANEL, PANEL)

HEADING, BANNER = 64, 104
WINDOW = 210
SLOTS = FILES_LIMIT * (faces.LINE_HEIGHT + 3)
UPRIGHT_HAND = 3
"""A larger hand is laid out as tiles, so that every effect stays readable."""


def _glitched(text: str, x: int, y: int, size: int, anchor: str = "start") -> str:
    """Lettering on a bad monitor, with its colours out of line."""
    layers = ((-3, BLUE.tube), (3, PINK.tube), (0, WHITE))
    return "".join(words(text, x + shift, y, size, colour, anchor) for shift, colour in layers)


@cache
def _logo() -> Sprite:
    prompt = f'<path d="M3 19L17 32L3 45" fill="none" stroke="{GREEN.tube}" stroke-width="6"/>'
    cursor = f'<rect x="246" y="41" width="22" height="6" fill="{GREEN.tube}"/>'
    return svg(f'{prompt}<g letter-spacing="3">{_glitched("HACKERS", 30, 47, 42)}</g>{cursor}', 270, HEADING)


@cache
def _banner() -> Sprite:
    scanlines = "".join(f"M0 {y}H{WIDTH}" for y in range(3, BANNER - 8, 8))
    return svg(
        f'<rect width="{WIDTH}" height="{BANNER}" fill="{ALARM}"/>'
        f'<path d="{scanlines}" stroke="{PINK.halo}" stroke-width="2"/>'
        + "".join(glowing(GLOBE, x, 10, 76, AMBER, 4) for x in (MARGIN, WIDTH - MARGIN - 76))
        + _glitched("HACK THE PLANET!", WIDTH // 2, 54, 52, "middle")
        + f'<rect x="190" y="66" width="340" height="30" fill="{ALARM}"/>',
        WIDTH,
        BANNER,
    )


@cache
def _disk_edge() -> Sprite:
    """A card of the deck, standing in a rack."""
    return svg(
        f'<path d="M1 7L13 1V31L1 37Z" fill="{GREEN.halo}" stroke="{GREEN.tube}" stroke-width="2" '
        'stroke-linejoin="round"/>',
        14,
        38,
    )


@cache
def _empty_slot() -> Sprite:
    return svg(
        f'<rect x="1" y="1" width="{faces.LINE_WIDTH - 2}" height="{faces.LINE_HEIGHT - 2}" rx="8" '
        f'fill="none" stroke="{FAINT}" stroke-width="2" stroke-dasharray="6 6"/>',
        faces.LINE_WIDTH,
        faces.LINE_HEIGHT,
    )


@cache
def _off_duty(hacker: Card) -> Sprite:
    body = glowing(ICONS[hacker], 0, 0, 80, OFFLINE, 4) + glowing(ICONS["tap"], 100, 0, 80, OFFLINE, 4)
    return svg(body, 180, 80)


@cache
def _snoop_tab() -> Sprite:
    return svg(
        f'<rect width="34" height="{faces.TILE_HEIGHT}" rx="8" fill="{AMBER.tube}"/>'
        f'<g transform="rotate(-90)">{words("SNOOP", -46, 25, 22, BLACK, "middle")}</g>',
        34,
        faces.TILE_HEIGHT,
    )


def _swatches() -> list[Sprite]:
    cards = ("joey", "payphone", "gibson")
    shapes = (faces.upright, faces.tile, lambda card: faces.line(card, DATA[card]))
    return [_logo(), _banner(), _snoop_tab(), *[shape(card) for shape in shapes for card in cards]]


THEME = Theme(
    ground=BLACK,
    panel=PANEL,
    ink=WHITE,
    muted=MUTED,
    accent=AMBER.tube,
    emblem=(
        f'<rect x="4" y="4" width="192" height="192" rx="36" fill="{BLACK}" stroke="{PINK.tube}" '
        f'stroke-width="6"/>{glowing(GLOBE, 24, 22, 136, GREEN, 4)}'
        f'<g transform="rotate(10 140 140)">{floppy(9, 104, 104, 70, PINK.tube)}</g>'
    ),
    swatches=_swatches,
    inks=(GREEN.tube, PINK.tube, FAINT, ALARM),
)


class Table(Scene, frozen=True, kw_only=True):
    files: tuple[tuple[Card, ...], ...]
    lit: tuple[int, ...]
    """Whoever is choosing, or has won."""
    deck: int
    snoop: Card | None
    sitting_out: Card
    note: str
    called: bool
    hand: tuple[Card, ...]

    def draw(self, names: Sequence[str]) -> Canvas:
        top = BANNER if self.called else HEADING
        windows = grid(4, 2, top + faces.TILE_HEIGHT + GAP, WINDOW)
        table_bottom = windows[-1].bottom + 14
        canvas = Canvas(THEME, table_bottom + self._hand_height(), names)
        if self.called:
            canvas.paste(_banner(), 0, 0)
            canvas.fill(Box(0, BANNER, WIDTH, table_bottom - BANNER), ALARM)
            canvas.text(self.note, WIDTH // 2, 81, 24, AMBER.tube, align="centre")
        else:
            canvas.paste(_logo(), MARGIN, 0)
            canvas.text(self.note, WIDTH - MARGIN, 33, 24, MUTED, align="right")
        self._supply(canvas, top)
        # Clockwise, so that each player's neighbours are beside them.
        places = [windows[place] for place in (0, 1, 3, 2)]
        for seat in range(len(self.files)):
            self._window(canvas, seat, places[seat])
        for spare in places[len(self.files) :]:
            self._fixing_the_phones(canvas, spare)
        self._hand(canvas, table_bottom)
        return canvas

    def _supply(self, canvas: Canvas, top: int) -> None:
        snoop = Box(WIDTH - MARGIN - faces.TILE_WIDTH, top, faces.TILE_WIDTH, faces.TILE_HEIGHT)
        deck = Box(MARGIN, top, snoop.x - MARGIN - GAP - 38, faces.TILE_HEIGHT)
        canvas.panel(deck)
        canvas.text("DECK", deck.x + 14, top + 24, 24, GREEN.tube)
        left = count(self.deck, "card") if self.deck else "empty"
        canvas.text(
            left, deck.right - 14, top + 24, 24, WHITE if self.deck > 3 else AMBER.tube, align="right"
        )
        for place in range(self.deck):
            canvas.paste(_disk_edge(), deck.x + 14 + place * 17, top + 44)
        canvas.paste(_snoop_tab(), snoop.x - 38, top)
        if self.snoop:
            canvas.paste(faces.tile(self.snoop), snoop.x, top)
        else:
            canvas.panel(snoop)
            canvas.text("empty", *snoop.centre, 24, MUTED, align="centre")

    def _window(self, canvas: Canvas, seat: int, box: Box) -> None:
        files = self.files[seat]
        canvas.player(seat, box, str(total(files)), active=seat in self.lit)
        slots = max(len(files), FILES_LIMIT)
        pitch = SLOTS // slots
        for slot in range(slots):
            sprite = _empty_slot()
            if slot < len(files):
                sprite = faces.line(files[slot], worth(files[slot], files), pitch - 3)
            canvas.paste(sprite, box.x + 8, box.y + 51 + slot * pitch)

    def _fixing_the_phones(self, canvas: Canvas, box: Box) -> None:
        x, y = box.centre
        canvas.centre(_off_duty(self.sitting_out), x, y - 24)
        canvas.text(
            f"{NAME[self.sitting_out]} is fixing the phones", x, y + 48, 22, MUTED, align="centre", bold=False
        )

    def _hand_height(self) -> int:
        if len(self.hand) > UPRIGHT_HAND:
            return (len(self.hand) + 1) // 2 * (faces.TILE_HEIGHT + 6) + 12
        return card_height(faces.CARD_WIDTH) + 18 if self.hand else 0

    def _hand(self, canvas: Canvas, top: int) -> None:
        if len(self.hand) > UPRIGHT_HAND:
            for place, card in enumerate(self.hand):
                x = MARGIN + place % 2 * (faces.TILE_WIDTH + GAP)
                canvas.paste(faces.tile(card), x, top + 6 + place // 2 * (faces.TILE_HEIGHT + 6))
            return
        pitch = faces.CARD_WIDTH + 24
        left = (WIDTH - len(self.hand) * pitch + 24) // 2
        for place, card in enumerate(self.hand):
            canvas.paste(faces.upright(card), left + place * pitch, top + 9)
