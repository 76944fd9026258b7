"""Layouts, as they are handed to Discord."""

from simcord.components import walk_components

from cogs.kit.components import assemble
from cogs.kit.layout import Button, Layout


def test_a_label_that_discord_would_refuse_is_cut():
    spoken = "Blowtorch 4, taking Utility Knife 3, Utility Knife 4 and Paintbrush 2 for 17 points"
    view, _ = assemble(Layout(((Button(spoken, "move:1"),),)), [], {})
    (label,) = (part["label"] for part in walk_components(view.to_components()) if "label" in part)
    assert label == f"{spoken[:79]}…"
