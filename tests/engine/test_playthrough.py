from dataclasses import replace

from engine.games.hlm import GAME
from engine.playthrough import Playthrough


def test_a_game_in_progress_is_carried_over_each_later_version_in_turn():
    play, _ = Playthrough.deal(GAME, 3, {}, b"seed")
    stored = play.snapshot().replace(b'"pot"', b'"kitty"')
    upgrades = {1: lambda old: old.replace(b"kitty", b"pool"), 2: lambda old: old.replace(b"pool", b"pot")}
    later = replace(GAME, version=3, upgrades=upgrades)
    assert Playthrough.resume(later, b"seed", stored, 0, version=1).state == play.state
