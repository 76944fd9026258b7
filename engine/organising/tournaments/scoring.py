"""Points, tie-breaks and the order of the standings."""

from dataclasses import dataclass, field
from fractions import Fraction

from engine.organising.tournaments.tournament import Format, Match, Status, Tournament

WIN = 12
"""The least with which every place and tie, at tables of two to four, is worth a whole number."""
PODIUM = 3


def points(match: Match) -> list[int]:
    """A game is worth the share of the table that one beat, with a tie as half, out of 12.

    So first place is worth 12, last 0, and the average 6, whatever the table's size.
    Whoever forfeits gets nothing, and has been beaten by all who stayed.

    >>> from engine.organising.tournaments.tournament import Seat
    >>> [points(Match([Seat(0, mark=m) for m in marks])) for marks in ([9, 7, 5, 1], [9, 7, 5], [9, 9, 5])]
    [[12, 8, 4, 0], [12, 6, 0], [9, 9, 0]]
    """
    marks = [(not seat.forfeit, seat.mark or 0) for seat in match.seats]
    halves = [sum((mine > other) + (mine >= other) for other in marks) - 1 for mine in marks]
    worth = WIN // (2 * (len(marks) - 1))
    return [0 if seat.forfeit else won * worth for seat, won in zip(match.seats, halves, strict=True)]


@dataclass
class Standing:
    entrant: int
    by_round: list[int | None]
    """Their points in each round that they have finished. A bye is a win."""
    points: int = 0
    """A final table adds none, since its order stands by itself."""
    wins: int = 0
    opposition: Fraction = Fraction()
    """The mean of their opponents' points. A sum would favour those who sat at larger tables."""
    opponents: list[int] = field(default_factory=list)
    byes: int = 0
    reached: int = 0
    """The last round in which they had a seat or a bye."""
    played: bool = False
    """Whether they have stayed to the end of any game."""
    forfeited: bool = False
    """Whether they forfeited their last."""


def standings(tournament: Tournament) -> list[Standing]:
    """Best first, of those who are ready to play or have done. Whoever was removed has no place."""
    lines = _tally(tournament)
    return sorted(
        (
            line
            for line, entrant in zip(lines, tournament.entrants, strict=True)
            if entrant.status is Status.READY or (line.reached and entrant.status is not Status.REMOVED)
        ),
        key=lambda line: (_progress(tournament, line), _merit(tournament, line)),
        reverse=True,
    )


def podium(tournament: Tournament) -> list[Standing]:
    return [line for line in standings(tournament) if line.played][:PODIUM]


def _progress(tournament: Tournament, line: Standing) -> tuple[int, bool, int]:
    """In a knockout, whoever went further is ahead, and then whoever did better in their last game.

    Otherwise only a final table, once it is over, comes before points.
    """
    last = tournament.rounds[-1] if tournament.rounds else None
    decided = last and last.final and not last.unfinished and line.reached == len(tournament.rounds)
    if not (line.reached and (decided or tournament.format is Format.KNOCKOUT)):
        return 0, False, 0
    scored = line.by_round[line.reached - 1]
    still_in = tournament.entrants[line.entrant].status is Status.READY and not line.forfeited
    return line.reached, still_in, -1 if line.forfeited else WIN // 2 if scored is None else scored


def _merit(tournament: Tournament, line: Standing) -> tuple[int, Fraction, int, list[int], int]:
    """Points, then opposition, then games won outright.

    Then whoever did better in the latest round in which the two differed, and last of all the lot.
    """
    countback = [scored or 0 for scored in reversed(line.by_round)]
    return line.points, line.opposition, line.wins, countback, tournament.entrants[line.entrant].lot


def _tally(tournament: Tournament) -> list[Standing]:
    lines = [Standing(n, [None] * len(tournament.rounds)) for n in range(len(tournament.entrants))]
    for number, played in enumerate(tournament.rounds):
        for line in (lines[entrant] for entrant in played.byes):
            line.by_round[number], line.reached = WIN, number + 1
            line.points, line.byes = line.points + WIN, line.byes + 1
        for match in played.matches:
            for seat, scored in zip(match.seats, points(match), strict=True):
                line = lines[seat.entrant]
                line.reached = number + 1
                if match.tables:
                    continue
                line.by_round[number], line.played = scored, line.played or not seat.forfeit
                line.forfeited = seat.forfeit
                if not played.final:
                    line.points, line.wins = line.points + scored, line.wins + (scored == WIN)
                    line.opponents += [other for other in match.entrants if other != seat.entrant]
    for line in lines:
        if line.opponents:
            line.opposition = Fraction(sum(lines[n].points for n in line.opponents), len(line.opponents))
    return lines
