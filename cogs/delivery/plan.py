"""The messages that a table should have, given its reach. Nothing here sends, stores or waits."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from cogs.delivery import guests, reminders, summons, threads
from cogs.delivery.reach import Reach
from cogs.delivery.surface import PUBLIC, Aside, Place, Spot
from cogs.delivery.wanted import Wanted
from cogs.kit.names import escaped
from cogs.screens import Viewer, notices, screen_of
from cogs.screens.threads import signpost
from cogs.screens.viewer import shared_mode
from cogs.words import tr
from db.messages import Address
from engine.hosting.clock import Clock
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.wording import listed

NO_CHANNEL = later("⚠️ I can't post in this table's channel, so play goes on here.")
PLAYED_FOR = later("⚠️ I played your last move for you.")
NAMED_AT_MOST = 2
AWAY = -1
"""The turn of a DM that says that a computer is standing in."""


def plan(table: Table, reach: Reach, among: Iterable[Spot] = ()) -> dict[Spot, Wanted]:
    """A screen that is not in it is left as it is, and a notice that is not in it is deleted."""
    found = {spot: _wanted_at(table, reach, spot) for spot in among or {*spots(table), *reach.sent}}
    hushed = {spot: reminders.hushed(table, reach, spot, wanted) for spot, wanted in found.items()}
    return {spot: wanted for spot, wanted in hushed.items() if wanted}


def held_until(table: Table, reach: Reach, spot: Spot) -> float | None:
    """When to look again, if a new message is left out of the plan for its person's hours."""
    until = reminders.held_until(table, reach, spot)
    wanted = _wanted_at(table, reach, spot) if until else None
    return until if wanted and reminders.is_new(reach, spot, wanted) else None


def spots(table: Table) -> Iterator[Spot]:
    """Where a table may need a message that it has not had before, other than an ephemeral."""
    yield PUBLIC, Place.CHANNEL
    yield from ((user, Place.DM) for user in table.people)
    yield from reminders.spots(table)
    yield from summons.spots(table)
    if threads.owes_result(table):
        yield PUBLIC, Place.RESULT


def _wanted_at(table: Table, reach: Reach, spot: Spot) -> Wanted | None:
    user, place = spot
    match place:
        case Place.CHANNEL:
            return _public(table, reach)
        case Place.DM:
            return _dm(table, reach, user)
        case Place.EPHEMERAL:
            return _ephemeral(table, reach, user)
        case Place.NUDGE:
            return reminders.nudge(table, reach, user)
        case Place.INVITATION:
            return summons.invitation(table, reach, user)
        case Place.CALL:
            return summons.call(table, reach, user)
        case Place.RESULT:
            return threads.result(table, reach)


def screen_at(table: Table, reach: Reach, spot: Spot) -> Wanted:
    """What a screen shows, whether or not it is called for. Only a spot's owner ever sees their hand."""
    user, place = spot
    by_dm = place is Place.DM
    if user and user not in table.people:
        return Wanted(notices.left_screen, Viewer(user, reach.to_wall), by_dm, last=True)
    if place is Place.CHANNEL and threads.is_moving(table):
        return Wanted(signpost, Viewer(None, reach.to_wall), by_dm, pictures=False)
    aside = reach.at(*spot).aside
    aside = aside if aside.ask == ask_of(table, user) else Aside()
    modes = {reader: reach.preferences[reader].reading_mode for reader in ([user] if user else table.people)}
    viewer = Viewer(
        user or None,
        reach.to_wall,
        aside.draft,
        "\n".join(filter(None, [_warning(table, reach, user), aside.note])),
        ephemeral=place is Place.EPHEMERAL,
        mode=shared_mode(table, modes),
        link=reach.link(table) if by_dm else "",
    )
    pictures, turn = by_dm or reach.may_attach, turn_told(table, user, reach.now)
    return Wanted(notices.away_screen if by_dm and turn == AWAY else screen_of, viewer, by_dm, pictures, turn)


def ask_of(table: Table, user: int) -> int:
    """Names the decision that a person's screen shows. The public table's changes with anyone's."""
    return sum(player.ask for player in table.players if user in (PUBLIC, player.user))


