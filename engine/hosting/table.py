"""A table: the people, the match and the game in progress. This is the form in which it is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from msgspec import Struct, field

from engine.catalogue.hosted import hosted
from engine.contract import AnyGame, Outcome
from engine.hosting.clock import BANK, Clock
from engine.hosting.hours import Hours
from engine.opponents.levels import Level
from engine.playthrough import Line, Playthrough
from engine.refusals import Refusal
from engine.words import tr


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    INTERVAL = "interval"
    """Between two games of a match."""
    FINISHED = "finished"
    ENDED = "ended"
    """Stopped with no result."""


class Kind(StrEnum):
    GAME = "game"
    LESSON = "lesson"
    DAILY = "daily"


class Unrated(StrEnum):
    """Why a game does not count for someone."""

    CASUAL = "casual"
    EARLY = "early"
    """They dropped out before it had really begun."""
    REPEAT = "repeat"
    """They have had their day's games with one of the others."""
    UNOPPOSED = "unopposed"
    """It counts for none of the others."""


class Person(Struct, frozen=True):
    id: int
    name: str


class Venue(Struct, frozen=True, omit_defaults=True):
    """Where a table was opened: a server's channel, the bot's DM, or a chat that it is only a guest in."""

    guild: int | None
    channel: int
    guest: bool = False
    """Other people see it, and the bot can do nothing there but answer, as in a group DM."""

    @property
    def private(self) -> bool:
        """Whether only one person can see it."""
        return self.guild is None and not self.guest


BY_DM = Venue(None, 0)
"""Of a table whose people each play in their own DM."""


class Fixture(Struct, frozen=True, omit_defaults=True):
    """A table's place in a tournament."""

    tournament: int
    round: int
    final: bool = False


class Rating(Struct, frozen=True):
    """What a game did to a player's rating."""

    before: int
    after: int
    provisional: bool


class Allowance(Struct, kw_only=True):
    """A person's time for one decision, on the slow clock or with none."""

    left: float
    since: float
    """When that much was left, or will be once they are back."""
    ends: float
    """Later than those two say, if their last call has to wait for the morning."""
    warned: bool = False
    spent: bool = False


class Player(Struct, kw_only=True, omit_defaults=True):
    name: str
    user: int | None = None
    """None for a computer."""
    level: Level = Level.NORMAL
    """How a computer plays this seat, whenever one does."""
    away: bool = False
    """A computer is standing in until they come back."""
    left: bool = False
    missed: int = 0
    """Deadlines missed in a row."""
    vote_left: int = 0
    """For how many more of their moves their vote to end the table stands."""
    leads: bool = False
    """Takes the first seat, for having won the game before."""

    played: int = 0
    total: int = 0
    scores: tuple[int, ...] = ()
    """Those that make up the total. A match begun by the first release lacks its earliest."""
    rating: Rating | None = None

    ask: int = 0
    """Names the decision that is open to them. A control made for any other is stale."""
    turn: int = 0
    """Counts the times that play has come round to them."""
    optional_moves: int = 0
    """Moves made since they were last awaited."""
    seen: int = 0
    """How many lines had been told when they last acted."""
    due: float | None = None
    """A person's deadline, or when a computer moves."""
    overdue: float | None = None
    late: bool = False
    """They are overdue with the decision that is open."""
    acted_at: float = 0.0
    """When they last did anything in the lobby."""
    unsure: bool = False
    """They have yet to agree to the game and clock as they now are."""
    timed_out: float = 0.0
    """The Unix time at which they last missed a deadline."""
    undo_until: float | None = None
    """They have left, and until this time can take that back."""
    moved_at: float = 0.0
    """The Unix time of their last move on the slow clock."""
    drawn: float = 0.0
    """How much of their time bank is spent."""
    allowance: Allowance | None = None
    hours: Hours = Hours()
    """Those that their allowance was worked out from."""

    @property
    def present(self) -> bool:
        return self.user is not None and not self.away and not self.left

    @property
    def bank(self) -> float:
        return BANK - self.drawn

    @property
    def on_leave(self) -> bool:
        """They are taking time away. Unlike someone who is `away`, they keep their seat."""
        return self.present and self.hours.away_until > 0

    @property
    def warned(self) -> bool:
        """They have had their last call for the decision that is open."""
        return self.allowance is not None and self.allowance.warned

    @property
    def gone(self) -> bool:
        """The game can be claimed from them."""
        return self.allowance is not None and self.allowance.spent


