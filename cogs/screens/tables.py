"""Lists of tables to choose from, and what is asked and said about quitting one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.kit.layout import MAX_TEXT, Button, Layout, button_rows, control_id
from cogs.kit.names import escaped
from cogs.screens.parts import place, title
from engine.hosting import counting
from engine.hosting.table import Phase, Table
from engine.wording import count, listed

MAX_LISTED = 25
REPLACED = "A computer has your seat, and you will be placed last."
_NAMED = (3, 1, 0)
"""How many people a line names, in ever longer lists."""

ToWall = Callable[[float], int]


class Errand(NamedTuple):
    """What a list of tables is for."""

    verb: str
    heading: str
    quits: bool = False


def picker(errand: Errand, tables: Sequence[Table], user: int, to_wall: ToWall) -> Layout:
    shown = sorted(tables, key=lambda table: (not table.awaits(user), -table.id))[:MAX_LISTED]
    texts = [
        "\n".join([errand.heading, *(_entry(table, user, to_wall, named) for table in shown)])
        for named in _NAMED
    ]
    buttons = (
        Button(
            f"Table {table.id}",
            control_id(errand.verb, table.id),
            _style(errand, table, user),
            table.game.emoji,
        )
        for table in shown
    )
    return Layout((next((text for text in texts if len(text) <= MAX_TEXT), texts[-1]), *button_rows(buttons)))


def farewell(table: Table, user: int, to_wall: ToWall) -> Layout:
    after = "It has closed." if not table.open else _replaced(table, user) if table.deal else ""
    text = f"You left table {table.id}, {table.game.title}. {after}".strip()
    until = next((player.undo_until for player in table.players if player.user == user), None)
    if until is None:
        return Layout((text,), table.game.theme.accent)
    terms = ", or when the game ends. The computer's moves stand" if table.open else ""
    undo = Button("Undo", control_id("undo", table.id), ButtonStyle.primary)
    return Layout(
        (text, f"-# **Undo** runs out <t:{to_wall(until)}:R>{terms}.", (undo,)), table.game.theme.accent
    )


def end_question(table: Table, moderator: int) -> Layout:
    """One who is playing may prefer to vote like anyone else."""
    votes = moderator in table.people and table.phase is not Phase.LOBBY
    buttons = (
        Button("End it", control_id("end-confirmed", table.id), ButtonStyle.danger),
        *[Button("Just vote", control_id("vote", table.id))] * votes,
        Button("Cancel", control_id("end-cancelled", table.id)),
    )
    players = _company(table, moderator, len(table.players))
    question = f"### End table {table.id} for everyone?\n{title(table)}, {players}."
    return Layout(
        (question, "It stops at once, with no result. This can't be undone.", buttons),
        table.game.theme.accent,
    )


def _replaced(table: Table, user: int) -> str:
    unrated = any(table.players[seat].user == user for seat in counting.unrated(table))
    return (
        f"{REPLACED} This game isn't rated for you." if unrated and table.phase is Phase.PLAYING else REPLACED
    )


def _style(errand: Errand, table: Table, user: int) -> ButtonStyle:
    if errand.quits:
        return ButtonStyle.danger
    return ButtonStyle.primary if table.awaits(user) else ButtonStyle.secondary


def _entry(table: Table, user: int, to_wall: ToWall, named: int) -> str:
    where = place(table)
    game = f"**{table.id}** {title(table)}"
    if not named:
        return f"{game} · {where}"
    return f"{game}, {_company(table, user, named)}\n-# {where} · {_state(table, user, to_wall)}"


def _company(table: Table, user: int, named: int) -> str:
    people = [escaped(table.player(other).name) for other in table.people if other != user]
    computers = len(table.players) - len(table.people)
    if len(people) > named + 1:
        people[named:] = [count(len(people) - named, "other")]
    others = listed([*people, *[count(computers, "computer")] * bool(computers)])
    if user not in table.people:
        return f"played by {others}"
    return f"with {others}" if others else "on your own"


def _state(table: Table, user: int, to_wall: ToWall) -> str:
    if table.phase is Phase.LOBBY:
        return "in the lobby"
    if user not in table.people:
        return "in play"
    player = table.player(user)
    if player.away:
        return "**a computer is standing in**"
    if not table.awaits(user):
        return "waiting for others"
    return "**your move**" + ("" if player.due is None else f" · time runs out <t:{to_wall(player.due)}:R>")
