"""The places where pieces lie, and how each reads without a picture. A label may hold `who(seat)`."""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import force_setattr

from engine.art.tabletop.pieces import SUITS, Card, Die, Piece, Token, called, told
from engine.screen import MAX_COLUMNS
from engine.wording import count
from engine.words import tr

MAX_PIECES = 60
"""In a hand or a spread."""
MAX_SIDE = 15
"""Of a board. Any more, and a phone could not show which cell is which."""


class Spread(Struct, frozen=True, tag=True):
    """Pieces side by side, such as a trick, a market or a roll."""

    label: str
    pieces: Sequence[Piece]

    def __post_init__(self) -> None:
        force_setattr(self, "pieces", _checked(self.pieces))

    def told(self, aloud: bool) -> str:
        return headed(self.label, told(self.pieces, aloud))


class Hand(Struct, frozen=True, tag=True):
    """The viewer's own pieces, at the near edge. A spectator's is empty, and an empty one is left out."""

    pieces: Sequence[Piece]
    label: str = ""

    def __post_init__(self) -> None:
        force_setattr(self, "pieces", _checked(self.pieces))

    @property
    def heading(self) -> str:
        return self.label or tr("Your hand")

    def told(self, aloud: bool) -> str:
        """The text of a screen already says whose hand it is."""
        return headed(self.heading if aloud else self.label, told(self.pieces, aloud))


class Pile(Struct, frozen=True, tag=True):
    """So many cards, of which at most the top one shows."""

    label: str
    count: int
    top: Card = Card()

    def told(self, aloud: bool) -> str:
        cards = count(self.count, "card")
        if self.count and not self.top.hidden:
            cards = tr("{cards}, with {card} on top", cards=cards, card=called(self.top, aloud))
        return headed(self.label, cards)


class Board(Struct, frozen=True, tag=True):
    """Rows of cells, each with a piece or None. A1 is at the top left, and B1 is to its right."""

    rows: Sequence[Sequence[Piece | None]]
    label: str = ""

    def __post_init__(self) -> None:
        rows = tuple(map(tuple, self.rows))
        force_setattr(self, "rows", rows)
        if len(set(map(len, rows))) != 1 or not rows[0]:
            raise ValueError("A board needs rows of one length, with None for each empty cell.")
        if max(len(rows), self.columns) > MAX_SIDE:
            raise ValueError(f"A board has at most {MAX_SIDE} rows and {MAX_SIDE} columns.")
        for _, piece in self.cells():
            _checked([piece])

    @property
    def columns(self) -> int:
        return len(self.rows[0])

    def cells(self) -> Iterator[tuple[str, Piece]]:
        """Those that are not empty, by name."""
        for number, row in enumerate(self.rows, 1):
            for letter, piece in zip(ascii_uppercase, row, strict=False):
                if piece is not None:
                    yield f"{letter}{number}", piece

    def told(self, aloud: bool) -> str:
        places: dict[str, list[str]] = {}
        for cell, piece in self.cells():
            places.setdefault(called(piece, aloud), []).append(cell)
        held = [tr("{piece} on {cells}", piece=name, cells=", ".join(at)) for name, at in places.items()]
        last = f"{ascii_uppercase[self.columns - 1]}{len(self.rows)}"
        extent = tr("Board from A1 to {cell}", cell=last)
        return headed(f"{self.label} ({extent})" if self.label else extent, "; ".join(held) or tr("nothing"))

    def diagram(self) -> str:
        """In fixed-width text, or "" if that would be too wide for a phone or make two pieces alike."""
        pieces = {piece for _, piece in self.cells()}
        symbols = set(map(_symbol, pieces))
        width = max(map(len, symbols), default=1)
        narrow = all(letter.isascii() or letter in _PIPS for symbol in symbols for letter in symbol)
        if not narrow or len(symbols) < len(pieces) or 2 + self.columns * (width + 1) > MAX_COLUMNS:
            return ""
        lines = [["  ", *ascii_uppercase[: self.columns]]]
        lines += [[f"{number:2}", *map(_symbol, row)] for number, row in enumerate(self.rows, 1)]
        return "\n".join(first + "".join(each.rjust(width + 1) for each in rest) for first, *rest in lines)

    def key(self) -> list[str]:
        """What the diagram's tokens stand for."""
        tokens = {_symbol(piece): piece for _, piece in self.cells() if isinstance(piece, Token)}
        return [
            f"`{symbol}` {called(token, aloud=True)}"
            for symbol, token in sorted(tokens.items())
            if symbol != token.label
        ]


Zone: TypeAlias = Spread | Hand | Pile | Board

_PIPS = {pip for pip, _ in SUITS.values()}


def headed(label: str, words: str) -> str:
    return tr("{label}: {words}", label=label, words=words) if label else words


def _symbol(piece: Piece | None) -> str:
    if piece is None:
        return "."
    if isinstance(piece, Token):
        owner = "" if piece.seat is None else piece.seat + 1
        symbol = f"{piece.colour[:1]}{piece.text}{owner}" or "o"
    else:
        symbol = "?" if piece.hidden else piece.label
    return symbol + "*" * piece.lit


def _checked(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """As a tuple, so that the description shares nothing with the view and can be hashed."""
    kept = tuple(pieces)
    if strays := [each for each in kept if not isinstance(each, Card | Die | Token)]:
        raise TypeError(f"A piece is a Card, a Die or a Token, not a {type(strays[0]).__name__}.")
    if len(kept) > MAX_PIECES:
        raise ValueError(f"At most {MAX_PIECES} pieces fit side by side. A Pile shows any number.")
    return kept
