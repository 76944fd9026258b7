"""People who are late, away, leaving or done, and tables that time has run out on."""

from engine.chance import Chance
from engine.hosting import anonymity, counting, matched, patience
from engine.hosting.clock import MISSES_BEFORE_STAND_IN, UNDO_LEAVING, Clock
from engine.hosting.dealer import Dealer
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.opponents.levels import Level, choose
from engine.playthrough import Line
from engine.refusals import Refusal, Stale
from engine.screen import who
from engine.words import tr

BY_A_MODERATOR = later("A moderator ended it.")
VOTE_LASTS = 3
"""Moves by the voter. A vote from the opening must not let the loser end a game at its close."""


def attend(dealer: Dealer, user: int) -> None:
    """A person has acted, which takes their seat back if a computer was standing in."""
    table = dealer.table
    player = table.player(user)
    player.missed, table.touched = 0, dealer.now
    if player.away:
        position = table.players.index(player)
        player.away = dealer.walkouts[user] = False
        dealer.tell(Line.of(lambda: tr("{name} is back.", name=who(position))))
        dealer.wind(position)


def come_back(dealer: Dealer, user: int) -> None:
    require_open(dealer.table)
    if not dealer.table.player(user).away:
        raise Stale(tr("You already have your seat."))
    attend(dealer, user)


def leave(dealer: Dealer, user: int) -> None:
    """Once play has started the seat goes to a computer, so that no card vanishes."""
    table = dealer.table
    require_open(table)
    player = table.player(user)
    position = table.players.index(player)
    if table.phase is Phase.LOBBY and table.matched:
        matched.go_on_without(dealer, [user])
        return
    if table.phase is Phase.LOBBY:
        del table.players[position]
        table.roll_call = None  # Those who were ready did not agree to play without them.
        table.invited = [other for other in table.invited if other != user]
    else:
        player.left, player.away = True, False
        counting.note_leaving(table, position)
        _note_walkout(dealer, user)
        dealer.tell(Line.of(lambda: tr("{name} left, and a computer took the seat.", name=who(position))))
        dealer.wind(position)
    if not table.people:
        dealer.end(later("Everyone left."))
        return
    if table.host == user:
        table.host = next((p.user for p in table.players if p.present and p.user), table.people[0])
        table.new_host = table.phase is Phase.LOBBY
    _drop_votes(table)


def leave_by_choice(dealer: Dealer, user: int) -> None:
    """A game, unlike a lobby, cannot be joined again, so leaving one can be undone for a while."""
    player = dealer.table.player(user)
    leave(dealer, user)
    if player.left:
        player.undo_until = dealer.now + UNDO_LEAVING


def undo_leaving(dealer: Dealer, user: int) -> None:
    """Nothing is wound back: the computer's moves stand, and so does a result.

    Only the last to leave can reopen a table, since they were told that it closed with no result.
    """
    table = dealer.table
    if table.open and user in table.people:
        raise Stale(tr("You already have your seat."))
    if table.phase is Phase.FINISHED:
        raise Stale(tr("The game has finished, so its result stands."))
    position = next((n for n, player in enumerate(table.players) if player.user == user), None)
    until = None if position is None else table.players[position].undo_until
    if position is None or until is None or dealer.now >= until:
        raise Stale(tr("It's too late to undo that. `/play` opens a new table."))
    player = table.players[position]
    player.left, player.undo_until, table.touched = False, None, dealer.now
    if not table.open:
        dealer.reopen()
    counting.note_undoing(table, position)
    dealer.walkouts[user] = False
    dealer.tell(Line.of(lambda: tr("{name} is back.", name=who(position))))
    dealer.wind(position)
    _drop_votes(table)


def forget(dealer: Dealer, user: int) -> None:
    """Leave, if they have not already, and take their id and name with them."""
    require_open(dealer.table)
    if user in dealer.table.people:
        leave(dealer, user)
    anonymity.forget(dealer.table, user)


