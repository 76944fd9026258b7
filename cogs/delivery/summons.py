"""The part of the plan that brings people to a lobby: by DM with buttons, or else by a ping beside it."""

from collections.abc import Iterator
from functools import partial

from cogs.delivery.reach import Reach
from cogs.delivery.surface import Place, Spot
from cogs.delivery.wanted import Wanted
from cogs.screens import Viewer, summons
from cogs.screens.summons import Summons
from engine.hosting import lobby
from engine.hosting.table import Phase, Table


def spots(table: Table) -> Iterator[Spot]:
    yield from ((user, Place.INVITATION) for user in table.expected)
    yield from ((user, Place.CALL) for user in table.people if _reason(table, user))


def invitation(table: Table, reach: Reach, user: int) -> Wanted | None:
    if user not in table.expected or user in table.unasked:
        return None
    if not table.rematch_of:
        # Someone who has never had a DM from us has not agreed to one.
        known = reach.preferences[user].dm_channel is not None
        return _summon(table, reach, (user, Place.INVITATION), Summons.CHALLENGE, may_dm=known)
    played_by_dm = (table.game.hidden_hands or table.private) and reach.takes_reminders(user)
    return _summon(table, reach, (user, Place.INVITATION), Summons.REMATCH) if played_by_dm else None


def call(table: Table, reach: Reach, user: int) -> Wanted | None:
    if user in table.people:
        reason = _reason(table, user)
        return _summon(table, reach, (user, Place.CALL), reason) if reason else None
    sent = reach.at(user, Place.CALL).address
    asked = sent and sent.turn in (Summons.CONFIRM, Summons.READY)
    if sent and asked and not table.private and sent.channel != table.venue.channel:
        return Wanted(summons.seat_lost, Viewer(user, reach.to_wall), by_dm=True, last=True)
    return None


def _reason(table: Table, user: int) -> Summons | None:
    if table.phase is not Phase.LOBBY:
        return None
    if table.matched:  # By DM, the lobby is itself a new message.
        return Summons.READY if table.player(user).unsure and not table.private else None
    if table.roll_call is not None:
        return Summons.CONFIRM if table.player(user).unsure else None
    if user != table.host:
        return None
    if table.new_host:
        return Summons.HOSTING
    if not lobby.handover(table):
        return None
    return Summons.FULL if lobby.is_full(table) else Summons.JOINED if table.private else None


def _summon(table: Table, reach: Reach, spot: Spot, why: Summons, *, may_dm: bool = True) -> Wanted | None:
    user, sent = spot[0], reach.at(*spot).address
    by_dm = may_dm and reach.gets_dms(user)
    anew = sent is not None and sent.turn != why
    if sent and not anew:
        by_dm = table.private or sent.channel != table.venue.channel
    elif not ((why is Summons.READY or reach.preferences[user].reminders) and (by_dm or reach.may_post)):
        return None
    viewer = Viewer(user, reach.to_wall, mode=reach.preferences[user].reading_mode)
    screen = partial(summons.by_dm if by_dm else summons.ping, why)
    return Wanted(screen, viewer, by_dm, turn=why, anew=anew)
