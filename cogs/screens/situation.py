"""What the host has to say during a game, however it is read: whose move it is, the clock and the match."""

from cogs.screens import parts
from cogs.screens.viewer import Viewer
from cogs.words import tr, tr_n
from engine.hosting import attendance
from engine.hosting.clock import MISSES_BEFORE_STAND_IN, Clock
from engine.hosting.modes import mode_of
from engine.hosting.table import Player, Table
from engine.screen import who
from engine.wording import listed


def seat_shown(table: Table, user: int | None) -> int | None:
    """A game with no hidden hands shows the awaited person's controls on the table itself."""
    if user is not None:
        return table.seat(user)
    assert table.deal is not None
    if table.game.hidden_hands:
        return None
    return next((seat for seat in table.deal.waiting if table.players[seat].user in table.people), None)


def status(table: Table, viewer: Viewer, *, counted: bool = False, terse: bool = False) -> str:
    """Who is awaited: by name, or else only how many."""
    assert table.deal is not None
    if table.deserted:
        return "⏸️ " + tr("Paused until someone comes back.")
    if viewer.user is not None and table.awaits(viewer.user) and table.player(viewer.user).present:
        return f"👉 **{tr('Your move')}**{_deadline(viewer, table.player(viewer.user).due, terse)}"
    waiting = table.deal.waiting
    awaited = [table.players[seat] for seat in waiting]
    due = min((player.due for player in awaited if player.present and player.due is not None), default=None)
    if table.game.solitaire and due is None:
        return ""
    if viewer.user is None and not table.game.hidden_hands and awaited[0].present:
        return "👉 " + tr("**{name}'s move**", name=who(waiting[0])) + _deadline(viewer, due, terse)
    if counted:
        how_many = tr_n("Waiting for {n} player", "Waiting for {n} players", len(waiting))
        return how_many + _deadline(viewer, due, terse)
    names = listed(parts.badge(table, seat) for seat in waiting)
    return tr("Waiting for {names}", names=names) + _deadline(viewer, due, terse)


def _deadline(viewer: Viewer, due: float | None, terse: bool) -> str:
    if due is None:
        return ""
    return f" · ⏳ <t:{viewer.to_wall(due)}:R>" if terse else f" · {runs_out(viewer.to_wall(due))}"


def runs_out(at: int) -> str:
    # To translators: as short as you can, to share a line with "Your move". {when} is like "in 59 seconds".
    return tr("time runs out {when}", when=f"<t:{at}:R>")


def warning(table: Table, viewer: Viewer, seat: int | None) -> str:
    """What is at stake for the player whose controls are shown, before it is too late."""
    if seat is None:
        return ""
    player = table.players[seat]
    if mode_of(table).one_try and parts.opening(table):
        return "⚠️ " + tr("You get one try, and no hints.")
    if player.away and viewer.user is None:
        return "⚠️ " + tr("{name} will be placed last unless they take their seat back.", name=who(seat))
    if player.away:
        return "⚠️ " + tr("Take your seat back before the end, or you will be placed last.")
    if player.present and table.clock is Clock.SLOW:
        return _slow_warning(player)
    if player.present and player.missed == MISSES_BEFORE_STAND_IN - 1:
        return "⚠️ " + tr("Miss again and a computer takes your seat. Take it back or be placed last.")
    return ""


def _slow_warning(player: Player) -> str:
    last_call = f"⏰ **{tr('Last call.')}**"
    if player.missed:
        news = last_call if player.warned else f"⚠️ **{tr('I played your last move for you.')}**"
        return f"{news} {tr('Miss again and a computer takes your seat.')}"
    return f"{last_call} {tr('Move, or I will play for you.')}" if player.warned else ""


def votes(table: Table) -> str:
    if not (cast := attendance.votes(table)):
        return ""
    needed = attendance.votes_needed(table)
    return "🗳️ " + tr("{cast} of {needed} votes to `/end` this table.", cast=cast, needed=needed)


def match(table: Table) -> str:
    totals = " · ".join(f"{who(n)} {player.total}" for n, player in enumerate(table.players))
    return tr("Match: {scores}", scores=totals) if table.rounds > 1 else ""


def queue(table: Table) -> str:
    assert table.deal is not None
    waiting = range(table.deal.seats, len(table.players))
    return tr("Sitting out, next in first: {names}", names=listed(map(who, waiting))) if waiting else ""
