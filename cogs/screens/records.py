"""How a finished game is named, and the buttons that lead to it."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.kit.layout import Button, Buttons, control_id
from cogs.screens.boards import game_name, variant_name
from cogs.words import tr
from engine.catalogue.hosted import hosted
from engine.contract import Options
from engine.language.catalogs import later

_NEXT = later("Next")


def reference(table: int, deal: int) -> str:
    """How a control's id names a finished game."""
    return f"{table}.{deal}"


def game_title(key: str, day: str | None, options: Options) -> str:
    title = game_name(key)
    variant = hosted()[key].variant(options) if key in hosted() else ""
    return " · ".join(filter(None, [title, tr("daily {day}", day=day) if day else variant_name(variant)]))


def replay_button(table: int, deal: int) -> Button:
    # To translators: a button, three or four to a row of a phone, so about 8 letters.
    return Button(tr("Replay"), control_id("replay", reference(table, deal)))


def check_button(table: int, deal: int) -> Button:
    # To translators: a short button, to verify that a game was fair.
    return Button(tr("Check"), control_id("check", reference(table, deal)))


def record_button(table: int, deal: int) -> Button:
    return Button(tr("Download record"), control_id("record", reference(table, deal)))


def step_buttons(control: str, step: int, stops: Sequence[int]) -> Buttons:
    """Their ids are `control` and the step that each leads to."""
    targets = {
        # To translators: First, Previous, Next and Last share a row of a phone, so keep them short.
        later("First"): 0,
        later("Previous"): max((stop for stop in stops if stop < step), default=0),
        _NEXT: min((stop for stop in stops if stop > step), default=step),
        later("Last"): stops[-1],
    }
    return tuple(
        # The label is in the id because two buttons may lead to the same move, and ids must differ.
        Button(
            tr(label),
            control_id(control, target, label),
            ButtonStyle.primary if label == _NEXT else ButtonStyle.secondary,
            disabled=target == step,
        )
        for label, target in targets.items()
    )
