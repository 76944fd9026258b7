"""The record of a finished game. A change to the format takes a new `VERSION`: see docs/fair-deals.md."""

import json
import unicodedata
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engine.contract import Move
from engine.wording import visible

FORMAT = "facedown-record"
VERSION = 1
MAX_MOVES = 10_000
_LONGEST_PROBLEM = 300

Hex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Short = Annotated[str, Meta(max_length=100)]
Count = Annotated[int, Meta(ge=0, le=2**53)]


class BadRecord(Exception):
    """The first thing that is wrong with a record, as one short line that is safe to print."""

    def __init__(self, problem: str) -> None:
        line = visible(problem[: 2 * _LONGEST_PROBLEM])
        super().__init__(line if len(line) <= _LONGEST_PROBLEM else f"{line[:_LONGEST_PROBLEM]}...")


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: Short
    computer: Short | None
    """Its level, or None for a person."""
    score: Annotated[int, Meta(ge=-(2**53), le=2**53)]
    place: Count
    won: bool


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: Short = FORMAT
    version: int = VERSION
    game: Short
    rules_version: Count
    options: dict[Short, Short]
    table: Count
    deal: Count
    day: Short | None
    """Of a daily puzzle."""
    finished_at: Count
    seal: Hex
    seed: Hex
    seats: tuple[Seat, ...]
    moves: tuple[tuple[Count, Annotated[Move, Meta(max_length=100)]], ...]
    checksum: Hex

    def __repr__(self) -> str:
        return f"Record({self.table}, {self.deal})"  # Keeps a daily's seed out of tracebacks.

    def digest(self) -> str:
        """What `checksum` should be, however the file is laid out. It catches a slip, not a forger."""
        fields = msgspec.to_builtins(self)
        del fields["checksum"]
        for seat in fields["seats"]:  # An editor may spell the same accent another way.
            seat["name"] = unicodedata.normalize("NFC", seat["name"])
        return sha256(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode()).hexdigest()

    def checksummed(self) -> "Record":
        return msgspec.structs.replace(self, checksum=self.digest())

    def file(self) -> bytes:
        """One seat or move a line, and all in ASCII, which no editor's choice of encoding can harm."""
        fields = (f'  "{key}": {_laid_out(value)}' for key, value in msgspec.to_builtins(self).items())
        return ("{\n" + ",\n".join(fields) + "\n}\n").encode()


def _laid_out(value: Any) -> str:
    if not isinstance(value, tuple):
        return json.dumps(value)
    return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
