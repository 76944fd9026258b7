"""The lower half of the picture: the dragon, what fell, the task, and each player's wagon."""

from collections.abc import Mapping, Sequence

from engine.art.canvas import GAP, MARGIN, WIDTH, Box, Canvas, grid
from engine.art.sprites import seat_mark
from engine.games.hammer_time import labels, props
from engine.games.hammer_time.cards import SPACES, Task, Wagon
from engine.games.hammer_time.dragon import FIRE, dragon
from engine.games.hammer_time.gems import COLOUR, Colour
from engine.games.hammer_time.hammer import Force
from engine.games.hammer_time.jewels import OUTLINE, jewel, socket
from engine.games.hammer_time.props import BANDS, DARK_IRON, DARK_WOOD, GEM, GOLD, INK, MUTED, WOOD
from engine.games.hammer_time.rules import WAKES_THE_DRAGON, Miner, Result, Turn

SHELF = Box(MARGIN, props.CAVE_HEIGHT + 2, WIDTH - 2 * MARGIN, 88)
LAIR_WIDTH, TASK_WIDTH = 148, 122


def height(seats: int) -> int:
    return _places(seats)[0].bottom + 12


def _places(seats: int) -> list[Box]:
    return grid(seats, seats, SHELF.bottom + GAP, 158 if seats == 2 else 182)


def _shelf(canvas: Canvas, task: Task | None, *, awake: bool = False) -> Box:
    """The dragon and the top task. Returns the room between them."""
    room = SHELF._replace(width=SHELF.width - (TASK_WIDTH + GAP if task else 0))
    canvas.panel(room, edge=FIRE[0] if awake else "")
    canvas.paste(dragon(LAIR_WIDTH - 6, float(awake)), room.x + 8, room.bottom - 82 - 3 * awake)
    if task:
        card = Box(SHELF.right - TASK_WIDTH, SHELF.y, TASK_WIDTH, SHELF.height)
        canvas.panel(card, BANDS[Force.TAP], edge=WOOD)
        figure, noun = labels.TASKS[task].split()
        canvas.text(figure.capitalize(), card.centre[0], card.y + 31, 38, OUTLINE, align="centre")
        canvas.text(noun, card.centre[0], card.y + 64, 24, DARK_WOOD, align="centre")
    return Box(room.x + LAIR_WIDTH + 8, room.y, room.width - LAIR_WIDTH - 22, room.height)


def tray(canvas: Canvas, task: Task | None, turn: Turn | None, *, landed: bool = True) -> None:
    """The gems that fell, in the eight places that the dragon allows. Those loaded are underlined."""
    fallen = turn.fallen if turn and landed else ()
    room = _shelf(canvas, task, awake=bool(turn and landed and turn.result is Result.DRAGON))
    places = max(len(fallen), WAKES_THE_DRAGON - 1)
    pitch = min(46, (room.width - GEM) / (places - 1))
    for place in range(places):
        x, y = room.x + GEM // 2 + round(place * pitch), room.y + 58
        if place >= len(fallen):
            canvas.panel(Box(x - 7, y - 7, 14, 14), props.GROUND)
            continue
        canvas.centre(jewel(COLOUR[fallen[place]], GEM), x, y)
        if turn and fallen[place] in turn.loaded:
            canvas.fill(Box(x - 14, y + 21, 28, 4), GOLD)
    if not turn:
        canvas.text("Nine gems wake the dragon", room.x, room.y + 22, 24, MUTED, bold=False)
        return
    canvas.centre(seat_mark(turn.seat, 28), room.x + 14, room.y + 22)
    taken = 41 + canvas.text(f"{turn.force.title()} at {turn.spot}", room.x + 34, room.y + 22, 24)
    if landed:
        verdict, colour = _verdict(turn)
        canvas.text(f"· {verdict}", room.x + taken, room.y + 22, 24, colour, width=room.width - taken)


def _verdict(turn: Turn) -> tuple[str, str]:
    return {
        Result.HAUL: (f"{len(turn.loaded)} of {len(turn.fallen)} loaded", GOLD),
        Result.DRAGON: (f"{len(turn.fallen)} fell. Roar!", FIRE[1]),
        Result.SPILL: ("Spilled!", FIRE[1]),
        Result.NOTHING: ("Nothing fell", MUTED),
    }[turn.result]


def key(canvas: Canvas, task: Task | None, reached: Mapping[Force, int]) -> None:
    """Each force in its band's colour, with how many gems it reaches."""
    room = _shelf(canvas, task)
    pitch = (room.width + 12) // len(reached)
    for place, (force, gems) in enumerate(reached.items()):
        chip = Box(room.x - 4 + place * pitch, room.y + 8, pitch - 4, room.height - 16)
        ink = OUTLINE if force in (Force.TAP, Force.KNOCK) else INK
        canvas.panel(chip, BANDS[force], radius=8)
        canvas.text(force.title(), chip.centre[0], chip.y + 19, 23, ink, align="centre")
        canvas.text(str(gems), chip.centre[0], chip.y + 50, 32, ink, align="centre")


def players(canvas: Canvas, miners: Sequence[Miner], mover: int | None, *, with_tasks: bool) -> None:
    for seat, (miner, box) in enumerate(zip(miners, _places(len(miners)), strict=True)):
        canvas.player(seat, box, active=seat == mover)
        if len(miners) == 2:
            _wagon(canvas, miner, box.x + 16, box.y + 48)
            _tally(canvas, miner.filled, box.x + 180, box.y + 80, 32)
            tasks_at = box.x + 182, box.y + 122
        else:
            left = box.centre[0] - 74
            _wagon(canvas, miner, left, box.y + 46)
            _tally(canvas, miner.filled, left + (3 if with_tasks else 24), box.y + 163, 23)
            tasks_at = left + 108, box.y + 162
        if with_tasks:
            x, y = tasks_at
            canvas.centre(props.task_card(), x + 10, y)
            canvas.text(str(len(miner.tasks)), x + 23, y, 24, INK if miner.tasks else MUTED)


def _tally(canvas: Canvas, filled: int, x: int, y: int, width: int) -> None:
    for place in range(len(Wagon)):
        mark = props.wagon(width, GOLD, GOLD) if place < filled else props.wagon(width, DARK_IRON, DARK_IRON)
        canvas.centre(mark, x + width // 2 + place * (width + 2), y)


def _wagon(canvas: Canvas, miner: Miner, x: int, y: int) -> None:
    if not miner.wagon:
        canvas.paste(props.wagon(148, GOLD, DARK_WOOD), x, y)
        canvas.text("All full!", x + 74, y + 46, 28, align="centre")
        return
    canvas.paste(props.wagon(148), x, y)
    spaces, load = SPACES[miner.wagon], [COLOUR[gem] for gem in miner.load]
    wild = load.count(Colour.CLEAR)
    for row, colour in enumerate(dict.fromkeys(spaces)):
        across = spaces.count(colour)
        for place in range(across):
            if place < load.count(colour):
                sprite = jewel(colour, GEM)
            elif wild:
                sprite, wild = jewel(Colour.CLEAR, GEM), wild - 1
            else:
                sprite = socket(colour, GEM)
            canvas.centre(sprite, x + 74 + (2 * place + 1 - across) * 19, y + 29 + row * 36)
