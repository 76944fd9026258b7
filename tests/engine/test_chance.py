from collections import Counter
from hashlib import blake2b

from engine.chance import QuickChance, SecretChance, new_seed


def test_the_stream_is_keyed_blake2b_in_counter_mode():
    chance = SecretChance(b"seed", "step 3")
    stream = b"".join(chance.next().to_bytes(8, "little") for _ in range(16))
    blocks = (blake2b(b"step 3\0" + number.to_bytes(8, "little"), key=b"seed").digest() for number in (0, 1))
    assert stream == b"".join(blocks)


def test_every_order_of_a_shuffle_is_as_likely():
    chance = SecretChance(b"seed", "shuffle")
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


def test_a_weighted_pick_follows_the_weights():
    chance = QuickChance(1)
    picks = Counter(chance.weighted("abc", [3, 0, 1]) for _ in range(4000))
    assert picks["b"] == 0
    assert 2850 < picks["a"] < 3150


def test_a_seed_is_new_each_time_and_long_enough():
    assert new_seed() != new_seed()
    assert len(new_seed()) * 8 >= 128


def test_a_redeal_moves_cards_between_piles_and_keeps_their_sizes():
    piles = [list(range(10)), [], list(range(10, 15))]
    QuickChance(1).redeal(piles)
    assert list(map(len, piles)) == [10, 0, 5]
    assert sorted(piles[0] + piles[2]) == list(range(15))
    assert max(piles[0]) >= 10
