"""Who will play, and how: everything before the deal."""

from engine.contract import AnyGame
from engine.hosting import aliases
from engine.hosting.anonymity import ANONYMOUS
from engine.hosting.clock import HOST_IDLE, SLOW_HOST_IDLE, Clock
from engine.hosting.names import legible, resembles
from engine.hosting.table import BY_DM, Person, Phase, Player, Table, Venue
from engine.opponents.levels import Level
from engine.refusals import Refusal, Stale
from engine.screen import MAX_NAME, who
from engine.wording import count
from engine.words import tr
from engine.writing import clipped

COMPUTERS = (  # not words
    "Bolt", "Cog", "Dot", "Echo", "Fuse", "Gizmo", "Hex", "Ion", "Jolt", "Kilo", "Lux", "Mote"
)  # fmt: skip


def new_table(game: AnyGame, venue: Venue, host: Person, clock: Clock | None = None) -> Table:
    table = Table(
        game_key=game.key, venue=venue, host=host.id, players=[], options=game.defaults, clock=clock
    )
    _seat(table, host)
    return table


def rematch_of(old: Table, host: Person) -> Table:
    """The same game, options, clock, stakes and computers, with the same people invited."""
    table = new_table(old.game, old.venue, host, old.clock)
    table.rematch_of, table.invited_only, table.rated = old.id, old.invited_only, old.rated
    table.options, table.usual_clock, table.invited = dict(old.options), old.usual_clock, old.people
    table.parent, table.strangers = old.parent, old.strangers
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
    _require_place(table, person.id)
    _drop_computers(table, max(len(table.players), table.size or table.game.seats[-1]) - 1)
    _seat(table, person)
    if table.venue.private:
        table.venue = BY_DM


def would_seat(table: Table, user: int) -> bool:
    """Whether they could join it."""
    try:
        _require_place(table, user)
    except Refusal:
        return False
    return True


def has_free_seat(table: Table) -> bool:
    """Only people join a match's queue, so that nobody sits out to watch computers."""
    return len(table.players) < table.game.seats[-1]


def sizes(table: Table) -> range:
    """The numbers of players that computers can make it up to."""
    seats = table.game.seats
    return range(max(seats.start, len(table.people) + len(table.expected)), seats.stop)


def set_size(table: Table, size: int) -> None:
    require_lobby(table)
    if size not in sizes(table):
        raise Stale(tr("That number of players no longer fits this table."))
    table.size = size
    _drop_computers(table, size)
    while len(table.players) < size:
        add_computer(table)


def add_computer(table: Table, level: Level = Level.NORMAL) -> None:
    if not has_free_seat(table):
        raise Refusal(
            tr("This table is full: {game} seats {n} at most.", game=table.game.title, n=table.game.seats[-1])
        )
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
    raise Stale(tr("That computer is no longer at the table."))


def set_game(table: Table, game: AnyGame) -> None:
    """Play something else, dropping any computers that no longer fit."""
    require_lobby(table)
    most = game.players[-1]
    if len(table.people) > most:
        raise Refusal(
            tr(
                "{game} takes {players}, and {n} people are here.",
                game=game.title,
                players=count(most, "player"),
                n=len(table.people),
            )
        )
    _drop_computers(table, game.seats[-1])
    table.size = table.size if table.size in game.seats else None
    if len(table.people) + len(table.expected) > most:
        raise Refusal(
            tr(
                "{game} takes {players}, which leaves no seat for those invited.",
                game=game.title,
                players=count(most, "player"),
            )
        )
    if game is not table.game:
        _ask_again(table)
    table.game_key, table.options, table.leader = game.key, game.defaults, None
    for player in table.players:
        player.leads = False


def set_clock(table: Table, clock: Clock) -> None:
    require_lobby(table)
    if clock is not table.clock_in_force:
        _ask_again(table)
    table.clock = clock


def set_rated(table: Table, rated: bool) -> None:
    require_lobby(table)
    if rated is not table.rated:
        _ask_again(table)
    table.rated = rated


def set_access(table: Table, invited_only: bool) -> None:
    require_lobby(table)
    table.invited_only = invited_only


def set_option(table: Table, key: str, value: str) -> None:
    if not any(option.key == key and value in option.choices for option in table.game.options):
        raise Stale(tr("That option is no longer offered."))
    table.options[key] = value


def is_full(table: Table) -> bool:
    """Whether every seat of the first game is taken, and the host is not alone."""
    return len(table.players) >= table.game.seats[-1] and len(table.people) > 1


def is_slow(table: Table) -> bool:
    return (table.clock or table.usual_clock) is Clock.SLOW


def handover(table: Table) -> tuple[float, int] | None:
    """When hosting passes on, and to whom: the host has done nothing since someone else did."""
    if table.phase is not Phase.LOBBY or table.roll_call is not None or table.host not in table.people:
        return None
    idle_since = table.player(table.host).acted_at
    since = sorted((p.acted_at, p.user) for p in table.players if p.user and p.acted_at > idle_since)
    return (since[0][0] + (SLOW_HOST_IDLE if is_slow(table) else HOST_IDLE), since[-1][1]) if since else None


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Stale(tr("This game has already started.") if table.open else tr("This table has closed."))


def require_host(table: Table, user: int) -> None:
    require_lobby(table)
    if table.matched:
        raise Refusal(tr("This table has no host. It starts once everyone has pressed **Ready**."))
    if user != table.host:
        host = who(table.position(table.host) or 0)
        only = tr("Only the host, {name}, can set up and start this table.", name=host)
        raise Refusal(only if user in table.people else f"{only} {tr('Press Join to play.')}")


def shown_name(name: str) -> str:
    """Short, on one line, and never blank."""
    return clipped(legible(name), MAX_NAME).strip() or "Player"  # not words


def _require_place(table: Table, user: int) -> None:
    require_lobby(table)
    if user in table.people:
        raise Refusal(tr("You're already at this table."))
    if user not in table.invited:
        _require_welcome(table, user)
    if len(table.people) == table.game.players[-1]:
        raise Refusal(
            tr("This table is full, with {n} players. `/play` opens another.", n=len(table.players))
        )


def _require_welcome(table: Table, user: int) -> None:
    if user in table.removed:
        raise Refusal(tr("You were removed from this table. `/play` opens another."))
    if table.invited_only:
        raise Refusal(tr("This table is for those who were invited. `/play` opens another."))
    if table.expected and len(table.people) + len(table.expected) >= table.game.players[-1]:
        raise Refusal(
            tr("This table's last seats are held for those who were invited. `/play` opens another.")
        )


def _ask_again(table: Table) -> None:
    """The others joined something else."""
    table.roll_call = None
    for player in table.players:
        player.unsure = player.user not in (None, table.host)


def _drop_computers(table: Table, most: int) -> None:
    """The latest first, until there are no more players than that, or no computers."""
    computers = [player for player in table.players if player.user is None]
    while computers and len(table.players) > most:
        table.players.remove(computers.pop())


def _seat(table: Table, person: Person) -> None:
    named = not table.strangers or aliases.is_alias(person.name)
    name = shown_name(person.name) if named else aliases.new_name(table.names)
    table.players.append(Player(name=_distinct(table, name), user=person.id))


def _distinct(table: Table, wanted: str) -> str:
    """No two players at a table have names that look alike."""
    name, twin = wanted, 1
    while resembles(name, [*table.names, ANONYMOUS]):
        twin += 1
        name = f"{clipped(wanted, MAX_NAME - 3)} {twin}"
    return name
