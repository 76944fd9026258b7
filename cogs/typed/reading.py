"""What a line means at a person's tables. Nothing here sends, stores or waits."""

import logging
import re
from typing import NamedTuple

from cogs.kit.reply import APOLOGY
from cogs.typed.focus import Survey, time_of
from cogs.words import tr
from engine.contract import Move
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.refusals import Refusal, Stale, Unreadable
from engine.typed import questions
from engine.wording import tidy

log = logging.getLogger(__name__)

GRACE = 15
"""Seconds after a deadline in which a line is taken to be for the decision that was missed."""
LATE = later("Time ran out before that arrived, so I played for you. If it is your next move, send it again.")
SPENT = later("That line can't be played now: you have moved since you sent it. Send a new one.")
_AT_TABLE = re.compile(r"# ?([0-9]{1,12})(?![0-9])[ :,.;\-–—]*(.*)")


class Reading(NamedTuple):
    """A legal move that some text could mean, or with none, a step towards one."""

    table: Table
    ask: int
    move: Move
    draft: str = ""


class Doubt(NamedTuple):
    """A line that is played only if the person says where."""

    readings: list[Reading]
    objection: tuple[Table, Refusal] | None
    """Why it is no move at the table that they are likeliest to mean."""


def aim(typed: str) -> tuple[int | None, str]:
    """The table that a line names, and the rest of it.

    >>> aim("#12: Laser 3"), aim("Laser 3")
    ((12, 'laser 3'), (None, 'Laser 3'))
    """
    aimed = _AT_TABLE.fullmatch(tidy(typed))
    return (int(aimed[1]), aimed[2]) if aimed else (None, typed)


def narrowed(survey: Survey, table_id: int | None) -> Survey:
    """With only the table that was named, if one was. Raises a refusal if that leaves none."""
    if table_id is not None:
        named = [table for table in (*survey.likely, *survey.others) if table.id == table_id]
        survey = Survey(survey.attention, named, [])
    if not survey.likely:
        why = (
            tr("You don't have a seat in a game right now.")
            if table_id is None
            else tr("You don't have a seat at table {table}.", table=table_id)
        )
        raise Refusal(f"{why} {tr('`/play` starts one, and `/mygames` lists yours.')}")
    return survey


def amended(survey: Survey, user: int, line: int) -> Survey:
    """For an edit. A line that was played can only change a move that is still open to change."""
    attention = survey.attention
    if 0 < attention.moved < line:
        return survey
    for table in (*survey.likely, *survey.others):
        untouched = (table.id, line, line, table.player(user).ask) == attention[:4]
        if untouched and not table.awaits(user) and table.playthrough().moves(table.require_seat(user)):
            return Survey(attention, [table], [])
    raise Stale(tr(SPENT))


def missed(survey: Survey, user: int, sent: float) -> Table | None:
    """The table whose deadline a line only just missed, unless they have looked at it since."""
    attention = survey.attention
    for table in survey.likely:
        deadline = table.player(user).timed_out
        looked = attention.table == table.id and time_of(attention.at + (1 << 22)) > deadline
        if table.phase is Phase.PLAYING and sent < deadline + GRACE and not looked:
            return table
    return None


def read(survey: Survey, user: int, typed: str) -> Reading | Doubt:
    """Among several likely tables, only the one last used gets a line unasked, if no other could read it."""
    readings, objections = [], []
    for table in survey.likely:
        try:
            readings.append(_read_at(table, user, typed, survey.draft_at(table, user)))
        except Refusal as refusal:
            objections.append((table, refusal))
    objections.sort(key=lambda pair: isinstance(pair[1], Unreadable))
    alone = len(readings) == 1 and all(isinstance(refusal, Unreadable) for _, refusal in objections)
    if alone and (not objections or readings[0].table.id == survey.attention.table):
        return readings[0]
    if readings:
        return Doubt(readings, None)
    for table in survey.others:
        try:
            readings.append(_read_at(table, user, typed, ""))
        except Refusal:
            continue
    return Doubt([reading for reading in readings if reading.move], objections[0])


def answer(question: questions.Question, table: Table, user: int, draft: str) -> str:
    """With `who` marks."""
    deal, seat = table.deal, table.seat(user)
    assert deal is not None
    fresh = 0 if seat is None else deal.told - table.players[seat].seen
    return questions.answer(question, table.playthrough().screen(seat, draft), seat, deal.log, fresh)


def _read_at(table: Table, user: int, typed: str, draft: str) -> Reading:
    with table.naming():
        if table.phase is not Phase.PLAYING:
            raise Stale(tr("That game is over."))
        seat, ask = table.require_seat(user), table.player(user).ask
        if not typed:
            return Reading(table, ask, "", draft)
        try:
            choice = table.playthrough().pick(seat, typed, draft, table.names)
        except Refusal:
            raise
        except Exception as error:  # The line may be for one of their other tables.
            log.exception("table %d: its game could not read a line", table.id)
            raise Unreadable(tr(APOLOGY)) from error
        return Reading(table, ask, choice.move, choice.draft)
