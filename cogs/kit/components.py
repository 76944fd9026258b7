"""Turns a `Layout` into discord.py's components and files."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ui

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
from engine.art.scene import Drawing
from engine.screen import MAX_LABEL

POSTING_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]
TABLE_CHANNELS = [
    discord.ChannelType[kind] for kind in ("text", "news", "forum", "media", "voice", "stage_voice")
]

T = TypeVar("T")


class Built(NamedTuple):
    """Good for one request, which reads the files."""

    view: ui.LayoutView
    files: list[discord.File]


class _Picture(NamedTuple):
    file: discord.File
    alt: str


async def build(layout: Layout, painter: Painter, *, urgent: bool = False) -> Built:
    drawings = [await painter.draw(art, urgent=urgent) for art in layout.pictures]
    if layout.plain and None in drawings:
        layout, drawings = layout.without_pictures(), []
    return assemble(layout, drawings, painter.icons.emoji if layout.has_controls else {})


async def sent(
    layout: Layout, painter: Painter, request: Callable[[Built], Awaitable[T]], *, urgent: bool = False
) -> T:
    """Make a request that shows a layout, and again with Unicode if Discord has lost one of its emoji."""
    try:
        return await request(await build(layout, painter, urgent=urgent))
    except discord.HTTPException as error:
        if not painter.icons.blamed_for(error):
            raise
    return await request(await build(layout, painter, urgent=urgent))


def assemble(layout: Layout, drawings: Sequence[Drawing | None], icons: Mapping[str, str]) -> Built:
    """Given a drawing for each picture, or None, and the application emoji for each `icon_key`."""
    drawn = iter(drawings)
    blocks = [_picture(b, n, next(drawn)) if isinstance(b, Art) else b for n, b in enumerate(layout.blocks)]
    items: list[ui.Item[Any]] = []
    files: list[discord.File] = []
    room = MAX_TEXT
    for is_text, run in groupby(filter(None, blocks), key=lambda block: isinstance(block, str)):
        if not is_text:
            items += [_component(block, files, icons) for block in run]
        elif text := "\n".join(map(str, run))[:room]:
            room -= len(text)
            items.append(ui.TextDisplay(text))
    if layout.boxed:
        items = [ui.Container(*items, accent_colour=discord.Colour.from_str(layout.accent))]
    if layout.mark:
        items[0].id = layout.mark
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    # discord.py stores and times only views that are running. Ours are routed by id, so none has to be.
    view.stop()
    return Built(view, files)


def form(question: Question) -> ui.Modal:
    modal = ui.Modal(title=question.title, custom_id=question.id)
    line: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="answer", placeholder=question.example, max_length=question.longest
    )
    modal.add_item(ui.Label(text=question.label, component=line))
    modal.stop()  # Its answer is routed by id, as a tap is.
    return modal


def _picture(art: Art, number: int, drawing: Drawing | None) -> str | _Picture:
    if drawing is None:
        return art.instead
    name = f"picture-{number}.{drawing.extension}"
    return _Picture(discord.File(BytesIO(drawing.data), name), art.alt[:1024])


def _component(block: Block | _Picture, files: list[discord.File], icons: Mapping[str, str]) -> ui.Item[Any]:
    match block:
        case _Picture(file, alt):
            files.append(file)
            return ui.MediaGallery(discord.MediaGalleryItem(file.uri, description=alt))
        case Attachment(name, data):
            files.append(discord.File(BytesIO(data), name))
            return ui.File(files[-1].uri)
        case Select(control, placeholder, items):
            options = [_option(item, icons) for item in items]
            return ui.ActionRow(ui.Select(custom_id=control, placeholder=placeholder, options=options))
        case UserSelect(control, placeholder, most):
            return ui.ActionRow(ui.UserSelect(custom_id=control, placeholder=placeholder, max_values=most))
        case RoleSelect(control, placeholder, role):
            held = [discord.Object(role, type=discord.Role)] if role else []
            return ui.ActionRow(
                ui.RoleSelect(custom_id=control, placeholder=placeholder, min_values=0, default_values=held)
            )
        case ChannelSelect(control, placeholder, chosen, to_post_in):
            return ui.ActionRow(
                ui.ChannelSelect(
                    custom_id=control,
                    placeholder=placeholder,
                    channel_types=POSTING_CHANNELS if to_post_in else TABLE_CHANNELS,
                    min_values=0,
                    max_values=1 if to_post_in else 25,
                    default_values=[discord.Object(channel, type=discord.TextChannel) for channel in chosen],
                )
            )
        case _:
            assert isinstance(block, tuple)
            return ui.ActionRow(*(_button(button, icons) for button in block if isinstance(button, Button)))


def _face(choice: Button | Item, icons: Mapping[str, str]) -> tuple[str, str | None]:
    """Its label and its emoji."""
    if choice.icon in icons:
        return choice.label.removeprefix(choice.glyph).strip() or choice.label, icons[choice.icon]
    return choice.label, choice.emoji or None


def _button(button: Button, icons: Mapping[str, str]) -> ui.Button[Any]:
    label, emoji = _face(button, icons)
    # Discord would refuse the whole screen, and leave its reader with no move.
    label = label if len(label) <= MAX_LABEL else f"{label[: MAX_LABEL - 1]}…"
    if button.url:
        return ui.Button(label=label, url=button.url)
    return ui.Button(
        label=label, custom_id=button.id, style=button.style, emoji=emoji, disabled=button.disabled
    )


def _option(item: Item, icons: Mapping[str, str]) -> discord.SelectOption:
    label, emoji = _face(item, icons)
    return discord.SelectOption(
        label=label, value=item.value, description=item.detail or None, emoji=emoji, default=item.chosen
    )
