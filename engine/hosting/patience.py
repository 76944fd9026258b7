"""How long a table waits for someone who is not expected to be watching it.

On the slow clock a decision has a day and the player's bank, and then it is made for them. With the clock
off it has three days, and then the others may claim the game. Either way the time stands still while they
are away, and ends only after a last call in their waking hours.

Time is counted in uptime, and hours are on the calendar, so a last call looks at the calendar again.
"""

from collections.abc import Iterator

from msgspec import structs

from engine.hosting.clock import (
    BANK,
    BANK_REFILL,
    CLAIM_AFTER,
    CLAIM_LASTS,
    DAY,
    DECISION,
    LAST_CALL,
    MINUTE,
    WAKING_NOTICE,
    Clock,
)
from engine.hosting.hours import Hours
from engine.hosting.table import Allowance, Phase, Player, Table

MOST_PUT_OFF = 2 * DAY
"""However often someone moves their quiet hours, or goes away and comes back."""


def applies(table: Table) -> bool:
    unhurried = table.clock is Clock.SLOW or (table.clock is Clock.OFF and len(table.people) > 1)
    return unhurried and table.phase is Phase.PLAYING


def begin(table: Table, player: Player, now: float, wall: float) -> None:
    allowed = DECISION[Clock.SLOW] + player.bank if table.clock is Clock.SLOW else CLAIM_AFTER
    _allow(table, player, allowed, now, wall)


def settle(table: Table, player: Player, now: float) -> None:
    """A decision is over. What it took past its day comes out of the bank, and what it spared goes in."""
    if player.allowance and table.clock is Clock.SLOW:
        kept = min(_left(player.allowance, now), player.bank + BANK_REFILL, BANK)
        player.drawn = BANK - max(kept, 0)
    player.allowance = None


def put_back(player: Player, seconds: float) -> None:
    if allowance := player.allowance:
        allowance.since, allowance.ends = allowance.since + seconds, allowance.ends + seconds


def heed(table: Table, player: Player, hours: Hours, now: float, wall: float) -> None:
    """Bring a seat's time into line with its person's hours, which may have changed."""
    hours = hours if hours.is_away(wall) else structs.replace(hours, away_until=0)
    was, player.hours, allowance = player.hours, hours, player.allowance
    went_or_came = was.away_until != hours.away_until
    if went_or_came:
        table.touched = now
    if allowance is None:
        if player.present and player.user and table.awaits(player.user):
            _adopt(table, player, now, wall)
    elif went_or_came or (was != hours and not allowance.warned):
        _allow(table, player, _left(allowance, now), now, wall)


def keep_time(table: Table, player: Player, now: float, wall: float) -> None:
    allowance = player.allowance
    if allowance is None or not applies(table) or now < _next(table, allowance):
        return
    if allowance.warned:
        allowance.spent = True
        return
    asleep = player.hours.waking(wall, WAKING_NOTICE - MINUTE) > wall + MINUTE
    if asleep or now > _next(table, allowance) + MINUTE:
        allowance = _allow(table, player, _left(allowance, now), now, wall)
    if now > _next(table, allowance) - MINUTE:
        allowance.warned = True
        player.turn += table.clock is Clock.SLOW


def times(table: Table, now: float, wall: float) -> Iterator[float]:
    """When it next has something to do."""
    for player in table.players if applies(table) else ():
        if player.allowance and not player.allowance.spent:
            yield _next(table, player.allowance)
        if player.hours.is_away(wall) and not player.left:
            yield now + player.hours.away_until - wall


def kept_until(table: Table, now: float, wall: float) -> Iterator[float]:
    """A game is not forgotten while someone is within their time, or could yet be claimed from."""
    for player in table.players if applies(table) else ():
        if player.allowance:
            yield player.allowance.ends + CLAIM_LASTS
        if player.hours.is_away(wall) and not player.left:
            yield now + player.hours.away_until - wall + DAY


def _allow(table: Table, player: Player, left: float, now: float, wall: float) -> Allowance:
    assert table.clock is not None
    since, lag, notice = now + max(player.hours.away_until - wall, 0), wall - now, LAST_CALL[table.clock]
    call = player.hours.waking(max(since + left - notice, since) + lag, WAKING_NOTICE) - lag
    ends = min(call + notice, since + left + MOST_PUT_OFF)
    player.allowance = Allowance(left=left, since=since, ends=ends)
    player.due = ends if table.clock is Clock.SLOW else None
    return player.allowance


def _adopt(table: Table, player: Player, now: float, wall: float) -> None:
    """For a decision that was stored before there were banks and claims, or opened with nobody else there."""
    if player.due is None:
        left = max(table.touched + CLAIM_AFTER - now, 0)
    else:
        left = max(player.due - now, 0) + player.bank
    _allow(table, player, left, now, wall)


def _left(allowance: Allowance, now: float) -> float:
    return allowance.left - max(now - allowance.since, 0)


def _next(table: Table, allowance: Allowance) -> float:
    assert table.clock is not None
    return allowance.ends if allowance.warned else allowance.ends - LAST_CALL[table.clock]
