"""A table as an onlooker sees it, now or replayed. Nothing here is made from a seat's view."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, Layout, Select, Spare, control_id
from cogs.kit.names import in_markdown
from cogs.screens import links, parts, screen_of
from cogs.screens.aloud import aloud
from cogs.screens.records import step_buttons
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.hosting.table import Phase, Table
from engine.playthrough import Line
from engine.screen import Screen


def watching_screen(table: Table, viewer: Viewer) -> Layout:
    """The public table, with an onlooker's buttons in place of its own."""
    public, row = screen_of(table, replace(viewer, user=None)), tuple(_buttons(table))

    def onlookers(blocks: Iterable[Block]) -> tuple[Block, ...]:
        return *(block for block in blocks if not isinstance(block, tuple | Select)), row

    plain = Spare(lambda: onlookers(public.plain)) if public.plain else ()
    return Layout(onlookers(public.blocks), public.accent, public.boxed, plain)


def finished_deals(table: Table) -> range:
    """The numbers of the games of its match that have a result."""
    deal = table.deal
    return range(deal.number - table.round + 1, deal.number + bool(deal.outcome)) if deal else range(0)


def review_screen(
    table: Table,
    viewer: Viewer,
    deal: int,
    step: int,
    *,
    names: Sequence[str],
    lines: Sequence[Sequence[Line]],
    screen: Screen | None,
) -> Layout:
    """One step of a replay. With no screen, as when the rules have changed, it is told by the lines alone."""
    heard = parts.quoted([line for line in lines[step] if line.reaches(None)], names)
    caption = f"**{tr('Move {n} of {all}', n=step, all=len(lines) - 1) if step else tr('The deal')}**"
    controls = tuple(_controls(table, deal, step, _stops(lines)))
    heading = "### " + tr("{game} · replay", game=f"{table.game.emoji} {table.game.title}")
    position = parts.position(screen, viewer, names) if screen else []
    in_full: tuple[Block, ...] = heading, *position, in_markdown(caption, names), heard, *controls
    layout = Layout(in_full, table.game.theme.accent, boxed=False)
    if viewer.listens:
        return aloud(layout, names)
    if not (viewer.glances and screen):
        return layout.without_pictures()
    return Layout((*parts.picture(screen, names), caption, heard, *controls), layout.accent, False, in_full)


def _buttons(table: Table) -> Iterator[Button]:
    if table.open:
        yield Button(tr("Refresh"), control_id("look", table.id), ButtonStyle.primary)
    if table.phase is Phase.LOBBY and not table.invited_only:
        yield Button(tr("Join"), control_id("join", table.id))
    if deals := finished_deals(table):
        yield Button(tr("Replay"), control_id("review", table.id, deals[-1], 0))
    if table.deal:
        yield parts.details_button(table)
    if not (deals and table.open):  # A fourth would wrap on a phone.
        yield from links.channel_button(table)


def _stops(lines: Sequence[Sequence[Line]]) -> list[int]:
    """The steps at which everyone was told something, and the first and last."""
    told = (step for step, said in enumerate(lines) if any(line.reaches(None) for line in said))
    return sorted({0, *told, len(lines) - 1})


def _controls(table: Table, deal: int, step: int, stops: Sequence[int]) -> Iterator[Block]:
    yield step_buttons(control_id("review", table.id, deal), step, stops)
    games = {str(number): str(nth) for nth, number in enumerate(finished_deals(table), 1)}
    if len(games) > 1:
        yield Select.of(control_id("review", table.id, deal, 0), tr("Game"), games, str(deal))
    yield (Button(tr("Back"), control_id("look", table.id)),)
