from dataclasses import replace

import pytest

from cli.check import checks_named
from cli.conformance.suite import Suite
from cli.template.game import Tricks
from engine import rulebook
from engine.kit import QuickChance, Unreadable, count, speaking, who
from engine.opponents.levels import Level
from engine.playthrough import Playthrough
from engine.refusals import Illegal
from engine.simulation import simulate
from tests.engine.kit.designs import NOUGHTS, Grid, Noughts, bids

LABELS = ["Q♠", "10♥", "Bid 3 fives", "Bid 4 fives", "Challenge", "A1 to B2", f"Rob {who(1)}"]


class Wordy(Noughts):
    synonyms = dict.fromkeys(["Liar"], "challenge")

    def moves(self, view):
        return dict.fromkeys(LABELS, 0)


def dealt(game):
    return Playthrough.deal(game, 2, {}, b"")[0]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *((typed, "Q♠") for typed in ("qs", "Queen", "play the queen of spades", "q♠\ufe0f", "Q♤")),
        *((typed, "10♥") for typed in ("10h", "10", "10 hearts")),
        *((typed, "Bid 4 fives") for typed in (' "BID  4 Fives"\r\n', "bid4", "4 five")),
        *((typed, "Bid 3 fives") for typed in ("three 5s", "3 5's", "3x5", "I bid three fives", "3 5")),
        ("ten of hearts", "10♥"),
        ("chal", "Challenge"),
        ("Liar!", "Challenge"),
        ("a1 b2", "A1 to B2"),
        ("rob bo", "Rob {1}"),
    ],
)
def test_a_move_is_typed_as_any_part_of_its_label_that_no_other_has(typed, move):
    assert dealt(Wordy().game()).pick(0, typed, names=["Ada", "Bo"]).move == move


@pytest.mark.parametrize(
    "typed", ["b2 a1", "a2", "b1 a2", "bid 5 fives", "rob 1", "ch", "play", "a", "", "5 3s", "bid 5", "10s"]
)
def test_a_near_miss_is_never_made_into_another_move(typed):
    with pytest.raises(Unreadable, match="Try `Q♤`, `10♥`, `Bid 3 fives` or 4 other moves"):
        dealt(Wordy().game()).pick(0, typed, names=["Ada", "Bo"])


def test_a_black_suit_is_in_outline_on_its_button_and_whole_in_the_record():
    button = dealt(Wordy().game()).screen(0).controls[0].choices[0]
    assert (button.label, button.move, button.spoken) == ("Q♤", "Q♠", "queen of spades")


def test_a_refusal_says_which_moves_were_meant_or_whose_turn_it_is():
    play = dealt(Wordy().game())
    with pytest.raises(Unreadable, match="Say which: `Bid 3 fives` or `Bid 4 fives`"):
        play.read(0, "fives")
    with pytest.raises(Illegal, match="It isn't your turn"):
        play.read(1, "chal")


def test_labels_and_lines_are_the_same_whatever_language_the_mover_reads():
    class Counting(Noughts):
        def moves(self, view):
            return {f"Take {count(2, 'card')}": 0}

        def apply(self, state, seat, move, chance):
            return f"{who(seat)} takes {count(2, 'card')} and the Q♠."

    play = dealt(Counting().game())
    with speaking("es"):
        assert count(2, "card") == "2 cartas"
        assert [line.worded for line in play.play(0, "Take 2 cards")] == [
            "{0} takes 2 cards and the queen of spades."
        ]


def test_the_rules_give_pages_and_a_blurb():
    class Long(Noughts):
        rules = """
            Get **three** in
            a row. Take turns.

            ## Ties
            - A full board is
              a tie.
            - Play again.
        """

    game = Long().game()
    assert game.blurb == "Get three in a row."
    assert rulebook.pages(game) == {
        "How to play": "Get **three** in a row. Take turns.",
        "Ties": "- A full board is a tie.\n- Play again.",
    }
    assert rulebook.provenance(game) == ""
    assert rulebook.provenance(replace(game, credit="By Ada")) == "By Ada"
    assert rulebook.pages(replace(game, rulebook="")) == {"How to play": "Get three in a row."}


@pytest.mark.parametrize(
    ("given", "why"),
    [({"key": "", "rules": ""}, "needs a value for key, rules"), ({"seats": (2, 4)}, "must be a range")],
)
def test_a_design_that_lacks_something_says_what(given, why):
    with pytest.raises(TypeError, match=why):
        type("Mine", (Noughts,), given)().game()


class OpenBids(bids.SealedBids):
    def apply(self, state, seat, move, chance):
        yield f"{who(seat)} bids {move}."
        yield from super().apply(state, seat, move, chance)


class LooseTalk(Tricks):
    def apply(self, state, seat, move, chance):
        yield f"The stock starts with a {state.stock[0].rank}."
        yield from super().apply(state, seat, move, chance)


@pytest.mark.parametrize(
    ("design", "check", "leaks"),
    [
        (bids.SealedBids, "secret-moves-look-alike", False),
        (OpenBids, "secret-moves-look-alike", True),
        (Tricks, "hidden-cards-change-nothing", False),
        (LooseTalk, "hidden-cards-change-nothing", True),
    ],
)
def test_the_derived_audit_tells_a_leak_in_the_log_from_a_fair_line(design, check, leaks):
    suite = Suite(design().game(), [2], checks_named([check]))
    suite.run()
    assert bool(suite.findings) == leaks
    assert leaks or suite.results[0].tested


@pytest.mark.parametrize(("level", "rival"), [(Level.EASY, Level.RANDOM), (Level.NORMAL, Level.EASY)])
def test_a_level_beats_the_one_below(level, rival):
    games = 100 if level is Level.EASY else 14
    assert simulate(NOUGHTS, [level, rival], games, seed=0).wins[0] > 0.6 * games


def test_computers_go_by_a_hunch_and_hard_looks_past_it():
    class Cornering(Noughts):
        def hunch(self, view, move):
            return -move

    game, chance = Cornering().game(), QuickChance(0)
    opening = game.rules.view(Grid([None] * 9), 0)
    assert {game.opponent.normal(opening, chance) for _ in range(9)} == {"A1"}
    assert {game.opponent.easy(opening, chance) for _ in range(99)} == {"A1", "B1", "C1", "A2", "B2"}
    losing = game.rules.view(Grid([None, 1, 0, None, 1, 0, None, None, None]), 0)
    assert game.opponent.normal(losing, chance) == "A1"
    assert game.opponent.hard(losing, chance, 60) in ("B3", "C3")


def test_hard_sees_a_fork_coming():
    """Against opposite corners, only an edge does not lose."""
    view = NOUGHTS.rules.view(Grid([0, None, None, None, 1, None, None, None, 0]), 1)
    assert NOUGHTS.opponent.hard(view, QuickChance(0)) in ("B1", "A2", "C2", "B3")
