"""The bot can frame a game's screens, with its log, clocks and buttons, as messages that Discord takes."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from cli.conformance.check import Counts, check, every
from cli.conformance.fault import noting, require_within
from cli.conformance.walk import Position
from engine.catalogue.collection import Catalogue
from engine.catalogue.hosted import hosting
from engine.hosting import lobby
from engine.hosting.dealer import Dealer
from engine.hosting.table import Person, Table, Venue
from engine.screen import MAX_NAME, ReadingMode

if TYPE_CHECKING:
    from cogs.kit.layout import Layout

MAX_PLACEHOLDER = 150
MAX_COMPONENTS = 40


def _tables(at: Position) -> Iterator[Table]:
    """Of people with the longest names: as a lobby, and then at the position."""
    host, *others = (Person(n, chr(ord("A") + n % 26) * MAX_NAME) for n in range(1, at.seats + 1))
    table = lobby.new_table(at.game, Venue(1, 2), host)
    table.id, table.options = 1_000_000, dict(at.deal.options)
    for other in others:
        lobby.join(table, other)
    if not at.step:
        yield table
    dealer = Dealer(table, 0, 0, 0, lambda: at.deal.secret)
    dealer.start()
    for seat, move in at.turns:
        dealer.move(seat, move, in_person=True)
    yield table


@check(every(29, games=1), Counts.BOTH_ENDS, enough=8)
def whole_messages_fit_discord(at: Position) -> None:
    from cogs.screens import Viewer, screen_of  # With discord.py, which would slow each witness's start.

    with hosting(Catalogue({at.game.key: at.game})):
        for table in _tables(at):
            for user in (None, table.players[at.seat or 0].user):
                for mode in ReadingMode:
                    with noting(f"It is {'a seat' if user else 'the table'}'s message, read as {mode}."):
                        _require_fits(screen_of(table, Viewer(user, int, mode=mode)))


def _require_fits(layout: "Layout") -> None:
    from cogs.kit.layout import MAX_TEXT, Art, Select

    text = "\n".join(block for block in layout.blocks if block and isinstance(block, str))
    require_within(len(text), MAX_TEXT, "A whole message, with its log,")
    for menu in (block for block in layout.blocks if isinstance(block, Select)):
        require_within(len(menu.placeholder), MAX_PLACEHOLDER, "A menu's placeholder", text=menu.placeholder)
    rows = [block if isinstance(block, tuple) else (block,) for block in layout.blocks if block]
    controls = sum(1 + len(row) for row in rows if not isinstance(row[0], str | Art))
    others = sum(1 for is_text, _ in groupby(rows, lambda row: isinstance(row[0], str)) if is_text)
    require_within(controls + others + len(layout.pictures), MAX_COMPONENTS, "A whole message", "components")
