"""A tournament: who entered, and every round so far. This is the form in which it is stored."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct, field

from engine.catalogue.hosted import hosted
from engine.contract import AnyGame
from engine.hosting.clock import Clock
from engine.hosting.table import Venue
from engine.words import tr

FEWEST, MOST = 3, 256
MAX_ROUNDS = 12
MAX_TITLE = 40


class Format(StrEnum):
    SWISS = "swiss"
    FINAL_TABLE = "final"
    """Swiss rounds, and then the leaders play one game for the top places."""
    KNOCKOUT = "knockout"


class Stage(StrEnum):
    DRAFT = "draft"
    """Its time has been shown back to its organiser, who has yet to confirm it."""
    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    PLAYING = "playing"
    BREAK = "break"
    FINISHED = "finished"
    CALLED_OFF = "called-off"


class Status(StrEnum):
    EXPECTED = "expected"
    """They are not paired until they check in."""
    READY = "ready"
    OUT = "out"
    """Knocked out."""
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


class Entrant(Struct, kw_only=True, omit_defaults=True):
    name: str
    user: int | None = None
    """None for a computer."""
    status: Status = Status.EXPECTED
    lot: int = 0
    """Drawn on entering. It orders the first round, and is the last tie-break."""

    @property
    def entered(self) -> bool:
        return self.status not in (Status.WITHDRAWN, Status.REMOVED)


class Seat(Struct, omit_defaults=True):
    entrant: int
    table: int = 0
    """Where they play, which in a solitaire is alone. Computers need none between themselves."""
    mark: int | None = None
    """How they did, once that is known. It is only compared with the others' in the match: higher wins."""
    forfeit: bool = False


class Match(Struct, array_like=True):
    """Entrants who are ranked against each other, in seat order."""

    seats: list[Seat]

    @property
    def entrants(self) -> list[int]:
        return [seat.entrant for seat in self.seats]

    @property
    def tables(self) -> list[int]:
        """Those whose result is still to come."""
        return list(dict.fromkeys(seat.table for seat in self.seats if seat.mark is None))


class Round(Struct, kw_only=True, omit_defaults=True):
    game_key: str
    matches: list[Match]
    byes: list[int]
    final: bool = False
    began: float = 0.0
    last_call: bool = False
    """Those who are still playing have been warned that it will soon run out."""

    @property
    def unfinished(self) -> list[Match]:
        return [match for match in self.matches if match.tables]


def title_of(name: str, game_key: str, edition: int) -> str:
    """One that was given no name is named after its game, in the reader's language."""
    game = hosted()[game_key].title if game_key in hosted() else "Facedown"  # not words
    name = name or tr("{game} Cup", game=game)
    return f"{name} {edition}" if edition > 1 else name


class Tournament(Struct, kw_only=True, omit_defaults=True):
    id: int = 0
    revision: int = 0
    name: str = ""
    venue: Venue
    organiser: int
    official: bool = False
    """Its organiser manages the server or its events."""
    advertised: bool = False
    """It may be listed among the server's events."""
    event: int | None = None
    """Its listing there. None until one has been tried for, and 0 if there is none."""
    origin: int = 0
    """The front end's ever-rising id for what made it. Anything older is from before a restore."""

    games: list[str]
    """By round, and from the start again if they run out."""
    format: Format = Format.SWISS
    length: int = 3
    """In Swiss rounds."""
    clock: Clock = Clock.LIVE
    starts: int | None = None
    """Unix time. Without one, it waits for its organiser."""
    zone: str = "UTC"
    weekly: str = ""
    """If it repeats, the local date and time of any one week's start."""
    edition: int = 1
    unplayed: int = 0
    """How many editions in a row were called off for want of players, just before this one."""

    stage: Stage = Stage.DRAFT
    entrants: list[Entrant] = field(default_factory=list)
    """An entrant is known by their place here, which is fixed once the first round is paired."""
    rounds: list[Round] = field(default_factory=list)
    hurried: bool = False
    """It starts as soon as everyone has checked in."""
    false_starts: int = 0
    due: float | None = None
    """When check-in, the round or the break runs out, in uptime, so that downtime costs nobody."""
    until: int = 0
    """The Unix time at which its stage runs out, as things stand."""
    paused: float | None = None
    """Since when."""
    waits: bool = False
    """It was paused for a missing game, and resumes when that is back."""
    ending: str = ""
    """Why it was called off."""

    @property
    def open(self) -> bool:
        return self.stage not in (Stage.FINISHED, Stage.CALLED_OFF)

    @property
    def only_game(self) -> str:
        """Its key, or "" if there are several."""
        return self.games[0] if len(set(self.games)) == 1 else ""

    @property
    def title(self) -> str:
        return title_of(self.name, self.only_game, self.edition)

    @property
    def slow(self) -> bool:
        return self.clock is Clock.SLOW

    @property
    def entered(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.entered]

    @property
    def ready(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if entrant.status is Status.READY]

    @property
    def people(self) -> list[int]:
        """Everyone whose id it holds."""
        return list({self.organiser, *(entrant.user for entrant in self.entrants if entrant.user)})

    @property
    def takes_latecomers(self) -> bool:
        """Whether someone who is ready from now on will be paired."""
        rounds = 1 if self.format is Format.KNOCKOUT else self.length
        return self.open and len(self.rounds) < rounds

    @property
    def missing(self) -> str:
        """The key of a game that it has yet to finish with and that is not being hosted, if any."""
        last = (
            MAX_ROUNDS if self.format is Format.KNOCKOUT else self.length + (self.format is not Format.SWISS)
        )
        first = len(self.rounds) + (self.stage is not Stage.PLAYING)
        keys = map(self.key, range(first, last + 1)) if self.open else ()
        return next((key for key in keys if key not in hosted()), "")

    def key(self, round_number: int) -> str:
        return self.games[(round_number - 1) % len(self.games)]

    def game(self, round_number: int = 1) -> AnyGame:
        return hosted()[self.key(round_number)]

    def number(self, user: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.user == user), None)

    def entrant(self, user: int) -> Entrant | None:
        number = self.number(user)
        return None if number is None else self.entrants[number]

    def seats(self, entrant: int) -> Iterator[Seat]:
        """Theirs, round by round."""
        matches = (match for each in self.rounds for match in each.matches)
        return (seat for match in matches for seat in match.seats if seat.entrant == entrant)

    def table_of(self, user: int) -> int | None:
        """Where they are playing now."""
        number = self.number(user)
        seats = () if number is None or not self.open else self.seats(number)
        return next((seat.table for seat in seats if seat.mark is None), None)
