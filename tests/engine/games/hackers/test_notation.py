import pytest

from engine.games.hackers.cards import FACES, NAME
from engine.games.hackers.state import BLOCK, DRAW, DROP, KEEP, PASS_LEFT, PASS_RIGHT, PAYLOAD, PLAY
from engine.refusals import Refusal
from tests.engine.games.hackers.positions import go, table


def at(step):
    if step is BLOCK:
        return table("tap", "joey curtis / burn / -", step=BLOCK, turn=1)
    if step is PAYLOAD:
        play = table("virus dade", "tap / - / -", top="curtis")
        go(play, "play virus")
        return play
    files = "tap curtis garbage dive burn / - / -" if step is DROP else "- / - / -"
    return table("gibson virus officer", files, snoop="payphone", step=step)


@pytest.mark.parametrize("card", FACES)
def test_every_card_can_be_typed_by_its_printed_name(card):
    assert table(card, step=KEEP).read(0, NAME[card]) == f"keep {card}"


@pytest.mark.parametrize(
    ("step", "typed", "move"),
    [
        (PLAY, "Play The Gibson!", "play gibson"),
        (PLAY, "gib", "play gibson"),
        (PLAY, "🟣 The Gibson 9", "play gibson"),
        (PLAY, "gibbson", "play gibson"),
        (DRAW, "Draw 1 card from the deck", "draw deck"),
        (DRAW, "Take Payphone from SNOOP", "draw snoop"),
        (BLOCK, "Let Burn through", "accept"),
        (PLAY, "security", "play officer"),
        (DRAW, "draw", "draw deck"),
        (DRAW, "draw from the deck", "draw deck"),
        (DRAW, "take the snoop card", "draw snoop"),
        (DRAW, "take pay phone", "draw snoop"),
        (PASS_LEFT, "give virus to the left", "pass virus"),
        (PASS_RIGHT, "right gibson", "pass gibson"),
        (DROP, "discard dumpster dive, phone tap", "drop tap dive"),
        (DROP, "put garbage file and burn under", "drop garbage burn"),
        (PAYLOAD, "keep it", "file"),
        (PAYLOAD, "file curtis", "file"),
        (PAYLOAD, "put curtis under", "under"),
        (PAYLOAD, "put it under", "under"),
        (BLOCK, "yes", "block joey"),
        (BLOCK, "block with joey", "block joey"),
        (BLOCK, "don't block", "accept"),
    ],
)
def test_typed_forms(step, typed, move):
    assert at(step).read(0, typed) == move


@pytest.mark.parametrize("typed", ["HACK THE PLANET!!!", "htp", "shout"])
def test_shouting_can_be_typed_out_of_turn(typed):
    assert table("dade", turns_left=3, silent=[1]).read(1, typed) == "shout"


@pytest.mark.parametrize(
    ("step", "typed", "refusal"),
    [
        (PLAY, "virus", "Virus needs another card already in your FILES. Play The Gibson or “Security"),
        (PLAY, "dade", "You don't hold Dade. You have The Gibson, Virus and"),
        (PLAY, "skip", "A turn starts by playing a card"),
        (PLAY, "shout", "Nobody has called HACK THE PLANET yet"),
        (PLAY, "xyzzy", "Try `play gibson`"),
        (DRAW, "bottom", "Only Phone Tap in your FILES"),
        (DRAW, "pass gibson", "Now you draw"),
        (DRAW, "take gibson", "Say where to draw from"),
        (PASS_LEFT, "pass gibson right", "You pass to the left first"),
        (PASS_RIGHT, "pass gibson left", "You have passed to the left"),
        (PASS_LEFT, "pass gibson to Bo", r"Name only the card: it goes to \{1\}"),
        (PASS_LEFT, "pass gibson virus", "one card at a time"),
        (DROP, "drop tap", "drop exactly 2 cards out of Phone Tap"),
        (BLOCK, "block curtis", "Only a 300-baud Hacker in your FILES can block. Use Joey"),
        (PAYLOAD, "play dade", "First decide about the card you drew"),
    ],
)
def test_a_refusal_gives_the_rule_and_what_to_do(step, typed, refusal):
    with pytest.raises(Refusal, match=refusal):
        at(step).read(0, typed)


def test_a_seat_that_can_only_shout_is_told_so():
    with pytest.raises(Refusal, match="All you can do now is `shout`"):
        table("dade", turns_left=3, silent=[1]).read(1, "play worm")
