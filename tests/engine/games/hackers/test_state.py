from engine.chance import QuickChance
from engine.games.hackers import GAME, rules
from engine.games.hackers.cards import NAME, deck_without
from engine.games.hackers.state import DRAW, KEEP, PASS_LEFT
from engine.playthrough import Playthrough
from tests.engine.games.hackers.positions import go, table


def test_a_seat_remembers_what_it_passed():
    play = table("dade burn gibson", step=PASS_LEFT)
    go(play, "pass dade", "pass burn")
    assert play.view(0).hands == (("gibson",), ("?", "?", "dade"), ("?", "?", "burn"))
    assert play.view(2).hands[1] == ("?", "?", "?")


def test_a_seat_remembers_what_it_put_under_and_samples_leave_it_there():
    play = table("dade burn gibson", step=KEEP)
    go(play, "keep dade")
    assert play.view(1).deck[-2:] == ("?", "?")
    worlds = [rules.sample(play.view(0), QuickChance(seed)) for seed in range(10)]
    assert {tuple(world.deck[-2:]) for world in worlds} == {("burn", "gibson")}
    assert len({world.deck[0] for world in worlds}) > 1


def test_everyone_tracks_a_file_that_went_under_into_the_hand_that_draws_it():
    play = table("payphone dade", "gibson tap / - / -")
    go(play, "play payphone", "draw bottom")
    assert play.view(None).hands[0] == ("?", "gibson")


def test_a_secret_choice_makes_onlookers_lose_track():
    play = table("dade burn", snoop="gibson", step=DRAW)
    go(play, "draw snoop")
    assert play.view(2).hands[0] == ("?", "?", "gibson")
    go(play, "pass dade")
    assert play.view(2).hands[0] == ("?", "?")


def test_a_view_names_no_card_that_its_seat_was_neither_dealt_nor_told_of():
    for number in range(20):
        seats, chance = 3 + number % 2, QuickChance(number)
        play, lines = Playthrough.deal(GAME, seats, {}, bytes([number]))
        dealt = [set(hand) for hand in play.state.hands]
        while play.waiting and play.state.deal == 1:
            seat = chance.below(seats)
            told = " ".join(line.text for line in lines if line.reaches(seat))
            known = set(deck_without("cereal")) - set(play.view(seat).unseen)
            assert all(NAME[card] in told for card in known - dealt[seat])
            lines += play.play(play.waiting[0], chance.pick(play.moves(play.waiting[0])))
