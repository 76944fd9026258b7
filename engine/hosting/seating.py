"""How a lobby comes to start: who it waits for, who has to confirm, and who is its host."""

from collections.abc import Sequence
from math import inf, nextafter

from engine.hosting import attendance, lobby, matched
from engine.hosting.clock import DECISION, HOUR, LONG_AGO, ROLL_CALL
from engine.hosting.dealer import Dealer
from engine.hosting.table import Person, Table
from engine.language.catalogs import later
from engine.refusals import Refusal, Stale
from engine.wording import count
from engine.words import tr


def touch(dealer: Dealer, user: int) -> None:
    """Acting in a lobby keeps it open, and shows that one is there and content with it."""
    table, player = dealer.table, dealer.table.player(user)
    after_the_others = nextafter(max(each.acted_at for each in table.players), inf)
    player.acted_at, player.unsure, table.touched = max(dealer.now, after_the_others), False, dealer.now
    table.new_host &= user != table.host


def join(dealer: Dealer, person: Person) -> None:
    table = dealer.table
    lobby.join(table, person)
    touch(dealer, person.id)
    last_invited = person.id in table.invited
    if not table.expected and (last_invited or (table.starts_when_full and lobby.is_full(table))):
        call_roll(dealer)


def is_unanswered(table: Table) -> bool:
    """Whether it is a challenge that nobody has accepted yet, which its host cannot start."""
    return bool(table.expected) and len(table.people) == 1 and not table.rematch_of


def begin(dealer: Dealer, user: int) -> None:
    table = dealer.table
    lobby.require_host(table, user)
    if is_unanswered(table):
        raise Refusal(tr("It starts once they accept. To play without them, remove them under **People**."))
    touch(dealer, user)
    call_roll(dealer)


def start_when_full(dealer: Dealer, user: int, chosen: bool) -> None:
    table = dealer.table
    lobby.require_host(table, user)
    touch(dealer, user)
    table.starts_when_full = chosen
    if chosen and lobby.is_full(table) and not table.expected:
        call_roll(dealer)


def call_roll(dealer: Dealer) -> None:
    """Start, unless a live clock would run against someone who may not be there."""
    table = dealer.table
    live = DECISION.get(table.clock_in_force, HOUR) < HOUR
    for player in map(table.player, table.people):
        long_gone = table.roll_call is None and dealer.now - player.acted_at > LONG_AGO
        player.unsure = live and (player.unsure or long_gone)
    if any(player.unsure for player in table.players):
        table.roll_call = table.roll_call or dealer.now + ROLL_CALL
    else:
        dealer.start()


def confirm(dealer: Dealer, user: int) -> None:
    lobby.require_lobby(dealer.table)
    touch(dealer, user)
    if dealer.table.roll_call is not None:
        call_roll(dealer)


def invite(table: Table, users: Sequence[int]) -> None:
    lobby.require_lobby(table)
    new = [user for user in users if user not in table.people + table.invited]
    if len(table.people) + len(table.expected) + len(new) > (most := table.game.players[-1]):
        raise Refusal(
            tr(
                "{game} takes {players}, so there is no seat to hold.",
                game=table.game.title,
                players=count(most, "player"),
            )
        )
    table.invited += new
    table.removed = [user for user in table.removed if user not in new]


def decline(dealer: Dealer, user: int) -> None:
    table = dealer.table
    lobby.require_lobby(table)
    if user not in table.expected:
        raise Stale(tr("You have no invitation to this table."))
    table.invited.remove(user)
    if table.expected:
        return
    if len(table.people) > 1:
        call_roll(dealer)
    elif table.invited_only:
        dealer.end(later("The invitation was declined."))


def remove(dealer: Dealer, user: int) -> None:
    """Take someone out of the lobby, or take back their invitation. Only a new one lets them in again."""
    table = dealer.table
    lobby.require_lobby(table)
    if user in table.people:
        attendance.leave(dealer, user)
    elif user in table.invited:
        table.invited.remove(user)
    else:
        raise Stale(tr("They are no longer at this table."))
    table.removed.append(user)


def keep_time(dealer: Dealer) -> None:
    table = dealer.table
    if table.roll_call is not None and dealer.now >= table.roll_call:
        table.roll_call, absent = None, [user for user in table.people if table.player(user).unsure]
        if table.matched:
            table.removed += absent
            matched.go_on_without(dealer, absent)
        else:
            for user in absent:
                attendance.leave(dealer, user)
    elif (passing := lobby.handover(table)) and dealer.now >= passing[0]:
        table.host, table.new_host = passing[1], True
