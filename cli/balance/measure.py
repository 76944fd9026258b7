"""Plays the games."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from msgspec import Struct

from cli.balance.intervals import Estimate, middle, share
from cli.conformance.walk import LONGEST_GAME
from engine.chance import QuickChance, SecretChance
from engine.contract import AnyGame, Options, Outcome
from engine.opponents.levels import Level
from engine.simulation import play_out

FEWEST_GAMES = 10
"""With fewer, not even the shortest and the longest would surely hold the median between them."""
MOST_GAMES = 2000
"""In a time limit. They give a share to within about 2 points."""


class Skill(Struct):
    """One player against weaker ones, in each seat equally often. In a solitaire, the weaker one alone."""

    against: Level
    games: int
    wins: Estimate


class Balance(Struct):
    """At one player count. All but `skill` is of `games` games between equals."""

    seats: int
    games: int
    moves: Estimate
    """The median."""
    shortest: int
    longest: int
    draws: Estimate
    """Games whose win was shared, or in which several played and nobody won."""
    wins: list[Estimate]
    """By seat, with ties split."""
    fair: float
    """What each seat would win if none were favoured."""
    skill: list[Skill]


@dataclass(frozen=True)
class Study:
    game: AnyGame
    level: Level
    options: Options
    seed: int
    games: int | None
    """For each figure. If None, as many as there is time for."""

    def balance(self, seats: int, seconds: float) -> Balance:
        weaker = list(Level)[: list(Level).index(self.level)]
        for_skill = seconds / 3 / len(weaker) if weaker else 0
        equals = list(self._played([self.level] * seats, 1, seconds - for_skill * len(weaker)))
        outcomes, lengths = [outcome for _, outcome, _ in equals], [moves for _, _, moves in equals]
        games, wins = len(equals), [sum(each.share(seat) for each in outcomes) for seat in range(seats)]
        return Balance(
            seats=seats,
            games=games,
            moves=middle(lengths),
            shortest=min(lengths),
            longest=max(lengths),
            draws=share(sum(seats > 1 and len(each.winners) != 1 for each in outcomes), games),
            # Of two seats, one's share tells the other's.
            wins=[share(won, games, among=seats if seats > 2 else 1) for won in wins],
            fair=sum(wins) / games / seats,
            skill=[self._skill(seats, rival, for_skill) for rival in weaker],
        )

    def _skill(self, seats: int, rival: Level, seconds: float) -> Skill:
        levels = [rival] if seats == 1 else [self.level] + [rival] * (seats - 1)
        shares = [outcome.share(seat) for seat, outcome, _ in self._played(levels, seats, seconds)]
        return Skill(rival, len(shares), share(sum(shares), len(shares)))

    def _played(
        self, levels: Sequence[Level], round_of: int, seconds: float
    ) -> Iterator[tuple[int, Outcome, int]]:
        """The first player's seat, the outcome and the length. It stops only after a whole round."""
        seats, deadline = len(levels), time.process_time() + seconds
        seeds = SecretChance(b"balance", f"{self.seed} {' '.join(levels)}")
        for number in count():
            late = not self.games and number >= FEWEST_GAMES and time.process_time() > deadline
            if number % round_of == 0 and (late or number >= (self.games or MOST_GAMES)):
                return
            seated = [levels[(seat - number) % seats] for seat in range(seats)]
            deal, thought = QuickChance(seeds.next()), QuickChance(seeds.next())
            yield number % seats, *play_out(self.game, seated, self.options, deal, thought, LONGEST_GAME)
