"""The few lines under a game's picture, which give way to each other so that a move fits on a phone."""

import re
from collections.abc import Iterator, Mapping, Sequence

from cogs.kit.names import in_markdown
from cogs.screens import lesson, parts, situation, waiting
from cogs.screens.fitting import LINE, fitted, height, on_one_line, shortened, small
from cogs.screens.viewer import Viewer
from cogs.words import tr, tr_n
from engine.hosting.clock import Clock
from engine.hosting.table import Table
from engine.playthrough import Line
from engine.screen import MAX_NAME, Glance, who

ROOM = 116
"""Pixels: five lines, or six of small print."""
ROOM_FOR_TIPS = 140
ROOM_OF_CONTROLS = 40
"""What those who have no controls get in their place, unless **Take my seat back** needs it."""

_NAME_LENGTHS = (MAX_NAME, 10, 6)
_NUMBER = re.compile(r"-?\d+")


def at_a_glance(table: Table, viewer: Viewer, seat: int | None, glance: Glance) -> tuple[str, str]:
    """What goes above the picture, and what goes under it."""
    assert table.deal is not None
    names = table.names

    def forms(text: str, *, needed: bool = False) -> list[str]:
        if not text:
            return []
        full = in_markdown(text, names)
        return [full, small(full)] if needed else [full, small(full), ""]

    onlooker = seat is None and table.game.hidden_hands
    spare = onlooker and not (viewer.user is None and any(player.away for player in table.players))
    warned = situation.warning(table, viewer, seat)
    status, note, tips, prompt, warning, delay, notice, votes, scores, news, queue, match, sealed = fitted(
        ROOM + ROOM_FOR_TIPS * bool(table.tips) + ROOM_OF_CONTROLS * spare,
        _status(table, viewer),
        [viewer.note, small(viewer.note)],
        forms(lesson.tips(table), needed=True),
        forms(glance.prompt, needed=not viewer.note),
        [small(in_markdown(warned, names)), ""],
        [small(in_markdown(waiting.delay(table, viewer), names)), ""],
        _notices(table, seat),
        [small(situation.votes(table)), ""],
        [*_scores(table, seat, glance, introduce=parts.opening(table) and not viewer.note), ""],
        _news(table, viewer, seat, glance),
        forms(small(situation.queue(table))),
        forms(small(situation.match(table)) if onlooker else ""),
        [_opening_seal(table, viewer), ""],
    )
    lines = (scores, match, queue, news, notice, votes, tips, delay, warning, status, note, prompt)
    # The blank line ends a quote in every Markdown dialect.
    return sealed, "\n".join(f"{text}\n" if text.startswith("> ") else text for text in lines if text)


def _opening_seal(table: Table, viewer: Viewer) -> str:
    """For the first round, on a table whose small print is under controls and has no room for it."""
    under_controls = table.private or (viewer.user is None and not table.game.hidden_hands)
    sealed = parts.seal_of(table) if under_controls and parts.opening(table) else ""
    # To translators: the seal is the fingerprint of the secret random seed.
    return sealed and small(tr("seal {seal}", seal=sealed).replace(" ", "\u00a0"))


def _status(table: Table, viewer: Viewer) -> list[str]:
    """A deadline fits on the line only in small print, which then stays for the whole game."""
    sized = str if table.clock_in_force is Clock.OFF else small
    whole = sized(situation.status(table, viewer))
    if on_one_line(in_full := in_markdown(whole, table.names)):
        return [in_full]
    terse = sized(situation.status(table, viewer, terse=True))  # The deadline's words give way before a name.
    forms = [in_markdown(terse, shortened(table.names, letters)) for letters in _NAME_LENGTHS]
    if table.deal and len(table.deal.waiting) > 1:
        forms.append(in_markdown(sized(situation.status(table, viewer, counted=True)), table.names))
    # Whoever holds up the table is named in full there, where the lack of controls leaves room.
    named_in_full = viewer.user is None and table.game.hidden_hands
    return [*[in_full] * named_in_full, next(filter(on_one_line, forms), forms[-1])]


