"""A record as something to watch: any position, from any seat."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from engine.catalogue.hosted import hosted
from engine.playthrough import Line, Playthrough
from engine.records.record import BadRecord, Record
from engine.records.replay import positions
from engine.screen import Screen
from engine.typed.drafts import onward

REELS_KEPT = 32


class Frame(NamedTuple):
    screen: Screen
    hands: dict[int, str]
    """By seat, those that are shown."""
    move: str
    """The move that led here, in words, if the watcher may see it."""
    seats: Sequence[Screen] = ()
    """Each seat's own screen, of which only those in `hands` may be shown."""


def stops(lines: Sequence[Sequence[Line]], seat: int | None) -> list[int]:
    """The steps at which a seat was told something, or with none, anyone was; and the first and last."""
    told = (
        step for step, said in enumerate(lines) if any(seat is None or line.reaches(seat) for line in said)
    )
    return sorted({0, *told, len(lines) - 1})


def frame(record: Record, step: int, seat: int | None, featured: int | None = None) -> Frame | None:
    """The position after `step` moves, from a seat or with all hands shown, naming the `featured` move.

    None if today's rules would not play the same game. The first call for a record replays all of
    it, which is too slow for the event loop.
    """
    snapshots = _snapshots(msgspec.json.encode(record)) if record.game in hosted() else ()
    if not snapshots:
        return None
    game, seed, everyone = hosted()[record.game], bytes.fromhex(record.seed), range(len(record.seats))

    def after(moves: int) -> Playthrough[Any, Any]:
        return Playthrough.resume(game, seed, snapshots[moves], moves, game.version)

    def pauses(play: Playthrough[Any, Any]) -> set[str]:
        return {onward(play.screen(each)) for each in everyone} - {""}

    play, shown = after(step), everyone if seat is None else [seat]
    # A screen that waits to be dismissed, such as a finished deal's, is shown at its own step only.
    draft = min(pauses(play) & pauses(after(step - 1)), default="") if step else ""
    screens = [play.screen(each, draft) for each in everyone]
    hands = {each: screens[each].held or screens[each].hand for each in shown if game.hidden_hands}
    number, described = step if featured is None else featured, ""
    if number and (mover := record.moves[number - 1][0]) in shown:
        described = game.notation.describe(after(number - 1).view(mover), record.moves[number - 1][1])
    return Frame(play.screen(seat, draft), hands, described, screens)


@lru_cache(maxsize=REELS_KEPT)
def _snapshots(record: bytes) -> tuple[bytes, ...]:
    try:
        return tuple(play.snapshot() for play in positions(msgspec.json.decode(record, type=Record)))
    except (BadRecord, msgspec.ValidationError):
        return ()
