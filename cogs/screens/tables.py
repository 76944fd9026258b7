"""Lists of tables to choose from, and what is asked and said about quitting one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.kit.layout import MAX_TEXT, Button, Layout, button_rows, control_id
from cogs.kit.names import escaped
from cogs.screens.fitting import small
from cogs.screens.parts import label, place, title
from cogs.screens.situation import runs_out
from cogs.words import tr
from engine.hosting import counting
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.wording import count, listed

MAX_LISTED = 25
REPLACED = later("A computer has your seat, and you will be placed last.")
_NAMED = (3, 1, 0)
"""How many people a line names, in ever longer lists."""

ToWall = Callable[[float], int]


class Errand(NamedTuple):
    """What a list of tables is for."""

    verb: str
    heading: str
    quits: bool = False


def picker(errand: Errand, tables: Sequence[Table], user: int, to_wall: ToWall, remark: str = "") -> Layout:
    heading = f"{tr(errand.heading)}\n{remark}".strip()
    shown = sorted(tables, key=lambda table: (not table.awaits(user), -table.id))[:MAX_LISTED]
    texts = [
        "\n".join([heading, *(_entry(table, user, to_wall, named) for table in shown)]) for named in _NAMED
    ]
    buttons = (
        Button(
            label(table),
            control_id(errand.verb, table.id),
            _style(errand, table, user),
            table.game.emoji,
        )
        for table in shown
    )
    return Layout((next((text for text in texts if len(text) <= MAX_TEXT), texts[-1]), *button_rows(buttons)))


def farewell(table: Table, user: int, to_wall: ToWall) -> Layout:
    after = tr("It has closed.") if not table.open else _replaced(table, user) if table.deal else ""
    text = tr(
        "You left table {table}, {game}. {after}", table=table.id, game=table.game.title, after=after
    ).strip()
    until = next((player.undo_until for player in table.players if player.user == user), None)
    if until is None:
        return Layout((text,), table.game.theme.accent)
    when = f"<t:{to_wall(until)}:R>"
    terms = (
        tr("**Undo** runs out {when}, or when the game ends. The computer's moves stand.", when=when)
        if table.open
        else tr("**Undo** runs out {when}.", when=when)
    )
    undo = Button(tr("Undo"), control_id("undo", table.id), ButtonStyle.primary)
    return Layout((text, small(terms), (undo,)), table.game.theme.accent)


def end_question(table: Table, moderator: int) -> Layout:
    """One who is playing may prefer to vote like anyone else."""
    votes = moderator in table.people and table.phase is not Phase.LOBBY
    buttons = (
        Button(tr("End it"), control_id("end-confirmed", table.id), ButtonStyle.danger),
        *[Button(tr("Just vote"), control_id("vote", table.id))] * votes,
        Button(tr("Cancel"), control_id("end-cancelled", table.id)),
    )
    players = _company(table, moderator, len(table.players))
    question = f"### {tr('End table {table} for everyone?', table=table.id)}\n{title(table)}, {players}."
    return Layout(
        (question, tr("It stops at once, with no result. This can't be undone."), buttons),
        table.game.theme.accent,
    )


def _replaced(table: Table, user: int) -> str:
    unrated = any(table.players[seat].user == user for seat in counting.unrated(table))
    if unrated and table.phase is Phase.PLAYING:
        return " ".join([tr(REPLACED), tr("This game isn't rated for you.")])
    return tr(REPLACED)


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
    names = listed([*people, *[count(computers, "computer")] * bool(computers)])
    if user not in table.people:
        return tr("played by {names}", names=names)
    return tr("with {names}", names=names) if names else tr("on your own")


def _state(table: Table, user: int, to_wall: ToWall) -> str:
    if table.phase is Phase.LOBBY:
        return tr("in the lobby")
    if user not in table.people:
        return tr("in play")
    player = table.player(user)
    if player.away:
        return tr("**a computer is standing in**")
    if not table.awaits(user):
        return tr("waiting for others")
    return f"**{tr('your move')}**" + ("" if player.due is None else f" · {runs_out(to_wall(player.due))}")
