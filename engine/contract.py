"""What a game is.

A game is a part for each protocol below, tied together by a `Game`. It writes each as a module, or
has `engine.kit.Design` make them. A seat is a number from 0, and seat 0 leads: the host shuffles people
into seats, so no game picks a starter. The next seat up is on a player's left.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from msgspec import Struct

from engine.achievements import Achievement
from engine.art.sprites import Sprite
from engine.art.theme import Theme
from engine.chance import Chance
from engine.screen import Screen

CONTRACT = 1
"""The version of all that `engine.kit` offers. It rises when something is added; nothing is taken away."""

Move: TypeAlias = str
"""A move is its own short text, such as `L12`: the form that is stored, typed and put in a button."""

Options: TypeAlias = Mapping[str, str]


class SeatView(Struct, frozen=True):
    """What one seat may know, or a spectator if `seat` is None.

    It is built field by field, never by deleting from the state, and shares nothing mutable with it.
    """

    seat: int | None


class Event(Struct, frozen=True, kw_only=True):
    """Something that happened. Each game has a subclass for each kind of thing."""

    audience: tuple[int, ...] | None = None
    """The seats that are told, or None for everyone."""

    moment: ClassVar[bool] = False
    """Whether this kind of event is set apart in the log."""
    routine: ClassVar[bool] = False
    """Whether it gives way to other news, where there is room for only one line."""


class Outcome(Struct, frozen=True):
    """How a game ended, by seat. Tied players share a place; a lost solitaire has no winner."""

    scores: tuple[int, ...]
    places: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def ranked(cls, scores: Sequence[int], by: Sequence[Any] | None = None) -> Self:
        """Highest first, by score unless `by` gives each seat something else to compare.

        >>> Outcome.ranked([5, 9, 5])
        Outcome(scores=(5, 9, 5), places=(2, 1, 2), winners=(1,))
        """
        keys = scores if by is None else by
        places = tuple([1 + sum([other > key for other in keys]) for key in keys])
        return cls(tuple(scores), places, tuple([seat for seat, place in enumerate(places) if place == 1]))

    def forfeited(self, seats: Collection[int]) -> Self:
        """How it counts when these seats were abandoned: they share last place, and any win passes on.

        >>> Outcome.ranked([5, 9, 2]).forfeited([1])
        Outcome(scores=(5, 9, 2), places=(1, 3, 2), winners=(0,))
        """
        if not seats:
            return self
        last = -len(self.places) - 1
        ranked = self.ranked(self.scores, [last if n in seats else -at for n, at in enumerate(self.places)])
        winners = tuple(seat for seat in ranked.winners if seat not in seats)
        return type(self)(self.scores, ranked.places, winners)

    def share(self, seat: int) -> float:
        """This seat's part of the win, with ties split."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


S = TypeVar("S", bound=Struct)
V = TypeVar("V", bound=SeatView)
S_contra = TypeVar("S_contra", bound=Struct, contravariant=True)
V_contra = TypeVar("V_contra", bound=SeatView, contravariant=True)


class Rules(Protocol[S, V]):
    """`rules.py`. Deterministic: no I/O, clock, global randomness, floats or set order."""

    def setup(self, seats: int, options: Options, chance: Chance) -> tuple[S, list[Event]]:
        """Deal, and tell whatever happens before the first decision."""

    def waiting(self, state: S) -> Sequence[int]:
        """The seats whose move is awaited: possibly several, and none only once the game is over."""

    def view(self, state: S, seat: int | None) -> V: ...

    def moves(self, view: V) -> Sequence[Move]:
        """The legal moves. A seat that is not awaited may have some, such as changing a face-down card."""

    def legal(self, state: S, seat: int) -> Sequence[Move]:
        """The same as `moves(view(state, seat))`, without the cost of the view. Search lives on it."""

    def objection(self, view: V, move: Move) -> str:
        """The rule that forbids a readable move by a seat that has others, and what to do instead."""

    def apply(self, state: S, seat: int, move: Move, chance: Chance) -> list[Event]:
        """Make a legal move in place, then any that everyone can see are forced."""

    def outcome(self, state: S) -> Outcome | None: ...

    def sample(self, view: V, chance: Chance) -> S:
        """A state that the viewer could not tell from the real one."""


class Notation(Protocol[V_contra]):
    """`notation.py`: moves as people type and read them."""

    def parse(self, view: V_contra, text: str) -> Move:
        """The move, legal or not, that `wording.tidy` text names. Raises `Unreadable`, with an example."""

    def describe(self, view: V_contra, move: Move) -> str:
        """A legal move in a few plain words that no other has. The engine reads them back."""


class Presenter(Protocol[V_contra]):
    """`present.py`: views and events as people see them.

    It may also have `glimpse(view, draft)`: a quicker `Screen`, with the same picture, glance and controls
    and its other words left out. Readers of pictures, who are most, are then shown that. It keeps `text` only
    if that can change while the rest does not, since a message that has fallen back on words must follow.
    """

    def present(self, view: V_contra, draft: str) -> Screen:
        """The screen. A draft that makes no sense for this view is ignored."""

    def narrate(self, event: Event) -> str:
        """One line for the log, in words that a screen reader can say."""


class Opponent(Protocol[V_contra]):
    """`opponent.py`: computer players. They see a view, and are asked only when it is awaited."""

    def easy(self, view: V_contra, chance: Chance) -> Move:
        """Makes the mistakes that a person would."""

    def normal(self, view: V_contra, chance: Chance) -> Move:
        """A good rule of thumb, quick enough to run on the event loop. It also plays missed turns."""

    def hard(self, view: V_contra, chance: Chance, iterations: int = ...) -> Move:
        """Searches, for a number of iterations rather than seconds, so that simulations repeat."""

    def reason(self, view: V_contra, move: Move) -> str:
        """What is good about a move, in one line of the game's own terms."""


