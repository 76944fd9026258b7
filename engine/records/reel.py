"""A record as something to watch: any position, from any seat."""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from engine.catalogue import GAMES
from engine.playthrough import Playthrough
from engine.records.record import BadRecord, Record
from engine.records.replay import positions
from engine.screen import Screen

REELS_KEPT = 32


class Frame(NamedTuple):
    screen: Screen
    hands: dict[int, str]
    """By seat, those that are shown."""
    move: str
    """The move that led here, in words, if the watcher may see it."""


def frame(record: Record, step: int, seat: int | None) -> Frame | None:
    """The position after `step` moves, from a seat or with all hands shown.

    None if today's rules would not play the same game. The first call for a record replays all of
    it, which is too slow for the event loop.
    """
    snapshots = _snapshots(msgspec.json.encode(record))
    if not snapshots:
        return None
    game, seed = GAMES[record.game], bytes.fromhex(record.seed)
    play = Playthrough.resume(game, seed, snapshots[step], step, game.version)
    shown = range(len(record.seats)) if seat is None else [seat]
    hands = {each: play.screen(each).hand for each in shown if game.hidden_hands}
    described = ""
    if step and (mover := record.moves[step - 1][0]) in shown:
        before = Playthrough.resume(game, seed, snapshots[step - 1], step - 1, game.version)
        described = game.notation.describe(before.view(mover), record.moves[step - 1][1])
    return Frame(play.screen(seat), hands, described)


@lru_cache(maxsize=REELS_KEPT)
def _snapshots(record: bytes) -> tuple[bytes, ...]:
    try:
        return tuple(play.snapshot() for play in positions(msgspec.json.decode(record, type=Record)))
    except BadRecord:
        return ()
