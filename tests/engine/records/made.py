"""Records to test with."""

import json
from hashlib import sha256
from pathlib import Path

from engine.chance import QuickChance, seal
from engine.playthrough import Playthrough
from engine.records.record import Record, Seat

SAMPLE = Path(__file__).with_name("version-1.json")
"""Downloaded from the first release, and never rewritten."""


def edited(**changes):
    """The sample with some fields changed, as a file."""
    return json.dumps(json.loads(SAMPLE.read_bytes()) | changes).encode()


def field(name):
    return json.loads(SAMPLE.read_bytes())[name]


def record_of(game, seats):
    seed, chance, moves = sha256(game.key.encode()).digest(), QuickChance(0), []
    play, _ = Playthrough.deal(game, seats, {}, seed)
    while play.waiting:
        seat = play.waiting[0]
        moves.append((seat, game.opponent.normal(play.view(seat), chance)))
        play.play(*moves[-1])
    end = play.outcome
    return Record(
        game=game.key,
        rules_version=game.version,
        options=game.defaults,
        table=1,
        deal=1,
        day=None,
        finished_at=0,
        seal=seal(seed),
        seed=seed.hex(),
        seats=tuple(
            Seat(f"Zoë {n}", None, end.scores[n], end.places[n], n in end.winners) for n in range(seats)
        ),
        moves=tuple(moves),
        checksum="",
    ).checksummed()
