"""Sharing out the shards, played through with no database."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from db.cluster.muster import UNCLAIMED, Muster, Shard


def muster(holders, members, *, down=(), login_in=0):
    shards = [Shard(each, each is not None and n not in down, login_in) for n, each in enumerate(holders)]
    return Muster(shards, members, 0, 0)


@given(
    st.lists(st.sampled_from([None, 1, 2, 3, 4, 5]), min_size=1, max_size=12),
    st.sets(st.integers(1, 5), min_size=1),
)
def test_from_any_start_the_shards_end_evenly_among_those_who_stay(holders, members):
    for _ in range(3 * len(holders)):
        for me in range(1, 6):
            now = muster(holders, [*members])
            if (shard := now.to_take(me, 0)) is not None:
                holders[shard] = me
            elif (shard := now.to_give(me)) is not None:
                assert holders[shard] == me
                holders[shard] = None
    loads = Counter(holders)
    assert set(loads) <= members
    assert max(loads.values()) - min(loads[member] for member in members) <= 1


def test_a_shard_that_the_first_in_line_leaves_lying_goes_to_anyone():
    now = muster([1, None], [1, 2])
    assert (now.to_take(1, 0), now.to_take(1, UNCLAIMED + 1)) == (None, 1)


def test_a_connected_shard_is_kept_until_it_could_be_connected_again_at_once():
    assert muster([1, 1], [1, 2]).to_give(1) == 1
    assert muster([1, 1], [1, 2], login_in=3).to_give(1) is None
    assert muster([1, 1, 1, 3], [1, 2, 3], down=[3]).to_give(1) is None
    assert muster([1, 1], [1, 2], down=[0], login_in=3).to_give(1) == 0


def test_the_last_process_keeps_its_shards_to_the_end():
    assert muster([1, 1], []).to_give(1) is None
