"""Someone's finished games, and the replay of one."""

from collections.abc import Iterator
from datetime import UTC, datetime

from discord import ButtonStyle

from cogs.kit.layout import BRAND, Attachment, Block, Button, Item, Layout, Select, control_id
from cogs.kit.names import escaped, in_markdown
from cogs.screens import parts
from db.history import Page, Played, Recalled
from engine import daily
from engine.catalogue import GAMES
from engine.hosting.store import counted
from engine.playthrough import Line
from engine.records.record import Record
from engine.records.reel import Frame
from engine.screen import MAX_DETAIL, MAX_MENU_CHOICES, named, who
from engine.wording import count, listed, ordinal

ALL_HANDS = "all"
RIVALS_NAMED = 3


def reference(table: int, deal: int) -> str:
    """How a control's id names a finished game."""
    return f"{table}.{deal}"


def history_screen(page: Page) -> Layout:
    lines = (f"**{number}.** {_summary(played)}" for number, played in enumerate(page.games, 1))
    items = (
        Item(
            f"{number}. {_title(played.game, played.day)}",
            reference(played.table, played.deal),
            _fate(played),
        )
        for number, played in enumerate(page.games, 1)
    )
    turn = (
        Button("Newer", control_id("history", max(page.number - 1, 0)), disabled=page.number == 0),
        Button("Older", control_id("history", page.number + 1), disabled=page.number == page.pages - 1),
    )
    return Layout(
        (
            "### Your finished games",
            *lines,
            f"-# Page {page.number + 1} of {page.pages} · {count(page.total, 'game')}",
            Select(control_id("watch"), "Replay a game", tuple(items)),
            turn if page.pages > 1 else (),
        )
    )


def _summary(played: Played) -> str:
    rivals = [escaped(seat.name) for number, seat in enumerate(played.finishers) if number != played.seat]
    if len(rivals) > RIVALS_NAMED:
        rivals[RIVALS_NAMED - 1 :] = [count(len(rivals) - RIVALS_NAMED + 1, "other")]
    against = f" · with {listed(rivals)}" if rivals else ""
    return f"{_title(played.game, played.day)} · {_fate(played)}\n-# <t:{played.finished_at}:R>{against}"


def _fate(played: Played) -> str:
    mine, outcome = played.finishers[played.seat], counted(played.finishers)
    score = count(mine.score, GAMES[played.game].unit if played.game in GAMES else "point")
    if mine.abandoned:
        return "left to a computer"
    if len(outcome.places) == 1:
        return f"{'🏆 solved' if mine.won else 'not solved'}, {score}"
    trophy = "🏆 " if played.seat in outcome.winners else ""
    return f"{trophy}{ordinal(outcome.places[played.seat])} of {len(outcome.places)}, {score}"


def _title(key: str, day: str | None) -> str:
    """A game that has left the catalogue is still in people's histories."""
    title = f"{GAMES[key].emoji} {GAMES[key].title}" if key in GAMES else key
    return f"{title} · daily {day}" if day else title


def replay_screen(
    recalled: Recalled, step: int, seat: int | None, frame: Frame | None, *, sealed: bool
) -> Layout:
    """From one seat, or with all hands shown. With no frame, it is told by the stored lines alone."""
    record = recalled.record
    names = [each.name for each in record.seats]
    blocks: list[Block] = [f"### {_title(record.game, record.day)} · replay"]
    if frame:
        hands = (f"**{who(each)}:** {hand}" for each, hand in frame.hands.items() if hand)
        blocks += parts.picture(frame.screen, names)
        blocks.append(in_markdown("\n".join([frame.screen.text, *hands]), names))
    else:
        blocks.append("-# The rules have changed since this game, so it is told in words.")
    blocks += [
        in_markdown(_caption(record, step, frame), names),
        parts.quoted(_told(recalled.lines[step], seat), names),
        in_markdown(_scores(record), names) if step == len(record.moves) else "",
        *_controls(recalled, step, seat),
        f"-# Table {record.table} · seal {record.seal}",
        f"-# The seed is secret until <t:{daily.end_of(record.day)}:t>."
        if sealed and record.day
        else f"-# seed {record.seed}",
    ]
    return Layout(tuple(blocks), GAMES[record.game].theme.accent if record.game in GAMES else BRAND)


