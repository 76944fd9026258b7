"""Cards, dice and tokens, and what each is called."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from engine.language.catalogs import later
from engine.screen import who
from engine.wording import listed
from engine.words import tr, tr_n

SUITS = {
    "spades": ("♠", later("{rank} of spades")),
    "hearts": ("♥", later("{rank} of hearts")),
    "diamonds": ("♦", later("{rank} of diamonds")),
    "clubs": ("♣", later("{rank} of clubs")),
}
COURT = {"A": later("ace"), "J": later("jack"), "Q": later("queen"), "K": later("king")}
COLOURS = {
    "red": later("red {piece}"),
    "orange": later("orange {piece}"),
    "yellow": later("yellow {piece}"),
    "green": later("green {piece}"),
    "blue": later("blue {piece}"),
    "purple": later("purple {piece}"),
    "black": later("black {piece}"),
}
SHORT = 2
"""The most characters that fit a card's corner."""

_OUTLINES = str.maketrans("♠♣", "♤♧")
_SPELLINGS = {spelling: suit for suit, (pip, _) in SUITS.items() for spelling in (suit, suit[:-1], pip)}


class Card(Struct, frozen=True, tag=True):
    """A rank or a word, with a suit, a colour or neither. With nothing at all, it is face down.

    >>> [card.label for card in (Card(7, "hearts"), Card("Spy"), Card(5, colour="blue"), Card(3, "cups"))]
    ['7♥', 'Spy', 'blue 5', '3 cups']
    >>> Card("Q", "♠").spoken, Card().spoken
    ('queen of spades', '1 face-down card')
    """

    rank: str | int = ""
    suit: str = ""
    """The four French suits have their pips. Any other is written out."""
    colour: str = ""
    lit: bool = False

    def __post_init__(self) -> None:
        _check_colour(self.colour)

    @property
    def hidden(self) -> bool:
        return self.rank == self.suit == self.colour == ""

    @property
    def pip(self) -> str:
        """Which French suit it is of, however that was spelt, or ""."""
        return _SPELLINGS.get(self.suit.lower().rstrip("\ufe0f"), "")

    @property
    def wordy(self) -> bool:
        """Whether it takes its whole face to tell, rather than a corner."""
        return len(str(self.rank)) > SHORT or bool(self.suit and not self.pip)

    @property
    def label(self) -> str:
        return _coloured(f"{self.rank}{SUITS[self.pip][0]}", self.colour) if self.pip else self.spoken

    @property
    def spoken(self) -> str:
        if self.hidden:
            return _face_down(1)
        rank = str(self.rank)
        if self.pip:
            name = tr(SUITS[self.pip][1], rank=tr(COURT[rank]) if rank in COURT else rank or tr("card"))
        else:
            name = f"{rank} {self.suit}".strip() or tr("card")
        return _coloured(name, self.colour)


class Die(Struct, frozen=True, tag=True):
    """With no number, it is hidden. Up to six are pips, and more are figures."""

    pips: int | None = None
    colour: str = ""
    lit: bool = False

    def __post_init__(self) -> None:
        _check_colour(self.colour)

    @property
    def hidden(self) -> bool:
        return self.pips is None

    @property
    def label(self) -> str:
        return _hidden_dice(1) if self.hidden else _coloured(str(self.pips), self.colour)

    @property
    def spoken(self) -> str:
        return self.label


class Token(Struct, frozen=True, tag=True):
    """A disc with a letter or two on it. A seat's has that seat's colour and number."""

    text: str | int = ""
    seat: int | None = None
    colour: str = ""
    lit: bool = False

    def __post_init__(self) -> None:
        _check_colour(self.colour)

    @property
    def hidden(self) -> bool:
        return False

    @property
    def label(self) -> str:
        name = _coloured(str(self.text) or tr("token"), self.colour)
        return name if self.seat is None else tr("{name}'s {piece}", name=who(self.seat), piece=name)

    @property
    def spoken(self) -> str:
        return self.label


Piece: TypeAlias = Card | Die | Token


def legible(text: str) -> str:
    """Clients draw ♠ and ♣ as black emoji, which a dark theme hides. Their outlines take the text's colour.

    >>> legible("6♠ on 7♥")
    '6♤ on 7♥'
    """
    return text.translate(_OUTLINES).replace("♤\ufe0f", "♤").replace("♧\ufe0f", "♧")


def called(piece: Piece, aloud: bool) -> str:
    name = piece.spoken if aloud else piece.label
    if not piece.lit:
        return name
    return tr("{piece} (marked)", piece=name) if aloud else f"**{name}**"


def told(pieces: Sequence[Piece], aloud: bool) -> str:
    """Those that show are named, and the rest are counted.

    >>> told([Card(), Card("A", "clubs"), Card()], aloud=True)
    'ace of clubs and 2 face-down cards'
    """
    hidden = Counter(type(piece) for piece in pieces if piece.hidden)
    names = [called(piece, aloud) for piece in pieces if not piece.hidden]
    names += [(_face_down if kind is Card else _hidden_dice)(n) for kind, n in hidden.items()]
    return (listed(names) if aloud else ", ".join(names)) or tr("nothing")


def _face_down(n: int) -> str:
    return tr_n("{n} face-down card", "{n} face-down cards", n)


def _hidden_dice(n: int) -> str:
    return tr_n("{n} hidden die", "{n} hidden dice", n)


def _coloured(name: str, colour: str) -> str:
    return tr(COLOURS[colour], piece=name) if colour else name


def _check_colour(colour: str) -> None:
    if colour and colour not in COLOURS:
        raise ValueError(f"A piece cannot be {colour!r}. The colours are {', '.join(COLOURS)}.")
