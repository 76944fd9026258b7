"""The part of the plan that tells people that a game is waiting for them, and holds it while they sleep."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cogs.delivery.reach import Reach
from cogs.delivery.surface import PUBLIC, Place, Spot
from cogs.delivery.wanted import Wanted
from cogs.kit.layout import Layout
from cogs.screens import Viewer, notices, waiting
from cogs.typed.focus import time_of
from db.messages import Address
from engine.hosting import claims
from engine.hosting.clock import MINUTE, Clock
from engine.hosting.table import Phase, Table

JUST_MOVED = 10 * MINUTE
"""For so long after their move, someone is taken to be watching, and an edit is enough."""
JUST_TOLD = 5 * MINUTE
"""For so long after a notice, more news joins it."""
FRESH = MINUTE
"""For so long after a move, a change to its table is put down to it."""

Screen = Callable[[Table, Viewer], Layout | str]


# Turns on the slow clock, which the herald announces


def has_news(table: Table, user: int) -> bool:
    """It is their move, or their last one was played for them."""
    if table.clock is not Clock.SLOW or table.phase is not Phase.PLAYING or user not in table.people:
        return False
    player = table.player(user)
    return player.present and (table.awaits(user) or player.missed > 0)


def missed_the_end(table: Table, user: int) -> bool:
    """The game is over, and their last move in it was played for them."""
    over = table.clock is Clock.SLOW and table.phase is Phase.FINISHED and user in table.people
    return over and table.player(user).present and table.player(user).missed > 0


def untold(table: Table, reach: Reach, user: int) -> bool:
    if not (has_news(table, user) and reach.takes_reminders(user)):
        return False
    player, sent = table.player(user), reach.at(user, Place.DM)
    # Play often comes straight back to someone who has just been told that they missed a move.
    just_missed = reach.now < player.timed_out + JUST_TOLD
    if just_missed and sent.address and time_of(sent.address.message) > player.timed_out - 1:
        return False
    return all(told.turn < player.turn for told in (sent.address, sent.listed) if told)


def tell_at(table: Table, reach: Reach, user: int) -> float:
    return reach.preferences[user].hours.reachable(max(reach.now, table.player(user).moved_at + JUST_MOVED))


def is_watching(table: Table, user: int, now: float) -> bool:
    """A turn that comes so soon is not yet told, in case they have put their phone down."""
    return has_news(table, user) and now < table.player(user).moved_at + JUST_MOVED


def is_due(table: Table, reach: Reach, user: int) -> bool:
    """Whether the herald is about to send them a new DM."""
    return untold(table, reach, user) and tell_at(table, reach, user) <= reach.now


# Slow panels that nobody is looking at, where each edit would count against the global limit


def can_lag(table: Table, reach: Reach, user: int) -> bool:
    """Another's move has left it right about who has to act, or a new DM is about to take its place."""
    sent, movers = reach.at(user, Place.DM), _movers(table, user, reach.now)
    if not (movers and sent.address) or sent.has_token:
        return False
    if sent.address.turn != table.player(user).turn:
        return is_due(table, reach, user)
    only_people = len(table.people) == len(table.players)  # Or it may show a computer's turn, which is over.
    return table.awaits(user) or (only_people and table.awaits(movers[-1]))


def is_spent(table: Table, user: int, old: Address, now: float) -> bool:
    """A replaced panel that still shows the wait for this turn. It stays, as a record of the last one."""
    return bool(_movers(table, user, now)) and old.turn < table.player(user).turn


def _movers(table: Table, user: int, now: float) -> list[int]:
    """Those who have just moved in a slow game, latest last, unless this person may be watching it."""
    if table.clock is not Clock.SLOW or table.phase is not Phase.PLAYING or user not in table.people:
        return []
    player = table.player(user)
    if not player.present or player.missed or now < player.moved_at + JUST_MOVED:
        return []
    if any(each.vote_left or each.on_leave for each in table.players):  # More than a move may be new.
        return []
    movers = (other for other in table.people if now < table.player(other).moved_at + FRESH)
    return sorted(movers, key=lambda other: table.player(other).moved_at)


# Nudges


def spots(table: Table) -> Iterator[Spot]:
    yield from ((user, Place.NUDGE) for user in table.people if _occasion(table, user))


def nudge(table: Table, reach: Reach, user: int) -> Wanted | None:
    """On a live clock, where they play. A slow player who gets DMs is told by those."""
    occasion = user in table.people and reach.preferences[user].reminders and _occasion(table, user)
    if not occasion or (reach.gets_dms(user) and table.clock is Clock.SLOW):
        return None
    turn, by_dm_screen, ping_screen = occasion
    sent, gets_dms = reach.at(user, Place.NUDGE).address, reach.gets_dms(user)
    at_table = table.clock_in_force.is_live and (reach.plays_in_channel(user) or not table.game.hidden_hands)
    if sent and sent.turn == turn:
        by_dm = table.private or sent.channel != table.venue.channel
    elif gets_dms or reach.may_post:
        by_dm = gets_dms and not (at_table and reach.may_post)
    else:
        return None
    mode = reach.preferences[user].reading_mode
    viewer = Viewer(user, reach.to_wall, mode=mode, link=reach.link(table, user))
    stale = sent is not None and sent.turn != turn
    return Wanted(by_dm_screen if by_dm else ping_screen, viewer, by_dm, turn=turn, anew=stale)


def _occasion(table: Table, user: int) -> tuple[int, Screen, Screen] | None:
    """A number that names it, and what is said by DM and by a ping."""
    player = table.player(user)
    if not (player.present and table.phase is Phase.PLAYING):
        return None
    if not table.awaits(user):
        gone = any(table.players[seat].gone for seat in claims.awaited(table))
        return (player.ask, waiting.offer, waiting.offer_ping) if gone else None
    if player.warned and (player.due or claims.awaited(table)):
        return ~player.ask, waiting.last_call, waiting.last_call_ping
    return (player.ask, notices.nudge, notices.ping) if player.late and player.due else None


# Quiet hours


def held_until(table: Table, reach: Reach, spot: Spot) -> float | None:
    """When a new message can next go there, if not now. Whoever sits at a live game is awake."""
    user, place = spot
    asked_for = place is Place.EPHEMERAL or reach.at(*spot).resend
    if user == PUBLIC or user not in reach.preferences or asked_for or is_live(table):
        return None
    hours = reach.preferences[user].hours
    until = hours.reachable(reach.now) if place is Place.NUDGE else hours.waking(reach.now)
    return until if until > reach.now else None


def is_live(table: Table) -> bool:
    return table.phase is not Phase.LOBBY and table.clock_in_force.is_live


def is_new(reach: Reach, spot: Spot, wanted: Wanted) -> bool:
    return wanted.anew or reach.at(*spot).address is None


def hushed(table: Table, reach: Reach, spot: Spot, wanted: Wanted | None) -> Wanted | None:
    """A panel is still edited, which notifies nobody."""
    if not (wanted and is_new(reach, spot, wanted) and held_until(table, reach, spot)):
        return wanted
    sent = reach.at(*spot).address
    return replace(wanted, anew=False, turn=sent.turn) if sent and not spot[1].notice else None
