"""Turns a `Layout` into Discord's components and files.

They are written as JSON, since discord.py's own items are slow to make, and no tap is routed through them.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ButtonStyle, ComponentType, ui

from cogs.kit.icons import INVALID_FORM
from cogs.kit.internals import Json, WrittenView
from cogs.kit.layout import (
    MAX_TEXT,
    Art,
    Attachment,
    Block,
    Button,
    ChannelSelect,
    Item,
    Layout,
    Question,
    RoleSelect,
    Select,
    UserSelect,
)
from cogs.kit.painter import Painter
from cogs.kit.uploads import Upload
from engine.art.scene import Drawing
from engine.screen import MAX_LABEL

POSTING_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]
TABLE_CHANNELS = [discord.ChannelType[kind] for kind in ("text", "news", "forum", "voice", "stage_voice")]
"""Discord's OpenAPI description has no media channels, and one unknown type would lose the whole page."""


T = TypeVar("T")


class Built(NamedTuple):
    """Good for one request, which reads the files."""

    view: ui.LayoutView
    files: list[Any]
    """Each is a `discord.File`, or in an edit it may be an `Upload` to keep."""


class _File(discord.File):
    def close(self) -> None:
        """There is nothing to close, and discord.py's way leaves the bytes in a cycle for the collector."""


class _Picture(NamedTuple):
    file: _File | Upload
    alt: str


async def build(layout: Layout, painter: Painter, *, urgent: bool = False) -> Built:
    return await _build(layout, painter, urgent, {})


async def sent(
    layout: Layout,
    painter: Painter,
    request: Callable[[Built], Awaitable[T]],
    *,
    urgent: bool = False,
    replacing: int = 0,
) -> T:
    """Make a request that shows a layout. One that is `replacing` a message keeps its unchanged pictures.

    If Discord has lost one of those, it is made again with them all uploaded.
    """
    if not replacing:
        return (await _attempt(layout, painter, request, urgent, {}))[1]
    slots = [(n, block.key) for n, block in enumerate(layout.blocks) if isinstance(block, Art)]
    had = painter.uploads.take(replacing)
    kept = {n: had[slot] for n, slot in enumerate(slots) if slot in had}
    try:
        built, answer = await _attempt(layout, painter, request, urgent, kept)
        refused = False
    except discord.HTTPException as error:
        if not (refused := bool(kept) and error.code == INVALID_FORM):
            raise
        built, answer = await _attempt(layout, painter, request, urgent, {})
    if kept:
        painter.uploads.tell(refused=refused)
    if isinstance(answer, dict):
        painter.uploads.note(replacing, slots, [file.filename for file in built.files], answer)
    return answer


def assemble(layout: Layout, drawings: Sequence[Drawing | Upload | None], icons: Mapping[str, str]) -> Built:
    """Given a drawing for each picture, or None, and the application emoji for each `icon_key`."""
    drawn = iter(drawings)
    blocks = [_picture(b, n, next(drawn)) if isinstance(b, Art) else b for n, b in enumerate(layout.blocks)]
    parts: list[Json] = []
    files: list[_File | Upload] = []
    room = MAX_TEXT
    for is_text, run in groupby(filter(None, blocks), key=lambda block: isinstance(block, str)):
        if not is_text:
            parts += [_component(block, files, icons) for block in run]
        elif text := "\n".join(map(str, run))[:room]:
            room -= len(text)
            parts.append(_part(ComponentType.text_display, content=text))
    if layout.boxed:
        accent = discord.Colour.from_str(layout.accent).value
        parts = [_part(ComponentType.container, accent_color=accent, components=parts)]
    if layout.mark:
        parts[0]["id"] = layout.mark
    return Built(WrittenView(parts), files)


def form(question: Question) -> ui.Modal:
    modal = ui.Modal(title=question.title, custom_id=question.id)
    line: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="answer", placeholder=question.example, max_length=question.longest
    )
    modal.add_item(ui.Label(text=question.label, component=line))
    modal.stop()  # Its answer is routed by id, as a tap is.
    return modal


async def _attempt(
    layout: Layout,
    painter: Painter,
    request: Callable[[Built], Awaitable[T]],
    urgent: bool,
    kept: Mapping[int, Upload],
) -> tuple[Built, T]:
    """It is made again with Unicode if Discord has lost one of our emoji."""
    built = await _build(layout, painter, urgent, kept)
    try:
        return built, await request(built)
    except discord.HTTPException as error:
        if not painter.icons.blamed_for(error):
            raise
    built = await _build(layout, painter, urgent, kept)
    return built, await request(built)


