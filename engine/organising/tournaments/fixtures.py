"""From a pairing to its tables, and from those tables back to its results."""

from collections.abc import Iterator

from engine.chance import Chance
from engine.contract import AnyGame, Outcome
from engine.hosting.clock import Clock
from engine.hosting.dealer import Dealer
from engine.hosting.table import Fixture, Phase, Player, Table
from engine.opponents.levels import Level, choose
from engine.organising.tournaments.timing import DESERTED
from engine.organising.tournaments.tournament import Match, Round, Seat, Status, Tournament
from engine.playthrough import Line
from engine.words import tr

SOLITAIRE_WIN = 10_000
"""More than any score, so that a solitaire which is won is ahead of any that is lost."""
MOVES_AT_ONCE = 20
OUT_OF_TIME = Line.of(lambda: tr("The round has run out of time, so computers are finishing the game."))


def tables(tournament: Tournament, paired: Round, chance: Chance) -> list[tuple[Table, list[Seat]]]:
    """The next round's tables, each with its seats. Games with no person in them are played here and now.

    As at any table, someone who is alone with computers keeps nobody waiting, and has no clock.
    """
    game, wanted = tournament.game(len(tournament.rounds) + 1), []
    alone = sum(entrant.user is not None for entrant in tournament.entrants) == 1
    fixture = Fixture(tournament.id, len(tournament.rounds) + 1, paired.final)
    for seats in _parties(paired, game):
        entrants = [tournament.entrants[seat.entrant] for seat in seats]
        host = next((entrant.user for entrant in entrants if entrant.user), None)
        if host is None:
            _mark(seats, _between_computers(game, len(seats), chance), game)
            continue
        table = Table(
            game_key=game.key,
            venue=tournament.venue,
            host=host,
            players=[Player(name=entrant.name, user=entrant.user) for entrant in entrants],
            options=game.defaults,
            clock=Clock.OFF if alone else tournament.clock,
            origin=tournament.origin,
            fixture=fixture,
        )
        wanted.append((table, seats))
    for table, _ in wanted:
        table.wants_thread = len(wanted) > 1  # One alone, such as the final, is for all to watch.
    return wanted


def is_settled(table: Table) -> bool:
    return not table.open and table.reopens_until is None


def record(tournament: Tournament, match: Match, table_id: int, table: Table | None) -> None:
    """Take the result of a table that is settled, or with none, of one that is lost.

    A game that was ended, by a moderator, by agreement or by anything else, is a draw. Whoever had a
    computer in their seat at the end forfeits, but for the last to leave, who had nobody left to play.
    """
    seats = [seat for seat in match.seats if seat.table == table_id]
    for seat in seats:
        seat.mark = 0
    if table is None:
        return
    if table.phase is Phase.FINISHED and table.deal and table.deal.outcome:
        _mark(seats, table.deal.outcome, table.game)
    walked_over = len(seats) > 1 and all(player.left for player in table.players[: len(seats)])
    for seat, player in zip(seats, table.players, strict=False):
        # Hosting passes to someone who stays, so it ends with the last of them.
        seat.forfeit = player.away or (player.left and not (walked_over and player.user == table.host))
        _note_absence(tournament, seat, player)


def deserted_until(table: Table) -> float | None:
    """Play stands still once computers have every seat, and the round cannot wait for that."""
    if not (table.open and table.deserted):
        return None
    return max([table.touched + DESERTED, *(player.undo_until or 0 for player in table.players)])


def play_out(dealer: Dealer, chance: Chance) -> None:
    """Make a few more moves for everyone, as for a missed deadline. The game's result then counts.

    Whoever missed their last deadline is not there, and forfeits.
    """
    table = dealer.table
    if table.phase is not Phase.PLAYING:
        return
    if OUT_OF_TIME not in dealer.deal.log:
        dealer.tell(OUT_OF_TIME)
    for player in table.players:
        player.away |= player.present and player.missed > 0
    for _ in range(MOVES_AT_ONCE):
        if dealer.deal.waiting:
            seat = dealer.deal.waiting[0]
            move = choose(table.game, dealer.play.view(seat), Level.NORMAL, chance)
            dealer.move(seat, move, in_person=False)


def _note_absence(tournament: Tournament, seat: Seat, player: Player) -> None:
    """A no-show is not paired again until they check in, and nor is someone who leaves two games running.

    Leaving one is only resigning it.
    """
    entrant = tournament.entrants[seat.entrant]
    twice = [each.forfeit for each in tournament.seats(seat.entrant)][-2:] == [True, True]
    if entrant.status is Status.READY and (player.away or twice):
        entrant.status = Status.EXPECTED


def _parties(paired: Round, game: AnyGame) -> Iterator[list[Seat]]:
    for match in paired.matches:
        yield from ([seat] for seat in match.seats) if game.solitaire else [match.seats]


def _mark(seats: list[Seat], outcome: Outcome, game: AnyGame) -> None:
    """Any seats beyond these were filled by computers that are no entrants."""
    for seat, score, place in zip(seats, outcome.scores, outcome.places, strict=False):
        seat.mark = score + SOLITAIRE_WIN * bool(outcome.winners) if game.solitaire else -place


def _between_computers(game: AnyGame, players: int, chance: Chance) -> Outcome:
    rules = game.rules
    state, _ = rules.setup(max(players, game.seats[0]), game.defaults, chance)
    while waiting := rules.waiting(state):
        move = choose(game, rules.view(state, waiting[0]), Level.NORMAL, chance)
        rules.apply(state, waiting[0], move, chance)
    outcome = rules.outcome(state)
    assert outcome is not None
    return outcome
