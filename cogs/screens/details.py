"""All that a table's screen leaves out: the position in words, the counts, the seal and the whole log."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cogs.kit.layout import MAX_TEXT, Block, Button, Buttons, Layout, control_id
from cogs.kit.names import in_markdown
from cogs.screens import lesson, parts, result, situation, waiting
from cogs.screens.aloud import aloud
from cogs.screens.fitting import small
from cogs.screens.viewer import Viewer
from cogs.words import tr
from engine.hosting.table import Deal, Phase, Table
from engine.language.catalogs import later
from engine.playthrough import Line

PAGE = 1200
"""Characters of the log."""
SINCE = later("**Since your last move**")


def details_screen(table: Table, viewer: Viewer, played: Sequence[Line], page: int = 0) -> Layout:
    """`played` is every line of the game itself. Page 0 has the latest, and later pages only the log."""
    seat = viewer.seat(table)
    pages = _pages(list(_log(table, seat, played)))
    page = max(0, min(page, len(pages) - 1))
    heading = "### " + tr("{game} · details", game=parts.title(table))
    log = f"### {tr('Log')}{parts.page_number(len(pages) - page, len(pages))}\n{pages[page]}"
    seals = "" if viewer.listens else seal_lines(table)
    room = MAX_TEXT - len(heading + log + seals) - 3
    summary = "" if page else "\n".join(filter(None, _summary(table, viewer, seat)))[:room]
    blocks: tuple[Block, ...] = (
        heading,
        summary,
        log,
        seals,
        tuple(_buttons(table, viewer, page, len(pages))),
        _ways_out(table, viewer),
    )
    layout = Layout(blocks, table.game.theme.accent)
    return aloud(layout, table.names) if viewer.listens else layout


def seal_lines(table: Table) -> str:
    """The seed as well, once it can no longer give anything away."""
    sealed, seed = parts.seal_of(table), parts.revealed_seed(table)
    return (sealed and small(tr("Table {table} · seal {seal}", table=table.id, seal=sealed))) + (
        seed and f"\n-# {tr('seed {seed}', seed=seed)}"
    )


def _summary(table: Table, viewer: Viewer, seat: int | None) -> Iterator[str]:
    assert table.deal is not None
    screen = table.playthrough().screen(seat)
    if table.deal.outcome:
        yield result.in_full(table, screen.reckoning)
    words = [screen.spoken.board, screen.spoken.hand] if screen.spoken else [screen.picture.alt]
    match = "" if table.deal.outcome else situation.match(table)
    for text in (*words, screen.counts, match, situation.queue(table), waiting.banks(table)):
        yield in_markdown(text, table.names)
    yield lesson.untold_tips(table)
    if seat is not None and table.phase is Phase.PLAYING and not table.venue.guest:
        yield small(
            tr(
                "You can also type a move, such as `{example}`, in our DM or with `/move`.",
                example=tr(table.game.example),
            )
        )


def _whole(deal: Deal, played: Sequence[Line]) -> list[Line]:
    """The host's own lines are kept only among the latest, so those take the place of the game's last."""
    if deal.told == len(deal.log):
        return deal.log
    earlier = list(played)
    for line in reversed(deal.log):
        if earlier and earlier[-1] == line:
            earlier.pop()
    return earlier + deal.log


def _log(table: Table, seat: int | None, played: Sequence[Line]) -> Iterator[str]:
    deal = table.deal
    assert deal is not None
    lines = _whole(deal, played)
    seen = 0 if seat is None or table.phase is not Phase.PLAYING else table.players[seat].seen
    for number, line in enumerate(lines, deal.told - len(lines)):
        if seen and number == seen:
            yield tr(SINCE)
        if line.reaches(seat):
            yield in_markdown(f"{parts.MOMENT if line.moment else ''}{line.worded}", table.names)


def _pages(lines: Sequence[str]) -> list[str]:
    pages = [""]
    for line in reversed(lines):
        if pages[-1] and len(pages[-1]) + len(line) > PAGE:
            pages.append("")
        pages[-1] = f"{line}\n{pages[-1]}".rstrip()
    return pages if lines else [tr("Nothing has happened yet.")]


def _ways_out(table: Table, viewer: Viewer) -> Buttons:
    """Where the bot is a guest, most players have no `/leave` or `/end`."""
    if not (table.venue.guest and table.open and viewer.user in table.people and not table.private):
        return ()
    leave = Button(tr("Leave the game"), control_id("quit", table.id), ButtonStyle.danger)
    return Button(tr("Vote to end it"), control_id("vote", table.id)), leave


def _buttons(table: Table, viewer: Viewer, page: int, pages: int) -> Iterator[Button]:
    if pages > 1:
        yield Button(tr("Earlier"), control_id("log", table.id, page + 1), disabled=page == pages - 1)
        yield Button(tr("Later"), control_id("log", table.id, page - 1), disabled=page == 0)
    if viewer.listens and seal_lines(table):
        yield Button(tr("Read the seal"), control_id("seal", table.id))
