"""How a finished game is named, and the buttons that lead to it."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.kit.layout import Button, Buttons, control_id
from engine.catalogue import GAMES
from engine.contract import Options


def reference(table: int, deal: int) -> str:
    """How a control's id names a finished game."""
    return f"{table}.{deal}"


def game_title(key: str, day: str | None, options: Options) -> str:
    """A game that has left the catalogue is still in people's histories."""
    title = f"{GAMES[key].emoji} {GAMES[key].title}" if key in GAMES else key
    variant = GAMES[key].variant(options) if key in GAMES else ""
    return " · ".join(filter(None, [title, f"daily {day}" if day else variant]))


def replay_button(table: int, deal: int) -> Button:
    return Button("Replay", control_id("replay", reference(table, deal)))


def check_button(table: int, deal: int) -> Button:
    return Button("Check", control_id("check", reference(table, deal)))


def record_button(table: int, deal: int) -> Button:
    return Button("Download record", control_id("record", reference(table, deal)))


def step_buttons(control: str, step: int, stops: Sequence[int]) -> Buttons:
    """Their ids are `control` and the step that each leads to."""
    targets = {
        "First": 0,
        "Previous": max((stop for stop in stops if stop < step), default=0),
        "Next": min((stop for stop in stops if stop > step), default=step),
        "Last": stops[-1],
    }
    return tuple(
        # The label is in the id because two buttons may lead to the same move, and ids must differ.
        Button(
            label,
            control_id(control, target, label),
            ButtonStyle.primary if label == "Next" else ButtonStyle.secondary,
            disabled=target == step,
        )
        for label, target in targets.items()
    )
