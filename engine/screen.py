"""What a player sees, as plain data that Discord and the terminal can both show.

Game code never sees a name. It writes `who(seat)`, and each front end fills in the name in the
way that is safe there.
"""

import re
from collections.abc import Iterable, Sequence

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

_WHO = re.compile(r"\{(\d+)\}")


def who(seat: int) -> str:
    """Stands for a player's name in any text, label or alt text."""
    return f"{{{seat}}}"


def named(text: str, names: Sequence[str]) -> str:
    """
    >>> named(f"{who(1)} wins", ["Ada", "Bo"])
    'Bo wins'
    """
    return _WHO.sub(lambda found: names[int(found[1])], text)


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


class Screen(Struct, frozen=True, kw_only=True):
    """One seat's screen, or the public one. It can be played from without its picture."""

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

    @property
    def choices(self) -> list[Choice]:
        return [choice for control in self.controls for choice in control.choices]
