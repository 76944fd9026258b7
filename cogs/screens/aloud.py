"""Takes out of a layout whatever a screen reader would stumble over."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import structs

from cogs.kit.layout import Block, Button, Item, Layout, Select
from cogs.kit.names import escaped
from cogs.words import tr
from engine.language.recording import per_language
from engine.screen import GLYPH

Face = TypeVar("Face", Button, Item)


@per_language()
def _readings() -> dict[re.Pattern[str], str]:
    return {
        re.compile(r"^(?:#{1,3} |-# |> |- )", re.MULTILINE): "",
        re.compile("🤖"): tr("(computer)"),
        re.compile(" · "): ", ",
        re.compile("^…", re.MULTILINE): "",
        # To translators: how a screen reader says the × of "Laser × 2".
        re.compile("× ?"): tr("times") + " ",
        re.compile(f"(?:{GLYPH.pattern})+ ?"): "",
    }


def _bare(choice: Face, said: Callable[[str], str]) -> Face:
    return structs.replace(choice, label=said(choice.label) or choice.label, emoji="", icon="", glyph="")


def aloud(layout: Layout, names: Sequence[str] = ()) -> Layout:
    """People's names are left as they are, since a name may be nothing but emoji.

    >>> aloud(Layout(("### 🔨 Hammer Time", "-# 🎲 **3** · Bolt 🤖 **5**")), ["🎲"]).blocks
    ('Hammer Time', '🎲 **3**, Bolt (computer) **5**')
    """
    ornate = {form for name in names if GLYPH.search(name) for form in (name, escaped(name))}
    # Characters for private use hold their places: no name has one, and no glyph is one.
    held = {chr(0xE000 + number): name for number, name in enumerate(sorted(ornate, key=len, reverse=True))}

    def said(text: str) -> str:
        for place, name in held.items():
            text = text.replace(name, place)
        for pattern, words in _readings().items():
            text = pattern.sub(words, text)
        return text.translate(str.maketrans(held))

    def spoken(block: Block) -> Block:
        match block:
            case str():
                return said(block)
            case tuple():
                return tuple(_bare(button, said) for button in block)
            case Select(control, placeholder, items):
                plain = (structs.replace(_bare(item, said), detail=said(item.detail)) for item in items)
                return Select(control, said(placeholder), tuple(plain))
        return block

    layout = layout.without_pictures()
    return structs.replace(layout, blocks=tuple(map(spoken, layout.blocks)))
