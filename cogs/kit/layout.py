"""A message as plain data, which can be compared with the last one before anything is drawn or sent."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from hashlib import blake2b
from typing import TypeAlias

import msgspec
from discord import ButtonStyle
from msgspec import Struct, field

from cogs.words import tr
from engine.art.scene import Scene
from engine.language.speaking import language, speaking

BRAND = "#ffd166"
MAX_TEXT = 4000


def control_id(verb: str, *arguments: object) -> str:
    """The `custom_id` that calls the `@control(verb)` handler.

    Ids outlive the process and the release that sent them: a verb and its arguments never change.
    """
    return ":".join([verb, *map(str, arguments)])


def icon_key(game: str, icon: str) -> str:
    """Names one of a game's icons among those of every game."""
    return icon and f"{game}/{icon}"


class Button(Struct, frozen=True):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str = ""
    disabled: bool = False
    icon: str = ""
    """An `icon_key`. Its application emoji takes the place of `emoji`, once it has one."""
    glyph: str = ""
    """The start of the label, which is left off beside the icon."""
    url: str = ""
    """A link, in place of an id."""


class Item(Struct, frozen=True):
    label: str
    value: str
    detail: str = ""
    emoji: str = ""
    chosen: bool = False
    icon: str = ""
    glyph: str = ""


class Select(Struct, frozen=True):
    id: str
    placeholder: str
    items: tuple[Item, ...]

    @classmethod
    def of(cls, control: str, label: str, choices: Mapping[str, str], chosen: str) -> "Select":
        """A setting, which shows as "label: choice"."""
        items = (
            Item(f"{label}: {text}"[:100], value, chosen=value == chosen) for value, text in choices.items()
        )
        return cls(control, label, tuple(items))


class ChannelSelect(Struct, frozen=True):
    id: str
    placeholder: str
    chosen: tuple[int, ...]
    to_post_in: bool = False
    """One channel that takes plain messages, in place of any number that can hold tables."""


class RoleSelect(Struct, frozen=True):
    """One role, or none."""

    id: str
    placeholder: str
    chosen: int | None = None


class UserSelect(Struct, frozen=True):
    id: str
    placeholder: str
    most: int = 1


class Art(Struct, frozen=True):
    scene: Scene
    alt: str
    names: tuple[str, ...] = ()
    instead: str = ""
    """Markdown that takes the picture's place when there can be none."""
    language: str = field(default_factory=language)

    @property
    def key(self) -> bytes:
        """The same for any two that are drawn alike."""
        kind = type(self.scene)
        return fingerprint((kind.__module__, kind.__name__, self.scene, self.names, self.language))


class Attachment(Struct, frozen=True):
    """A file to download."""

    name: str
    data: bytes


Buttons: TypeAlias = tuple[Button, ...]
Block: TypeAlias = str | Art | Buttons | Select | ChannelSelect | RoleSelect | UserSelect | Attachment


class Spare:
    """Blocks that are seldom shown, and so are made only if they are, in the language spoken now."""

    def __init__(self, make: Callable[[], Iterable[Block]], gist: str = "") -> None:
        self.gist = gist
        """Stands for them in a fingerprint, so that a message that fell back on them is kept up to date."""
        self._make, self._language = make, language()

    def __iter__(self) -> Iterator[Block]:
        with speaking(self._language):
            return iter(tuple(self._make()))


class Layout(Struct, frozen=True):
    """Blocks from top to bottom. Empty ones are left out, and neighbouring texts are joined."""

    blocks: tuple[Block, ...]
    accent: str = BRAND
    boxed: bool = True
    """Whether it sits in a container with the accent down its side, which takes an eighth of a phone."""
    plain: tuple[Block, ...] | Spare = ()
    """What is shown if any picture is missing, where the text leans on the pictures."""
    mark: int = 0
    """An unseen number by which its message can be found again."""

    @property
    def pictures(self) -> list[Art]:
        return [block for block in self.blocks if isinstance(block, Art)]

    @property
    def has_controls(self) -> bool:
        return any(isinstance(block, tuple | Select) for block in self.blocks)

    def without_pictures(self) -> "Layout":
        blocks = (block.instead if isinstance(block, Art) else block for block in self.plain or self.blocks)
        return Layout(tuple(blocks), self.accent, self.boxed, mark=self.mark)


class Question(Struct, frozen=True):
    """A form with one line to type. Its answer goes to the control that `id` names."""

    id: str
    title: str
    label: str
    example: str
    longest: int


def worded(choices: Mapping[str, str]) -> dict[str, str]:
    """A menu's choices, which were marked with `later`, in the reader's language."""
    return {value: tr(text) for value, text in choices.items()}


def button_rows(buttons: Iterable[Button]) -> list[Buttons]:
    row = tuple(buttons)
    return [row[start : start + 5] for start in range(0, len(row), 5)]


def fingerprint(data: object) -> bytes:
    return blake2b(msgspec.json.encode(data, enc_hook=_gist), digest_size=12).digest()


def _gist(part: object) -> str:
    if not isinstance(part, Spare):
        raise NotImplementedError(f"{type(part).__name__} is not plain data")
    return part.gist
