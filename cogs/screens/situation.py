"""What the host has to say during a game, however it is read: whose move it is, the clock and the match."""

from cogs.screens import parts
from cogs.screens.viewer import Viewer
from engine.hosting import attendance
from engine.hosting.clock import MISSES_BEFORE_STAND_IN, Clock
from engine.hosting.modes import mode_of
from engine.hosting.table import Player, Table
from engine.screen import who
from engine.wording import count, listed


def seat_shown(table: Table, user: int | None) -> int | None:
    """A game with no hidden hands shows the awaited person's controls on the table itself."""
    if user is not None:
        return table.seat(user)
    assert table.deal is not None
    if table.game.hidden_hands:
        return None
    return next((seat for seat in table.deal.waiting if table.players[seat].user in table.people), None)


def status(table: Table, viewer: Viewer, *, counted: bool = False) -> str:
    """Who is awaited: by name, or else only how many."""
    assert table.deal is not None
    if table.deserted:
        return "⏸️ Paused until someone comes back."
    if viewer.user is not None and table.awaits(viewer.user) and table.player(viewer.user).present:
        return f"👉 **Your move**{_deadline(viewer, table.player(viewer.user).due)}"
    waiting = table.deal.waiting
    awaited = [table.players[seat] for seat in waiting]
    due = min((player.due for player in awaited if player.present and player.due is not None), default=None)
    if table.game.solitaire and due is None:
        return ""
    if viewer.user is None and not table.game.hidden_hands and awaited[0].present:
        return f"👉 **{who(waiting[0])}'s move**{_deadline(viewer, due)}"
    whom = count(len(waiting), "player") if counted else listed(parts.badge(table, seat) for seat in waiting)
    return f"Waiting for {whom}{_deadline(viewer, due)}"


def _deadline(viewer: Viewer, due: float | None) -> str:
    return "" if due is None else f" · time runs out <t:{viewer.to_wall(due)}:R>"


def warning(table: Table, viewer: Viewer, seat: int | None) -> str:
    """What is at stake for the player whose controls are shown, before it is too late."""
    if seat is None:
        return ""
    player = table.players[seat]
    if mode_of(table).one_try and parts.opening(table):
        return "⚠️ You get one try, and no hints."
    if player.away and viewer.user is None:
        return f"⚠️ {who(seat)} will be placed last unless they take their seat back."
    if player.away:
        return "⚠️ Take your seat back before the end, or you will be placed last."
    if player.present and table.clock is Clock.SLOW:
        return _slow_warning(player)
    if player.present and player.missed == MISSES_BEFORE_STAND_IN - 1:
        return "⚠️ Miss again and a computer takes your seat. Take it back or be placed last."
    return ""


def _slow_warning(player: Player) -> str:
    if player.missed:
        news = "⏰ **Last call.**" if player.warned else "⚠️ **I played your last move for you.**"
        return f"{news} Miss again and a computer takes your seat."
    return "⏰ **Last call.** Move, or I will play for you." if player.warned else ""


def votes(table: Table) -> str:
    cast = attendance.votes(table)
    return f"🗳️ {cast} of {attendance.votes_needed(table)} votes to `/end` this table." if cast else ""


def match(table: Table) -> str:
    totals = " · ".join(f"{who(n)} {player.total}" for n, player in enumerate(table.players))
    return f"Match: {totals}" if table.rounds > 1 else ""


def queue(table: Table) -> str:
    assert table.deal is not None
    waiting = range(table.deal.seats, len(table.players))
    return f"Sitting out, next in first: {listed(map(who, waiting))}" if waiting else ""
