"""`facedown play`: the screens that Discord shows, as text."""

import re
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256

from rich.columns import Columns
from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from engine import rulebook
from engine.chance import SecretChance, new_seed
from engine.contract import AnyGame, Move, Options, Outcome
from engine.hosting.lobby import COMPUTERS
from engine.opponents.levels import Level, choose
from engine.playthrough import Line, Playthrough
from engine.refusals import Refusal, Unreadable
from engine.screen import Choice, Reckoning, Screen, named, who
from engine.typed import questions
from engine.wording import count, listed, ordinal, tidy

PLAYER = "Player"
_SMALL_PRINT = re.compile(r"^-# ", re.MULTILINE)


class Quit(Exception):
    """The player has left before the end."""


def _listed(screen: Screen) -> list[Choice]:
    """First steps labelled 1, 2, 3 and so on go by their own numbers, or give way if there are moves."""
    steps = [choice for choice in screen.choices if choice.label.isdecimal() and not choice.move]
    steps.sort(key=lambda choice: int(choice.label))
    if any(int(choice.label) != place for place, choice in enumerate(steps, 1)):
        return screen.choices
    others = [choice for choice in screen.choices if choice not in steps]
    return others if any(choice.move for choice in others) else steps + others


class Terminal:
    """One person against computers."""

    def __init__(self, game: AnyGame, seats: int, level: Level, options: Options, seed: int | None) -> None:
        secret = new_seed() if seed is None else sha256(str(seed).encode()).digest()
        self._game, self._level = game, level
        self._play, self._opening = Playthrough.deal(game, seats, options, secret)
        self._seat = SecretChance(secret, "seating").below(seats)
        self._names = list(COMPUTERS[: seats - 1])
        self._names.insert(self._seat, PLAYER)
        self._console = Console(highlight=False)
        self._log: list[Line] = []
        self._seen = 0
        """How many lines had been told when the player last moved."""

    def run(self) -> None:
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` arrow keys and a history.

        game = self._game
        rivals = listed(name for name in self._names if name != PLAYER)
        self._say(f"{game.emoji} **{game.title}**. {game.blurb}")
        if rivals:
            self._say(f"You are **{PLAYER}**, against {rivals} ({self._level}).")
        self._say(self._help())
        self._tell(self._opening)
        try:
            while waiting := self._play.waiting:
                seat = self._seat if self._seat in waiting else waiting[0]
                move = self._ask() if seat == self._seat else self._think(seat, self._level)
                self._tell(self._play.play(seat, move))
        except (Quit, EOFError, KeyboardInterrupt):
            self._console.print("\nYou left the game.")
            return
        outcome = self._play.outcome
        assert outcome is not None
        last = self._play.screen(None)
        self._show(last)
        self._say("\n".join(self._result(outcome, last.reckoning)))

    def _think(self, seat: int, level: Level) -> Move:
        """The same seed and moves give the same game, whether or not hints were asked for."""
        chance = SecretChance(self._play.seed, f"seat {seat} thinks at step {self._play.step}")
        return choose(self._game, self._play.view(seat), level, chance)

    def _ask(self) -> Move:
        choice = Choice("")
        while not choice.move:
            screen = self._play.screen(self._seat, choice.draft)
            self._show(screen)
            choice = self._pick(screen, choice.draft)
        self._seen = len(self._log)
        return choice.move

    def _pick(self, screen: Screen, draft: str) -> Choice:
        while True:
            typed = input("> ")
            match tidy(typed).removeprefix("/"):
                case "quit" | "exit" | "q":
                    raise Quit
                case "hint":
                    hint, agreeing = self._hint(draft)
                    if agreeing != draft:
                        draft, screen = agreeing, self._play.screen(self._seat, agreeing)
                        self._show(screen)
                    self._say(hint)
                case "details":
                    self._details(screen)
                case "rules":
                    self._rules()
                case "help" | "?" | "":
                    self._say(self._help())
                case _ if question := questions.asked(typed):
                    fresh = len(self._log) - self._seen
                    self._say(questions.answer(question, screen, self._seat, self._log, fresh))
                case _:
                    try:
                        return self._read(typed, _listed(screen), draft)
                    except Refusal as refusal:
                        self._say(str(refusal), "red")

    def _read(self, typed: str, choices: list[Choice], draft: str) -> Choice:
        """A bare number is always a choice from the list, even in a game whose moves can be numbers."""
        number = tidy(typed).strip("[]")
        if not number.isdecimal():
            return self._play.pick(self._seat, typed, draft, self._names)
        numbered = {str(place): choice for place, choice in enumerate(choices, 1)}
        if number not in numbered:
            raise Unreadable(f"Pick from 1 to {len(choices)}, or type a move like `{self._game.example}`.")
        return numbered[number]

    def _show(self, screen: Screen) -> None:
        self._console.rule(style="dim")
        if screen.diagram:
            self._console.print(Text(named(screen.diagram, self._names)), soft_wrap=True)
            self._console.line()
        self._say(screen.text)
        self._say(screen.key, "dim")
        if screen.hand:
            self._say(f"**Your hand:** {screen.hand}")
        self._console.line()
        self._say(screen.prompt)
        if screen.choices:
            self._console.print(Columns(map(self._entry, enumerate(_listed(screen), 1)), padding=(0, 3)))

    def _entry(self, numbered: tuple[int, Choice]) -> Text:
        number, choice = numbered
        label = named(f"{choice.emoji} {choice.label}".strip(), self._names)
        detail = f" ({named(choice.detail, self._names)})" if choice.detail else ""
        return Text.assemble((f"[{number}] ", "cyan"), (label, "bold" if choice.lit else ""), (detail, "dim"))

    def _tell(self, lines: Iterable[Line]) -> None:
        outcome = self._play.outcome
        lost = outcome is not None and self._seat not in outcome.winners
        for line in lines:
            self._log.append(line)
            if line.reaches(self._seat):
                self._say(f"{'✨' if line.moment and not lost else '·'} {line.text}")

    def _hint(self, draft: str) -> tuple[str, str]:
        move = self._think(self._seat, Level.HARD)
        hint, draft = self._play.hint(self._seat, move, draft)
        name = self._game.notation.describe(self._play.view(self._seat), move)
        return f"💡 {hint}" + ("" if name.isdecimal() else f" Type `{name}`."), draft

    def _details(self, screen: Screen) -> None:
        self._say(screen.spoken.board if screen.spoken else screen.picture.alt)
        self._say(screen.counts)

    def _rules(self) -> None:
        for heading, text in rulebook.pages(self._game).items():
            self._console.rule(heading)
            self._say(text)
        self._say(rulebook.provenance(self._game), "dim")

    def _help(self) -> str:
        words = "`board`, `hand`, `last`, `hint`, `details`, `rules` or `quit`"
        return f"Type a choice's number, a move like `{self._game.example}`, {words}."

    def _result(self, outcome: Outcome, reckoning: Reckoning | None) -> Iterable[str]:
        winners = listed(map(who, outcome.winners))
        yield f"🏆 **{winners} win{'s' * (len(outcome.winners) == 1)}.**" if winners else "**Not this time.**"
        if reckoning:
            yield reckoning.why
        for seat in sorted(range(len(self._names)), key=outcome.places.__getitem__):
            place = "" if self._game.solitaire else f"{ordinal(outcome.places[seat])} "
            score = count(outcome.scores[seat], self._game.unit)
            made_of = f" ({reckoning.scores[seat]})" if reckoning and reckoning.scores[seat] != score else ""
            yield f"{place}{who(seat)}: {score}{made_of}"

    def _say(self, markdown: str, style: str = "none") -> None:
        """Discord's Markdown, which keeps every line break."""
        if markdown:
            text = _SMALL_PRINT.sub("", named(markdown, self._names)).replace("\n", "  \n")
            self._console.print(Markdown(text, style=style, justify="default"))
