"""A table whose game is not being hosted. Its time stands still until the game is back."""

from engine.hosting.dealer import Dealer
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later


class Waiters:
    """The tables that are set aside for want of their game. Each start finds them again."""

    def __init__(self) -> None:
        self.games: dict[int, str] = {}
        """By table."""
        self.people: dict[int, str] = {}
        """By person, one of the games that they are waiting for."""

    def add(self, table: Table) -> None:
        self.games[table.id] = table.game_key
        self.people |= dict.fromkeys(table.people if table.open else (), table.game_key)


def resume(dealer: Dealer) -> None:
    """Give back all the time that it waited."""
    table = dealer.table
    if table.waiting_since is None:
        return
    lost, table.waiting_since = max(dealer.now - table.waiting_since, 0), None
    dealer.give_time(lost)
    table.touched += lost
    table.roll_call = table.roll_call and table.roll_call + lost
    for player in table.players:
        player.acted_at = player.acted_at and player.acted_at + lost
        player.undo_until = player.undo_until and player.undo_until + lost
    if table.open:
        _do_without_the_erased(dealer)


def _do_without_the_erased(dealer: Dealer) -> None:
    """Someone who deleted their data meanwhile could not leave in the usual way, which needs the game."""
    table = dealer.table
    if not table.people:
        dealer.end(later("Everyone left."))
        return
    if table.host not in table.people:
        table.host = table.people[0]
    if table.phase is Phase.LOBBY:
        table.players = [player for player in table.players if not player.left]
    for seat, player in enumerate(table.players):
        if player.left:
            dealer.wind(seat)
