"""A table that the queue has filled. Nobody hosts it: it starts once everyone is ready."""

from collections.abc import Sequence

from engine.contract import AnyGame
from engine.hosting import lobby
from engine.hosting.clock import ROLL_CALL, Clock
from engine.hosting.dealer import Dealer
from engine.hosting.table import Person, Table, Venue
from engine.language.catalogs import later

NOT_READY = later("Not everyone was ready. Those who stayed are back in the queue, in their old places.")


def new_table(game: AnyGame, venue: Venue, people: Sequence[Person], clock: Clock, now: float) -> Table:
    """On a live clock it has a roll call. Those who share no server are strangers."""
    table = Table(
        game_key=game.key, venue=venue, host=people[0].id, players=[], options=game.defaults, clock=clock
    )
    table.strangers = venue.private
    for person in people:
        lobby.join(table, person)
        table.player(person.id).unsure = clock.is_live
    while len(table.players) < game.players[0]:
        lobby.add_computer(table)
    table.matched = table.invited_only = True
    table.roll_call = now + ROLL_CALL if clock.is_live else None
    return table


def go_on_without(dealer: Dealer, users: Sequence[int]) -> None:
    """The others play, if there are still enough of them."""
    table = dealer.table
    table.players = [player for player in table.players if player.user not in users]
    if table.people and table.host in users:
        table.host = table.people[0]
    if len(table.people) < 2 or len(table.players) < table.game.players[0]:
        table.roll_call = None
        dealer.end(NOT_READY if table.people else later("Nobody was ready."))
    elif not any(player.unsure for player in table.players):
        dealer.start()
