from types import SimpleNamespace

import pytest

from engine.kit import QuickChance, Search, SeatView

WORTHS = {"first": 0.0, "second": 1.0, "third": 2.0, "fourth": 9.0}
HUNCHES = {"fourth": 1.0, "third": 2.0, "second": 3.0, "first": 4.0}
ONE_MOVE = SimpleNamespace(
    sample=lambda view, chance: [],
    apply=lambda state, seat, move, chance: state.append(move),
    waiting=lambda state: [],
)


@pytest.mark.parametrize(
    ("limits", "chosen"),
    [
        ({"trust": 0}, "third"),
        ({"trust": 0, "most": 4}, "fourth"),
        ({"trust": 0, "within": 1.5}, "second"),
        ({"trust": 0, "within": 1}, "first"),
        ({"trust": 2}, "first"),
    ],
)
def test_search_overrules_a_hunch_only_among_its_close_calls(limits, chosen):
    search = Search(ONE_MOVE, evaluate=lambda state, seat: WORTHS[state[0]])
    assert search.overrule(SeatView(0), HUNCHES, QuickChance(0), 6, **limits) == chosen
