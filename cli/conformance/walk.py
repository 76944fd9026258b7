"""Seeded random games, stopped at every position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from cli.conformance.watchdog import beat
from engine.chance import Chance, QuickChance
from engine.contract import AnyGame, Event, Move
from engine.language.speaking import language
from engine.playthrough import Line, Playthrough
from engine.screen import Choice, Screen

LONGEST_GAME = 5000
MOST_DRAFTS = 2000
"""Of one position that are looked at, since a game that spells out a number has no end of them."""

Play: TypeAlias = Playthrough[Any, Any]
Turn: TypeAlias = tuple[int, Move]


def random_turn(play: Play, seats: int, chance: Chance) -> Turn:
    """Now and then by a seat that is not awaited, where the rules let one move."""
    able = chance.below(8) == 0 and [seat for seat in range(seats) if play.moves(seat)]
    seat = chance.pick(able or play.waiting)
    return seat, chance.pick(play.moves(seat))


def viewers(seats: int, step: int) -> list[int | None]:
    """A spectator and up to three seats, which take turns at a big table."""
    return [None, *sorted({(step + offset) % seats for offset in (0, 1, 2)})]


def screens(play: Play, seat: int | None, most: int = MOST_DRAFTS) -> list[Screen]:
    """Every screen that a seat can reach without making a move."""
    found: dict[str, Screen] = {}
    drafts = [""]
    while drafts and len(found) < most:
        draft = drafts.pop()
        if draft not in found:
            found[draft] = play.screen(seat, draft)
            drafts += [choice.draft for choice in found[draft].choices if not choice.move]
    return list(found.values())


@dataclass(eq=False)
class Deal:
    """Seed 0 has the default options, and later ones work through the other choices."""

    game: AnyGame
    seats: int
    seed: int

    @cached_property
    def options(self) -> dict[str, str]:
        options = self.game.defaults
        for option in self.game.options:
            values = sorted(option.choices, key=lambda value: value != options[option.key])
            options[option.key] = values[self.seed % len(values)]
        return options

    @property
    def secret(self) -> bytes:
        return f"{self.game.key} {self.seats} {self.seed}".encode()[-64:]

    def dealt(self) -> tuple[Play, list[Line]]:
        return Playthrough.deal(self.game, self.seats, self.options, self.secret)

    @cached_property
    def start(self) -> "Position":
        return Position(self)

    def walk(self) -> Iterator["Position"]:
        """The deal's random game. Each position is given out before the rules are asked to leave it."""
        walked, chance = self._walked
        for at in walked:
            beat()
            yield at
            if at is walked[-1] and at.step < LONGEST_GAME and at.play.waiting:
                walked.append(at.then(random_turn(at.play, self.seats, chance)))

    @property
    def walked(self) -> int:
        """How many moves of it have been asked for."""
        return self._walked[0][-1].step

    @cached_property
    def known(self) -> list[Move]:
        """Moves that are legal somewhere, to try where they are not."""
        return sorted({at.turn[1] for at in self.walk() if at.turn})

    @cached_property
    def _walked(self) -> tuple[list["Position"], Chance]:
        return [self.start], QuickChance(self.seed)


class Made(NamedTuple):
    snapshot: bytes
    events: Sequence[Event]
    lines: list[Line]


@dataclass(eq=False, repr=False)
class Position:
    """A deal and some moves. It is all that a check is given, so the same again shows the same fault."""

    deal: Deal
    before: "Position | None" = None
    turn: Turn | None = None
    step: int = 0

    def then(self, turn: Turn) -> "Position":
        return Position(self.deal, self, turn, self.step + 1)

    @property
    def game(self) -> AnyGame:
        return self.deal.game

    @property
    def seats(self) -> int:
        return self.deal.seats

    @cached_property
    def made(self) -> Made:
        """As the host does it: from the stored position before."""
        if self.before and self.turn:
            play = self.before.fresh()
            lines = play.play(*self.turn)
        else:
            play, lines = self.deal.dealt()
        return Made(play.snapshot(), play.events, lines)

    def fresh(self) -> Play:
        """A copy to play on, which remembers nothing."""
        play = Playthrough.resume(
            self.game, self.deal.secret, self.made.snapshot, self.step, self.game.version
        )
        play.events = self.made.events
        return play

    @cached_property
    def play(self) -> Play:
        """Only to look at. The checks share it, so that each screen is made once."""
        return _Still(**vars(self.fresh()))

    @cached_property
    def seat(self) -> int | None:
        """One that can move, and nearly always one that is awaited. None once the game is over."""
        able = self.step % 8 == 5 and [seat for seat in range(self.seats) if self.play.moves(seat)]
        seats = able or self.play.waiting
        return QuickChance(self.step).pick(seats) if seats else None

    @property
    def awaited(self) -> int | None:
        waiting = self.play.waiting
        return self.seat if self.seat in waiting else next(iter(waiting), None)

    @property
    def viewers(self) -> list[int | None]:
        return viewers(self.seats, self.step)

    @property
    def screens(self) -> list[Screen]:
        """All of the mover's, the table, and another seat's."""
        play = self.play
        return [*screens(play, self.seat), play.screen(None), play.screen(self.step % self.seats)]

    @property
    def history(self) -> list["Position"]:
        """From the deal to this one."""
        found = [self]
        while before := found[-1].before:
            found.append(before)
        return found[::-1]

    @property
    def turns(self) -> list[Turn]:
        return [at.turn for at in self.history if at.turn]

    def chance(self) -> Chance:
        return QuickChance(self.deal.seed * LONGEST_GAME + self.step)


@dataclass
class _Still(Playthrough[Any, Any]):
    _screens: dict[object, Screen] = field(default_factory=dict)
    _suggestions: dict[object, list[Choice]] = field(default_factory=dict)

    def screen(self, seat: int | None, draft: str = "") -> Screen:
        if (key := (seat, draft, language())) not in self._screens:
            self._screens[key] = super().screen(seat, draft)
        return self._screens[key]

    def suggestions(self, seat: int) -> list[Choice]:
        if (key := (seat, language())) not in self._suggestions:
            self._suggestions[key] = super().suggestions(seat)
        return self._suggestions[key]
