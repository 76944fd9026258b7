import pytest

from engine import rulebook
from engine.games.hardhats import GAME
from engine.games.hardhats.cards import DECK, DEFEATS, POINTS, PREY, RANKS, THREATS, TOOL, TOOLS, points
from engine.games.hardhats.present import VERBS
from engine.wording import listed

DEFEATED_BY = {
    "Blowtorch": "Drill, Padlock and Wrench",
    "Chisel": "File, Hammer and Sander",
    "Crowbar": "Blowtorch, Sander and Vise",
    "Drill": "Glue Gun, Paintbrush and Screwdriver",
    "Duct Tape": "Blowtorch, Pliers and Sander",
    "File": "Magnet, Paintbrush and Vise",
    "Glue Gun": "Blowtorch, Chisel and Utility Knife",
    "Hammer": "Duct Tape, Saw and Vise",
    "Magnet": "Chisel, Crowbar and Hammer",
    "Padlock": "Crowbar, Drill and Hammer",
    "Paintbrush": "Chisel, Saw and Utility Knife",
    "Pliers": "Crowbar, Glue Gun and Wrench",
    "Sander": "Paintbrush, Screwdriver and Utility Knife",
    "Saw": "File, Padlock and Pliers",
    "Screwdriver": "File, Magnet and Saw",
    "Utility Knife": "Duct Tape, Padlock and Pliers",
    "Vise": "Drill, Screwdriver and Wrench",
    "Wrench": "Duct Tape, Glue Gun and Magnet",
}


def test_the_deck_is_eighteen_tools_at_four_ranks():
    assert sorted(DECK) == [f"{tool} {rank}" for tool in DEFEATED_BY for rank in (1, 2, 3, 4)]


def test_value_depends_only_on_rank_and_the_deck_totals_324():
    assert {tuple(POINTS[f"{tool} {rank}"] for rank in RANKS) for tool in TOOLS} == {(1, 2, 5, 10)}
    assert points(DECK) == 324


@pytest.mark.parametrize("tool", TOOLS)
def test_each_tool_defeats_three_and_loses_to_three(tool):
    assert len(PREY[f"{tool} 1"]) == len(THREATS[f"{tool} 4"]) == 3 * len(RANKS)
    assert listed(sorted({TOOL[card] for card in THREATS[f"{tool} 4"]})) == DEFEATED_BY[tool]


def test_no_two_cards_defeat_each_other():
    assert not any(PREY[card] & THREATS[card] for card in DECK)


def test_the_rules_for_players_list_every_tool_as_it_plays():
    pages = rulebook.pages(GAME)
    for tool in TOOLS:
        assert f"**{tool}** {VERBS[tool]} {listed(DEFEATS[tool])}." in pages["What each tool defeats"]
        assert f"**{tool}** loses to {DEFEATED_BY[tool]}." in pages["What defeats each tool"]