def vote_to_end(dealer: Dealer, user: int) -> None:
    table = dealer.table
    require_open(table)
    player = table.player(user)
    if table.phase is Phase.LOBBY and table.matched:
        raise Refusal(tr("This game hasn't started. Press **Leave**, and the others keep their places."))
    if table.phase is Phase.LOBBY and user == table.host:
        dealer.end(later("The host closed the lobby."))
        return
    if player.vote_left:
        raise Refusal(tr("You've already voted to end it. It takes {n} votes.", n=votes_needed(table)))
    attend(dealer, user)
    player.vote_left = VOTE_LASTS
    if votes(table) >= votes_needed(table):
        dealer.end(
            later("The players agreed to end it.")
            if len(table.people) > 1
            else later("Its only player ended it.")
        )


def overrule(dealer: Dealer, moderator: int) -> None:
    """End a table without a vote."""
    table = dealer.table
    require_open(table)
    hosting = table.phase is Phase.LOBBY and moderator == table.host and not table.matched
    if table.people == [moderator] or hosting:
        vote_to_end(dealer, moderator)
    elif moderator in table.people:
        dealer.end(later("One of its players ended it, without a vote."))
    else:
        dealer.end(BY_A_MODERATOR)


def votes_needed(table: Table) -> int:
    """More than half of those who are there to vote. In a tournament it is a draw, so it takes them all."""
    voters = sum(player.present for player in table.players)
    return max(voters, 1) if table.fixture else voters // 2 + 1


def votes(table: Table) -> int:
    return sum(player.vote_left > 0 for player in table.players)


def _drop_votes(table: Table) -> None:
    """When the voters change. Otherwise walking out would carry a vote, and void a lost game."""
    for player in table.players:
        player.vote_left = 0


def stand_in(dealer: Dealer, seat: int) -> None:
    """A computer takes their seat until they come back."""
    player = dealer.table.players[seat]
    assert player.user is not None
    player.away = True
    dealer.wind(seat)
    _note_replaced(dealer, player.user)


def _note_replaced(dealer: Dealer, user: int) -> None:
    dealer.replaced.append(user)
    _note_walkout(dealer, user)
    _drop_votes(dealer.table)


def _note_walkout(dealer: Dealer, user: int) -> None:
    """The last person there lets nobody down."""
    if not dealer.table.deserted:
        dealer.walkouts[user] = True


def require_open(table: Table) -> None:
    if not table.open:
        raise Stale(tr("This table has closed."))


def keep_time(dealer: Dealer, chance: Chance) -> None:
    """Do the next thing that has fallen due, other than a computer's move."""
    table = dealer.table
    if not table.open:
        for player in table.players:
            if player.undo_until is not None and dealer.now >= player.undo_until:
                player.undo_until = None
        return
    if dealer.now >= dealer.expiry():
        if table.phase is Phase.INTERVAL:
            dealer.next_game()
        else:
            dealer.end(
                later("Nobody started it.")
                if table.phase is Phase.LOBBY
                else later("Nobody played for a week.")
            )
        return
    for seat, player in enumerate(table.players):
        if player.user and player.overdue is not None and dealer.now >= player.overdue:
            player.overdue, player.late = None, True
            dealer.overdue.append(player.user)
        patience.keep_time(table, player, dealer.now, dealer.wall)
        if player.present and player.due is not None and dealer.now >= player.due:
            _miss(dealer, seat, chance)
            return


def _miss(dealer: Dealer, seat: int, chance: Chance) -> None:
    player = dealer.table.players[seat]
    player.missed, player.timed_out = player.missed + 1, dealer.wall
    player.away = player.missed >= MISSES_BEFORE_STAND_IN
    dealer.tell(Line.of(lambda: _ran_out(who(seat), player.away)))
    if dealer.table.clock is Clock.SLOW:  # Or the days that it took would count towards forgetting the game.
        dealer.table.touched = dealer.now
    move = choose(dealer.table.game, dealer.play.view(seat), Level.NORMAL, chance)
    dealer.move(seat, move, in_person=False)
    if player.away and player.user:
        _note_replaced(dealer, player.user)


def _ran_out(name: str, again: bool) -> str:
    if again:
        return tr("{name} ran out of time again, so a computer is standing in.", name=name)
    return tr("{name} ran out of time, so I played for them.", name=name)
