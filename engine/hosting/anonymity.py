"""What is left of a person who has deleted their data: a seat, under an id that is nobody's."""

import secrets

from engine.hosting.hours import Hours
from engine.hosting.table import Table

ANONYMOUS = "Former player"  # not words


def new_alias() -> int:
    """Negative, which no real id is, and random, so that it cannot be traced back."""
    return -1 - secrets.randbits(62)


def is_anonymous(user: int) -> bool:
    return user < 0


def forget(table: Table, user: int) -> None:
    """Take a person's id and name off a table that they have left, or that has closed."""
    alias = new_alias()
    for player in table.players:
        if player.user == user:
            player.user, player.name, player.left, player.hours = alias, ANONYMOUS, True, Hours()
    if table.host == user:
        table.host = alias
    if table.leader == user:
        table.leader = None
    for people in (table.invited, table.unasked, table.removed):
        people[:] = [other for other in people if other != user]
