"""Turns a `Layout` into discord.py's components and files."""

from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

import discord
from discord import ui

from cogs.kit.layout import MAX_TEXT, Art, Attachment, Block, Button, ChannelSelect, Item, Layout, Select
from cogs.kit.painter import Painter

TABLE_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]


class Built(NamedTuple):
    """Good for one request, which reads the files."""

    view: ui.LayoutView
    files: list[discord.File]


class _Picture(NamedTuple):
    file: discord.File
    alt: str


async def build(layout: Layout, painter: Painter, *, urgent: bool = False) -> Built:
    blocks = [await _drawn(block, number, painter, urgent) for number, block in enumerate(layout.blocks)]
    container: ui.Container[Any] = ui.Container(accent_colour=discord.Colour.from_str(layout.accent))
    files: list[discord.File] = []
    room = MAX_TEXT
    for is_text, run in groupby(filter(None, blocks), key=lambda block: isinstance(block, str)):
        if not is_text:
            for block in run:
                container.add_item(_component(block, files))
        elif text := "\n".join(map(str, run))[:room]:
            room -= len(text)
            container.add_item(ui.TextDisplay(text))
    view = ui.LayoutView(timeout=None).add_item(container)
    # discord.py stores and times only views that are running. Ours are routed by id, so none has to be.
    view.stop()
    return Built(view, files)


async def _drawn(block: Block, number: int, painter: Painter, urgent: bool) -> Block | _Picture:
    if not isinstance(block, Art):
        return block
    drawing = await painter.draw(block, urgent=urgent)
    if drawing is None:
        return block.instead
    name = f"picture-{number}.{drawing.extension}"
    return _Picture(discord.File(BytesIO(drawing.data), name), block.alt[:1024])


def _component(block: Block | _Picture, files: list[discord.File]) -> ui.Item[Any]:
    match block:
        case _Picture(file, alt):
            files.append(file)
            return ui.MediaGallery(discord.MediaGalleryItem(file.uri, description=alt))
        case Attachment(name, data):
            files.append(discord.File(BytesIO(data), name))
            return ui.File(files[-1].uri)
        case Select(control, placeholder, items):
            options = [_option(item) for item in items]
            return ui.ActionRow(ui.Select(custom_id=control, placeholder=placeholder, options=options))
        case ChannelSelect(control, placeholder, chosen):
            return ui.ActionRow(
                ui.ChannelSelect(
                    custom_id=control,
                    placeholder=placeholder,
                    channel_types=TABLE_CHANNELS,
                    min_values=0,
                    max_values=25,
                    default_values=[discord.Object(channel, type=discord.TextChannel) for channel in chosen],
                )
            )
        case _:
            assert isinstance(block, tuple)
            return ui.ActionRow(*(_button(button) for button in block if isinstance(button, Button)))


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        custom_id=button.id,
        style=button.style,
        emoji=button.emoji or None,
        disabled=button.disabled,
    )


def _option(item: Item) -> discord.SelectOption:
    return discord.SelectOption(
        label=item.label,
        value=item.value,
        description=item.detail or None,
        emoji=item.emoji or None,
        default=item.chosen,
    )
