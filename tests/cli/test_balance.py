"""On planted games whose answers can be worked out."""

import json
from math import comb

import pytest

from cli.balance.intervals import middle, share
from tests.cli import known
from tests.conformance import toy


def measured(facedown, name, *more):
    result = facedown("balance", f"{known.__name__}:{name}", "--json", *more)
    assert result.exit_code == 0
    return json.loads(result.stdout)["counts"]


def holds(estimate, truth, within):
    return estimate["low"] <= truth <= estimate["high"] and estimate["high"] - estimate["low"] < 2 * within


def test_a_game_of_dice_has_its_odds_at_each_player_count(facedown):
    two, three = measured(facedown, "DICE", "--games", "600")
    assert (two["seats"], two["games"], three["seats"]) == (2, 600, 3)
    assert holds(two["draws"], 1 / 6, 0.04)
    assert holds(three["draws"], 1 - 3 * 55 / 216, 0.04)
    for count in (two, three):
        assert count["moves"] == dict.fromkeys(("value", "low", "high"), count["seats"])
        skill = [each["wins"] for each in count["skill"]]
        assert all(holds(wins, 1 / count["seats"], 0.05) for wins in count["wins"] + skill)


def test_a_head_start_is_found_and_is_not_taken_for_skill(facedown):
    (two,) = measured(facedown, "HEAD_START", "--games", "601", "--seats", "2")
    assert holds(two["wins"][0], (21 + 5 / 2) / 36, 0.04)
    assert holds(two["draws"], 5 / 36, 0.04)
    assert [each["games"] for each in two["skill"]] == [602, 602]
    assert all(holds(each["wins"], 1 / 2, 0.05) for each in two["skill"])


def test_skill_is_found(facedown):
    (two,) = measured(facedown, "PICK", "--games", "60", "--seats", "2")
    assert two["draws"]["value"] == 1
    assert holds(two["skill"][0]["wins"], 3 / 4, 0.12)
    assert (two["skill"][1]["against"], two["skill"][1]["wins"]["value"]) == ("easy", 1)


def test_the_length_of_a_game_that_ends_on_a_six(facedown):
    (one,) = measured(facedown, "UNTIL_SIX", "--games", "400", "--level", "random")
    assert holds(one["moves"], 4, 1.1)
    assert (one["shortest"], one["draws"]["value"], one["skill"]) == (1, 0, [])


def test_the_report_says_only_what_the_intervals_bear_out(facedown):
    def said(name, games):
        return facedown("balance", f"{known.__name__}:{name}", "--seats", "2", "--games", games).stdout

    assert "2 players, 200 games" in (start := said("HEAD_START", "200"))
    assert "Ahead: seat 0. Behind: seat 1." in start
    assert start.count("which could be luck") == 2
    assert "These games show no advantage" in (pick := said("PICK", "60"))
    assert "times an even share" in pick
    assert pick == said("PICK", "60")


def test_a_game_that_cannot_be_finished_is_reported_in_place_of_figures(facedown):
    result = facedown("balance", f"{toy.__name__}:DEAD_END", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "A dead end" in result.stderr


@pytest.mark.parametrize("games", [10, 30, 200])
def test_intervals_hold_the_truth_about_as_often_as_they_say(games):
    def chance_of(wins, truth):
        return comb(games, wins) * truth**wins * (1 - truth) ** (games - wins)

    found = [share(wins, games) for wins in range(games + 1)]
    held = [
        sum(chance_of(wins, truth) for wins, it in enumerate(found) if it.low <= truth <= it.high)
        for truth in (percent / 100 for percent in range(5, 100, 5))
    ]
    assert min(held) > 0.91
    assert 0.94 < sum(held) / len(held) < 0.97
    ranks = middle(range(games))
    assert sum(chance_of(below, 0.5) for below in range(ranks.low + 1, ranks.high + 1)) >= 0.95
