from engine.catalogue import GAMES
from tests.process.crashes import play_through_kills


async def test_being_killed_mid_play_loses_and_doubles_nothing(tmp_path):
    games = [GAMES[key] for key in ("hlm", "hackers", "beamz-solo")]
    parties, kills = await play_through_kills(tmp_path, games, kills=3, seed=1)
    assert kills == 3
    assert all(party.over and party.confirmed for party in parties)
