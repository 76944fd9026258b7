"""**Check**, which says in plain words what a game's record shows, and the record as a file."""

from collections.abc import Iterator
from datetime import UTC, datetime

from cogs.kit.layout import Attachment, Block, Layout
from cogs.kit.names import escaped
from cogs.screens.aloud import aloud
from cogs.screens.fitting import small
from cogs.screens.records import game_title
from cogs.words import tr, tr_as, tr_n
from db.history import Recalled
from engine import daily
from engine.catalogue.hosted import hosted
from engine.language.catalogs import later
from engine.records.record import BadRecord, Record
from engine.screen import ReadingMode

LIMITS = later("It cannot show how the seed was chosen, or that whoever runs me didn't look.")


def check_screen(
    recalled: Recalled, problem: BadRecord | None, mode: ReadingMode, *, sealed: bool, can_attach: bool
) -> Layout:
    """While a daily is `sealed`, its file would give the seed away."""
    record = recalled.record
    blocks: list[Block] = [_heading(record, tr_as("heading", "check")), *_verdict(recalled, problem)]
    if sealed and record.day:
        blocks.append(
            tr(
                "The file holds the seed, so it comes when the day is over, {when}.",
                when=f"<t:{daily.end_of(record.day)}:R>",
            )
        )
    elif can_attach:
        blocks.append(
            tr(
                "You needn't take my word for it. This file has the seed and every move, and anyone who"
                " installs Facedown can test it on their own computer, with `facedown verify` and its"
                " name."
            )
        )
        blocks.append(_file(record))
    else:
        blocks.append(
            tr("To test it yourself, press **Check** from `/history` in our DM, where I can attach the file.")
        )
    if mode is ReadingMode.SENTENCES:
        return aloud(Layout(tuple(blocks)))
    return Layout((*blocks, small(tr("seal {seal}", seal=record.seal))))


def _verdict(recalled: Recalled, problem: BadRecord | None) -> Iterator[str]:
    record = recalled.record
    if record.game not in hosted():
        yield tr("**I can't check this game** while I'm not hosting `{game}`.", game=record.game)
    elif hosted()[record.game].version != record.rules_version:
        yield tr("**I can't check this game:** the rules have changed since. The release that hosted it can.")
    elif problem:
        yield "❌ " + tr(
            "**This game does not check out.** {problem} Please tell whoever runs me.",
            problem=escaped(str(problem)),
        )
    else:
        yield "✅ " + tr("**This game checks out.**")
        yield tr_n(
            "Every shuffle and roll came from one secret number, the seed. I have just dealt again from it"
            " and replayed {n} move: each was legal, and the result is the same.",
            "Every shuffle and roll came from one secret number, the seed. I have just dealt again from it"
            " and replayed {n} moves: each was legal, and the result is the same.",
            len(record.moves),
        )
        yield (
            tr(
                "The seal is the seed's fingerprint. If it is the one that **Details** showed during"
                " play, the deal was fixed before the first move, and nothing was swapped later. {limits}",
                limits=tr(LIMITS),
            )
        )


def record_screen(record: Record, mode: ReadingMode = ReadingMode.PICTURES) -> Layout:
    file = _file(record)
    blocks = (
        _heading(record, tr_as("heading", "record")),
        file,
        tr(
            "Check it with `facedown verify {file}`, and compare the seal with the one that the table"
            " showed during play. If both hold, the deal was fixed before the first move and the rules"
            " were kept. {limits}",
            file=file.name,
            limits=tr(LIMITS),
        ),
    )
    return (
        aloud(Layout(blocks))
        if mode is ReadingMode.SENTENCES
        else Layout((*blocks, small(tr("seal {seal}", seal=record.seal))))
    )


def _heading(record: Record, what: str) -> str:
    return f"### {game_title(record.game, record.day, record.options)} · {what}"


def _file(record: Record) -> Attachment:
    when = datetime.fromtimestamp(record.finished_at, UTC).date()
    return Attachment(f"facedown-{record.game}-{when}-{record.table}-{record.deal}.json", record.file())
