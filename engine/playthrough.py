"""One game being played: the only road by which a real move reaches the rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from inspect import getfile
from pathlib import Path
from typing import Generic, Self

import msgspec

from engine.achievements import Moment
from engine.chance import SecretChance
from engine.contract import Event, Game, Move, Options, Outcome, S, V
from engine.language.catalogs import folder_for
from engine.language.recording import record, replay
from engine.language.speaking import ENGLISH, language, speaking
from engine.refusals import Illegal, Unreadable
from engine.screen import Choice, Screen, who
from engine.typed import drafts, labels
from engine.typed.glossary import in_english
from engine.wording import listed, tidy
from engine.words import tr

MAX_TYPED = 100


class Line(msgspec.Struct, frozen=True, array_like=True):
    """An event as it is stored: in English, which any release can show, and as words for any language."""

    text: str
    audience: tuple[int, ...] | None = None
    moment: bool = False
    words: str = ""
    """A recording. The first release made none, and nor does a game that is written with plain strings."""
    routine: bool = False

    @classmethod
    def of(
        cls,
        say: Callable[[], str],
        audience: tuple[int, ...] | None = None,
        moment: bool = False,
        routine: bool = False,
    ) -> Self:
        with speaking(ENGLISH):
            return cls(say(), audience, moment, record(say), routine)

    @property
    def worded(self) -> str:
        """In the language that is being spoken."""
        return replay(self.words) if self.words and language() != ENGLISH else self.text

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


@dataclass
class Playthrough(Generic[S, V]):
    game: Game[S, V]
    seed: bytes
    state: S
    step: int = 0
    """How many moves have been made."""
    events: Sequence[Event] = field(default=(), compare=False, repr=False)
    """Of the move just made."""

    @classmethod
    def deal(cls, game: Game[S, V], seats: int, options: Options, seed: bytes) -> tuple[Self, list[Line]]:
        state, events = game.rules.setup(seats, {**game.defaults, **options}, SecretChance(seed, "step 0"))
        playthrough = cls(game, seed, state)
        return playthrough, playthrough._told(events)

    @classmethod
    def resume(cls, game: Game[S, V], seed: bytes, snapshot: bytes, step: int, version: int) -> Self:
        """Take up a stored game, carrying it over from earlier rules if need be."""
        if version > game.version:
            raise ValueError(f"{game.key} rules version {version} is newer than this release")
        for past in range(version, game.version):
            snapshot = game.upgrades[past](snapshot)
        return cls(game, seed, msgspec.json.decode(snapshot, type=game.state), step)

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    def copy(self) -> Self:
        return self.resume(self.game, self.seed, self.snapshot(), self.step, self.game.version)

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(self.game.rules.waiting(self.state))

    @property
    def outcome(self) -> Outcome | None:
        return self.game.rules.outcome(self.state)

    def view(self, seat: int | None) -> V:
        return self.game.rules.view(self.state, seat)

    def moves(self, seat: int) -> list[Move]:
        return list(self.game.rules.legal(self.state, seat))

    def screen(self, seat: int | None, draft: str = "") -> Screen:
        return self.game.presenter.present(self.view(seat), draft)

    def glimpse(self, seat: int | None, draft: str = "") -> Screen:
        """A screen of which only the picture, the glance and the controls are sure to be there."""
        quicker = getattr(self.game.presenter, "glimpse", self.game.presenter.present)
        screen: Screen = quicker(self.view(seat), draft)
        return screen

    def read(self, seat: int, typed: str) -> Move:
        """The legal move that someone typed. Raises `Unreadable` or `Illegal`."""
        return self.pick(seat, typed).move or self._parse(seat, typed)

    def pick(self, seat: int, typed: str, draft: str = "", names: Sequence[str] = ()) -> Choice:
        """What someone typed under the screen that has `draft` open: a legal move, or a step towards one.

        Whatever is shown to them is read as what it stands for, before the game's own parser is asked.
        """
        if len(typed) > MAX_TYPED:
            raise Unreadable(
                tr("That is too long for a move. Try something like `{move}`.", move=tr(self.game.example))
            )
        if typed in self.moves(seat):
            return Choice(typed, typed)
        shown = self._shown_as(seat, typed, draft, names)
        if not shown and language() != ENGLISH:
            with speaking(ENGLISH):
                shown = self._shown_as(seat, typed, draft, names)
        if len(shown) == 1:
            return shown[0]
        try:
            move = self._parse(seat, typed)
        except Unreadable:
            if shown:
                which = listed((f"`{choice.spoken or choice.label}`" for choice in shown), "or")
                raise Unreadable(tr("Say which: {choices}.", choices=which)) from None
            raise
        if (
            draft
            and len(labels.words(typed)) < len(labels.words(move))
            and self.way_to(seat, move, draft).back
        ):
            whole = self.game.notation.describe(self.view(seat), move)
            raise Illegal(
                tr(
                    "That isn't a choice for what you have picked. If you mean `{move}`, type that.",
                    move=whole,
                )
            )
        return Choice(typed, move)

    def suggestions(self, seat: int) -> list[Choice]:
        """Every legal move, under the name that hints and `/move` give it."""
        view = self.view(seat)
        return [Choice(self.game.notation.describe(view, move), move) for move in self.moves(seat)]

    def way_to(self, seat: int, move: Move, draft: str) -> drafts.Way:
        return drafts.way_to(move, partial(self.game.presenter.present, self.view(seat)), draft)

    def hint(self, seat: int, move: Move, draft: str = "") -> tuple[str, str]:
        """The advice to make a move, and the draft at which the screen agrees with it."""
        view, way = self.view(seat), self.way_to(seat, move, draft)
        name, reason = self.game.notation.describe(view, move), self.game.opponent.reason(view, move)
        if way.back:
            advice = tr("**{back}**, then **{move}**. {why}", back=way.back.label, move=name, why=reason)
        else:
            advice = tr("**{move}**. {why}", move=name, why=reason)
        return advice, way.draft

    def play(self, seat: int, move: Move) -> list[Line]:
        """Make a move, or raise a refusal and change nothing."""
        self._check(seat, move)
        self.step += 1
        chance = SecretChance(self.seed, f"step {self.step}")
        self.events = self.game.rules.apply(self.state, seat, move, chance)
        return self._told(self.events)

    def earned(self, seat: int) -> list[str]:
        """The achievements that the move just made gives a seat."""
        outcome = self.outcome
        now = Moment(self.state, seat, self.events, outcome is not None and outcome.winners == (seat,))
        return [each.key for each in self.game.achievements if each.earned(now)]

    def _shown_as(self, seat: int, typed: str, draft: str, names: Sequence[str]) -> list[Choice]:
        on_screen = self.screen(seat, draft).choices
        shown = labels.matching(on_screen, typed, names)
        shown = shown or labels.matching(self.suggestions(seat), typed, names)
        if draft and not shown:
            # A button may add to its name, as in "C3 +2".
            begun = labels.matching(on_screen, typed, names, whole=False)
            shown = begun if len(begun) == 1 and len(labels.words(typed)) == 1 else []
        return shown

    def _parse(self, seat: int, typed: str) -> Move:
        """In the player's language, or if it reads only so, as it stands."""
        parse = partial(self.game.notation.parse, self.view(seat))
        try:
            move = parse(in_english(typed, folder_for(Path(getfile(self.game.state)))))
        except Unreadable as glossed:
            try:
                move = parse(tidy(typed))
            except Unreadable:
                raise glossed from None
        self._check(seat, move)
        return move

    def _check(self, seat: int, move: Move) -> None:
        legal = self.moves(seat)
        if move in legal:
            return
        if not self.waiting:
            raise Illegal(tr("This game is over."))
        if not legal:
            raise Illegal(
                tr("It isn't your turn. Waiting for {names}.", names=listed(map(who, self.waiting)))
            )
        # Parsing first means that the rules are only ever asked about moves that they can read.
        view = self.view(seat)
        if self.game.notation.parse(view, tidy(move)) != move:
            raise Unreadable(
                tr("That isn't a move here. Try something like `{move}`.", move=tr(self.game.example))
            )
        raise Illegal(self.game.rules.objection(view, move))

    def _told(self, events: Iterable[Event]) -> list[Line]:
        narrate = self.game.presenter.narrate
        return [Line.of(partial(narrate, it), it.audience, it.moment, it.routine) for it in events]
