"""The pictures of HACKERS: a terminal with a window for each player's FILES."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from engine.games.hackers import faces
from engine.games.hackers.cards import BAUD, DATA, Card, name_of, total, worth
from engine.games.hackers.choices import FILES_LIMIT
from engine.games.hackers.faces import (
    BLACK,
    EDGE,
    NEON,
    PANEL,
    WHITE,
    Neon,
    empty_slot,
    floppy,
    glowing,
    words_within,
)
from engine.games.hackers.icons import DECK, GLOBE, ICONS
from engine.games.hackers.tray import Tray
from engine.games.hackers.words import tr, tr_n
from engine.kit import (
    WIDTH,
    Box,
    Canvas,
    Scene,
    Sprite,
    Theme,
    card_height,
    fitted,
    outlined,
    per_language,
    seat_mark,
    svg,
    text_width,
)

GREEN, BLUE, PINK = NEON.values()
AMBER = Neon("#fcd848", "#604c14", "#201c08")
MUTED, FAINT = "#8ca8b8", faces.DASHES
ALARM = "#2c0834"
OFFLINE = Neon(MUTED, PANEL, PANEL)

HEADING = BANNER = 62
SLOTS = FILES_LIMIT * (faces.LINE_HEIGHT + 3)
WINDOW = 68 + SLOTS
DESK = 44 + faces.LINE_HEIGHT + 5
"""The height of the nearest player's FILES, which lie in a row."""
SIDE_WIDTH = 110
UPRIGHT_HAND = 3
"""The most cards that can stand side by side."""


def _glitched(text: str, x: int, y: int, size: int, room: int = WIDTH) -> str:
    """Lettering on a bad monitor, with its colours out of line."""
    layers = ((-3, BLUE.tube), (3, PINK.tube), (0, WHITE))
    return "".join(words_within(room, text, x + shift, y, size, colour) for shift, colour in layers)


@cache
def _logo() -> Sprite:
    prompt = f'<path d="M5 20L18 32L5 44" fill="none" stroke="{GREEN.tube}" stroke-width="6"/>'
    cursor = f'<rect x="222" y="39" width="20" height="6" fill="{GREEN.tube}"/>'
    return svg(f'{prompt}<g letter-spacing="2">{_glitched("HACKERS", 30, 45, 38)}</g>{cursor}', 250, HEADING)


@per_language()
def _banner() -> Sprite:
    # To translators: the cry on two lines, each of about 9 letters.
    first, _, second = tr("HACK THE\nPLANET!").partition("\n")
    cry = _glitched(first, 72, 29, 31, room=164) + _glitched(second, 72, 58, 31, room=164)
    scanlines = "".join(f"M0 {y}H250" for y in range(3, BANNER - 4, 8))
    return svg(
        f'<path d="{scanlines}" stroke="{PINK.halo}" stroke-width="2"/>'
        + glowing(GLOBE, 4, 5, 54, AMBER, 5)
        + f'<g letter-spacing="2">{cry}</g>',
        250,
        BANNER,
    )


@cache
def _disk_edge() -> Sprite:
    """A card of the deck, standing in a rack."""
    return svg(outlined(f'<path d="M1 5L9 1V19L1 23Z" fill="{GREEN.halo}"/>', GREEN.tube, 1.5), 10, 24)


@cache
def _off_duty(hacker: Card) -> Sprite:
    body = glowing(ICONS[hacker], 0, 0, 80, OFFLINE, 4) + glowing(ICONS["tap"], 100, 0, 80, OFFLINE, 4)
    return svg(body, 180, 80)


@cache
def _side(label: str, colour: str) -> Sprite:
    """Points up from the viewer's FILES at a neighbour's."""
    arrow = f'<path d="M2 27L13 8L24 27Z" fill="{colour}"/>'
    width = min(text_width(label, 26), SIDE_WIDTH)
    return svg(arrow + words_within(width, label, 30, 27, 26, colour), 32 + width, 36)


def _swatches() -> list[Sprite]:
    cards = ("joey", "payphone", "gibson")
    shapes = (faces.upright, faces.strip, lambda card: faces.line(card, DATA[card]))
    return [_logo(), _banner(), *[shape(card) for shape in shapes for card in cards]]


