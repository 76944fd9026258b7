"""How someone did at the daily puzzle: in private with the board, and to share."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.layout import Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens.history import replay_button
from db.daily import Board, Entry, Standing
from engine import daily
from engine.contract import AnyGame
from engine.wording import count, ordinal


def board_button(day: str) -> Button:
    return Button("Daily board", control_id("dayboard", day), ButtonStyle.success)


def standing_screen(
    game: AnyGame, standing: Standing, *, in_server: bool, today: str, reminded: bool = False
) -> Layout:
    mine, streak = standing.mine, standing.streak
    buttons = []
    if mine.counts:
        buttons.append(Button("Share", control_id("share", mine.day), ButtonStyle.success))
    if mine.score is not None:
        buttons.append(replay_button(mine.table, 1))
    if mine.day < today:
        buttons.append(play_button())
    buttons.append(reminder_button(reminded))
    return Layout(
        (
            _heading(game, mine.day),
            _result(game, standing),
            f"🔥 Streak: **{count(streak.current, 'day')}** · best {streak.best}",
            *_board(game, standing.board, in_server),
            tuple(buttons),
            f"-# The next puzzle comes <t:{daily.end_of(today)}:R>, with one try."
            " Finish it that day to keep a streak.",
        ),
        game.theme.accent,
    )


def shared_screen(game: AnyGame, standing: Standing, name: str, *, in_server: bool) -> Layout:
    """No card, move or picture: nothing that helps someone who has yet to play."""
    board = standing.board
    boasts = [f"🔥 {count(standing.streak.current, 'day')} in a row"]
    if board.mine:
        boasts.append(f"{ordinal(board.mine.rank)} of {board.finishers}{' here' if in_server else ''}")
    return Layout(
        (
            _heading(game, standing.mine.day),
            f"{escaped(name)}: {_result(game, standing)}",
            " · ".join(boasts),
            (play_button(),),
        ),
        game.theme.accent,
    )


def reminder_screen(streak: int, today: str) -> Layout:
    ends = f"Your daily streak of {count(streak, 'day')} ends <t:{daily.end_of(today)}:R>"
    return Layout((f"{ends}, unless you finish today's puzzle.", (play_button(), reminder_button(True))))


def reminder_button(on: bool) -> Button:
    return Button("Stop reminders" if on else "Remind me", control_id("streak", "off" if on else "on"))


def play_button() -> Button:
    return Button("Play today's", control_id("daily"), ButtonStyle.primary)


def _heading(game: AnyGame, day: str) -> str:
    return f"### {game.emoji} {game.title} · daily {day}"


def _result(game: AnyGame, standing: Standing) -> str:
    mine = standing.mine
    if mine.score is None:
        return "Your try was closed before its end, so it has no score. There is one try a day."
    result = f"{'🏆 **Solved**' if mine.solved else '**Not solved**'}, with {count(mine.score, game.unit)}."
    late = " You finished after midnight UTC, when the seed is revealed, so it isn't on the board."
    return result if mine.counts else result + late


def _board(game: AnyGame, board: Board, in_server: bool) -> Iterator[str]:
    yield f"\n**{'In this server' if in_server else 'Everywhere'}**"
    if not board.finishers:
        yield "Nobody has finished."
        return
    figures = f"{board.finishers} finished · {board.solvers} solved · {board.average:.1f} on average"
    if not in_server:
        yield figures
        yield f"You are **{ordinal(board.mine.rank)}**." if board.mine else ""
        return
    yield from (_row(game, entry, entry == board.mine) for entry in board.leaders)
    if board.mine and board.mine not in board.leaders:
        yield f"⋯\n{_row(game, board.mine, True)}"
    yield f"-# {figures}. Using `/daily` here puts you on this board."


def _row(game: AnyGame, entry: Entry, mine: bool) -> str:
    row = f"{ordinal(entry.rank)} {escaped(entry.name)} · {count(entry.score, game.unit)}"
    return (f"**{row}**" if mine else row) + (" 🏆" if entry.solved else "")