def turn_of(table: Table, user: int) -> int:
    if user == PUBLIC:
        return guests.turn(table)
    if user not in table.people:
        return 0
    return AWAY if table.player(user).away and table.open else table.player(user).turn


def turn_told(table: Table, user: int, now: float) -> int:
    """The turn that a person counts as told of, by being shown their screen."""
    return turn_of(table, user) - reminders.is_watching(table, user, now)


def worth_storing(table: Table, place: Place, was: Address | None, now: Address) -> bool:
    """Only slow turns are announced, so a panel's other turns need not cost a write each."""
    if place is Place.EPHEMERAL or was == now:
        return False
    if was is None or (was.channel, was.message) != (now.channel, now.message):
        return True
    return place is not Place.DM or table.clock is Clock.SLOW or AWAY in (was.turn, now.turn)


def _public(table: Table, reach: Reach) -> Wanted | None:
    sent = reach.at(PUBLIC, Place.CHANNEL).address
    if table.private or reach.cut_off or (_never_played(table) and not sent):
        return None
    screen = screen_at(table, reach, (PUBLIC, Place.CHANNEL))
    if reach.guest:
        return guests.public(table, reach, screen)
    return replace(screen, anew=sent is not None and sent.channel != table.venue.channel)


def _dm(table: Table, reach: Reach, user: int) -> Wanted | None:
    sent = reach.at(user, Place.DM)
    if user in reach.closed_dms and not sent.has_token:
        return None
    wanted = screen_at(table, reach, (user, Place.DM))
    if wanted.last:
        return wanted if sent.address else None
    bad_news = wanted.turn == AWAY or reminders.missed_the_end(table, user)
    news = bad_news and not (sent.address and sent.address.turn == wanted.turn)
    if (news and reach.takes_reminders(user)) or (sent.resend and user not in reach.closed_dms):
        return replace(wanted, anew=True)
    if sent.address and reminders.untold(table, reach, user):
        wanted = replace(wanted, turn=sent.address.turn)
    just_used = sent.has_token and sent.aside.ask == ask_of(table, user)
    if reach.plays_in_channel(user) and table.open and wanted.turn != AWAY and not just_used:
        gone_to = reach.at(user, Place.EPHEMERAL).address
        if sent.parked or not (sent.address and gone_to):
            return None
        return replace(wanted, screen=partial(notices.parked_screen, gone_to.channel), parks=True)
    if not sent.parked and reminders.can_lag(table, reach, user):
        return None
    alone_by_dm = table.venue.private and table.phase is not Phase.ENDED
    needed = (_holds_cards(table, user) and not table.private) or alone_by_dm or reach.cut_off
    return wanted if sent.address or (needed and reach.gets_dms(user) and not sent.listed) else None


def _ephemeral(table: Table, reach: Reach, user: int) -> Wanted | None:
    sent = reach.at(user, Place.EPHEMERAL)
    first = user in reach.follow_ups and not sent.address and _holds_cards(table, user)
    no_dm = not reach.at(user, Place.DM).address and reminders.held_until(table, reach, (user, Place.DM))
    if sent.has_token or (first and (no_dm or not reach.gets_dms(user))):
        return screen_at(table, reach, (user, Place.EPHEMERAL))
    return None


def _holds_cards(table: Table, user: int) -> bool:
    return table.phase is Phase.PLAYING and table.game.hidden_hands and table.seat(user) is not None


def _never_played(table: Table) -> bool:
    """Such a table's closing is no news to anyone who had not seen it."""
    return table.phase is Phase.ENDED and not (table.deal and table.deal.step)


def _warning(table: Table, reach: Reach, user: int) -> str:
    if reach.guest:
        return guests.warning(table, reach) if user else ""
    if reminders.missed_the_end(table, user):
        return tr(PLAYED_FOR)
    if user:
        return tr(NO_CHANNEL) if reach.cut_off and table.open else ""
    closed = [escaped(table.player(each).name) for each in table.people if each in reach.closed_dms]
    if closed and table.phase is Phase.PLAYING and table.game.hidden_hands:
        if len(closed) > NAMED_AT_MOST:
            return "📪 " + tr("I can't DM {n} of you: press **My hand** to play.", n=len(closed))
        return "📪 " + tr("I can't DM {names}: press **My hand** to play.", names=listed(closed))
    return ""