async def _build(layout: Layout, painter: Painter, urgent: bool, kept: Mapping[int, Upload]) -> Built:
    drawings = [
        kept.get(n) or await painter.draw(art, urgent=urgent) for n, art in enumerate(layout.pictures)
    ]
    if layout.plain and None in drawings:
        layout, drawings = layout.without_pictures(), []
    return assemble(layout, drawings, painter.icons.emoji if layout.has_controls else {})


def _picture(art: Art, number: int, drawing: Drawing | Upload | None) -> str | _Picture:
    if drawing is None:
        return art.instead
    if isinstance(drawing, Upload):
        return _Picture(drawing, art.alt[:1024])
    return _Picture(_File(BytesIO(drawing.data), f"picture-{number}.{drawing.extension}"), art.alt[:1024])


def _component(block: Block | _Picture, files: list[_File | Upload], icons: Mapping[str, str]) -> Json:
    match block:
        case _Picture(file, alt):
            files.append(file)
            return _part(ComponentType.media_gallery, items=[_given(media=_media(file), description=alt)])
        case Attachment(name, data):
            files.append(_File(BytesIO(data), name))
            return _part(ComponentType.file, file=_media(files[-1]))
        case Select(items=items):
            return _menu(ComponentType.select, block, options=[_option(item, icons) for item in items])
        case UserSelect(most=most):
            return _menu(ComponentType.user_select, block, most=most)
        case RoleSelect(chosen=role):
            held = [{"id": str(role), "type": "role"}] if role else []
            return _menu(ComponentType.role_select, block, least=0, default_values=held)
        case ChannelSelect(chosen=chosen, to_post_in=to_post_in):
            return _menu(
                ComponentType.channel_select,
                block,
                least=0,
                most=1 if to_post_in else 25,
                channel_types=[kind.value for kind in (POSTING_CHANNELS if to_post_in else TABLE_CHANNELS)],
                default_values=[{"id": str(channel), "type": "channel"} for channel in chosen],
            )
        case _:
            assert isinstance(block, tuple)
            return _row([_button(button, icons) for button in block if isinstance(button, Button)])


def _given(**fields: object) -> Json:
    """Discord refuses an empty text or list where it would take none."""
    return {name: value for name, value in fields.items() if value}


def _part(kind: ComponentType, **fields: object) -> Json:
    return {"type": kind.value, **fields}


def _row(parts: list[Json]) -> Json:
    return _part(ComponentType.action_row, components=parts)


def _media(file: _File | Upload) -> Json:
    return {"url": f"attachment://{file.filename}"}


def _menu(
    kind: ComponentType,
    menu: Select | UserSelect | RoleSelect | ChannelSelect,
    least: int = 1,
    most: int = 1,
    **fields: object,
) -> Json:
    more = _given(placeholder=menu.placeholder, **fields)
    return _row(
        [_part(kind, custom_id=menu.id, min_values=least, max_values=most, required=least > 0, **more)]
    )


def _face(choice: Button | Item, icons: Mapping[str, str]) -> tuple[str, str]:
    """Its label and its emoji."""
    if choice.icon in icons:
        return choice.label.removeprefix(choice.glyph).strip() or choice.label, icons[choice.icon]
    return choice.label, choice.emoji


@lru_cache(1024)
def _emoji(text: str) -> Json:
    emoji = discord.PartialEmoji.from_str(text)
    return _given(id=emoji.id and str(emoji.id), name=emoji.name)


def _button(button: Button, icons: Mapping[str, str]) -> Json:
    label, emoji = _face(button, icons)
    # Discord would refuse the whole screen, and leave its reader with no move.
    label = label if len(label) <= MAX_LABEL else f"{label[: MAX_LABEL - 1]}…"
    if button.url:
        return _part(ComponentType.button, style=ButtonStyle.link.value, label=label, url=button.url)
    return _given(
        type=ComponentType.button.value,
        style=button.style.value,
        custom_id=button.id,
        label=label,
        emoji=_emoji(emoji),
        disabled=button.disabled,
    )


def _option(item: Item, icons: Mapping[str, str]) -> Json:
    label, emoji = _face(item, icons)
    more = _given(description=item.detail, emoji=_emoji(emoji), default=item.chosen)
    return {"label": label, "value": item.value, **more}
