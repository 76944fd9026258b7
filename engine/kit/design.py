"""The short way to write a game: its rules and what a seat sees, with a default for all the rest."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from inspect import cleandoc
from textwrap import shorten
from types import MappingProxyType
from typing import Generic, TypeVar

from engine.art.tabletop.felt import GREEN, felt
from engine.art.tabletop.scene import Tabletop
from engine.chance import Chance, QuickChance
from engine.contract import Event, Game, Lesson, Move, Option, Options, Outcome, S, Tip, V
from engine.kit import log
from engine.kit.audit import SampledAudit
from engine.kit.controls import lay_out
from engine.language.speaking import ENGLISH, language, speaking
from engine.opponents.general import Searcher
from engine.opponents.guided import Guided
from engine.screen import MAX_DETAIL, Choice, Reckoning, Screen
from engine.typed.cards import aloud, in_words
from engine.typed.shorthand import Shorthand, some_of
from engine.wording import count
from engine.words import tr

M = TypeVar("M")

LESSON_MOVES = 30
_AS_IT_IS = nullcontext()
_WRAP = re.compile(r"^([^#\n].*)\n(?![-*#\n]|\d+\. ) *", re.MULTILINE)


class Design(ABC, Generic[S, V, M]):
    """A game with a state `S`, of which each seat has a view `V`, and whose moves are values `M`.

    All that is shown or asked is worked out from a view, so it can give away no more than the view does.
    """

    key: str
    """What it is stored under, so it must never change."""
    title: str
    seats: range
    rules: str
    """For players, in Markdown. Each `## Heading` starts a page."""

    emoji: str = "🎲"
    blurb: str = ""
    """If there is none, the first sentence of the rules is."""
    credit: str = ""
    unit: str = "point"
    """What a score counts. If its plural does not just add an s, give both: "die/dice"."""
    synonyms: Mapping[str, str] = MappingProxyType({})
    """Other words that may be typed for those of a label, such as {"liar": "challenge"}."""
    colour: str = GREEN
    """Of the table, such as "#402a5c"."""
    options: tuple[Option, ...] = ()
    hidden_hands: bool = True
    version: int = 1
    """Raised whenever the same seed and moves could give a different game, as when a label changes."""
    upgrades: Mapping[int, Callable[[bytes], bytes]] = MappingProxyType({})
    contract: int = 1

    @abstractmethod
    def setup(self, seats: int, options: Options, chance: Chance) -> S:
        """Deal."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What a seat may know, or a spectator if `seat` is None."""

    @abstractmethod
    def waiting(self, view: V) -> Sequence[int]:
        """The seats that must move: possibly several, and none only once the game is over."""

    @abstractmethod
    def moves(self, view: V) -> Mapping[str, M]:
        """An awaited seat's moves, each under the label that is shown, typed and stored."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: M, chance: Chance) -> log.Lines:
        """Make a legal move in place, and yield a line for each thing that happens."""

    @abstractmethod
    def scores(self, view: V) -> Sequence[int]:
        """By seat, at any point of the game. Higher is better."""

    @abstractmethod
    def sample(self, view: V, chance: Chance) -> S:
        """A state that gives this view, with all that is hidden made up."""

    @abstractmethod
    def show(self, view: V) -> Tabletop:
        """What is on the table. The scores, whose turn it is and the controls are added to it."""

    def prompt(self, view: V) -> str:
        """What an awaited seat is asked."""
        return ""

    def objection(self, view: V, typed: str) -> str:
        """Why what an awaited seat typed may be none of its moves. Some of those are listed after it."""
        return ""

    def outcome(self, view: V) -> Outcome:
        """From any view of the end. For a tie-break, or a solitaire that can be lost."""
        return Outcome.ranked(self.scores(view))

    def lead(self, state: S, seat: int) -> float:
        """How far a seat is ahead, which is what computers play for. They ask only of imagined states."""
        scores = list(self.scores(self.view(state, seat)))
        return scores.pop(seat) - max(scores, default=0)

    def hunch(self, view: V, move: M) -> float:
        """How good a move looks, on any scale. Given this, computers go by it, and not by random play."""
        return 0

    def components(self, state: S) -> Iterable[Hashable]:
        """Every card or piece, wherever it is, so that `facedown check` can see that none is lost."""
        return ()

    def game(self) -> Game[S, V]:
        """The whole game. `dataclasses.replace` swaps any of its parts for one of your own."""
        if missing := [name for name in ("key", "title", "seats", "rules") if not getattr(self, name, None)]:
            raise TypeError(f"{type(self).__name__} needs a value for {', '.join(missing)}")
        if not isinstance(self.seats, range) or self.seats[0] < 1:
            raise TypeError(f"{type(self).__name__}.seats must be a range, such as range(2, 5) for 2 to 4")
        rules, rulebook = _Rules(self), _unwrapped(self.rules)
        blurb = self.blurb or _first_sentence(rulebook)
        defaults = {option.key: option.usual for option in self.options}
        state, _ = rules.setup(self.seats[0], defaults, QuickChance(0))
        first = [move for seat in rules.waiting(state) for move in rules.legal(state, seat)]
        guided = type(self).hunch is not Design.hunch
        return Game(
            key=self.key,
            title=self.title,
            emoji=self.emoji,
            blurb=blurb,
            credit=self.credit,
            unit=self.unit,
            example=min(first, key=lambda move: "{" in move, default=""),  # Without a name, if any is.
            seats=self.seats,
            hidden_hands=self.hidden_hands,
            options=self.options,
            contract=self.contract,
            state=type(state),
            version=self.version,
            upgrades=self.upgrades,
            rules=rules,
            notation=Shorthand(rules, self.synonyms),
            presenter=_Presenter(self, rules),
            opponent=Guided(rules, self.lead, rules.hunches) if guided else Searcher(rules, self.lead),
            audit=SampledAudit(rules, self.components),
            lesson=Lesson(seed=b"lesson", seats=self.seats[0], moves=LESSON_MOVES, tips=[Tip(bool, blurb)]),
            theme=felt(self.colour, dice=True) if self.emoji == Design.emoji else felt(self.colour),
            rulebook=rulebook,
        )


@dataclass(frozen=True)
class _Rules(Generic[S, V, M]):
    design: Design[S, V, M]

    def setup(self, seats: int, options: Options, chance: Chance) -> tuple[S, list[Event]]:
        with _in_english():
            return self.design.setup(seats, options, chance), []

    def waiting(self, state: S) -> Sequence[int]:
        return self.design.waiting(self.design.view(state, None))

    def view(self, state: S, seat: int | None) -> V:
        return self.design.view(state, seat)

    def moves(self, view: V) -> Sequence[Move]:
        if view.seat not in self.design.waiting(view):
            return []
        with _in_english():
            return list(self.design.moves(view))

    def hunches(self, view: V) -> dict[Move, float]:
        with _in_english():
            return {label: self.design.hunch(view, move) for label, move in self.design.moves(view).items()}

    def legal(self, state: S, seat: int) -> Sequence[Move]:
        return self.moves(self.design.view(state, seat))

    def objection(self, view: V, move: Move) -> str:
        why = self.design.objection(view, move) or tr("That isn't one of your moves.")
        return f"{why} {tr('Try {moves}.', moves=some_of(self.moves(view)))}"

    def apply(self, state: S, seat: int, move: Move, chance: Chance) -> list[Event]:
        design = self.design
        with _in_english():
            meant = design.moves(design.view(state, seat))[move]
            return log.events_of(design.apply(state, seat, meant, chance), seat)

    def outcome(self, state: S) -> Outcome | None:
        view = self.design.view(state, None)
        return None if self.design.waiting(view) else self.design.outcome(view)

    def sample(self, view: V, chance: Chance) -> S:
        return self.design.sample(view, chance)


@dataclass(frozen=True)
class _Presenter(Generic[S, V, M]):
    design: Design[S, V, M]
    rules: _Rules[S, V, M]

    def present(self, view: V, draft: str) -> Screen:
        design, moves = self.design, self.rules.moves(view)
        waiting = design.waiting(view)
        with _in_english():
            table, asked = design.show(view), design.prompt(view) if moves else ""
        table = Tabletop(
            table.zones,
            table.scores or design.scores(view),
            table.active or waiting or design.outcome(view).winners,
            table.notes,
            table.title or design.title,
            table.note,
            design.colour if table.colour == GREEN else table.colour,
        )
        prompt = in_words(asked) or (tr("Choose a move.") if moves else "")
        controls = lay_out([Choice(move, move, spoken=aloud(move)) for move in moves], draft)
        return table.screen(prompt, controls, None if waiting else self._reckoning(view))

    def narrate(self, event: Event) -> str:
        return log.narrate(event)

    def _reckoning(self, view: V) -> Reckoning:
        outcome = self.design.outcome(view)
        by_score = len(outcome.scores) > 1 and outcome.winners == Outcome.ranked(outcome.scores).winners
        why = tr("The highest score wins.") if by_score else tr("This game is over.")
        return Reckoning(why, tuple(count(score, self.design.unit) for score in outcome.scores))


def _in_english() -> AbstractContextManager[None]:
    """Or `count` and `listed` would make a design's moves depend on who reads. A search asks very often."""
    return _AS_IT_IS if language() == ENGLISH else speaking(ENGLISH)


def _unwrapped(rules: str) -> str:
    r"""Discord keeps every line break, so those that only wrap a paragraph or an item go.

    >>> _unwrapped("## Aim\nWin\nall\nof it.\n\n- One\n  more\n- Two")
    '## Aim\nWin all of it.\n\n- One more\n- Two'
    """
    text, joined = cleandoc(rules).strip(), 1
    while joined:
        text, joined = _WRAP.subn(r"\1 ", text)
    return text


def _first_sentence(rulebook: str) -> str:
    line = next((line for line in rulebook.splitlines() if line.strip() and line[0] != "#"), "")
    return shorten(re.split(r"(?<=[.!?]) ", line.replace("*", ""))[0], MAX_DETAIL, placeholder="…")
