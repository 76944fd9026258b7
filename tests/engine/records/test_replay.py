import re
from hashlib import sha256
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.chance import SecretChance
from engine.records.reader import read
from engine.records.record import BadRecord
from engine.records.replay import check
from tests.engine.records.made import SAMPLE, edited, field, record_of

MOVES, SEATS = field("moves"), field("seats")
OTHER_SEED = bytes(32)


def test_a_record_from_the_first_release_verifies():
    assert check(read(SAMPLE.read_bytes())).key == "hlm"


def test_every_game_makes_a_record_that_verifies_and_not_with_a_move_from_nowhere(game):
    record = record_of(game, game.seats[0])
    assert record.file().isascii()
    assert check(read(record.file())) is game
    for move in ("", "{99}", "\x1b[2J", "9" * 100):
        with pytest.raises(BadRecord, match="Move 1, "):
            check(replace(record, moves=((0, move),)))


ALTERED = {
    "seed does not match the seal": edited(seed=OTHER_SEED.hex(), moves=[]),
    r"Move \d+, .* is illegal": edited(seed=OTHER_SEED.hex(), seal=sha256(OTHER_SEED).hexdigest()),
    'Move 3, "pass" by seat 0, is not a move': edited(moves=[*MOVES[:2], [0, "pass"], *MOVES[2:]]),
    "Move 1, .* is by nobody": edited(moves=[[7, MOVES[0][1]]]),
    f"Move {len(MOVES) + 1}, .* This game is over": edited(moves=[*MOVES, MOVES[0]]),
    f"not over after the record's {len(MOVES) - 1} moves": edited(moves=MOVES[:-1]),
    "gives seat 0 a score of 999": edited(seats=[SEATS[0] | {"score": 999}, *SEATS[1:]]),
    "gives seat 0 .* but the moves": edited(seats=[SEATS[0] | {"won": not SEATS[0]["won"]}, *SEATS[1:]]),
    "checksum is wrong": edited(seats=[SEATS[0] | {"name": "Mallory"}, *SEATS[1:]]),
    'no game "chess"': edited(game="chess"),
    "version 99 of the rules": edited(rules_version=99),
    "cannot be played with 0 seats": edited(seats=[]),
    'no option "jokers"': edited(options={"jokers": "wild"}),
}


@pytest.mark.parametrize(("problem", "data"), ALTERED.items(), ids=ALTERED)
def test_the_first_thing_that_is_wrong_is_named(problem, data):
    with pytest.raises(BadRecord, match=problem):
        check(read(data))


def test_the_documented_shuffle_is_the_real_one():
    manual = (Path(__file__).parents[3] / "docs" / "fair-deals.md").read_text(encoding="utf-8")
    documented = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], documented)
    seed, deck = bytes.fromhex(field("seed")), list(range(60))
    real = SecretChance(seed, "step 0").shuffled(deck)
    assert documented["shuffled"](deck, documented["numbers"](seed, "step 0")) == real
