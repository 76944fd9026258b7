import pytest

from engine.games.battle_wagon.notation import describe
from engine.games.battle_wagon.sea import Chart
from engine.games.battle_wagon.ships import formation_of
from engine.refusals import Illegal, Unreadable
from tests.engine.games.battle_wagon.positions import battles, dealt, fight, playing, position


def at_sea():
    state = position("WD2 CE2 DB3 DC2", "WE7:7 DD7 CD4:3", Chart("The Cliffs", "The Deep", "The Cove"))
    return playing(state)


@pytest.mark.parametrize(
    ("move", "spellings"),
    [
        ("D2 D3", ["d2d3", "D2-D3", "d2 → d3", "d 2, d 3", "sail from D2 to D3", "wagon D3", "W d3", "wd3"]),
        ("D2 D3", ["Move my Battle Wagon to D3", "wagon d2 d3", "waggon d3", "battleship d3", "🚢 Wagon D3"]),
        ("B3 B5", ["destroyer b5", "d b5", "B5"]),
        ("E2 E3", ["carrier e3", "c e3"]),
        ("strike E7", ["strike e7", "air strike on E7", "bomb E7", "xe7", "E7", "carrier strikes E7"]),
        ("strike E7", ["strike their wagon", "strike the Battle Wagon on E7", "stirke e7"]),
        ("hold", ["Hold", "pass", "hold position", "wait"]),
    ],
)
def test_orders_as_people_type_them(move, spellings):
    assert [at_sea().read(0, typed) for typed in spellings] == [move] * len(spellings)


@pytest.mark.parametrize(
    "typed",
    ["sdwdc", "S D W D C", "sub, destroyer, wagon, destroyer, carrier", "Wagon D7, Carrier F7, Submarine B7"],
)
def test_formations_as_people_type_them(typed):
    assert playing(dealt()).read(1, typed) == "SDWDC"


@pytest.mark.parametrize("typed", ["keep", "Keep this formation", "shuffle"])
def test_the_shuffled_formation_can_be_kept(typed):
    state = dealt(5)
    assert playing(state).read(0, typed) == formation_of(state.fleets[0])


@pytest.mark.parametrize(
    "typed", ["WWDDS", "WCDS", "wagon d1", "wagon d1 carrier d1 sub b1", "wagon d7 carrier c7 sub b7", "D1"]
)
def test_what_is_not_a_whole_formation_is_answered_with_an_example(typed):
    with pytest.raises(Unreadable, match="DCWDS"):
        playing(dealt()).read(0, typed)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("destroyer c3", "Say which ship: `B3 C3` or `C2 C3`"),
        ("D3", "Say which ship"),
        ("carrier d2 d3", "no Carrier on D2"),
        ("strike destroyer", "No enemy Destroyer is face up"),
        ("D2 H9", "A1 to G7"),
        ("D2 D33", "A1 to G7"),
        ("don't strike E7", "can't read"),
        ("hold on", "can't read"),
        ("wait, what", "can't read"),
        ("strike", "can't read"),
    ],
)
def test_an_unclear_order_is_never_guessed_at(typed, answer):
    with pytest.raises(Unreadable, match=answer):
        at_sea().read(0, typed)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("G5 G4", "You have no ship on G5. Yours are on A1, B3, C2, D2 and E2."),
        ("wagon D2", "It is on D2 already. Your Battle Wagon on D2 can sail to B2, C1, C3, D1, D3,"),
        ("B3 A3", "A3 is an island"),
        ("wagon D5", "D5 is 3 steps away"),
        ("wagon D4", "There is a ship on D4"),
        ("strike C5", "no enemy ship on C5. You can strike D4 or E7."),
        ("strike D7", "D7 is 6 steps from your Carrier"),
        ("DCWDS", "already at sea"),
    ],
)
def test_a_refusal_says_why_and_what_can_be_done(typed, answer):
    with pytest.raises(Illegal, match=answer):
        at_sea().read(0, typed)


def test_other_refusals():
    grounded = position("CD2", "WD7")
    for _ in range(3):
        fight(grounded, "strike D7")
    for state, typed, answer in [
        (dealt(), "hold", "Arrange your fleet first"),
        (grounded, "strike D7", "no squadrons left"),
        (position("CD2:0", "WD7"), "strike D7", "Carrier has sunk"),
        (position("CD1", "WD7"), "strike D7", "No enemy is in range"),
        (position("WD2", "DD3"), "D2 D4", "blocks the way"),
        (position("SG2", "DG3 DF2 CG1"), "G2 G4", "hemmed in"),
    ]:
        with pytest.raises(Illegal, match=answer):
            playing(state).read(0, typed)


def test_every_description_is_read_as_its_move():
    for state in (dealt(), *(state.copy() for state in battles(1))):
        play = playing(state)
        for seat in (0, 1):
            moves, view = play.moves(seat), play.view(seat)
            assert [play.read(seat, describe(view, move)) for move in moves] == moves
