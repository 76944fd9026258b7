"""What stands around the box: the task, the dragon, what fell or may fall, and each player's wagon."""

from collections.abc import Mapping, Sequence

from engine.games.hammer_time import labels, props
from engine.games.hammer_time.cards import SPACES, Task, Wagon
from engine.games.hammer_time.dragon import FIRE, dragon
from engine.games.hammer_time.gems import COLOUR, Colour
from engine.games.hammer_time.hammer import Force
from engine.games.hammer_time.jewels import OUTLINE, jewel, socket
from engine.games.hammer_time.odds import Odds
from engine.games.hammer_time.props import BANDS, DARK_IRON, DARK_WOOD, GEM, GOLD, INK, MUTED, WOOD
from engine.games.hammer_time.rules import WAKES_THE_DRAGON, Miner, Result, Turn
from engine.games.hammer_time.words import tr, tr_n
from engine.kit import WIDTH, Box, Canvas, is_plain, seat_mark, size_to_fit

GAP = 6
LAIR_WIDTH = TASK_WIDTH = 118
SHELF = Box(WIDTH - GAP - TASK_WIDTH, GAP, TASK_WIDTH, props.CAVE_HEIGHT - 2 * GAP)
TASK_HEIGHT, PLAYER_HEIGHT = 66, 106
LINE_WIDTH = TASK_WIDTH - 8


def height(seats: int) -> int:
    return _places(seats)[0].bottom + 4


def _places(seats: int) -> list[Box]:
    pitch = (WIDTH - GAP) // seats
    return [Box(GAP + seat * pitch, SHELF.bottom + GAP, pitch - GAP, PLAYER_HEIGHT) for seat in range(seats)]


def _shelf(canvas: Canvas, task: Task | None) -> Box:
    """The top task. Returns the room under it."""
    if not task:
        return SHELF
    card = SHELF._replace(height=TASK_HEIGHT)
    canvas.panel(card, BANDS[Force.TAP], edge=WOOD)
    figure, _, noun = tr(labels.TASK_CARDS[task]).partition("\n")
    size = 32 if is_plain(figure) else 26  # Japanese is taller than digits, and would touch the line below.
    canvas.text(figure, card.centre[0], card.y + 23, size, OUTLINE, align="centre", width=LINE_WIDTH)
    canvas.text(noun, card.centre[0], card.y + 48, 24, DARK_WOOD, align="centre", width=LINE_WIDTH)
    return SHELF._replace(y=card.bottom + GAP, height=SHELF.height - card.height - GAP)


def tray(canvas: Canvas, task: Task | None, turn: Turn | None, *, landed: bool = True) -> None:
    """The gems that fell, in the eight places that the dragon allows. Those loaded are underlined."""
    room, awake = _shelf(canvas, task), bool(turn and landed and turn.result is Result.DRAGON)
    canvas.panel(room, edge=FIRE[0] if awake else "")
    lair = dragon(LAIR_WIDTH - 8, float(awake))
    canvas.paste(lair, room.x + 6, room.bottom - lair.height - 2)
    _fall(canvas, Box(room.x + 8, room.y + 76, room.width - 16, 164), turn if landed else None)
    middle = room.centre[0]
    if turn:
        canvas.text(labels.title(turn.force), middle, room.y + 22, 26, align="centre", width=LINE_WIDTH)
        canvas.centre(seat_mark(turn.seat, 28), room.x + 24, room.y + 52)
        # To translators: at most 6 letters, number included.
        canvas.text(tr("at {spot}", spot=turn.spot), room.x + 43, room.y + 52, 26, width=room.width - 47)
    if landed:
        lines, colour = _verdict(turn)
        for place, line in enumerate(lines.splitlines()):
            canvas.text(line, middle, room.y + 256 + 28 * place, 24, colour, align="centre", width=LINE_WIDTH)


def _fall(canvas: Canvas, room: Box, turn: Turn | None) -> None:
    fallen = turn.fallen if turn else ()
    places = max(len(fallen), WAKES_THE_DRAGON - 1)
    columns = 2 if places < WAKES_THE_DRAGON else 3
    across, down = room.width // columns, min(42, (room.height - GEM) // ((places - 1) // columns))
    for place in range(places):
        x, y = room.x + across // 2 + place % columns * across, room.y + GEM // 2 + place // columns * down
        if place >= len(fallen):
            canvas.panel(Box(x - 7, y - 7, 14, 14), props.GROUND)
            continue
        canvas.centre(jewel(COLOUR[fallen[place]], GEM), x, y)
        if turn and fallen[place] in turn.loaded:
            canvas.fill(Box(x - 14, y + 18, 28, 4), GOLD)


def _verdict(turn: Turn | None) -> tuple[str, str]:
    """Two short lines over the dragon, and their colour."""
    if not turn:
        # To translators: "it" is the dragon. This and the next four are two lines of at most 10 letters.
        return tr("{n} gems\nwake it", n=WAKES_THE_DRAGON), MUTED
    fell = len(turn.fallen)
    return {
        Result.HAUL: (tr("{loaded} of {n}\nloaded", loaded=len(turn.loaded), n=fell), GOLD),
        Result.DRAGON: (tr("{n} fell.\nRoar!", n=fell), FIRE[1]),
        Result.SPILL: (tr_n("{n} fell.\nSpilled!", "{n} fell.\nSpilled!", fell), FIRE[1]),
        Result.NOTHING: (tr("Nothing\nfell"), MUTED),
    }[turn.result]


