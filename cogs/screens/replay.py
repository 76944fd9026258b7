"""One step of a replay. A step is something that happened, which may have taken several moves."""

from collections.abc import Iterator, Sequence

from cogs.kit.layout import BRAND, Block, Button, Item, Layout, Select, control_id
from cogs.kit.names import in_markdown, in_plain_text
from cogs.screens import parts
from cogs.screens.aloud import aloud
from cogs.screens.fitting import LINE, abridged, fitted, height, shortened, small
from cogs.screens.records import check_button, game_title, record_button, reference, step_buttons
from cogs.screens.viewer import Viewer
from cogs.words import tr, tr_n
from db.history import Recalled
from engine import daily
from engine.catalogue.hosted import hosted
from engine.contract import Outcome
from engine.hosting.store import Maker
from engine.language.catalogs import later
from engine.playthrough import Line
from engine.records import reel
from engine.records.reel import Frame
from engine.screen import MAX_DETAIL, MAX_MENU_CHOICES, ReadingMode, Row, Screen, who
from engine.wording import listed
from engine.writing import clipped

ALL_HANDS = "all"
EMPTY_HAND = later("nothing in hand")
ROOM = 228
"""Pixels of text that a phone has under the tallest picture."""
NAME_IN_BRIEF = 8
NEWS_IN_BRIEF = (120, 70, 32)
"""Characters."""
HANDS_ROOM = 1800
"""Characters, of the 4,000 in a message."""

# A game leaves room for its controls by drawing a shorter picture: see docs/game-kit.md.
_TALLEST_PICTURE, _PICTURE_AND_CONTROLS, _ROW, _MENU = 303, 391, 38, 46


def featured(recalled: Recalled, step: int, seat: int | None) -> int:
    """The move that a step is named for: the watcher's own, if they made one, or else its last."""
    moves = _moves(recalled, step, seat)
    watcher = recalled.seat if seat is None else seat
    return max((number for number in moves if _mover(recalled, number) == watcher), default=step)


def replay_screen(
    recalled: Recalled,
    step: int,
    seat: int | None,
    frame: Frame | None,
    *,
    sealed: bool,
    mode: ReadingMode = ReadingMode.PICTURES,
) -> Layout:
    """From one seat, or with all hands shown. With no frame, it is told by the stored lines alone."""
    record = recalled.record
    names, controls = _names(recalled), tuple(_controls(recalled, step, seat))
    accent = hosted()[record.game].theme.accent if record.game in hosted() else BRAND
    in_full = (*_in_full(recalled, step, seat, frame, mode), *controls)
    if mode is ReadingMode.SENTENCES:
        return aloud(Layout(in_full, accent, boxed=False), names)
    seed = (
        tr("The seed is secret until {when}.", when=f"<t:{daily.end_of(record.day)}:t>")
        if sealed and record.day
        else ""
    )
    seed = small(seed or tr("seed {seed}", seed=record.seed))
    plain = Layout(
        (*in_full, small(tr("Table {table} · seal {seal}", table=record.table, seal=record.seal)), seed),
        accent,
        boxed=False,
    )
    if mode is ReadingMode.TEXT or frame is None:
        return plain.without_pictures()
    text = _at_a_glance(recalled, step, seat, frame, seed)
    blocks = (*parts.picture(frame.screen, names), text, *controls)
    return Layout(blocks, accent, boxed=False, plain=plain.blocks)


def _in_full(
    recalled: Recalled, step: int, seat: int | None, frame: Frame | None, mode: ReadingMode
) -> Iterator[Block]:
    record, names = recalled.record, _names(recalled)
    yield "### " + tr("{game} · replay", game=game_title(record.game, record.day, record.options))
    if frame:
        yield from parts.position(frame.screen, Viewer(None, round, mode=mode), names)
        hands = _hands(recalled, step, frame, aloud=mode is ReadingMode.SENTENCES)
        yield next(text for text in (in_markdown(form, names) for form in hands) if len(text) <= HANDS_ROOM)
    elif record.game not in hosted():
        yield small(tr("I'm not hosting this game just now, so it is told in words."))
    else:
        yield small(tr("The rules have changed since this game, so it is told in words."))
    yield in_markdown(_caption(recalled, step, seat, frame), names)
    yield in_markdown(_credit(recalled, step, seat), names)
    yield parts.quoted(_told(recalled.lines[step], seat), names)
    if step == len(record.moves):
        yield in_markdown(f"{_final(recalled)[0]}\n{_why(frame)}".strip(), names)