BUTTON_ICONS: dict[str, Callable[[], Sprite]] = {
    **{card: partial(faces.badge, shape, NEON[BAUD[card]]) for card, shape in ICONS.items()},
    "deck": partial(faces.badge, DECK, AMBER),
    "planet": partial(faces.badge, GLOBE, AMBER),
}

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
    """The table as seen from a seat: its own FILES nearest, and each neighbour on their own side."""

    files: tuple[tuple[Card, ...], ...]
    lit: tuple[int, ...]
    """Whoever is choosing, or has won."""
    deck: int
    snoop: Card | None
    sitting_out: Card
    note: str
    """Said in place of the deck and SNOOP."""
    called: bool
    hand: tuple[Card, ...]
    """The winner's FILES, which are then the nearest, and stand upright for show."""
    viewer: int | None = None
    taker: int | None = None
    """Who the viewer is passing to."""
    trays: tuple[Tray, ...] = ()

    @property
    def _nearest(self) -> int:
        return self.lit[0] if self.hand else self.viewer or 0

    def draw(self, names: Sequence[str]) -> Canvas:
        depth = DESK - faces.LINE_HEIGHT + card_height(faces.CARD_WIDTH) + 10 if self.hand else DESK
        desk = Box(EDGE, HEADING + WINDOW + 5, WIDTH - 2 * EDGE, depth)
        top = desk.bottom + 5
        canvas = Canvas(THEME, top + sum(tray.height for tray in self.trays) + 2, names)
        if self.called:
            canvas.fill(Box(0, 0, WIDTH, top - 2), ALARM)
        canvas.paste(_banner() if self.called else _logo(), EDGE, 0)
        if self.note:
            canvas.text(self.note, WIDTH - 2 * EDGE, HEADING // 2, 28, AMBER.tube, align="right", width=430)
        else:
            self._supply(canvas)
        self._rivals(canvas, HEADING)
        self._desk(canvas, desk)
        for tray in self.trays:
            tray.draw(canvas, top)
            top += tray.height
        return canvas

    def _supply(self, canvas: Canvas) -> None:
        colour = GREEN.tube if self.deck > 3 else AMBER.tube
        # To translators: at most 5 letters before the number.
        canvas.text(tr("DECK {n}", n=self.deck), 272, 18, 26, colour, width=118)
        for place in range(self.deck):
            canvas.paste(_disk_edge(), 272 + place * 8, 34)
        x = WIDTH - EDGE - 5 - faces.LINE_WIDTH
        tab = Box(x - 96, 3, 106, faces.LINE_HEIGHT)
        canvas.panel(tab, AMBER.tube, radius=8)
        # To translators: the face-up card beside the deck, in at most 7 letters.
        canvas.text(tr("SNOOP"), x - 48, tab.centre[1], 25, BLACK, align="centre", width=92)
        canvas.panel(Box(x, tab.y, faces.LINE_WIDTH, tab.height), radius=8)
        canvas.paste(_line([self.snoop] if self.snoop else [], 0, tab.height), x, tab.y)

    def _rivals(self, canvas: Canvas, top: int) -> None:
        seats, width = len(self.files), faces.LINE_WIDTH + 10
        left, across, right = (Box(EDGE + n * (width + 7), top, width, WINDOW) for n in range(3))
        for offset, box in enumerate((left, across, right) if seats == 4 else (left, right), 1):
            self._window(canvas, (self._nearest + offset) % seats, box)
        if seats == 3:
            self._fixing_the_phones(canvas, across)

    def _window(self, canvas: Canvas, seat: int, box: Box) -> None:
        files = self.files[seat]
        canvas.panel(box, edge=AMBER.tube if seat in self.lit else "")
        canvas.paste(seat_mark(seat, 30), box.x + 8, box.y + 6)
        canvas.text(canvas.name(seat), box.x + 44, box.y + 21, 26, width=box.width - 52)
        data = tr_n("{n} data", "{n} data", total(files))
        taken = canvas.text(data, box.right - 9, box.y + 52, 26, align="right", width=110)
        canvas.text(tr("FILES"), box.x + 9, box.y + 52, 24, MUTED, width=box.width - taken - 24)
        slots = max(len(files), FILES_LIMIT)
        for slot in range(slots):
            pitch = SLOTS // slots
            canvas.paste(_line(files, slot, pitch - 3), box.x + 5, box.y + 67 + slot * pitch)

    def _desk(self, canvas: Canvas, box: Box) -> None:
        seat = self._nearest
        files, (middle, _), y = self.files[seat], box.centre, box.y + 23
        canvas.panel(box, edge=AMBER.tube if seat in self.lit else "")
        if self.viewer is None:
            owner, room = tr("{name}'s FILES", name=fitted(canvas.name(seat), 26, 340)), box.width - 62
        else:
            owner, room = tr("Your FILES"), box.width - 2 * SIDE_WIDTH - 126
        title = f"{owner} · {tr_n('{n} data', '{n} data', total(files))}"
        start = middle - (min(text_width(title, 26), room) + 38) // 2
        canvas.paste(seat_mark(seat, 30), start, y - 15)
        canvas.text(title, start + 38, y, 26, width=room)
        if self.viewer is not None:
            left, right = (
                _side(label, AMBER.tube if self.taker == (seat + offset) % len(self.files) else MUTED)
                for label, offset in ((tr("LEFT"), 1), (tr("RIGHT"), -1))
            )
            canvas.paste(left, box.x + 12, y - 18)
            canvas.paste(right, box.right - 12 - right.width, y - 18)
        if self.hand:
            self._showcase(canvas, box.y + 46)
            return
        height = faces.LINE_HEIGHT // (1 if len(files) <= FILES_LIMIT else 2)
        for slot in range(max(len(files), FILES_LIMIT)):
            row, column = divmod(slot, FILES_LIMIT)
            x = box.x + 5 + column * (faces.LINE_WIDTH + 17)
            canvas.paste(_line(files, slot, height), x, box.y + 44 + row * height)

    def _fixing_the_phones(self, canvas: Canvas, box: Box) -> None:
        x, y = box.centre
        canvas.centre(_off_duty(self.sitting_out), x, y - 36)
        # To translators: on two lines, each of about 18 letters.
        excuse = tr("{hacker} is off\nfixing the phones", hacker=name_of(self.sitting_out))
        for row, line in enumerate(excuse.splitlines()):
            canvas.text(line, x, y + 34 + row * 28, 24, MUTED, align="centre", bold=False, width=box.width)

    def _showcase(self, canvas: Canvas, top: int) -> None:
        cards, pitch = self.hand[:UPRIGHT_HAND], faces.CARD_WIDTH + 24
        left = (WIDTH - len(cards) * pitch + 24) // 2
        for place, card in enumerate(cards):
            canvas.paste(faces.upright(card, worth(card, cards)), left + place * pitch, top)


def _line(files: Sequence[Card], slot: int, height: int) -> Sprite:
    if slot >= len(files):
        return empty_slot(faces.LINE_WIDTH, height)
    return faces.line(files[slot], worth(files[slot], files), height)
