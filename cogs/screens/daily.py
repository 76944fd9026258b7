"""How someone did at the daily puzzle: in private with the board, and to share."""

from collections.abc import Iterator

from babel.numbers import format_decimal
from discord import ButtonStyle

from cogs.kit.layout import Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens.history import replay_button
from cogs.words import tr, tr_n
from db.daily import Board, Entry, Standing
from engine import daily
from engine.contract import AnyGame
from engine.language.catalogs import later
from engine.language.speaking import locale
from engine.wording import count, ordinal


def board_button(day: str) -> Button:
    return Button(tr("Daily board"), control_id("dayboard", day), ButtonStyle.success)


def standing_screen(
    game: AnyGame, standing: Standing, *, in_server: bool, today: str, reminded: bool = False
) -> Layout:
    mine, streak = standing.mine, standing.streak
    buttons = []
    if mine.counts:
        buttons.append(Button(tr("Share"), control_id("share", mine.day), ButtonStyle.success))
    if mine.score is not None:
        buttons.append(replay_button(mine.table, 1))
    if mine.day < today:
        buttons.append(play_button())
    buttons.append(reminder_button(reminded))
    return Layout(
        (
            _heading(game, mine.day),
            _result(game, standing),
            "🔥 "
            + tr("Streak: **{days}** · best {best}", days=count(streak.current, "day"), best=streak.best),
            *_board(game, standing.board, in_server),
            tuple(buttons),
            "-# "
            + tr(
                "The next puzzle comes {when}, with one try. Finish it that day to keep a streak.",
                when=f"<t:{daily.end_of(today)}:R>",
            ),
        ),
        game.theme.accent,
    )


def shared_screen(game: AnyGame, standing: Standing, name: str, *, in_server: bool) -> Layout:
    """No card, move or picture: nothing that helps someone who has yet to play."""
    board = standing.board
    boasts = ["🔥 " + tr_n("{n} day in a row", "{n} days in a row", standing.streak.current)]
    if board.mine:
        boast = later("{place} of {n} here") if in_server else later("{place} of {n}")
        boasts.append(tr(boast, place=ordinal(board.mine.rank), n=board.finishers))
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
    ends = tr_n(
        "Your daily streak of {n} day ends {when}, unless you finish today's puzzle.",
        "Your daily streak of {n} days ends {when}, unless you finish today's puzzle.",
        streak,
        when=f"<t:{daily.end_of(today)}:R>",
    )
    return Layout((ends, (play_button(), reminder_button(True))))


def reminder_button(on: bool) -> Button:
    return Button(
        tr("Stop reminders") if on else tr("Remind me"), control_id("streak", "off" if on else "on")
    )


def play_button() -> Button:
    return Button(tr("Play today's"), control_id("daily"), ButtonStyle.primary)


def turnout(board: Board) -> str:
    finished = tr_n("{n} finished", "{n} finished", board.finishers)
    return f"{finished} · " + tr_n("{n} solved", "{n} solved", board.solvers)


def _heading(game: AnyGame, day: str) -> str:
    return f"### {game.emoji} {game.title} · " + tr("daily {day}", day=day)


def _result(game: AnyGame, standing: Standing) -> str:
    mine = standing.mine
    if mine.score is None:
        return tr("Your try was closed before its end, so it has no score. There is one try a day.")
    score = count(mine.score, game.unit)
    if mine.solved:
        result = "🏆 " + tr("**Solved**, with {score}.", score=score)
    else:
        result = tr("**Not solved**, with {score}.", score=score)
    late = tr("You finished after midnight UTC, when the seed is revealed, so it isn't on the board.")
    return result if mine.counts else f"{result} {late}"


def _board(game: AnyGame, board: Board, in_server: bool) -> Iterator[str]:
    yield f"\n**{tr('In this server') if in_server else tr('Everywhere')}**"
    if not board.finishers:
        yield tr("Nobody has finished.")
        return
    average = format_decimal(round(board.average, 1), "0.0", locale())
    figures = f"{turnout(board)} · " + tr("{score} on average", score=average)
    if not in_server:
        yield figures
        yield tr("You are **{place}**.", place=ordinal(board.mine.rank)) if board.mine else ""
        return
    yield from (_row(game, entry, entry == board.mine) for entry in board.leaders)
    if board.mine and board.mine not in board.leaders:
        yield f"⋯\n{_row(game, board.mine, True)}"
    yield "-# " + tr("{figures}. Using `/daily` here puts you on this board.", figures=figures)


def _row(game: AnyGame, entry: Entry, mine: bool) -> str:
    row = f"{escaped(ordinal(entry.rank))} {escaped(entry.name)} · {count(entry.score, game.unit)}"
    return (f"**{row}**" if mine else row) + (" 🏆" if entry.solved else "")
