"""What a moderator has done, as they are told it and as the server's log has it."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from cogs.screens.moderation import named_game
from cogs.words import tr, tr_n
from db.moderation import Entry
from engine.language.catalogs import later


class Report(NamedTuple):
    own: str
    logged: str


Deed: TypeAlias = Callable[[str, str], Report]
"""It is given mentions of the moderator and the member, and is worded again for each reader."""

_REPORTS = {
    "void": Report(
        later("You voided {member}'s game of {game}."), later("{moderator} voided {member}'s game of {game}.")
    ),
    "restore": Report(
        later("You restored {member}'s game of {game}."),
        later("{moderator} restored {member}'s game of {game}."),
    ),
    "unlist": Report(
        later("You took {member} off this server's boards."),
        later("{moderator} took {member} off this server's boards."),
    ),
    "list": Report(
        later("You put {member} back on this server's boards."),
        later("{moderator} put {member} back on this server's boards."),
    ),
    "bar": Report(
        later("You barred {member} from playing in this server."),
        later("{moderator} barred {member} from playing in this server."),
    ),
    "unbar": Report(
        later("You let {member} play in this server again."),
        later("{moderator} let {member} play in this server again."),
    ),
    "reset": Report(
        later("You reset {member}'s ratings and records in this server."),
        later("{moderator} reset {member}'s ratings and records in this server."),
    ),
    "undo-reset": Report(
        later("You undid {member}'s latest reset."), later("{moderator} undid {member}'s latest reset.")
    ),
}


def to_a_member(deed: str, moderator: str, member: str) -> Report:
    return _report(deed, moderator=moderator, member=member)


def to_a_game(deed: str, entry: Entry, moderator: str, member: str) -> Report:
    return _report(deed, moderator=moderator, member=member, game=named_game(entry))


def to_tables(closed: int, moderator: str, member: str) -> Report:
    return Report(
        tr_n(
            "You closed {n} table of {member}'s.",
            "You closed {n} tables of {member}'s.",
            closed,
            member=member,
        ),
        tr_n(
            "{moderator} closed {n} table of {member}'s.",
            "{moderator} closed {n} tables of {member}'s.",
            closed,
            moderator=moderator,
            member=member,
        ),
    )


def _report(deed: str, **values: str) -> Report:
    return Report(*(tr(sentence, **values) for sentence in _REPORTS[deed]))
