from collections import Counter

import pytest

from engine.games.beamz import misfits, sentences, typed
from engine.games.beamz.board import Board
from engine.games.beamz.cards import DECK, GLYPHS, NAMES, PATTERNS, RAYS, called, label, one, ways
from engine.games.beamz.diagram import diagram, key
from engine.games.beamz.grid import grid_of
from engine.refusals import Unreadable

GRID = grid_of(5)


def board(*moves):
    laid = Board.empty(GRID)
    for move in moves:
        laid.lay(*GRID.placements[move])
    return laid


def cells(found):
    return [GRID.names[cell] for cell in found]


def test_the_deck_has_four_of_each_of_fifteen_patterns():
    assert set(Counter(DECK).values()) == {4}
    assert Counter(RAYS[card] for card in DECK) == {1: 16, 2: 24, 3: 16, 4: 4}


def test_each_glyph_shows_its_cards_rays():
    assert " ".join(label(card) for card in DECK[:15]) == (
        "╹ up single ╺ right single ╻ down single ╸ left single "
        "┗ up-right corner ┏ down-right corner ┓ down-left corner ┛ up-left corner "
        "┃ vertical straight ━ horizontal straight ┣ right tee ┳ down tee ┫ left tee ┻ up tee ╋ cross"
    )


def test_an_open_ray_points_at_an_empty_cell():
    assert cells(board("ES A1", "ESW B1").open) == ["C1", "A2", "B2"]


def test_cards_never_rotate():
    cross = board("NESW C3")
    assert [cells(cross.joins(NAMES.index(name))) for name in "NESW"] == [["C4"], ["B3"], ["C2"], ["D3"]]


def test_diagonals_never_touch():
    assert misfits.clash(board("ES A1"), *GRID.placements["NW B2"]).endswith("B2 touches none.")


@pytest.mark.parametrize(
    ("move", "clash"),
    [
        ("N B1", "B1 already has a card."),
        ("NW A2", "At A2 its west ray would point off the grid."),
        ("NE B2", "At B2 its north ray would hit the blank edge of B1."),
        ("ES A2", "At A2 its blank north edge would block the ray from A1."),
        ("NE A2", ""),
    ],
)
def test_a_clash_names_the_edge_that_is_wrong(move, clash):
    assert misfits.clash(board("ES A1", "W B1"), *GRID.placements[move]) == clash


@pytest.mark.parametrize(
    "text",
    [
        "ne b2",
        "b2 ne",
        "ne@b2",
        "neb2",
        "en, b 2",
        "play ┗ ne at b2",
        "north-east on b2",
        "up and right to b2",
    ],
)
def test_a_placement_is_read_however_it_is_typed(text):
    assert typed.read(GRID, text, "") == GRID.placements["NE B2"]


@pytest.mark.parametrize(("text", "move"), [("e e4", "E E4"), ("ee4", "E E4"), ("cross c3", "NESW C3")])
def test_card_e_is_told_from_column_e_and_a_cross_has_its_name(text, move):
    assert typed.read(GRID, text, "") == GRID.placements[move]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [("ne f1", "A1 to E5"), ("ne b0", "A1 to E5"), ("b2 b3", "can't read"), ("", "can't")],
)
def test_text_that_names_no_one_cell_is_unreadable(text, refusal):
    with pytest.raises(Unreadable, match=refusal):
        typed.read(GRID, text, "")


def test_the_diagram_joins_beams_and_labels_cells():
    drawn = diagram(board("ES A1", "EW B1", "N A2"), GRID.whole, [GRID.names.index("C1")])
    assert drawn.splitlines()[:3] == ["   A  B  C  D  E", "1  ┏━━━━ C1 ·  ·", "2  ╹  ·  ·  ·  ·"]


@pytest.mark.parametrize("card", PATTERNS)
def test_a_card_is_read_by_every_name_that_it_has_had(card):
    glyph, stored = GLYPHS[card], NAMES[card].lower()
    for name in (
        stored,
        f"{glyph} {stored}",
        glyph,
        called(card),
        one(card),
        label(card),
        " ".join(ways(card)),
    ):
        assert typed.read(GRID, f"{name} at a 2", "") == (card, GRID.names.index("A2"))


def test_a_diagram_of_nine_columns_fits_a_phone_by_starring_its_cells():
    wide = grid_of(9)
    table = Board.empty(wide)
    for move in ("E A1", "EW B1"):
        table.lay(*wide.placements[move])
    assert diagram(table, wide.whole, table.open).splitlines()[:2] == [
        "  A B C D E F G H I",
        "1 ╺━━━* · · · · · ·",
    ]
    assert "*" in key(wide.whole, table.open)


def test_a_board_in_words_says_what_each_open_cell_needs():
    laid = board("ES A1", "ESW B1")
    assert sentences.laid(GRID, laid.cards) == "A1 down-right corner, B1 down tee."
    assert sentences.openings(laid) == (
        "C1 needs a ray left, and none up. A2 needs a ray up, and none left. B2 needs a ray up."
    )
