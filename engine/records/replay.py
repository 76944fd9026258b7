"""Plays a record again under today's rules, which is both how it is checked and how it is watched."""

from collections.abc import Iterator
from typing import Any

from engine.catalogue.hosted import hosted
from engine.chance import seal
from engine.contract import AnyGame, Outcome
from engine.playthrough import Playthrough
from engine.records.record import BadRecord, Record
from engine.refusals import Illegal, Unreadable
from engine.screen import named
from engine.wording import count, listed, ordinal


def check(record: Record) -> AnyGame:
    """The game that the record is a true account of. Raises `BadRecord` at the first thing that is wrong."""
    if seal(bytes.fromhex(record.seed)) != record.seal:
        raise BadRecord("The seed does not match the seal: one of them has been changed.")
    *_, end = positions(record)
    # Last, since it can say only that something has changed, and the others say what.
    if record.checksum != record.digest():
        raise BadRecord("The game replays, but its checksum is wrong: the file has been edited.")
    return end.game


def positions(record: Record) -> Iterator[Playthrough[Any, Any]]:
    """One playthrough, at the deal and after each move. Raises `BadRecord` if it goes another way."""
    play, _ = Playthrough.deal(_game(record), len(record.seats), record.options, bytes.fromhex(record.seed))
    yield play
    seats = [f"seat {seat}" for seat in range(len(record.seats))]
    for number, (seat, move) in enumerate(record.moves, 1):
        this = f'Move {number}, "{move}" by seat {seat},'
        if seat >= len(seats):
            raise BadRecord(f"{this} is by nobody: the seats are 0 to {len(seats) - 1}.")
        try:
            play.play(seat, move)
        except Unreadable:
            raise BadRecord(f"{this} is not a move in {play.game.title}.") from None
        except Illegal as refusal:
            reason = named(str(refusal), seats).replace("**", "")
            raise BadRecord(f"{this} is illegal. {reason}") from None
        yield play
    _compare(record, play.outcome)


def _game(record: Record) -> AnyGame:
    if record.game not in hosted():
        raise BadRecord(f'There is no game "{record.game}". This release has {listed(hosted())}.')
    game = hosted()[record.game]
    if record.rules_version != game.version:
        raise BadRecord(
            f"It was played under version {record.rules_version} of the rules of {game.title}, and this"
            f" release has version {game.version}. Check it with the release that it was played on."
        )
    if len(record.seats) not in game.seats:
        raise BadRecord(f"{game.title} cannot be played with {count(len(record.seats), 'seat')}.")
    offered = {option.key: option.choices for option in game.options}
    for key, value in record.options.items():
        if value not in offered.get(key, ()):
            raise BadRecord(f'{game.title} has no option "{key}" that can be "{value}".')
    return game


def _compare(record: Record, outcome: Outcome | None) -> None:
    if outcome is None:
        raise BadRecord(f"The game is not over after the record's {count(len(record.moves), 'move')}.")
    for number, seat in enumerate(record.seats):
        claimed = _finish(seat.score, seat.place, seat.won)
        earned = _finish(outcome.scores[number], outcome.places[number], number in outcome.winners)
        if claimed != earned:
            raise BadRecord(f"The record gives seat {number} {claimed}, but the moves give it {earned}.")


def _finish(score: int, place: int, won: bool) -> str:
    return f"a score of {score} ({ordinal(place)}{', won' if won else ''})"
