"""Seating, and matches of several games with a running score. A single game is a match of one."""

from engine.chance import Chance
from engine.contract import Outcome
from engine.hosting.table import Table


def begin(table: Table, chance: Chance) -> None:
    """Draw for seats. Whoever has earned the lead takes the first, with the others in the drawn order."""
    players = chance.shuffled(table.players)
    players.sort(key=lambda player: not (player.leads or (table.leader and player.user == table.leader)))
    table.players = players
    if watching := table.watching:
        players.insert(table.game.seats[-1] - 1, players.pop(watching[0]))
    table.rounds = length(table)


def length(table: Table) -> int:
    """How many games there will be, once computers have filled any seats that are needed."""
    game = table.game
    return game.series.length(max(len(table.players), game.players[0]), table.options) if game.series else 1


def score(table: Table, outcome: Outcome) -> None:
    for player, points in zip(table.players, outcome.scores, strict=False):
        player.played += 1
        player.total += points
        player.scores += (points,)


def reseat(table: Table, outcome: Outcome) -> list[int]:
    """Move everyone for the next game. Returns where each position's player was before.

    If computers would have every seat, the first person in the queue takes one from a loser.
    """
    assert table.game.series is not None
    players = table.players
    moved = table.game.series.reseat(range(len(players)), outcome, [player.played for player in players])
    table.players = [players[position] for position in moved]
    if watching := table.watching:
        seat = max(range(len(outcome.scores)), key=lambda seat: (moved[seat] not in outcome.winners, seat))
        moved[seat], moved[watching[0]] = moved[watching[0]], moved[seat]
        table.players = [players[position] for position in moved]
    table.round += 1
    return moved


def standing(table: Table) -> Outcome:
    """The match so far, by position."""
    return Outcome.ranked([player.total for player in table.players]).forfeited(table.abandoned)
