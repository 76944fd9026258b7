"""Who is matched with whom."""

import random
from itertools import combinations, count

import pytest

from engine.catalogue import GAMES
from engine.catalogue.hosted import hosted
from engine.hosting.clock import Clock
from engine.hosting.table import Venue
from engine.organising.matching import NEAR, best_size, matches
from engine.organising.seek import ANY_GAME, LIVE, Seek

_ids = count(1)


def seek(user, game="battle-wagon", *, rating=1000, since=0, guild=1, everywhere=False, clock=Clock.LIVE):
    return Seek(
        id=next(_ids),
        user=user,
        game=game,
        clock=clock,
        venue=Venue(guild, 5),
        everywhere=everywhere,
        since=since,
        until=since + LIVE.lapse,
        ratings=dict.fromkeys(hosted().social, rating),
    )


def met(seeks, now=0, apart=None):
    return [[each.user for each in match.seeks] for match in matches(seeks, apart or {}, now)]


def test_whoever_has_waited_longest_gets_the_nearest_rating():
    assert met([seek(1), seek(2, rating=1090), seek(3, rating=950), seek(4, rating=1150)]) == [[1, 3], [2, 4]]


def test_the_range_widens_with_waiting():
    pair = [seek(1), seek(2, rating=1000 + 3 * NEAR)]
    assert met(pair, 2 * LIVE.round - 1) == []
    assert met(pair, 2 * LIVE.round) == [[1, 2]]


def test_a_game_for_several_gathers_four_and_then_settles_for_fewer():
    crowd = [seek(user, "hardhats") for user in range(7)]
    assert met(crowd) == [[0, 1, 2, 3]]
    assert met(crowd, LIVE.round) == [[0, 1, 2, 3], [4, 5, 6]]


def test_computers_make_up_a_table_only_after_a_while_and_never_for_one():
    pair = [seek(1, "hackers"), seek(2, "hackers")]
    assert met(pair, LIVE.fill - 1) == met(pair[:1], LIVE.fill) == []
    assert [match.computers for match in matches(pair, {}, LIVE.fill)] == [1]


def test_any_game_meets_a_named_one():
    assert [match.game for match in matches([seek(1, ANY_GAME), seek(2, "beamz")], {}, LIVE.round)] == [
        "beamz"
    ]


def test_two_who_will_play_anything_are_not_always_given_the_same_game():
    pairs = ([seek(1, ANY_GAME), seek(2, ANY_GAME)] for _ in hosted().social)
    assert len({matches(pair, {}, LIVE.round)[0].game for pair in pairs}) > 1


def test_ones_own_server_comes_before_the_rest():
    abroad = seek(2, guild=2, everywhere=True, since=1)
    assert met([seek(1, everywhere=True), abroad, seek(3, rating=1050)], 1) == [[1, 3]]
    assert met([seek(1), abroad], 1) == []


def test_a_game_that_is_no_longer_hosted_matches_nobody():
    assert met([seek(1, "gone"), seek(2, "gone")], LIVE.fill) == []


@pytest.mark.parametrize("seed", range(5))
def test_every_match_is_one_that_all_its_people_asked_for(seed):
    chance, now = random.Random(seed), 100
    seeks = [
        seek(
            user,
            chance.choice([ANY_GAME, *hosted().social]),
            rating=chance.randrange(700, 1300),
            since=chance.choice([now - LIVE.lapse, 0, 80, now, now + 1]),
            guild=chance.choice([1, 2, 3]),
            everywhere=chance.random() < 0.5,
            clock=chance.choice([Clock.LIVE, Clock.SLOW]),
        )
        for user in range(200)
    ]
    apart = {user: set(chance.sample(range(200), 40)) for user in range(200)}
    found = matches(seeks, apart, now)
    seated = [each.user for match in found for each in match.seeks]
    assert len(seated) == len(set(seated)) > 40
    for match in found:
        assert 2 <= len(match.seeks) <= best_size(match.game) <= GAMES[match.game].seats[-1]
        assert match.in_one_server or all(each.everywhere for each in match.seeks)
        assert all(each.game in (ANY_GAME, match.game) for each in match.seeks)
        assert all(each.since <= now < each.until for each in match.seeks)
        for one, other in combinations(match.seeks, 2):
            assert one.clock is other.clock
            assert one.user not in apart[other.user]
            assert other.user not in apart[one.user]
