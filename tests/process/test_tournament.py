from tests.process.tournament import tournament_through_kills


async def test_being_killed_as_a_round_is_announced_pairs_and_announces_it_once(tmp_path):
    kills, announcements = await tournament_through_kills(
        tmp_path, people=3, rounds=1, seed=1, aimed_at="Round 1 of 1\n", at_random=False
    )
    assert kills.total() == 1
    assert announcements >= 2
