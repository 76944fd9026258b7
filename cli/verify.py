"""`facedown verify`: checks the record of a finished game."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from engine.contract import AnyGame
from engine.records import reader, replay
from engine.records.record import BadRecord, Record
from engine.wording import count, ordinal, visible


def verify(path: Path) -> int:
    """Print the verdict, and return the exit status."""
    try:
        with path.open("rb") as file:
            record = reader.read(file.read(reader.MAX_BYTES + 1))
        game = replay.check(record)
    except OSError as error:
        _say(f"Cannot read {path}: {error.strerror}.", sys.stderr)
        return 1
    except BadRecord as problem:
        _say(f"Not verified. {problem}", sys.stderr)
        return 1
    for line in _verdict(record, game):
        _say(line, sys.stdout)
    return 0


def _verdict(record: Record, game: AnyGame) -> Iterator[str]:
    yield f"Verified: {game.title}, {count(len(record.moves), 'move')}."
    yield "The seed matches the seal, every move is legal, and the result is right."
    for seat in sorted(record.seats, key=lambda seat: seat.place):
        won = ", won" if seat.won else ""
        yield f"{ordinal(seat.place)} {seat.name}: {count(seat.score, game.unit)}{won}"
    yield f"Seal: {record.seal}"
    yield "Compare it with the seal that the table showed during play. The file alone cannot prove that."


def _say(line: str, stream: TextIO) -> None:
    """As plain text: nothing in a file gets to move the cursor, or be read as markup."""
    encoding = stream.encoding or "utf-8"
    print(visible(line).encode(encoding, "replace").decode(encoding), file=stream)
