"""**Check**, which says in plain words what a game's record shows, and the record as a file."""

from collections.abc import Iterator
from datetime import UTC, datetime

from cogs.kit.layout import Attachment, Block, Layout
from cogs.kit.names import escaped
from cogs.screens.aloud import aloud
from cogs.screens.records import game_title
from db.history import Recalled
from engine import daily
from engine.catalogue import GAMES
from engine.records.record import BadRecord, Record
from engine.screen import ReadingMode
from engine.wording import count

LIMITS = "It cannot show how the seed was chosen, or that whoever runs me didn't look."


def check_screen(
    recalled: Recalled, problem: BadRecord | None, mode: ReadingMode, *, sealed: bool, can_attach: bool
) -> Layout:
    """While a daily is `sealed`, its file would give the seed away."""
    record = recalled.record
    blocks: list[Block] = [_heading(record, "check"), *_verdict(recalled, problem)]
    if sealed and record.day:
        blocks.append(
            f"The file holds the seed, so it comes when the day is over, <t:{daily.end_of(record.day)}:R>."
        )
    elif can_attach:
        blocks.append(
            "You needn't take my word for it. This file has the seed and every move, and anyone who"
            " installs Facedown can test it on their own computer, with `facedown verify` and its name."
        )
        blocks.append(_file(record))
    else:
        blocks.append(
            "To test it yourself, press **Check** from `/history` in our DM, where I can attach the file."
        )
    if mode is ReadingMode.SENTENCES:
        return aloud(Layout(tuple(blocks)))
    return Layout((*blocks, f"-# seal {record.seal}"))


def _verdict(recalled: Recalled, problem: BadRecord | None) -> Iterator[str]:
    record = recalled.record
    if record.game not in GAMES or GAMES[record.game].version != record.rules_version:
        yield "**I can't check this game:** the rules have changed since. The release that hosted it can."
    elif problem:
        yield f"❌ **This game does not check out.** {escaped(str(problem))} Please tell whoever runs me."
    else:
        yield "✅ **This game checks out.**"
        yield (
            "Every shuffle and roll came from one secret number, the seed. I have just dealt again from it"
            f" and replayed {count(len(record.moves), 'move')}: each was legal, and the result is the same."
        )
        yield (
            "The seal is the seed's fingerprint. If it is the one that **Details** showed during play,"
            f" the deal was fixed before the first move, and nothing was swapped later. {LIMITS}"
        )


def record_screen(record: Record, mode: ReadingMode = ReadingMode.PICTURES) -> Layout:
    file = _file(record)
    blocks = (
        _heading(record, "record"),
        file,
        f"Check it with `facedown verify {file.name}`, and compare the seal with the one that the table"
        " showed during play. If both hold, the deal was fixed before the first move and the rules"
        f" were kept. {LIMITS}",
    )
    return (
        aloud(Layout(blocks))
        if mode is ReadingMode.SENTENCES
        else Layout((*blocks, f"-# seal {record.seal}"))
    )


def _heading(record: Record, what: str) -> str:
    return f"### {game_title(record.game, record.day, record.options)} · {what}"


def _file(record: Record) -> Attachment:
    when = datetime.fromtimestamp(record.finished_at, UTC).date()
    return Attachment(f"facedown-{record.game}-{when}-{record.table}-{record.deal}.json", record.file())
