"""What a player sees, as plain data that Discord and the terminal can both show.

Game code never sees a name. It writes `who(seat)`, and each front end fills in the name in the
way that is safe there.
"""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import accumulate

import regex
from msgspec import Struct

from engine.art.scene import Scene

# A game's share of one Discord message; the rest is for the heading, the log and the table's buttons.
MAX_ROWS = 5
MAX_BUTTONS_IN_ROW = 5
MAX_MENU_CHOICES = 25
MAX_TEXT = 2400
MAX_LABEL = 80
MAX_DETAIL = 100
MAX_ALT = 1024
MAX_MOVE = 40
MAX_NAME = 20
MAX_COLUMNS = 26
"""Of a diagram, which is what a phone shows of a code block."""

GLYPH = re.compile(
    r"[\u00b7\u00d7\u200d\u2022\u203c\u2049\u20e3\u2139\u2190-\u2211\u2213-\u2bff\ufe0f\U0001f000-\U0001faff]"
)
"""What a screen reader skips or spells out: dots, arrows, box drawing, shapes and emoji."""

_WHO = re.compile(r"\{(\d+)\}")
_PICTOGRAPH = r"(?:\p{EBase}\p{EMod}|(?=\p{ExtPict})(?:.\uFE0F|\p{Emoji_Presentation}))"
_EMOJI = regex.compile(
    rf"{_PICTOGRAPH}(?:\u200D{_PICTOGRAPH})*"
    r"|\p{Regional_Indicator}{1,2}|[0-9#*]\uFE0F\u20E3|\U0001F3F4[\U000E0020-\U000E007F]+"
)


class ReadingMode(StrEnum):
    PICTURES = "pictures"
    TEXT = "text"
    SENTENCES = "sentences"
    """For a screen reader."""


def who(seat: int) -> str:
    """Stands for a player's name in any text, label or alt text."""
    return f"{{{seat}}}"


def named(text: str, names: Sequence[str]) -> str:
    """
    >>> named(f"{who(1)} wins", ["Ada", "Bo"])
    'Bo wins'
    """
    return _WHO.sub(lambda found: names[int(found[1])], text)


def is_one_emoji(text: str) -> bool:
    """A symbol that is text by default, such as ♠, counts only with U+FE0F after it.

    Discord rejects a whole message for one control whose emoji is anything else.
    """
    return bool(_EMOJI.fullmatch(text))


def scoreboard(scores: Iterable[object]) -> str:
    """
    >>> named(scoreboard([3, 5]), ["Ada", "Bo"])
    'Ada **3** · Bo **5**'
    """
    return " · ".join(f"{who(seat)} **{score}**" for seat, score in enumerate(scores))


def fitted_alt(alt: str) -> str:
    """With room for the longest names. It ends on a whole sentence, unless that would lose half."""
    if len(alt) + MAX_NAME * alt.count("{") <= MAX_ALT:
        return alt
    grown = accumulate(1 + MAX_NAME * (letter == "{") for letter in alt)
    start = alt[: sum(length <= MAX_ALT for length in grown)]
    whole = start[: max(map(start.rfind, ".。")) + 1]
    return whole if 2 * len(whole) > len(start) else start.rsplit(" ", 1)[0]


class Choice(Struct, frozen=True):
    """One thing to tap. It makes `move`, or else shows the screen again with `draft` half chosen.

    With neither, it goes back to the start of the choice.
    """

    label: str
    move: str = ""
    draft: str = ""
    emoji: str = ""
    detail: str = ""
    """A second line, which only a menu has room for."""
    lit: bool = False
    icon: str = ""
    """One of the game's `icons`, which takes the place of `emoji` where it can be shown."""
    spoken: str = ""
    """The label for a screen reader, if it leans on a symbol or on where it is."""
    idle: bool = False
    """It cannot be tapped. It holds a place, so that the buttons around it stay where they are."""
    glyph: str = ""
    """The start of the label, if `icon` takes the place of that too."""


class Row(Struct, frozen=True):
    choices: tuple[Choice, ...]


class Menu(Struct, frozen=True):
    placeholder: str
    choices: tuple[Choice, ...]


def rows(choices: Iterable[Choice], width: int = MAX_BUTTONS_IN_ROW) -> tuple[Row, ...]:
    """The choices as buttons, `width` to a row."""
    buttons = tuple(choices)
    return tuple(Row(buttons[start : start + width]) for start in range(0, len(buttons), width))


class Picture(Struct, frozen=True):
    scene: Scene
    alt: str


class Glance(Struct, frozen=True, kw_only=True):
    """The little that is said beside the picture. Each part should fit one line of a phone."""

    scores: tuple[str, ...] = ()
    """By seat, without the names. At a crowded table, the first number in each says who leads."""
    progress: str = ""
    """How far the game has gone, such as "19 tricks to go"."""
    news: str = ""
    """The last thing that happened. If there is none, it is the log's last line."""
    prompt: str = ""


class Spoken(Struct, frozen=True, kw_only=True):
    """The screen in whole sentences, with no grid, glyph or emoji. It is enough to play from."""

    board: str
    hand: str = ""
    prompt: str = ""


class Reckoning(Struct, frozen=True):
    """How a finished game came to its result."""

    why: str
    """What decided it, any tie-break included, in a sentence."""
    scores: tuple[str, ...]
    """By seat, what each score is made of, in a few words."""


class Screen(Struct, frozen=True, kw_only=True):
    """One seat's screen, or the public one, in each of the three ways that it can be read.

    With pictures, it is `picture` and `glance`. As text, it is `text`, `diagram`, `key`, `hand` and
    `prompt`, which are enough to play from. For a screen reader, it is `spoken`.
    """

    picture: Picture
    text: str
    """The position in a few lines of Markdown: scores, and what is on the table."""
    diagram: str = ""
    """Fixed-width text for what only the picture shows, used when there is no picture."""
    hand: str = ""
    """This seat's hidden cards, in one line."""
    prompt: str = ""
    """What is being chosen now."""
    controls: tuple[Row | Menu, ...] = ()
    key: str = ""
    """What the symbols of the text and the diagram mean."""
    counts: str = ""
    """What a player who counted cards would know, shown on request."""
    glance: Glance | None = None
    """If there is none, the picture is shown with all the text."""
    spoken: Spoken | None = None
    """If there is none, the picture's alt text, `hand` and `prompt` stand in."""
    reckoning: Reckoning | None = None
    """Once the game is over."""
    held: str = ""
    """The hand for a replay, which shows no prompt, if `hand` is ever left out in favour of one."""

    @property
    def choices(self) -> list[Choice]:
        """Those that can be tapped."""
        return [choice for control in self.controls for choice in control.choices if not choice.idle]
