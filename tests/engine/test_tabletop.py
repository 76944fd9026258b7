import pickle
import re
from itertools import combinations
from pathlib import Path

import msgspec
import pytest
from rich.cells import cell_len

from engine.art.tabletop.layout import arranged
from engine.art.tabletop.scene import TALLEST
from engine.kit import (
    MARGIN,
    MAX_ALT,
    MAX_COLUMNS,
    WIDTH,
    Board,
    Card,
    Choice,
    Die,
    Hand,
    Pile,
    Spread,
    Tabletop,
    Token,
    felt,
    rows,
    speaking,
    who,
)
from engine.screen import GLYPH, named

NAMES = ["Ada", "山田太郎", "W" * 20, "ليلى", "<b>&🎲", "தமிழ்", "Дмитрий", "{1}"]
DECK = [Card(rank, suit) for suit in "♠♥♦♣" for rank in ("A", *range(2, 11), "J", "Q", "K")]
BOARD = Board([[Token(seat=0), None], [Token("K", 1), Token(seat=0)]])
TABLE = Tabletop(
    [
        Hand([Card("Q", "Hearts", lit=True), Die(3)]),
        Pile("Discard", 2, DECK[1]),
        Spread(who(1), [Card()] * 2),
    ],
    scores=[3, 5],
    notes=["", "passed"],
    note="Round 2",
)


def pixels(*zones, **parts):
    return Tabletop(zones, **parts).draw(NAMES).pixels.tobytes()


def test_one_description_gives_the_text_and_the_sentences():
    screen = TABLE.screen("Play a card")
    assert screen.text.splitlines() == [
        "Round 2",
        "{0}: 3",
        "{1}: 5 (passed)",
        "Discard: 2 cards, with 2♤ on top",
        "{1}: 2 face-down cards",
    ]
    assert screen.hand == "**Q♥**, 3"
    assert screen.spoken.hand == "Your hand: queen of hearts (marked) and 3."
    assert screen.picture.alt == f"{screen.spoken.board} {screen.spoken.hand}"
    assert "2 of spades on top" in screen.spoken.board
    assert not GLYPH.search(screen.picture.alt)
    assert (screen.glance.scores, screen.glance.prompt) == (("3", "5"), "Play a card")


def test_it_speaks_its_readers_language():
    with speaking("de"):
        assert TABLE.screen().spoken.hand == "Deine Hand: Herz Dame (markiert) und 3."


def test_a_spectators_empty_hand_is_left_out():
    screen = Tabletop([Hand([])]).screen()
    assert (screen.hand, screen.spoken.hand, screen.picture.alt) == ("", "", "The table")
    assert pixels(Hand([])) == pixels()


def test_a_board_is_a_diagram_with_a_key_and_is_spoken_by_cell():
    screen = Tabletop([BOARD]).screen()
    assert screen.diagram.splitlines() == ["    A  B", " 1  1  .", " 2 K2  1"]
    assert screen.key == "`1` {0}'s token · `K2` {1}'s K"
    assert screen.spoken.board == "Board from A1 to B2: {0}'s token on A1, B2; {1}'s K on A2."


@pytest.mark.parametrize(
    "row", [DECK[13:22], [Token(colour="blue"), Token(colour="black")], [Token("王"), Token("歩")]], ids=len
)
def test_a_board_that_no_diagram_can_show_is_listed(row):
    screen = Tabletop([Board([row])]).screen()
    assert not screen.diagram
    assert f"{row[1].label} on B1" in screen.text


def test_the_widest_diagram_and_the_longest_alt_text_keep_to_their_limits():
    wide = Tabletop([Board([[Token(seat=1)] * 12] * 15), Hand(DECK)], scores=range(8)).screen()
    assert max(map(cell_len, wide.diagram.splitlines())) == MAX_COLUMNS
    assert MAX_ALT // 2 < len(named(wide.picture.alt, ["W" * 20] * 8)) <= MAX_ALT
    assert "king of clubs" in wide.spoken.hand


def test_it_is_plain_data_that_a_worker_draws_alike():
    twin = pickle.loads(pickle.dumps(TABLE))
    assert hash(twin) == hash(TABLE)
    assert twin.render(NAMES) == TABLE.render(NAMES)
    assert msgspec.json.encode(Hand([Card(3)])) != msgspec.json.encode(Hand([Token(3)]))


