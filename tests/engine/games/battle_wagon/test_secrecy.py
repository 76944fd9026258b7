"""The conformance suite changes what is hidden now. A view also holds history, so these change the past."""

import pytest
from msgspec import structs

from engine.chance import QuickChance
from engine.games.battle_wagon import audit, rules
from engine.games.battle_wagon.ships import formation_of
from tests.engine.games.battle_wagon.positions import battles, dealt, playing


def shown(state, viewer):
    """All that the viewer is shown when the game is played again from the formations that it now has."""
    play = playing(dealt())
    play.state.chart, seen = state.chart, []
    for orders in (map(formation_of, state.fleets), *(report.orders for report in state.reports)):
        lines = [line for seat, order in enumerate(orders) for line in play.play(seat, order)]
        seen.append((lines, play.view(viewer), play.screen(viewer)))
    return seen


def compare_pasts():
    chance, compared = QuickChance(0), 0
    for state in battles(4):
        for viewer in (None, 0, 1) if len(state.reports) % 3 == 2 else ():
            audit.scramble(twin := state.copy(), viewer, chance)
            if twin != state:
                assert shown(twin, viewer) == shown(state, viewer), "the past gives it away"
                compared += 1
    return compared


def test_a_game_looks_the_same_from_its_start_whatever_is_still_face_down():
    assert compare_pasts() > 10


def test_a_report_that_names_a_face_down_ship_would_be_found(monkeypatch):
    honest = rules.fight

    def fight(state, orders):
        report = honest(state, orders)
        fleets = tuple(tuple(ship.token(owned=True) for ship in fleet) for fleet in state.fleets)
        return structs.replace(report, fleets=fleets)

    monkeypatch.setattr(rules, "fight", fight)
    with pytest.raises(AssertionError, match="the past gives it away"):
        compare_pasts()


def test_the_end_shows_every_ship_to_everyone():
    *_, state = battles(1)
    assert [formation_of(fleet) for fleet in rules.view(state, None).fleets] == list(
        map(formation_of, state.fleets)
    )