def _scores(table: Table, seat: int | None, glance: Glance, *, introduce: bool) -> Iterator[str]:
    """Everyone on one line if they fit, or else the reader and the leaders. Names are first given whole."""

    def line(seats: Sequence[int], letters: int, progress: str) -> str:
        scores = [f"{who(each)} **{glance.scores[each]}**" for each in sorted(seats)]
        shown = glance.scores if table.game.solitaire else scores
        return in_markdown(
            small(" · ".join(filter(None, [*shown, progress]))), shortened(table.names, letters)
        )

    def standing(each: int) -> tuple[bool, int]:
        number = _NUMBER.search(glance.scores[each])
        return each != seat, -int(number[0]) if number else 0

    everyone = sorted(range(len(glance.scores)), key=standing)
    whole = line(everyone, MAX_NAME, glance.progress)
    introduce = introduce and height(whole) < 3 * LINE and not on_one_line(line(everyone, MAX_NAME, ""))
    if on_one_line(whole) or table.game.solitaire or introduce:
        yield whole
        return
    if alone := next(filter(on_one_line, (line(everyone, cut, "") for cut in _NAME_LENGTHS)), ""):
        yield f"{alone}\n{line([], MAX_NAME, glance.progress)}".strip()
    fewer = (line(everyone[:most], 6, glance.progress) for most in range(min(len(everyone), 4), 0, -1))
    yield next(filter(on_one_line, fewer), line([], MAX_NAME, glance.progress))


def _numbered(table: Table) -> dict[int, Line]:
    assert table.deal is not None
    return dict(enumerate(table.deal.log, table.deal.told - len(table.deal.log)))


def _seen(table: Table, seat: int | None) -> int:
    """How many lines had been told when a seat last acted, or for an onlooker, when anyone did."""
    if seat is not None and table.players[seat].present:
        return table.players[seat].seen
    return max(player.seen for player in table.players)


def _notices(table: Table, seat: int | None) -> list[str]:
    assert table.deal is not None
    told = [_numbered(table)[number].worded for number in table.deal.notices if number >= _seen(table, seat)]
    if not told:
        return []
    latest = [small("\n".join(told[-most:])) for most in (3, 2, 1)]
    brief = in_markdown(latest[-1], shortened(table.names, _NAME_LENGTHS[1]))
    return [*(in_markdown(text, table.names) for text in latest), brief, ""]


def _news(table: Table, viewer: Viewer, seat: int | None, glance: Glance) -> list[str]:
    """On the slow clock nobody has been watching, so a player is told all that they missed, or where."""
    deal = table.deal
    assert deal is not None
    heard = None if viewer.user is None else seat
    lines = {n: line for n, line in _numbered(table).items() if line.reaches(heard) and n not in deal.notices}
    seen = _seen(table, seat)
    missed = [line for number, line in lines.items() if number >= seen]
    public = _headline(lines, seen, seat if seat in deal.waiting else None)
    whispered = [number for number, line in lines.items() if line.audience and number >= seen][-1:]
    if whispered and all(number < seen or lines[number].routine for number in public):
        public, whispered = whispered, []
    latest = glance.news or "".join(lines[number].worded for number in public)
    forms = [_quote(latest)]
    if whispered and not glance.news:
        forms.insert(0, _quote(*(lines[number].worded for number in sorted(public + whispered))))
    if table.clock is Clock.SLOW and seat is not None and missed:
        forms.insert(0, _quote(*(line.worded for line in missed)))
        if len(missed) > 1:
            pointer, rest = _pointers(len(missed))
            more = small(f"{latest} {rest}")
            forms[1:] = [f"{_quote(latest)}\n\n{pointer}", more, pointer]
            return [*(in_markdown(form.strip(), table.names) for form in forms), ""]
    brief = shortened(table.names, _NAME_LENGTHS[-1])
    shorter = [in_markdown(_quote(latest), brief), in_markdown(small(latest), brief)]
    return [*(in_markdown(form, table.names) for form in forms), *shorter, ""]


def _pointers(missed: int) -> tuple[str, str]:
    """To all that was missed, and to all but the one line that is shown."""
    whole = tr_n(
        "**Details** has {n} event since your move.", "**Details** has {n} events since your move.", missed
    )
    return small(whole), tr_n("(**Details** has {n} more.)", "(**Details** has {n} more.)", missed - 1)


def _headline(lines: Mapping[int, Line], seen: int, awaited: int | None) -> list[int]:
    """The number of the one public line to show, if there is any.

    Of those not yet seen, a moment comes first, then what was done to the reader, and routine last.
    """

    def weight(number: int) -> tuple[bool, ...]:
        line, fresh = lines[number], number >= seen
        concerns = awaited is not None and number > seen and who(awaited) in line.text
        return fresh and line.moment, fresh and not line.routine, concerns and not line.routine

    return sorted((number for number, line in lines.items() if line.audience is None), key=weight)[-1:]


def _quote(*texts: str) -> str:
    return "\n".join(f"> {text}" for text in texts if text)