def _caption(record: Record, step: int, frame: Frame | None) -> str:
    if not step:
        return f"**The deal** · {count(len(record.moves), 'move')} to come"
    move = f": {frame.move}" if frame and frame.move else ""
    return f"**Move {step} of {len(record.moves)}** · {who(record.moves[step - 1][0])}{move}"


def _told(lines: list[Line], seat: int | None) -> list[Line]:
    if seat is not None:
        return [line for line in lines if line.reaches(seat)]
    return [
        Line(f"To {listed(map(who, line.audience))}: {line.text}", None, line.moment)
        if line.audience
        else line
        for line in lines
    ]


def _scores(record: Record) -> str:
    order = sorted(enumerate(record.seats), key=lambda pair: pair[1].place)
    return "Final: " + " · ".join(f"{'🏆 ' if s.won else ''}{who(n)} **{s.score}**" for n, s in order)


def _controls(recalled: Recalled, step: int, seat: int | None) -> Iterator[Block]:
    record = recalled.record
    game, last = reference(record.table, record.deal), len(record.moves)
    eye = ALL_HANDS if seat is None else str(seat)
    targets = {"First": 0, "Previous": max(step - 1, 0), "Next": min(step + 1, last), "Last": last}
    yield tuple(
        # The label is in the id because two buttons may lead to the same move, and ids must differ.
        Button(
            label,
            control_id("step", game, eye, target, label),
            ButtonStyle.primary if label == "Next" else ButtonStyle.secondary,
            disabled=target == step,
        )
        for label, target in targets.items()
    )
    yield Select(control_id("jump", game, eye), "Jump to a move", tuple(_jumps(recalled)))
    if record.game not in GAMES or GAMES[record.game].hidden_hands:
        eyes = {ALL_HANDS: "all hands"} | {str(number): s.name for number, s in enumerate(record.seats)}
        yield Select.of(control_id("eye", game, step), "Showing", eyes, eye)
    yield (record_button(record.table, record.deal), Button("All my games", control_id("history", 0)))


def _jumps(recalled: Recalled) -> Iterator[Item]:
    """Evenly spaced, each with the last thing that everyone was told there."""
    last, gaps = len(recalled.record.moves), MAX_MENU_CHOICES - 1
    names = [seat.name for seat in recalled.record.seats]
    for step in sorted({last * gap // gaps for gap in range(gaps + 1)}):
        public = [line.text.replace("**", "") for line in recalled.lines[step] if line.audience is None]
        detail = named(public[-1], names) if public else ""
        if len(detail) > MAX_DETAIL:
            detail = detail[: MAX_DETAIL - 1] + "…"
        yield Item(f"Move {step}" if step else "The deal", str(step), detail)


def replay_button(table: int, deal: int) -> Button:
    return Button("Replay", control_id("replay", reference(table, deal)))


def record_button(table: int, deal: int) -> Button:
    return Button("Download record", control_id("record", reference(table, deal)))


def record_screen(record: Record) -> Layout:
    when = datetime.fromtimestamp(record.finished_at, UTC).date()
    name = f"facedown-{record.game}-{when}-{record.table}-{record.deal}.json"
    return Layout(
        (
            f"### {_title(record.game, record.day)} · record",
            Attachment(name, record.file()),
            f"Check it with `facedown verify {name}`, and compare the seal with the one that the table"
            " showed during play. If both hold, the deal was fixed before the first move and the rules"
            " were kept. It cannot show how the seed was chosen, or that whoever runs me didn't look.",
            f"-# seal {record.seal}",
        )
    )
