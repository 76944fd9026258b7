"""Who in the queue should play whom. It is a pure function of those who are waiting, and the time."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from math import inf
from typing import NamedTuple

from engine.catalogue.hosted import hosted
from engine.hosting.clock import Clock
from engine.organising.seek import ANY_GAME, Seek

BEST_SIZE = 4
"""More people than this wait too long for their turns."""
NEAR = 100
"""The rating points by which a newcomer's opponents can differ. Each round of waiting adds as many again."""
LOOKED_AT = 200
"""The nearest in rating. It bounds the work, whoever has blocked whom."""

Apart = Mapping[int, Collection[int]]
"""For each person, those whom they must not meet. It is enough for one of a pair to name the other."""


class Match(NamedTuple):
    game: str
    seeks: tuple[Seek, ...]
    """The one that has waited longest is first."""

    @property
    def computers(self) -> int:
        return max(hosted()[self.game].players[0] - len(self.seeks), 0)

    @property
    def in_one_server(self) -> bool:
        guild = self.seeks[0].venue.guild
        return guild is not None and all(seek.venue.guild == guild for seek in self.seeks)


def best_size(game: str) -> int:
    return max(hosted()[game].players[0], min(hosted()[game].seats[-1], BEST_SIZE))


def matches(seeks: Iterable[Seek], apart: Apart, now: float) -> list[Match]:
    """Whoever has waited longest chooses first, and takes those nearest in rating. Each person seeks once."""
    waiting = sorted((seek for seek in seeks if seek.since <= now < seek.until), key=_seniority)
    unmatched = _pooled(waiting)
    found: list[Match] = []
    for seek in waiting:
        if match := _best(seek, unmatched.get(seek.user, ()), apart, now):
            found.append(match)
            for each in match.seeks:
                for pool in unmatched.pop(each.user):
                    pool.remove(each)
    return found


class _Pool:
    """Those who could meet in one place, on one clock, at one game."""

    def __init__(self, game: str, seeks: list[Seek]) -> None:
        self.game, self.size = game, best_size(game)
        ratings = [seek.rating(game) for seek in seeks]
        order = sorted(range(len(seeks)), key=ratings.__getitem__)
        self._seeks, self._ratings = [seeks[n] for n in order], [ratings[n] for n in order]
        self._places = {seek.user: place for place, seek in enumerate(self._seeks)}
        # Each one's neighbours in rating, which close up as people are matched. The spare last
        # entries take what is written past either end.
        self._below, self._above = list(range(-1, len(seeks))), list(range(1, len(seeks) + 2))

    def remove(self, seek: Seek) -> None:
        place = self._places[seek.user]
        below, above = self._below[place], self._above[place]
        self._above[below], self._below[above] = above, below

    def nearest(self, seek: Seek, reach: float) -> Iterator[Seek]:
        place, ratings = self._places[seek.user], self._ratings
        below, above = self._below[place], self._above[place]
        while True:
            down = ratings[place] - ratings[below] if below >= 0 else inf
            up = ratings[above] - ratings[place] if above < len(ratings) else inf
            if min(down, up) > reach:
                return
            if down <= up:
                yield self._seeks[below]
                below = self._below[below]
            else:
                yield self._seeks[above]
                above = self._above[above]


def _pooled(seeks: Iterable[Seek]) -> dict[int, list[_Pool]]:
    """By person, the pools in which there is someone else. Their own server's come first."""
    places: defaultdict[tuple[int | None, Clock], list[Seek]] = defaultdict(list)
    for seek in seeks:
        if seek.venue.guild:
            places[seek.venue.guild, seek.clock].append(seek)
        if seek.everywhere:
            places[None, seek.clock].append(seek)
    pools: defaultdict[int, list[_Pool]] = defaultdict(list)
    games = hosted().social
    for _, there in sorted(places.items(), key=lambda place: place[0][0] is None):
        # Those who will play anything are not always given the same game.
        first = there[0].id % (len(games) or 1)
        for game in games[first:] + games[:first]:
            if len(willing := [seek for seek in there if seek.game in (game, ANY_GAME)]) > 1:
                pool = _Pool(game, willing)
                for seek in willing:
                    pools[seek.user].append(pool)
    return pools


def _best(seek: Seek, pools: Iterable[_Pool], apart: Apart, now: float) -> Match | None:
    """The fewest computers, and then the most people."""
    patience, found = seek.patience, []
    for pool in pools:
        near = islice(pool.nearest(seek, NEAR * (1 + (now - seek.since) / patience.round)), LOOKED_AT)
        match = Match(pool.game, _gathered(seek, near, pool.size, apart))
        if (people := len(match.seeks)) == BEST_SIZE:
            return match
        wait = 0 if people == pool.size else patience.fill if match.computers else patience.round
        if people > 1 and now >= seek.since + wait:
            found.append(match)
    return max(found, key=lambda match: (-match.computers, len(match.seeks)), default=None)


def _gathered(seek: Seek, near: Iterable[Seek], size: int, apart: Apart) -> tuple[Seek, ...]:
    group = [seek]
    for other in near:
        avoided = apart.get(other.user, ())
        if not any(each.user in avoided or other.user in apart.get(each.user, ()) for each in group):
            group.append(other)
            if len(group) == size:
                break
    return tuple(sorted(group, key=_seniority))


def _seniority(seek: Seek) -> tuple[float, int]:
    return seek.since, seek.id
