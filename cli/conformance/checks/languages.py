"""A game that has a `words` folder says everything in its reader's language."""

from collections.abc import Iterable, Iterator
from inspect import getfile
from pathlib import Path

from msgspec import Struct, structs

from cli.conformance.check import Counts, check, every, once
from cli.conformance.checks.reading import require_diagram_fits
from cli.conformance.checks.screens import require_words_fit
from cli.conformance.checks.typed import require_read, some
from cli.conformance.fault import Fault, brief, noting, require_same, require_within
from cli.conformance.pseudo import english_in, lettering_spy, speaking_pseudo
from cli.conformance.walk import Position, screens
from engine.art.scene import Scene
from engine.contract import AnyGame
from engine.language.catalogs import HOUSE, folder_for, offered
from engine.language.speaking import ENGLISH, speaking
from engine.opponents.levels import Level, choose
from engine.refusals import Refusal
from engine.screen import MAX_DETAIL, Choice
from engine.wording import count
from engine.words import tr

UNSHOWN = {"move", "draft", "icon"}


def _no_words(game: AnyGame) -> str:
    return "the game has no translations" if folder_for(Path(getfile(game.state))) == HOUSE else ""


def _texts(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, tuple | list):
        for each in part:
            yield from _texts(each)
    elif isinstance(part, Struct) and not isinstance(part, Scene):
        hidden = UNSHOWN if isinstance(part, Choice) else ()
        yield from _texts([value for name, value in structs.asdict(part).items() if name not in hidden])


def _refusals(at: Position, seat: int) -> Iterator[str]:
    for typed in ("???", "", *at.chance().shuffled(at.deal.known)[:8]):
        try:
            at.play.read(seat, typed)
        except Refusal as refusal:
            yield str(refusal)


def _require_no_english(game: AnyGame, said: Iterable[str]) -> None:
    for text in dict.fromkeys(said):
        if words := english_in(text, [game.title]):
            complaint = (
                "Some English is not marked for translation. All that is marked shows here in Cyrillic."
            )
            raise Fault(complaint, f"{brief(sorted(words))} in {brief(text)}")


@check(every(7), Counts.BOTH_ENDS, enough=60, lacks=_no_words)
def no_english_is_left(at: Position) -> None:
    """On any screen, or in any picture, hint or refusal."""
    play = at.play
    with speaking_pseudo(), lettering_spy() as drawn:
        shown = [play.screen(None), *screens(play, at.seat or 0, most=4)]
        said = list(_texts(shown))
        if at.step % 3 == 0 or at.seat is None:
            shown[-1].picture.scene.draw(["Я"] * at.seats)
        if at.seat is not None:
            said += [*(choice.label for choice in play.suggestions(at.seat)[:20]), *_refusals(at, at.seat)]
        if (seat := at.awaited) is not None:
            said.append(play.hint(seat, choose(at.game, play.view(seat), Level.NORMAL, at.chance()))[0])
    _require_no_english(at.game, [*said, *drawn])


@check(every(1, games=1), Counts.FEWEST, lacks=_no_words)
def the_log_reads_in_any_language(at: Position) -> bool:
    """As if it had been told in it."""
    if not at.turn:
        return False
    made = at.made
    with speaking_pseudo():
        worded = [line.worded for line in made.lines]
        told = [at.game.presenter.narrate(event) for event in made.events]
    require_same(worded, told, "A stored line is not translated as it would have been when told.", "log")
    _require_no_english(at.game, worded)
    return True


@check(once, Counts.FEWEST, lacks=_no_words)
def all_that_is_declared_is_a_message(at: Position) -> None:
    game = at.game
    declared = [game.blurb, game.credit, game.legend, *(tip.text for tip in game.lesson.tips)]
    declared += [text for option in game.options for text in (option.label, *option.choices.values())]
    declared += [text for each in game.achievements for text in (each.title, each.deed)]
    declared += [key for option in game.splitting for key in option.choices]
    with speaking_pseudo():
        _require_no_english(game, [*map(tr, declared), count(2, game.unit)])


@check(every(7, games=1), Counts.FEWEST, enough=12, lacks=_no_words)
def translations_fit_and_are_read(at: Position) -> None:
    play, seat = at.play, at.seat
    for code in (code for code in offered() if code != ENGLISH):
        with speaking(code), noting(f"It is in the language {code}."):
            require_within(len(blurb := tr(at.game.blurb)), MAX_DETAIL, "The blurb", text=blurb)
            shown = [*screens(play, seat, most=4), play.screen(None)]
            for screen in shown:
                require_words_fit(screen)
                require_diagram_fits(screen)
            if seat is not None:
                for choice in [*some(shown[0].choices, at.step), *play.suggestions(seat)[:2]]:
                    require_read(play, seat, choice.spoken or choice.label, choice)