def _at_a_glance(recalled: Recalled, step: int, seat: int | None, frame: Frame, seed: str) -> str:
    names, over = _names(recalled), step == len(recalled.record.moves)
    brief = shortened(names, NAME_IN_BRIEF)

    def forms(*texts: str) -> list[str]:
        return [in_markdown(text, each) for text in texts for each in (names, brief)]

    room = ROOM + (0 if over else _spared(frame.screen, frame.seats))
    heard = _told(recalled.lines[step], seat)
    told = [line.worded for line in heard]
    latest = ["\n".join(told[start:]) for start in range(len(told))]
    plainly = "".join(told[-1:]).replace("**", "")
    latest += [abridged(plainly, most) for most in NEWS_IN_BRIEF]
    caption, credit = _caption(recalled, step, seat, frame), _credit(recalled, step, seat)
    held = [] if over and seat is not None else forms(*map(small, _hands(recalled, step, frame, aloud=False)))
    # All the hands are what was asked for, so they come before the news if they leave it a line.
    others = forms(caption)[-1], forms(credit)[-1], forms(*_final(recalled))[-1] * over
    whole = [form for form in held[:2] if height(form) + sum(map(height, others)) + LINE <= room]
    caption, credit, final, news, hands, why, seed = fitted(
        room,
        forms(caption, small(caption)),
        forms(credit),
        forms(*_final(recalled)) if over else [],
        [*(parts.quoted(heard, each).strip() for each in (names, brief)), *forms(*map(small, latest)), ""],
        whole or held,
        forms("" if _why(frame) in told else small(_why(frame)), ""),
        [seed if recalled.record.day and not step else "", ""],
    )
    # The blank line ends a quote in every Markdown dialect.
    lines = (caption, credit, f"{news}\n" if news.startswith("> ") else news, final, why, hands, seed)
    return "\n".join(filter(None, lines))


def _spared(screen: Screen, seats: Sequence[Screen]) -> float:
    """How much shorter than the tallest its picture has to be. An onlooker's is no taller than a player's."""

    def controls(each: Screen) -> int:
        return sum(_ROW if isinstance(row, Row) else _MENU for row in each.controls)

    taken = controls(screen) or max(map(controls, seats))
    return _TALLEST_PICTURE - (_PICTURE_AND_CONTROLS - taken) if taken else 0


def _names(recalled: Recalled) -> list[str]:
    return [each.name for each in recalled.record.seats]


def _mover(recalled: Recalled, number: int) -> int:
    return recalled.record.moves[number - 1][0]


def _moves(recalled: Recalled, step: int, seat: int | None) -> range:
    """The numbers of those made since the step before."""
    before = max((stop for stop in reel.stops(recalled.lines, seat) if stop < step), default=0)
    return range(before + 1, step + 1)


def _caption(recalled: Recalled, step: int, seat: int | None, frame: Frame | None) -> str:
    last = len(recalled.record.moves)
    if not step:
        return f"**{tr('The deal')}** · {tr_n('{n} move to come', '{n} moves to come', last)}"
    number = featured(recalled, step, seat)
    mover = tr("a computer for {name}", name=who(_mover(recalled, number)))
    mover = mover if number in recalled.computers else who(_mover(recalled, number))
    return f"**{tr('Move {n} of {all}', n=step, all=last)}** · {mover}" + (
        f": {frame.move}" if frame and frame.move else ""
    )


def _credit(recalled: Recalled, step: int, seat: int | None) -> str:
    """The game's own lines name the seat, whoever chose its move."""

    def whom(maker: Maker) -> list[str]:
        moves = (n for n in _moves(recalled, step, seat) if recalled.computers.get(n) is maker)
        return [who(mover) for mover in sorted({_mover(recalled, number) for number in moves})]

    late, away = whom(Maker.CLOCK), whom(Maker.STAND_IN)
    timed_out = tr_n(
        "{names} ran out of time, so a computer moved.",
        "{names} ran out of time, so a computer moved.",
        len(late),
        names=listed(late),
    )
    stood_in = tr("A stand-in moved for {names}.", names=listed(away))
    return small(" ".join([timed_out] * bool(late) + [stood_in] * bool(away)))