class Audit(Protocol[S_contra]):
    """`audit.py`: what the conformance suite must be told, stated without using `view` or `sample`."""

    def components(self, state: S_contra) -> Iterable[Hashable]:
        """Every card or piece, wherever it is."""

    def scramble(self, state: S_contra, viewer: int | None, chance: Chance) -> None:
        """Rearrange, in place, everything that the viewer cannot know."""

    def secret(self, state: S_contra, seat: int, move: Move, viewer: int | None) -> bool:
        """Whether the viewer must be unable to tell this move from the seat's other secret ones."""

    def reveals(self, state: S_contra, seat: int, move: Move, viewer: int | None) -> bool:
        """Whether the move, or what is forced after it, may show the viewer something hidden."""


def never_secret(state: object, seat: int, move: Move, viewer: int | None) -> bool:
    """An audit's `secret`, in a game whose every move is made in the open."""
    return False


class Series(Protocol):
    """`series.py`, for a game with matches. Players are numbered, and the first in an order sit."""

    def length(self, players: int, options: Options) -> int:
        """How many games the match has."""

    def reseat(self, order: Sequence[int], outcome: Outcome, played: Sequence[int]) -> list[int]:
        """The order for the next game, given how many games each player has now played."""


@dataclass(frozen=True)
class Option:
    """A menu in the lobby."""

    key: str
    label: str
    choices: Mapping[str, str]
    """Each value, and how it reads in the menu."""
    default: str = ""
    """If there is none, the first choice is."""
    splits_boards: bool = False
    """Whether each value has its own wins and best scores. The values name the boards, so use plain words."""

    @property
    def usual(self) -> str:
        return self.default or next(iter(self.choices))


@dataclass(frozen=True)
class Tip(Generic[V]):
    """A rule, told the first time that `when` holds for the learner's view."""

    when: Callable[[V], bool]
    text: str


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[V]):
    """A coached game from a chosen deal. The learner has seat 0, against `easy` computers."""

    seed: bytes
    seats: int
    moves: int
    """The lesson ends after this many of the learner's moves, if the game has not."""
    tips: Sequence[Tip[V]]
    options: Options = field(default_factory=dict)
    verdict: Callable[[V], str] | None = None
    """How the learner stands, and why, if the lesson ends before the game does."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S, V]):
    key: str
    title: str
    emoji: str
    blurb: str
    """What the game is, in at most 100 characters."""
    credit: str
    unit: str
    """What a score counts, in the singular, or as "die/dice" if the plural does not just add an s."""
    example: str
    """A typed move."""

    seats: range
    hidden_hands: bool
    """If not, nobody needs a private panel and the controls go on the table."""
    options: tuple[Option, ...] = ()
    series: Series | None = None
    queue: int = 0
    """How many more players than seats a match can take."""
    winner_starts: bool = False
    daily: Options | None = None
    """The options of the daily puzzle, in the game that provides it."""
    linger: int = 1
    """How many paces a computer waits before it moves, to let an animation finish."""

    contract: int = 1
    """The lowest `CONTRACT` that has all it uses. A Facedown with a lower one leaves the game out."""
    state: type[S]
    version: int = 1
    """Raised whenever the same seed and moves could give a different game."""
    upgrades: Mapping[int, Callable[[bytes], bytes]] = field(default_factory=dict)
    """For each past version, how to turn its snapshot into the next version's."""

    rules: Rules[S, V]
    notation: Notation[V]
    presenter: Presenter[V]
    opponent: Opponent[V]
    audit: Audit[S]
    lesson: Lesson[V]
    theme: Theme
    achievements: Sequence[Achievement[S]] = ()
    icons: Mapping[str, Callable[[], Sprite]] = field(default_factory=dict)
    """The game's own art for buttons, 128 pixels square, by names of up to 12 letters and digits."""
    legend: str = ""
    """Which of the rules are the designer's, if that is not simply all those without a ruling's mark."""
    rulebook: str = ""
    """The rules for players. If there are none here, they are in the `rules.md` beside `state`."""

    @property
    def players(self) -> range:
        return range(self.seats.start, self.seats.stop + self.queue)

    @property
    def solitaire(self) -> bool:
        return self.seats[-1] == 1

    @property
    def defaults(self) -> dict[str, str]:
        return {option.key: option.usual for option in self.options}

    @property
    def splitting(self) -> list[Option]:
        """The options that tell its variants apart. A level of difficulty is one."""
        return [option for option in self.options if option.splits_boards]

    @property
    def variants(self) -> list[str]:
        """Each that has its own board, in the order of the menus. Most games have none."""
        return [" ".join(each) for each in product(*(option.choices for option in self.splitting)) if each]

    def variant(self, options: Options) -> str:
        """The name of the variant that is played with these options, or "" in a game that has none."""
        return " ".join(options.get(option.key) or self.defaults[option.key] for option in self.splitting)

    def achievement(self, key: str) -> Achievement[S] | None:
        """None for one that was stored, and has since been dropped."""
        return next((each for each in self.achievements if each.key == key), None)

    def offered(self, options: Options) -> dict[str, str]:
        """Those of some stored options that can still be chosen."""
        choices = {option.key: option.choices for option in self.options}
        return {key: value for key, value in options.items() if value in choices.get(key, ())}


AnyGame: TypeAlias = Game[Any, Any]
