import pytest

from engine.kit import Choice, Menu, Row, fits_a_phone, lay_out
from engine.typed.labels import words


def bids(most):
    return [f"Bid {many} {face}s" for many in range(1, most + 1) for face in range(1, 7)]


BIDS = bids(20)


def laid(labels, draft=""):
    return lay_out([Choice(label, label) for label in labels], draft)


def test_a_few_moves_are_even_rows_of_buttons_and_more_are_a_menu():
    assert [len(row.choices) for row in laid("ABCDEF")] == [3, 3]
    assert [len(row.choices) for row in laid(["Take the whole pile", "Draw two from the deck"])] == [1, 1]
    assert [type(control) for control in laid(BIDS[:25])] == [Menu]
    assert laid([]) == ()


def test_past_a_menu_moves_are_grouped_by_their_first_words():
    menu, apart = laid([*BIDS, "Liar!"])
    assert [choice.label for choice in menu.choices[-2:]] == ["Bid 19…", "Bid 20…"]
    assert [choice.move for choice in apart.choices] == ["Liar!"]
    *rows, back = laid([*BIDS, "Liar!"], menu.choices[2].draft)
    assert [choice.move for row in rows for choice in row.choices] == BIDS[12:18]
    assert back == Row((Choice("Back"),))
    assert laid(BIDS, "rubbish") == laid(BIDS)


def test_back_shares_a_row_rather_than_turn_buttons_into_a_menu():
    labels = [
        f"Bid {n} {face}" for n in range(10, 20) for face in ("twos", "threes", "fours", "fives", "sixes")
    ]
    (menu,) = laid(labels)
    assert [len(row.choices) for row in laid(labels, menu.choices[0].draft)] == [2, 2, 2]


def test_with_more_groups_than_a_menu_holds_only_the_last_take_another_tap():
    menu, apart = laid(["Liar!", *bids(30)])
    assert [choice.label for choice in menu.choices[-2:]] == ["Bid 22…", "From Bid 23…"]
    assert [choice.move for choice in apart.choices] == ["Liar!"]


@pytest.mark.parametrize(
    "labels",
    [
        *(bids(most) for most in (25, 26, 47, 48)),
        [*bids(45), "Liar!", "Exact!"],
        BIDS,
        [str(number) for number in range(26)],
        [f"Raise {number}" for number in range(700)],
        ["Swap", *(f"Swap {number}" for number in range(30)), "Pass"],
        [f"{verb} {a} to {b}" for verb in ("Move", "Jump") for a in range(9) for b in range(9)],
    ],
    ids=lambda labels: labels[-1],
)
def test_every_move_is_reached_once_through_screens_that_fit_and_can_be_typed(labels):
    drafts, reached = [""], []
    for draft in drafts:
        controls = laid(labels, draft)
        assert len(controls) <= 3
        assert all(fits_a_phone(c.choices) if isinstance(c, Row) else len(c.choices) <= 25 for c in controls)
        choices = [choice for control in controls for choice in control.choices]
        assert len({words(choice.label) for choice in choices}) == len(choices)
        drafts += [choice.draft for choice in choices if choice.draft]
        reached += [choice.move for choice in choices if choice.move]
    assert sorted(reached) == sorted(labels)
