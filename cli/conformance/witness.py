"""Other processes that replay a game. Each orders sets in its own way, as the bot does after a restart."""

import atexit
import os
import pkgutil
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from typing import Any

import msgspec

from cli.conformance.walk import Deal, Position, Turn

WITNESSES = 4
"""All agree on the order of a set of two one time in eight, and of a set of four hardly ever."""


class Question(msgspec.Struct):
    path: list[str]
    game: str
    seats: int
    seed: int
    turns: list[Turn]


def accounts(reference: str, at: Position) -> list[list[Any]]:
    """What each saw at each step, as far as it could follow the moves."""
    question = msgspec.json.encode(Question(sys.path, reference, at.seats, at.deal.seed, at.turns))
    try:
        for witness in _witnesses():
            assert witness.stdin
            witness.stdin.write(question + b"\n")
            witness.stdin.flush()
        return [msgspec.json.decode(each.stdout.readline()) for each in _witnesses() if each.stdout]
    except BaseException:
        _dismiss()  # Or the next question would get this one's answer.
        raise


@cache
def _witnesses() -> list[subprocess.Popen[bytes]]:
    atexit.register(_dismiss)
    start = f"import sys; sys.path[:] = {sys.path!r}; import {__name__} as witness; witness.serve()"
    return [
        subprocess.Popen(
            [sys.executable, "-c", start],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": str(number + 1), "OPENBLAS_NUM_THREADS": "1"},
        )
        for number in range(WITNESSES)
    ]


def _dismiss() -> None:
    atexit.unregister(_dismiss)
    for witness in _witnesses():
        witness.kill()
        witness.communicate()
    _witnesses.cache_clear()


def serve() -> None:
    for line in sys.stdin.buffer:
        with redirect_stdout(None):  # A game may print.
            account = _account(msgspec.json.decode(line, type=Question))
        sys.stdout.buffer.write(msgspec.json.encode(account) + b"\n")
        sys.stdout.flush()


def _account(question: Question) -> list[Any]:
    sys.path[:] = question.path
    try:
        game = pkgutil.resolve_name(question.game)
    except Exception:
        return []
    at = Deal(game, question.seats, question.seed).start
    account: list[object] = []
    try:
        for turn in question.turns:
            account.append(_seen(at))
            at = at.then(turn)
        account.append(_seen(at))
    except Exception as error:
        account.append(repr(error))
    return account


def _seen(at: Position) -> dict[str, object]:
    """A set that is only kept does no harm, so it is sorted."""
    return {
        "state": msgspec.to_builtins(at.play.state, order="deterministic"),
        "log": [line.text for line in at.made.lines],
        "legal moves": [at.play.moves(seat) for seat in range(at.seats)],
    }
