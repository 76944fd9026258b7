"""The buttons: the forces, over twelve spots that go round the box as they do in the picture."""

from engine.games.hammer_time import labels
from engine.games.hammer_time.hammer import Force, Technique, must_turn
from engine.games.hammer_time.notation import describe
from engine.games.hammer_time.rules import KEEP, SPEND, View, moves
from engine.games.hammer_time.words import tr
from engine.kit import Choice, Row


def controls(view: View, aim: int | None) -> tuple[Row, ...]:
    """A spot only ever aims and a force always strikes, so looking at a spot never costs the turn."""
    if view.mover is None:
        return ()

    def spots(*numbers: int) -> tuple[Choice, ...]:
        return tuple(_spot(view, spot, aim) for spot in numbers)

    return (
        Row(_answers(view) if view.may_spend else _forces(view, aim)),
        Row(spots(10, 11, 12, 1, 2)),
        Row((*spots(9), _box(aim), *spots(3))),
        Row(spots(8, 7, 6, 5, 4)),
    )


def _spot(view: View, spot: int, aim: int | None) -> Choice:
    idle = view.may_spend or not moves(view)
    within_reach = view.technique is Technique.HEAD_ON_TABLE and not must_turn(spot, view.technique)
    lit = spot == aim if aim else within_reach and not idle
    return Choice(str(spot), draft=str(spot), spoken=tr("Spot {spot}", spot=spot), lit=lit, idle=idle)


def _box(aim: int | None) -> Choice:
    """Both labels are as wide as the three spots above them."""
    if aim:
        # To translators: about 11 letters, like "Box of gems", to be as wide as three buttons.
        return Choice(tr("Back to box"), icon=f"spot{aim}", spoken=tr("Back"))
    return Choice(tr("Box of gems"), icon="box", idle=True)


def _forces(view: View, aim: int | None) -> tuple[Choice, ...]:
    if not aim:
        return tuple(Choice(labels.title(force), idle=True) for force in Force)
    knocks = {force: f"{aim} {force}" for force in Force}
    return tuple(
        Choice(labels.title(force), move, spoken=describe(view, move)) for force, move in knocks.items()
    )


def _answers(view: View) -> tuple[Choice, ...]:
    idle = not moves(view)
    return (
        Choice(describe(view, SPEND), move=SPEND, emoji="💎", icon="clear", lit=not idle, idle=idle),
        Choice(describe(view, KEEP), move=KEEP, idle=idle),
    )