class Deal(Struct, kw_only=True):
    """The game being played, or the last one."""

    number: int
    seats: int
    seed: bytes
    version: int
    snapshot: bytes
    step: int = 0
    waiting: tuple[int, ...] = ()
    outcome: Outcome | None = None
    """As it counts, with the abandoned seats last."""
    abandoned: tuple[int, ...] = ()
    log: list[Line] = field(default_factory=list)
    """The latest lines only. Every line is stored with its move."""
    told: int = 0
    notices: list[int] = field(default_factory=list)
    """Which of the latest lines, counting from the deal's first, came from the host and not the game."""
    opening: list[int] = field(default_factory=list)
    """By seat, the moves that a person has yet to make before the game has really begun for them."""
    unrated: dict[int, Unrated] = field(default_factory=dict)
    rated_later: bool = False
    """It finished while its server's boards were being recounted."""
    earned: dict[int, list[str]] = field(default_factory=dict)
    """Achievements, by seat. They are secret until the game is over."""

    def __repr__(self) -> str:
        return f"Deal({self.number}, step {self.step})"  # Keeps the seed and hands out of tracebacks.


class Table(Struct, kw_only=True, omit_defaults=True):
    id: int = 0
    revision: int = 0
    game_key: str
    venue: Venue
    host: int
    players: list[Player]
    """In seat order once play starts, with a match's queue after the seats."""
    options: dict[str, str]
    clock: Clock | None = None
    """None until someone chooses, or play starts."""
    usual_clock: Clock = Clock.LIVE
    kind: Kind = Kind.GAME
    day: str = ""
    """The date of a daily puzzle."""

    phase: Phase = Phase.LOBBY
    deal: Deal | None = None
    round: int = 0
    rounds: int = 1
    ending: str = ""
    """Why it ended, if it did not finish."""
    rematch_of: int | None = None
    invited: list[int] = field(default_factory=list)
    """Seats are held for these people, and it starts by itself once they have all joined."""
    leader: int | None = None
    """The person who will take the first seat, for having won the game before."""

    lesson_moves: int = 0
    tips_told: list[int] = field(default_factory=list)
    tips: list[int] = field(default_factory=list)

    touched: float = 0.0
    """When a person last acted, or the phase last changed."""
    due: float = 0.0
    """When the host must next look at it."""
    origin: int = 0
    """The front end's ever-rising id for what opened it. Anything older is from before a restore."""

    new_host: bool = False
    """Hosting has passed on, to someone who has done nothing since."""
    invited_only: bool = False
    starts_when_full: bool = False
    unasked: list[int] = field(default_factory=list)
    """Those of the invited who are not to be sent an invitation."""
    removed: list[int] = field(default_factory=list)
    roll_call: float | None = None
    """The game starts as soon as nobody is unsure. At this time, those who still are lose their seats."""
    size: int | None = None
    """The number of players that the host chose, which people who join do not add to."""
    rated: bool = True
    """If not it is casual, and its games count on no board."""
    over_limit: bool = False
    """When the lobby last changed, two of its people had had their day's games together."""
    wants_thread: bool = False
    """It is to move to a thread of its own, once it is in play."""
    parent: int | None = None
    """The channel that it was opened in, while its venue is such a thread."""
    fixture: Fixture | None = None
    secret: str = ""
    """The part of its code that cannot be guessed, if it was a lobby in a DM."""
    matched: bool = False
    """The queue filled it."""
    strangers: bool = False
    """Its people go by aliases, and are shown nothing else of one another."""
    waiting_since: float | None = None
    """When its game left the catalogue."""

    @property
    def game(self) -> AnyGame:
        return hosted()[self.game_key]

    @property
    def open(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.ENDED)

    @property
    def private(self) -> bool:
        """Whether it has no public table: each person's own panel is all that there is to see."""
        return self.venue.private or self.kind is not Kind.GAME

    @property
    def home(self) -> Venue:
        """Where it was opened. Whoever can see that can see its thread."""
        return Venue(self.venue.guild, self.parent) if self.parent else self.venue

    @property
    def people(self) -> list[int]:
        """Everyone who has not left."""
        return [player.user for player in self.players if player.user is not None and not player.left]

    @property
    def expected(self) -> list[int]:
        """Those who are invited, and have not answered."""
        return [user for user in self.invited if user not in self.people] if self.phase is Phase.LOBBY else []

    @property
    def abandoned(self) -> tuple[int, ...]:
        """The positions of people for whom a computer is playing."""
        return tuple(n for n, player in enumerate(self.players) if player.away or player.left)

    @property
    def deserted(self) -> bool:
        """Whether computers stand in for every person, in which case play waits."""
        return not any(player.present for player in self.players)

    @property
    def reopens_until(self) -> float | None:
        """It closed when its last person left, who may yet undo that. Its secrets are kept meanwhile."""
        chances = (player.undo_until for player in self.players if self.phase is Phase.ENDED)
        return next((until for until in chances if until is not None), None)

    @property
    def watching(self) -> list[int]:
        """The positions of people who are sitting out, if computers have every seat."""
        present = [position for position, player in enumerate(self.players) if player.present]
        return present if present and present[0] >= self.game.seats[-1] else []

    @property
    def clock_in_force(self) -> Clock:
        return self.clock or (self.usual_clock if len(self.people) + len(self.expected) > 1 else Clock.OFF)

    @property
    def allows_hints(self) -> bool:
        competing = self.kind is Kind.DAILY or self.fixture is not None
        return not competing and sum(player.user is not None for player in self.players) == 1

    @property
    def allows_redeal(self) -> bool:
        """A solitaire has no lobby, so its options stay open until the first move."""
        untouched = self.phase is Phase.PLAYING and self.deal is not None and self.deal.step == 0
        return untouched and self.game.solitaire and self.kind is Kind.GAME and not self.fixture

    def is_in(self, channel: int | None) -> bool:
        return channel in (self.venue.channel, self.home.channel)

    def position(self, user: int) -> int | None:
        """Where a person is among the players, unless they never joined or have left."""
        found = (n for n, player in enumerate(self.players) if player.user == user and not player.left)
        return next(found, None)

    def player(self, user: int) -> Player:
        position = self.position(user)
        if position is None:
            raise Refusal(tr("You aren't playing at this table. Start your own with `/play`."))
        return self.players[position]

    def seat(self, user: int) -> int | None:
        """A person's seat in the game that has been dealt, if they have one."""
        position = self.position(user)
        return position if position is not None and self.deal and position < self.deal.seats else None

    def require_seat(self, user: int) -> int:
        self.player(user)
        seat = self.seat(user)
        if seat is None:
            raise Refusal(tr("You're sitting this game out, and will be dealt in when a seat comes free."))
        return seat

    def awaits(self, user: int) -> bool:
        return self.phase is Phase.PLAYING and self.deal is not None and self.seat(user) in self.deal.waiting

    def playthrough(self) -> Playthrough[Any, Any]:
        """A fresh copy of the game that has been dealt."""
        deal = self.deal
        assert deal is not None
        return Playthrough.resume(self.game, deal.seed, deal.snapshot, deal.step, deal.version)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @contextmanager
    def naming(self) -> Iterator[None]:
        """Gives any refusal the names that its `who` marks stand for."""
        try:
            yield
        except Refusal as refusal:
            refusal.names = refusal.names or self.names
            raise
