"""What `/move` offers as someone types."""

import logging
from collections.abc import Iterator

from cogs.typed import reading
from cogs.typed.focus import Survey
from engine.hosting.table import Phase, Table
from engine.playthrough import MAX_TYPED
from engine.screen import named
from engine.wording import tidy

log = logging.getLogger(__name__)


def suggestions(survey: Survey, user: int, typed: str) -> list[tuple[str, str]]:
    """Names and values. Discord may send either, so with several tables both say which.

    Enter picks the first, so a table that they are unlikely to mean is offered only if they name it.
    """
    several = len(survey.likely) + len(survey.others) > 1
    table_id, typed = reading.aim(typed)
    words = tidy(typed).split()
    tables = sorted(reading.narrowed(survey, table_id).likely, key=lambda table: not table.awaits(user))
    offered = [pair for table in tables for pair in _moves(table, user, f"#{table.id} " * several)]
    return [
        (name, value) for name, value in offered if all(word in tidy(f"{name} {value}") for word in words)
    ]


def _moves(table: Table, user: int, prefix: str) -> Iterator[tuple[str, str]]:
    seat = table.seat(user)
    if table.phase is Phase.PLAYING and seat is not None:
        try:
            choices = list(table.playthrough().suggestions(seat))
        except Exception:  # Their other tables still have theirs.
            log.exception("table %d: its game could not suggest moves", table.id)
            return
        for choice in choices:
            name, value = prefix + named(choice.label, table.names), prefix + choice.move
            yield name if len(name) <= MAX_TYPED else value, value
