"""Each version of each game's rules has a log that is never rewritten.

If a change to the rules fails here, raise the game's `version`, add its `upgrades` entry, and run
`pytest tests/conformance/test_golden.py --write-golden`.
"""

import json
from pathlib import Path

from engine.chance import QuickChance
from engine.playthrough import Playthrough
from tests.conformance.walk import deal, walk


def path(game, version):
    return Path(__file__).parent / "golden" / f"{game.key}.{version}.json"


def log(game):
    seats = game.seats[len(game.seats) > 1]
    steps = [(play.copy(), seat, move) for play, seat, move in walk(game, seats, 0)]
    halfway, end = steps[len(steps) // 2][0], steps[-1][0]
    return {
        "seats": seats,
        "moves": ", ".join(f"{seat}: {move}" for _, seat, move in steps[:-1]),
        "scores": list(end.outcome.scores),
        "halfway": {"step": halfway.step, "snapshot": halfway.snapshot().decode()},
    }


def test_the_same_seed_and_moves_give_the_same_game(game, request):
    golden = path(game, game.version)
    if request.config.getoption("write_golden") and not golden.exists():
        golden.write_text(json.dumps(log(game), indent=1) + "\n")
    assert log(game) == json.loads(golden.read_text())


def test_a_game_stored_by_any_version_plays_to_its_end(game):
    for version in range(1, game.version + 1):
        stored = json.loads(path(game, version).read_text())
        seed, halfway = deal(game, stored["seats"], 0)[0].seed, stored["halfway"]
        play = Playthrough.resume(game, seed, halfway["snapshot"].encode(), halfway["step"], version)
        chance = QuickChance(0)
        while play.waiting:
            play.play(play.waiting[0], chance.pick(play.moves(play.waiting[0])))
        assert play.outcome