def _hands(recalled: Recalled, step: int, frame: Frame, *, aloud: bool) -> Iterator[str]:
    """All of them, and then fewer and fewer. The mover's is the last to go."""

    def line(seat: int) -> str:
        if aloud and (spoken := frame.seats[seat].spoken) and spoken.hand:
            return tr("As {name}: {hand}", name=who(seat), hand=spoken.hand)
        return f"**{who(seat)}:** {' '.join(frame.hands[seat].splitlines())}"

    mover = _mover(recalled, step) if step else recalled.seat
    first = sorted(frame.hands, key=lambda seat: seat != mover)
    for most in range(len(first), -1, -1):
        shown = sorted(first[:most])
        lines = [line(seat) for seat in shown if frame.hands[seat]]
        if empty := [who(seat) for seat in shown if not frame.hands[seat]]:
            whose = tr("Everyone") if len(empty) == len(first) > 1 else listed(empty)
            lines.append(f"**{whose}:** {tr(EMPTY_HAND)}")
        if len(first) > max(most, 1):
            lines.append(
                tr_n(
                    "Pick a player below for {n} more hand.",
                    "Pick a player below for {n} more hands.",
                    len(first) - most,
                )
            )
        yield "\n".join(lines)


def _told(lines: Sequence[Line], seat: int | None) -> list[Line]:
    if seat is not None:
        return [line for line in lines if line.reaches(seat)]
    return [
        Line(
            tr("To {names}: {text}", names=listed(map(who, line.audience)), text=line.worded),
            None,
            line.moment,
        )
        if line.audience
        else line
        for line in lines
    ]


def _final(recalled: Recalled) -> list[str]:
    """As it counted: everyone, and then only the leaders."""
    seats = recalled.record.seats
    winners = tuple(number for number, each in enumerate(seats) if each.won)
    by_rules = Outcome(tuple(s.score for s in seats), tuple(s.place for s in seats), winners)
    outcome = by_rules.forfeited(recalled.abandoned)
    places = [
        f"{'🏆 ' * (n in outcome.winners)}{who(n)}{' 🤖' * (n in recalled.abandoned)} **{seats[n].score}**"
        for n in sorted(range(len(seats)), key=outcome.places.__getitem__)
    ]
    whole, leaders = (tr("Final: {scores}", scores=" · ".join(shown)) for shown in (places, places[:3]))
    return [whole, small(whole), small(leaders)]


def _why(frame: Frame | None) -> str:
    return frame.screen.reckoning.why if frame and frame.screen.reckoning else ""


def _controls(recalled: Recalled, step: int, seat: int | None) -> Iterator[Block]:
    record, stops = recalled.record, reel.stops(recalled.lines, seat)
    game, eye = reference(record.table, record.deal), ALL_HANDS if seat is None else str(seat)
    yield step_buttons(control_id("step", game, eye), step, stops)
    yield Select(control_id("jump", game, eye), tr("Jump to a move"), tuple(_jumps(recalled, stops)))
    if record.game not in hosted() or hosted()[record.game].hidden_hands:
        eyes = {ALL_HANDS: tr("all hands")} | {str(number): s.name for number, s in enumerate(record.seats)}
        yield Select.of(control_id("eye", game, step), tr("Showing"), eyes, eye)
    all_games = Button(tr("History"), control_id("history", 0))
    yield check_button(record.table, record.deal), record_button(record.table, record.deal), all_games


def _jumps(recalled: Recalled, stops: Sequence[int]) -> Iterator[Item]:
    """Evenly spaced, each with the last thing that everyone was told there."""
    gaps = MAX_MENU_CHOICES - 1
    for step in sorted({stops[(len(stops) - 1) * gap // gaps] for gap in range(gaps + 1)}):
        public = [line.worded.replace("**", "") for line in recalled.lines[step] if line.audience is None]
        detail = in_plain_text(public[-1], _names(recalled)) if public else ""
        if len(detail) > MAX_DETAIL:
            detail = clipped(detail, MAX_DETAIL - 1) + "…"
        yield Item(tr("Move {n}", n=step) if step else tr("The deal"), str(step), detail)