def test_whatever_is_told_apart_in_words_is_told_apart_in_the_picture():
    pieces = [*DECK[::6], Card(), Card(0), Card("Spy"), Card("<騎士&>"), Card(3, "cups"), Card(3, lit=True)]
    pieces += [Card(3), Card(3, colour="red"), Card(3, colour="blue"), Card(colour="red")]
    pieces += [Die(), *map(Die, range(8)), Token(), Token(seat=0), Token("K", 0), Token("K", 1)]
    drawn = [pixels(Hand([piece])) for piece in pieces]
    drawn += [pixels(Pile("Deck", cards)) for cards in range(5)]
    drawn += [
        pixels(BOARD),
        pixels(scores=[1, 2]),
        pixels(scores=[1, 2], active=[1]),
        pixels(notes=["a", "b"]),
    ]
    assert len(set(drawn)) == len(drawn)


@pytest.mark.parametrize(
    "pieces", [DECK, [Card("Chancellor")] * 20, [Die(6)] * 20], ids=["ranks", "words", "dice"]
)
def test_no_piece_leaves_the_picture_or_covers_what_tells_another(pieces):
    for held in range(1, 21):
        blocks, _ = arranged(
            [Pile("Deck", 9), Spread("Trick", pieces[:held]), Hand(pieces[:held])], 0, TALLEST
        )
        boxes = [at._replace(x=at.x + box.x, y=at.y + box.y) for _, box, places in blocks for at in places]
        assert all(box.x >= MARGIN and box.right <= WIDTH - MARGIN for box in boxes)
        tells = [box._replace(width=box.width // 2) for box in boxes] if pieces is DECK else boxes
        for one, other in combinations(tells, 2):
            assert one.right <= other.x or one.bottom <= other.y


@pytest.mark.parametrize(("seats", "held"), [(1, 0), (2, 7), (5, 13), (8, 20)])
def test_it_stays_short_enough_for_a_phone(seats, held):
    table = Tabletop([Spread(who(0), DECK[:seats]), Hand(DECK[:held])], scores=[100] * seats, title="Whist")
    assert table.draw(NAMES[:seats]).height <= TALLEST


@pytest.mark.parametrize(
    "zones",
    [
        [*(Spread(who(seat), [Card()] * 5) for seat in range(7)), Pile("Deck", 9), Hand(DECK[:5])],
        [*(Spread(who(seat), DECK[:1]) for seat in range(8)), Hand(DECK[:7])],
        [Spread("Trick", DECK[:8]), Spread("Last trick", DECK[:8]), Hand(DECK[:7])],
        [Spread("Trick", DECK[:8]), Pile("Deck", 9), Hand(DECK[:20])],
    ],
)
def test_eight_seats_with_notes_leave_room_for_a_busy_table(zones):
    assert Tabletop(zones, notes=["bid 2"] * 8, title="Whist").draw(NAMES).height <= TALLEST


def test_a_long_name_is_cut_rather_than_the_words_after_it():
    assert pixels(Spread(f"{who(2)} won", DECK[:1])) != pixels(Spread(f"{who(2)} lost", DECK[:1]))


def test_it_makes_room_for_five_rows_of_buttons():
    table = Tabletop([Spread("Trick", DECK[:3]), Hand(DECK[:5])], scores=[1, 2], title="Whist")
    crowded = table.screen(controls=rows([Choice("Bid", "bid")] * 25)).picture.scene
    assert 0.42 * crowded.draw(NAMES).height + 5 * 38 <= 390 < 0.42 * table.draw(NAMES).height + 5 * 38


def test_the_manuals_example_reads_as_it_says():
    page = (Path(__file__).parents[2] / "docs" / "pictures.md").read_text(encoding="utf-8")
    code, text = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)[:2]
    exec(code, made := {})
    screen = made["table"].screen()
    assert named(f"{screen.text}\nYour hand: {screen.hand}\n", ["Ada", "Bo"]) == text


def test_a_light_felt_is_darkened_until_text_reads_on_it():
    assert felt("#123456").ground == "#123456"
    assert felt("white").ground < "#555555"


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: Card(3, colour="teal"), "The colours are red, orange"),
        (lambda: Hand(["7H"]), "a Card, a Die or a Token, not a str"),
        (lambda: Hand(DECK * 2), "At most 60"),
        (lambda: Board([[None, None], [None]]), "rows of one length"),
        (lambda: Board([[None] * 16]), "at most 15"),
        (lambda: Tabletop([Card(3)]), "not a Card"),
        (lambda: Tabletop(scores=[1, 2], notes=["a"]), "for each seat"),
        (lambda: Tabletop(colour="felty"), "felty"),
    ],
)
def test_a_mistake_in_a_description_is_named(make, complaint):
    with pytest.raises((TypeError, ValueError), match=complaint):
        make()
