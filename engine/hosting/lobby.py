"""Who will play, and how: everything before the deal."""

from engine.contract import AnyGame
from engine.hosting.anonymity import ANONYMOUS
from engine.hosting.clock import Clock
from engine.hosting.names import legible, resembles
from engine.hosting.table import Person, Phase, Player, Table, Venue
from engine.opponents.levels import Level
from engine.refusals import Refusal, Stale
from engine.screen import MAX_NAME, who
from engine.wording import count

COMPUTERS = ("Bolt", "Cog", "Dot", "Echo", "Fuse", "Gizmo", "Hex", "Ion", "Jolt", "Kilo", "Lux", "Mote")


def new_table(game: AnyGame, venue: Venue, host: Person, clock: Clock | None = None) -> Table:
    table = Table(
        game_key=game.key, venue=venue, host=host.id, players=[], options=game.defaults, clock=clock
    )
    _seat(table, host)
    return table


def rematch_of(old: Table, host: Person) -> Table:
    """The same game, options, clock and computers, with the same people invited."""
    table = new_table(old.game, old.venue, host, old.clock)
    table.rematch_of = old.id
    table.options, table.usual_clock, table.invited = dict(old.options), old.usual_clock, old.people
    winners = old.deal.outcome.winners if old.deal and old.deal.outcome and old.game.winner_starts else ()
    for seat, player in enumerate(old.players):
        if player.user is None:
            name = _distinct(table, player.name)
            table.players.append(Player(name=name, level=player.level, leads=seat in winners))
        elif seat in winners:
            table.leader = player.user
    return table


def join(table: Table, person: Person) -> None:
    """Take a place, from a computer if the table is full."""
    require_lobby(table)
    if person.id in table.people:
        raise Refusal("You're already at this table.")
    if len(table.players) == table.game.players[-1]:
        computers = [player for player in table.players if player.user is None]
        if not computers:
            raise Refusal(f"This table is full, with {len(table.players)} players. `/play` opens another.")
        table.players.remove(computers[-1])
    _seat(table, person)


def add_computer(table: Table, level: Level = Level.NORMAL) -> None:
    if len(table.players) == table.game.players[-1]:
        raise Refusal(f"This table is full: {table.game.title} takes {len(table.players)} at most.")
    name = next(name for name in COMPUTERS if not resembles(name, table.names))
    table.players.append(Player(name=name, level=level))


def set_computer(table: Table, name: str, level: Level | None) -> None:
    """Set how a computer plays, or with no level, remove it."""
    for player in table.players:
        if player.user is None and player.name == name:
            if level is None:
                table.players.remove(player)
            else:
                player.level = level
            return
    raise Stale("That computer is no longer at the table.")


def set_game(table: Table, game: AnyGame) -> None:
    """Play something else, dropping any computers that no longer fit."""
    require_lobby(table)
    most = game.players[-1]
    if len(table.people) > most:
        raise Refusal(f"{game.title} takes {count(most, 'player')}, and {len(table.people)} people are here.")
    while len(table.players) > most:
        table.players.remove([player for player in table.players if player.user is None][-1])
    table.game_key, table.options, table.leader = game.key, game.defaults, None
    for player in table.players:
        player.leads = False


def set_clock(table: Table, clock: Clock) -> None:
    require_lobby(table)
    table.clock = clock


def set_option(table: Table, key: str, value: str) -> None:
    if not any(option.key == key and value in option.choices for option in table.game.options):
        raise Stale("That option is no longer offered.")
    table.options[key] = value


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Stale("This game has already started." if table.open else "This table has closed.")


def require_host(table: Table, user: int) -> None:
    require_lobby(table)
    if user != table.host:
        host = who(table.position(table.host) or 0)
        advice = "" if user in table.people else " Press Join to play."
        raise Refusal(f"Only the host, {host}, can set up and start this table.{advice}")


def shown_name(name: str) -> str:
    """Short, on one line, and never blank."""
    return legible(name)[:MAX_NAME].strip() or "Player"


def _seat(table: Table, person: Person) -> None:
    table.players.append(Player(name=_distinct(table, shown_name(person.name)), user=person.id))


def _distinct(table: Table, wanted: str) -> str:
    """No two players at a table have names that look alike."""
    name, twin = wanted, 1
    while resembles(name, [*table.names, ANONYMOUS]):
        twin += 1
        name = f"{wanted[: MAX_NAME - 3]} {twin}"
    return name
