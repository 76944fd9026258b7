import json

import pytest


def report(facedown, command):
    result = facedown("simulate", *command.split(), "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


def test_every_game_runs_with_its_default_seats(facedown, game):
    printed = report(facedown, f"{game.key} --games 1")
    assert list(printed) == ["games", "moves", "cpu_seconds", "wins", "mean_scores"]
    assert len(printed["wins"]) == len(printed["mean_scores"]) == game.seats[0]


def test_results_are_in_the_order_of_the_seats_given(facedown):
    printed = report(facedown, "hardhats --seats Random,NORMAL --games 10")
    assert sum(printed["wins"]) == pytest.approx(10)
    assert printed["wins"][1] > printed["wins"][0]
    assert printed["mean_scores"][1] > printed["mean_scores"][0]


def test_the_seed_and_the_options_decide_the_games(facedown):
    def scores(more):
        return report(facedown, f"beamz-solo --seats easy --games 5 {more}")["mean_scores"]

    assert scores("--seed 1") == scores("--seed 1") != scores("--seed 2")
    assert scores("--seed 1") != scores("--seed 1 --option Level=HARD")


def test_the_table_has_a_row_a_seat_and_progress_goes_to_stderr(facedown):
    result = facedown("simulate", "Hammers", "Lasers", "Mirrors", "--seats", "easy, random, random")
    rows = [line.split() for line in result.stdout.splitlines() if "%" in line]
    assert [row[0] for row in rows] == ["easy", "random", "random"]
    assert sum(float(row[1]) for row in rows) == pytest.approx(100, abs=0.2)
    assert "100/100" in result.stderr
    assert "100/100" not in result.stdout
