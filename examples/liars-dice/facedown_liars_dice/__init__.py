"""Liar's Dice, the traditional game of bids and bluffs."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import comb

from engine.kit import (
    Chance,
    Design,
    Die,
    Hand,
    Option,
    Options,
    Outcome,
    SeatView,
    Shown,
    Spread,
    Struct,
    Tabletop,
    count,
    who,
)

FACES = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six/sixes"}
CHALLENGE = None

Cup = tuple[int, ...]


class Bid(Struct, frozen=True, order=True):
    """That at least so many of all the dice show this face."""

    quantity: int
    face: int

    def __str__(self) -> str:
        return count(self.quantity, FACES[self.face])

    def found_in(self, dice: Iterable[int], wild: bool) -> int:
        return sum(die == self.face or (wild and die == 1) for die in dice)


class Table(Struct, frozen=True):
    """All that everyone knows. It is frozen, so the state and the views can share it."""

    wild: bool
    turn: int = 0
    bids: tuple[tuple[int, Bid], ...] = ()  # This round's, each with its seat.
    out: tuple[int, ...] = ()  # In the order that they lost their last die.
    challenged: Bid | None = None
    lifted: tuple[Cup, ...] = ()  # The cups at that challenge.


class State(Struct):
    cups: list[Cup]
    table: Table


class View(SeatView, frozen=True):
    cup: Cup
    held: tuple[int, ...]
    table: Table


def roll(dice: int, chance: Chance) -> Cup:
    return tuple(sorted(chance.between(1, 6) for _ in range(dice)))


@cache
def bids_over(last: Bid, dice: int, wild: bool) -> dict[str, Bid]:
    bids = (Bid(quantity, face) for quantity in range(1, dice + 1) for face in range(1 + wild, 7))
    return {f"Bid {bid}": bid for bid in bids if bid > last}


@cache
def odds(needed: int, dice: int, wild: bool) -> float:
    """That at least so many of these unseen dice count for a bid."""
    each = (1 + wild) / 6
    return sum(comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(max(needed, 0), dice + 1))


class LiarsDice(Design[State, View, Bid | None]):
    key = "liars-dice"
    title = "Liar's Dice"
    credit = "Traditional"
    seats = range(2, 7)
    unit = "die/dice"
    colour = "#4a2c1d"
    synonyms = dict.fromkeys(("liar", "call", "bluff", "dudo"), "challenge")
    options = (
        Option("dice", "Dice each", {"5": "5", "3": "3"}),
        Option("ones", "Ones", {"wild": "wild", "plain": "not wild"}),
    )
    rules = """
        Bid on everyone's hidden dice, catch a bluff, and be the last with any left.

        - Everyone rolls their dice, and sees only their own.
        - A bid of **3 fours** says that at least three of all the dice on the table are fours.
        - Ones count as any face, and cannot be bid, unless the lobby set them to **not wild**.
        - In turn, bid more dice of any face, or as many of a higher face. Or **challenge** the last bid.
        - A challenge lifts every cup. If the bid was true, the challenger loses a die. If not, the
          bidder does.
        - Everyone rolls again, and the loser starts. With no dice you are out, and the next player starts.
    """

    def setup(self, seats: int, options: Options, chance: Chance) -> State:
        cups = [roll(int(options["dice"]), chance) for _ in range(seats)]
        return State(cups, Table(wild=options["ones"] == "wild"))

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, () if seat is None else state.cups[seat], tuple(map(len, state.cups)), state.table)

    def waiting(self, view: View) -> list[int]:
        return [view.table.turn] if len(view.held) - len(view.table.out) > 1 else []

    def moves(self, view: View) -> dict[str, Bid | None]:
        bids = view.table.bids
        higher = bids_over(bids[-1][1] if bids else Bid(0, 0), sum(view.held), view.table.wild)
        return {**higher, "Challenge": CHALLENGE} if bids else {**higher}

    def apply(self, state: State, seat: int, move: Bid | None, chance: Chance) -> Iterator[str | Shown]:
        if move is CHALLENGE:
            yield from self.challenge(state, seat, chance)
        else:
            table, turn = state.table, self.first_from(seat + 1, state)
            bids = (*table.bids, (seat, move))
            state.table = Table(table.wild, turn, bids, table.out, table.challenged, table.lifted)
            yield f"{who(seat)} bids {move}."

    def challenge(self, state: State, seat: int, chance: Chance) -> Iterator[str | Shown]:
        table, lifted = state.table, tuple(state.cups)
        bidder, bid = table.bids[-1]
        found = sum(bid.found_in(cup, table.wild) for cup in lifted)
        loser = seat if found >= bid.quantity else bidder
        state.cups = [roll(len(cup) - (each == loser), chance) for each, cup in enumerate(lifted)]
        out = table.out if state.cups[loser] else (*table.out, loser)
        state.table = Table(table.wild, self.first_from(loser, state), (), out, bid, lifted)
        fate = "loses a die" if state.cups[loser] else "is out"
        yield Shown(f"{who(seat)} challenges {bid}, and finds {Bid(found, bid.face)}. {who(loser)} {fate}.")

    def first_from(self, seat: int, state: State) -> int:
        """The first seat, from this one on, that still has dice."""
        seats = len(state.cups)
        return next(each % seats for each in range(seat, seat + seats) if state.cups[each % seats])

    def scores(self, view: View) -> tuple[int, ...]:
        return view.held

    def outcome(self, view: View) -> Outcome:
        order = [*view.table.out, view.table.turn]
        return Outcome.ranked(view.held, by=[order.index(seat) for seat in range(len(order))])

    def sample(self, view: View, chance: Chance) -> State:
        cups = [roll(dice, chance) for dice in view.held]
        # People tend to bid what they hold, so a bidder gets the best of several rolls.
        for seat, bid in dict(view.table.bids).items():
            rolls = [roll(view.held[seat], chance) for _ in range(5)]
            cups[seat] = max(rolls, key=lambda cup: bid.found_in(cup, view.table.wild))
        if view.seat is not None:
            cups[view.seat] = view.cup
        return State(cups, view.table)

    def hunch(self, view: View, move: Bid | None) -> float:
        """The odds of being right, with a little more for a bold bid, which keeps a round short."""
        bid, wild = move or view.table.bids[-1][1], view.table.wild
        true = odds(bid.quantity - bid.found_in(view.cup, wild), sum(view.held) - len(view.cup), wild)
        return true + 0.6 * bid.quantity / sum(view.held) if move else 1 - true

    def show(self, view: View) -> Tabletop:
        table = view.table
        zones = [
            Spread(f"{who(by)} bids {bid}", [Die(bid.face)] * bid.quantity) for by, bid in table.bids[-1:]
        ]
        # The lifted cups stay until everyone has had a turn, and so a chance to look.
        if table.challenged and len(table.bids) < len(view.held) - len(table.out):
            for seat, cup in enumerate(table.lifted):
                dice = [Die(die, lit=bool(table.challenged.found_in([die], table.wild))) for die in cup]
                zones += [Spread(f"{who(seat)} had", dice)] if cup else []
        said = {seat: str(bid) for seat, bid in table.bids} | dict.fromkeys(table.out, "out")
        return Tabletop(
            [*zones, Hand([Die(die) for die in view.cup if self.waiting(view)], "Under the cup")],
            notes=[said.get(seat, "") for seat in range(len(view.held))],
            note=count(sum(view.held), self.unit) + (", ones wild" if table.wild else ""),
        )

    def prompt(self, view: View) -> str:
        bids = view.table.bids
        return f"Beat {bids[-1][1]}, or challenge." if bids else "Open the bidding."

    def objection(self, view: View, typed: str) -> str:
        bids, ones = view.table.bids, ", but not ones" if view.table.wild else ""
        aim = f"Beat {bids[-1][1]}" if bids else "Open with a bid"
        return f"{aim}. You can bid up to {count(sum(view.held), self.unit)}{ones}."


GAME = LiarsDice().game()
