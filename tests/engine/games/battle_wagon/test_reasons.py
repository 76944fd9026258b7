"""What a hint's reason claims is checked by fighting the round."""

import re
from itertools import chain

import pytest

from engine.games.battle_wagon import rules
from engine.games.battle_wagon.battle import fight
from engine.games.battle_wagon.orders import HOLD, SAILS, STRIKES, strike
from engine.games.battle_wagon.reasons import reason
from engine.games.battle_wagon.sea import DISTANCE
from tests.engine.games.battle_wagon.positions import battles, dealt, position


class Round:
    """South's order and North's reply, fought on a copy."""

    def __init__(self, state, order, reply):
        self.before, self.after = state, state.copy()
        self.report = fight(self.after, (order, reply))
        self.raid = self.report.raids[0] if order in STRIKES else None
        self.start, self.to = SAILS.get(order, (None, None))

    def number(self, square, seat=1):
        fleet = self.before.fleets[seat]
        return next(number for number, ship in enumerate(fleet) if ship.hull and ship.square == square)

    def ship(self, square, seat=1):
        """The one that began the round there, as the round left it."""
        return self.after.fleets[seat][self.number(square, seat)]

    def damage(self, seat, square, target):
        firing = seat, self.number(square, seat), self.number(target, 1 - seat)
        return sum(shot.damage for shot in self.report.shots if (shot.seat, shot.ship, shot.target) == firing)

    def bombed_out(self, square):
        return self.raid.damage >= self.before.fleets[1][self.number(square)].hull

    def scored(self, buoy, start):
        return buoy in self.report.scored[0] or not self.ship(start, 0).hull

    def can_strike(self, square):
        sunk = not (self.ship(self.start, 0).hull and self.ship(square).hull)
        return sunk or strike(square) in rules.legal(self.after, 0)


CLAIMS = {
    "on @, your aircraft sink it\\.": lambda r, at: r.bombed_out(at),
    "on @, your aircraft sink it, unless": lambda r, at: r.raid.flak or r.bombed_out(at),
    "your aircraft do # damage, unless": lambda r, n: r.raid.flak or r.raid.damage == int(n),
    "your aircraft do at least # damage": lambda r, n: r.raid.damage >= int(n),
    "on @ stays there, your aircraft turn it face up": lambda r, at: r.ship(at).face_up,
    "only spends a squadron": lambda r: not r.raid.damage,
    "On the buoy at @, .* scores 1": lambda r, buoy: r.scored(buoy, r.start),
    "keeps you on @": lambda r, buoy: r.scored(buoy, buoy),
    "on @, .* hits it for #": lambda r, at, n: r.damage(0, r.start, at) == int(n),
    "out of range of .* on @": lambda r, at: not r.damage(1, at, r.start),
    "on @, .* sights it": lambda r, at: r.ship(at).face_up,
    "can reach the ship on @": lambda r, at: r.can_strike(at),
    "within two steps of the empty buoy at @": lambda r, buoy: DISTANCE[r.to][buoy] <= 2,
    "nearer to .* @": lambda r, at: DISTANCE[r.to][at] < DISTANCE[r.start][at],
}
"""By its words, with `@` for a square and `#` for a number: whether a round bore a claim out."""
PROMISING_NOTHING = "Holding lets|can give .* flak|expects to find it"


def claims_in(text):
    for words in CLAIMS:
        if found := re.search(words.replace("@", "([A-G][1-7])").replace("#", r"(\d)"), text):
            yield words, found.groups()


def replies(state, order):
    """A strike's claim must survive any order to another ship."""
    others = rules.legal(state, 1) if order in STRIKES else [HOLD]
    return [reply for reply in others if reply not in SAILS or SAILS[reply][0] != STRIKES[order]]


def test_every_reason_comes_true():
    checked = set()
    for state in chain(battles(10), [position("CE2", "WE7:8 DD7:3")]):
        view = rules.view(state, 0)
        for order in () if state.forming else rules.moves(view):
            text = reason(view, order)
            claims = list(claims_in(text))
            assert claims or re.search(PROMISING_NOTHING, text), text
            for words, named in claims:
                checked.add(words)
                for reply in replies(state, order):
                    assert CLAIMS[words](Round(state, order, reply), *named), (text, reply)
    assert checked == set(CLAIMS)


def test_a_strike_through_flak_does_more_if_the_escort_sails_away():
    state = position("CE2", "WE7:8 DD7:3")
    assert reason(rules.view(state, 0), "strike E7").endswith("your aircraft do at least 1 damage.")
    assert [Round(state, "strike E7", reply).raid.damage for reply in (HOLD, "D7 D5")] == [1, 2]


@pytest.mark.parametrize(
    ("formation", "why"),
    [("CDWSD", "starts on D1, with a Destroyer beside it"), ("WCDDS", "starts on B1, and your Destroyers")],
)
def test_a_formation_has_a_reason(formation, why):
    assert why in reason(rules.view(dealt(), 0), formation)
