import pytest

from tests.engine.games.hlm.positions import about_to_play, dealt, play_trick, position

HANDS = ("H2 H9 ICE ICE", "L2 L3 M7 TNT", "M4 L5 NULL H1")


def test_the_text_alone_is_enough_to_play():
    screen = position(*HANDS, pot=6, taken=[9, 0, 12]).screen(0)
    assert screen.text.splitlines() == [
        "{0} **9** · {1} **0** · {2} **12**",
        "Pot **6** · 4 tricks to go",
        "-# In other hands: 🔨 1 · ⚡ 2 3 5 · 🪞 4 7 · Null · Dynamite",
    ]
    assert screen.hand == "🔨 2 9 · Ice Cube ×2"
    assert screen.picture.alt.endswith("Your hand: Hammer 2 9 · Ice Cube ×2.")
    assert [(choice.label, choice.move) for choice in screen.choices] == [
        ("🔨2", "H2"),
        ("🔨9", "H9"),
        ("🧊 Ice Cube", "ICE"),
    ]


def test_every_card_of_a_full_hand_is_one_tap():
    play = dealt()
    assert {choice.move for choice in play.screen(0).choices} == set(play.state.hands[0])


def test_only_you_are_shown_your_face_down_card():
    play = position(*HANDS)
    play.play(0, "H9")
    assert play.screen(0).prompt.startswith("**Hammer 9** is face down. You can change it")
    assert play.screen(0).picture.scene.face_down == "H9"
    public = play.screen(None).picture
    assert (public.scene.hand, public.scene.face_down) == ((), None)
    assert public.alt.endswith("Face down: {0}.")


def test_you_are_warned_that_your_other_card_goes_into_the_last_trick():
    assert "last trick" in position("H1 M9", "L2 L3", "M4 L5").screen(0).prompt


def test_the_end_shows_both_last_tricks_and_the_unclaimed_pot():
    play = position("H9 ICE", "M2 L3", "M4 L5")
    play_trick(play, "H9 M2 M4")
    screen = play.screen(0)
    assert [trick.cards for trick in screen.picture.scene.reveals] == [
        ("H9", "M2", "M4"),
        ("ICE", "L3", "L5"),
    ]
    assert screen.picture.scene.winners == (0,)
    assert screen.text.endswith("The 3 cards left in the pot are nobody's.")


@pytest.mark.parametrize(
    ("cards", "told"),
    [
        ("M1 L18 L17", "{0} Mirror 1, {1} Laser 18, {2} Laser 17. Mirror beats Laser: {0} takes 9."),
        ("H4 H9 H5", "The highest Hammer wins: {1} takes 9."),
        ("NULL ICE TNT", "Dynamite beats everything: {2} takes 9."),
        ("H2 L3 M4", "All three objects: stalemate. The pot is 9."),
        ("H2 ICE M4", "Ice Cube: stalemate. The pot is 9."),
        ("H2 NULL M4", "Null cancels the trick, and its cards leave the game."),
    ],
)
def test_the_log_says_what_beat_what_and_who_took_it(cards, told):
    (line,) = play_trick(about_to_play(cards, pot=6), cards)
    assert line.endswith(told)
