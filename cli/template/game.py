"""A small trick-taking game, for you to turn into your own."""

from collections.abc import Iterator

from engine.kit import (
    Card,
    Chance,
    Design,
    Hand,
    Options,
    SeatView,
    Spread,
    Struct,
    Tabletop,
    who,
)

HAND = 7
TRUMPS = "spades"


class Pip(Struct, frozen=True, order=True):
    """One playing card."""

    suit: str
    rank: int

    @property
    def face(self) -> Card:
        return Card(self.rank, self.suit)


DECK = [Pip(suit, rank) for suit in ("clubs", "diamonds", "hearts", "spades") for rank in range(2, 10)]


class State(Struct):
    """Everything, secrets included. It is stored as JSON after each move."""

    hands: list[list[Pip]]
    stock: list[Pip]
    trick: list[Pip]
    played: list[Pip]
    won: list[int]
    turn: int


class View(SeatView, frozen=True):
    """Only what one seat may know. It holds tuples, so that it cannot change with the state."""

    hand: tuple[Pip, ...]
    held: tuple[int, ...]
    trick: tuple[Pip, ...]
    played: tuple[Pip, ...]
    won: tuple[int, ...]
    turn: int


class Tricks(Design[State, View, Pip]):
    key = "tricks"
    title = "Tricks"
    emoji = "🃏"
    seats = range(2, 5)
    unit = "trick"
    rules = """
        Follow suit if you can, and take the most tricks.

        - The deck has 2 to 9 in four suits. Each player is dealt seven cards.
        - In turn, play a card of the suit that was led. If you have none, play any card.
        - The highest spade takes the trick. If there is none, the highest card of the suit led does.
        - Whoever takes a trick leads the next.
    """

    def setup(self, seats: int, options: Options, chance: Chance) -> State:
        stock = chance.shuffled(DECK)
        hands = [sorted(stock.pop() for _ in range(HAND)) for _ in range(seats)]
        return State(hands, stock, trick=[], played=[], won=[0] * seats, turn=0)

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat,
            hand=() if seat is None else tuple(state.hands[seat]),
            held=tuple(map(len, state.hands)),
            trick=tuple(state.trick),
            played=tuple(state.played),
            won=tuple(state.won),
            turn=state.turn,
        )

    def waiting(self, view: View) -> list[int]:
        return [view.turn] if any(view.held) else []

    def moves(self, view: View) -> dict[str, Pip]:
        following = [card for card in view.hand if view.trick and card.suit == view.trick[0].suit]
        return {card.face.label: card for card in following or view.hand}

    def apply(self, state: State, seat: int, move: Pip, chance: Chance) -> Iterator[str]:
        seats = len(state.hands)
        state.hands[seat].remove(move)
        state.trick.append(move)
        state.turn = (seat + 1) % seats
        yield f"{who(seat)} plays the {move.rank} of {move.suit}."
        if len(state.trick) == seats:
            led = state.trick[0].suit
            best = max(state.trick, key=lambda card: (card.suit == TRUMPS, card.suit == led, card.rank))
            # The turn has come round to whoever led.
            state.turn = (state.turn + state.trick.index(best)) % seats
            state.won[state.turn] += 1
            state.played += state.trick
            state.trick = []
            yield f"{who(state.turn)} takes the trick with the {best.rank} of {best.suit}."

    def scores(self, view: View) -> tuple[int, ...]:
        return view.won

    def sample(self, view: View, chance: Chance) -> State:
        """Computers think by dealing out the cards that they have not seen."""
        seen = {*view.hand, *view.trick, *view.played}
        stock = chance.shuffled([card for card in DECK if card not in seen])
        hands = [
            list(view.hand) if seat == view.seat else sorted(stock.pop() for _ in range(held))
            for seat, held in enumerate(view.held)
        ]
        return State(hands, stock, list(view.trick), list(view.played), list(view.won), view.turn)

    def show(self, view: View) -> Tabletop:
        last = view.played[-len(view.held) :]
        return Tabletop(
            [
                Spread("This trick", [card.face for card in view.trick]),
                Spread("Last trick", [card.face for card in last]),
                Hand([card.face for card in view.hand]),
            ],
            note="Spades are trumps",
        )

    # The rest is optional.

    def prompt(self, view: View) -> str:
        return f"Play {view.trick[0].suit}, if you can." if view.trick else "Lead a card."

    def components(self, state: State) -> list[Pip]:
        return [card for pile in (*state.hands, state.stock, state.trick, state.played) for card in pile]


GAME = Tricks().game()
