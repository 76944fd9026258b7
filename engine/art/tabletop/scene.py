"""One description of what a seat sees, from which come its picture, its text and its sentences."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from msgspec.structs import force_setattr, replace

from engine.art.canvas import Canvas
from engine.art.scene import Scene
from engine.art.tabletop.drawing import draw_seat, draw_zone, filled, seat_boxes
from engine.art.tabletop.felt import GREEN, felt
from engine.art.tabletop.layout import arranged
from engine.art.tabletop.pieces import legible
from engine.art.tabletop.zones import Board, Hand, Pile, Spread, Zone, headed
from engine.screen import (
    Glance,
    Menu,
    Picture,
    Reckoning,
    Row,
    Screen,
    Spoken,
    fitted_alt,
    who,
)
from engine.wording import joined, listed
from engine.words import tr

TALLEST = 612
"""Pieces shrink to keep to this, so that the buttons are on the same screen of a phone."""
_SHORTEST = 120
_PHONE, _ROW, _MENU = 928, 91, 110
"""In the picture's pixels: what it shares with the controls, and what each of those takes."""


class Tabletop(Scene, frozen=True):
    """
    >>> from engine.kit import Card
    >>> from engine.screen import named
    >>> table = Tabletop([Pile("Deck", 30), Hand([Card(7, "hearts"), Card("K", "spades")])], scores=[3, 5])
    >>> print(named(table.screen().picture.alt, ["Ada", "Bo"]))
    Ada: 3. Bo: 5. Deck: 30 cards. Your hand: 7 of hearts and king of spades.
    """

    zones: Sequence[Zone] = ()
    """In reading order, except that hands come last."""
    scores: Sequence[int | str] = ()
    """By seat. With neither scores nor notes, no seats are shown."""
    active: Sequence[int] = ()
    """The seats to play, or at the end the winners."""
    notes: Sequence[str] = ()
    """By seat, a few words under the name."""
    title: str = ""
    note: str = ""
    """How far the game has gone, such as "Round 2 of 5"."""
    colour: str = GREEN
    """Of the felt."""
    tallest: int = TALLEST
    """`screen` lowers it, to make room for many rows of controls."""

    def __post_init__(self) -> None:
        for name in ("zones", "scores", "active", "notes"):
            force_setattr(self, name, tuple(getattr(self, name)))
        felt(self.colour)  # What is no colour is refused here, where the traceback shows who asked.
        if strays := [zone for zone in self.zones if not isinstance(zone, Spread | Hand | Pile | Board)]:
            raise TypeError(f"A zone is a Hand, Spread, Pile or Board, not a {type(strays[0]).__name__}.")
        if self.scores and self.notes and len(self.scores) != len(self.notes):
            raise ValueError("A tabletop needs a score and a note for each seat, or only one of the two.")

    def draw(self, names: Sequence[str]) -> Canvas:
        seats, top = self._seats, 62 if self.title or self.note else 14
        boxes = seat_boxes(len(seats), top, any(self.notes)) if seats else []
        foot = -6 if self._hands else 6
        blocks, end = arranged(
            [*self._open, *self._hands], boxes[-1].bottom + 14 if boxes else top, self.tallest - foot
        )
        canvas = Canvas(felt(self.colour), max(_SHORTEST, end + foot), names)
        canvas.heading(filled(canvas, self.title), filled(canvas, self.note))
        for seat, (box, (score, note)) in enumerate(zip(boxes, seats, strict=True)):
            draw_seat(canvas, seat, box, score, note, self.active)
        for block in blocks:
            draw_zone(canvas, block)
        return canvas

    def screen(
        self, prompt: str = "", controls: Iterable[Row | Menu] = (), reckoning: Reckoning | None = None
    ) -> Screen:
        """The same table in each way of reading. A finished game needs its `reckoning`."""
        diagrams = {zone: zone.diagram() for zone in self._open if isinstance(zone, Board)}
        keys = [each for board, diagram in diagrams.items() if diagram for each in board.key()]
        labels = [board.label for board, diagram in diagrams.items() if diagram and board.label]
        seats = [_seat(seat, score, note) for seat, (score, note) in enumerate(self._seats)]
        undrawn = [zone for zone in self._open if not (isinstance(zone, Board) and diagrams[zone])]
        lines = [self.note, *seats, *(zone.told(False) for zone in undrawn)]
        board = _sentences([self.note, *seats, *(zone.told(True) for zone in self._open)])
        hand = _sentences(zone.told(True) for zone in self._hands)
        controls = tuple(controls)
        room = _PHONE - sum(_MENU if isinstance(control, Menu) else _ROW for control in controls)
        bare = self.title or tr("The table")
        return Screen(
            picture=Picture(
                replace(self, tallest=min(self.tallest, room)), fitted_alt(joined(board, hand) or bare)
            ),
            text=legible(joined(*lines, listed(labels), by="\n")) or bare,
            diagram=legible(joined(*diagrams.values(), by="\n\n")),
            key=" · ".join(dict.fromkeys(keys)),
            hand=legible(" · ".join(zone.told(False) for zone in self._hands)),
            prompt=prompt,
            controls=controls,
            glance=Glance(scores=tuple(map(str, self.scores)), prompt=prompt),
            spoken=Spoken(board=board or bare, hand=hand, prompt=prompt),
            reckoning=reckoning,
        )

    @property
    def _seats(self) -> list[tuple[str, str]]:
        return list(zip_longest(map(str, self.scores), self.notes, fillvalue=""))

    @property
    def _open(self) -> list[Zone]:
        return [zone for zone in self.zones if not isinstance(zone, Hand)]

    @property
    def _hands(self) -> list[Hand]:
        return [zone for zone in self.zones if isinstance(zone, Hand) and zone.pieces]


def _seat(seat: int, score: str, note: str) -> str:
    standing = f"{score} ({note})" if score and note else score or note
    return headed(who(seat), standing) if standing else who(seat)


def _sentences(parts: Iterable[str]) -> str:
    return " ".join(tr("{sentence}.", sentence=part.rstrip(".")) for part in parts if part)
