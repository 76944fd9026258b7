"""The answers to a typed line that was not played."""

from collections.abc import Sequence

from cogs.kit.layout import Button, Layout, button_rows, control_id
from cogs.kit.names import in_markdown
from cogs.screens.parts import label, place, title
from cogs.screens.playing import DRAFT, MOVE
from cogs.words import tr
from engine.contract import Move
from engine.hosting.table import Table
from engine.refusals import Refusal


def at_table(table: Table, text: str) -> str:
    """For someone with several tables."""
    return f"{label(table)}, {table.game.title}: {text}"


def objection(table: Table, refusal: Refusal) -> str:
    return at_table(table, in_markdown(str(refusal), refusal.names))


def which_table(user: int, readings: Sequence[tuple[Table, int, Move, str]], objected: str) -> Layout:
    """`objected` is why the line is no move at the table that it was taken to be for."""
    question = tr("That move fits more than one of your tables. Which did you mean?")
    if objected or len(readings) == 1:
        question = tr("Did you mean it for another table?") if objected else tr("Is that for this table?")
    lines = (_line(user, table, move) for table, _, move, _ in readings)
    buttons = (
        Button(
            label(table),
            control_id("move", table.id, ask, MOVE + move if move else DRAFT + draft),
            emoji=table.game.emoji,
        )
        for table, ask, move, draft in readings
    )
    return Layout((objected, question, *lines, *button_rows(buttons)))


def _line(user: int, table: Table, move: Move) -> str:
    where = tr("Table {table}: {game} in {place}", table=table.id, game=title(table), place=place(table))
    name = move and table.game.notation.describe(table.playthrough().view(table.seat(user)), move)
    meaning = name and f" · **{in_markdown(name, table.names)}**"
    return f"- {where}{meaning}"