def key(canvas: Canvas, task: Task | None, reached: Mapping[Force, int]) -> list[Box]:
    """Each force in its band's colour, with how many gems it brings down. Returns the room left in each."""
    room, feet = _shelf(canvas, task), []
    pitch = (room.height + GAP) // len(reached)
    for place, (force, gems) in enumerate(reached.items()):
        chip = Box(room.x, room.y + place * pitch, room.width, pitch - GAP)
        (middle, y), ink = chip.centre, OUTLINE if force in (Force.TAP, Force.KNOCK) else INK
        canvas.panel(chip, BANDS[force], radius=10)
        canvas.text(labels.title(force), middle, y - 28, 26, ink, align="centre", width=LINE_WIDTH)
        # To translators: how many gems should fall. At most 9 letters, number included.
        canvas.text(tr("about {n}", n=gems), middle, y - 3, 25, ink, align="centre", width=LINE_WIDTH)
        feet.append(Box(chip.x + 3, y + 11, chip.width - 6, 31))
    return feet


def prospects(canvas: Canvas, task: Task | None, forces: Mapping[Force, Odds]) -> None:
    """Each force's likely fall at one spot, over its risk. The dragon stirs where that is high."""
    feet = key(canvas, task, {force: odds.fall for force, odds in forces.items()})
    for foot, odds in zip(feet, forces.values(), strict=True):
        fill, ink = (props.GROUND, INK) if odds.safe else (FIRE[1], OUTLINE)
        canvas.panel(foot, fill, radius=8)
        canvas.paste(dragon(50, 0 if odds.safe else 0.6), foot.x + 1, foot.y + 1)
        canvas.text(labels.chance(odds.dragon), foot.right - 2, foot.centre[1], 25, ink, align="right")


def players(canvas: Canvas, miners: Sequence[Miner], mover: int | None, *, with_tasks: bool) -> None:
    for seat, (miner, box) in enumerate(zip(miners, _places(len(miners)), strict=True)):
        canvas.panel(box, edge=GOLD if seat == mover else "")
        # Two players have room for a full-sized wagon beside the name, and more for a small one under it.
        roomy = len(miners) == 2
        width = 140 if roomy else 108
        _wagon(canvas, miner, box.right - width - 7, box.y + (5 if roomy else 28), width)
        size, y = (28, box.y + 26) if roomy else (23, box.y + 16)
        canvas.centre(seat_mark(seat, size + 2), box.x + 8 + size // 2, y)
        room = box.width - size - 22 - roomy * width
        canvas.text(canvas.name(seat), box.x + size + 13, y, size, width=room)
        if roomy:
            _tally(canvas, miner.filled, Box(box.x + 10, box.y + 50, 34, 24), columns=4)
        else:
            _tally(canvas, miner.filled, Box(box.x + 8, box.y + 35, 22, 16), columns=2)
        if with_tasks:
            canvas.centre(props.task_card(), box.x + 20, box.bottom - 21)
            colour = INK if miner.tasks else MUTED
            canvas.text(str(len(miner.tasks)), box.x + 33, box.bottom - 21, 24, colour)


def _tally(canvas: Canvas, filled: int, first: Box, columns: int) -> None:
    for place in range(len(Wagon)):
        colour, (row, column) = GOLD if place < filled else DARK_IRON, divmod(place, columns)
        x, y = first.x + column * (first.width + 2), first.y + row * (first.height + 2)
        canvas.paste(props.wagon(first.width, colour, colour), x, y)


def _wagon(canvas: Canvas, miner: Miner, x: int, y: int, width: int) -> None:
    middle, size = x + width // 2, width // 4 + 1
    if not miner.wagon:
        canvas.paste(props.wagon(width, GOLD, DARK_WOOD), x, y)
        # To translators: at most 10 letters, on a wagon.
        label = tr("All full!")
        # It shrinks to fit the hold, and is cut only if it would pass the wagon's sides.
        size = size_to_fit(label, 24, width - 20)
        canvas.text(label, middle, y + width * 3 // 10, size, align="centre", width=width - 12)
        return
    canvas.paste(props.wagon(width), x, y)
    spaces, load = SPACES[miner.wagon], [COLOUR[gem] for gem in miner.load]
    wild = load.count(Colour.CLEAR)
    for row, colour in enumerate(dict.fromkeys(spaces)):
        across = spaces.count(colour)
        for place in range(across):
            at = middle + (2 * place + 1 - across) * size // 2, y + width // 5 + row * (size - 2)
            if place < load.count(colour):
                canvas.centre(jewel(colour, size), *at)
                continue
            canvas.centre(socket(colour, size), *at)
            if wild:
                # The space shows round a clear gem, which would make way for its own colour.
                canvas.centre(jewel(Colour.CLEAR, size * 3 // 4), *at)
                wild -= 1
