"""A game that has a `words` folder says everything in its reader's language."""

from inspect import getfile
from itertools import islice
from pathlib import Path

import pytest
from msgspec import Struct, structs
from rich.cells import cell_len

from engine import screen as limits
from engine.art.scene import Scene
from engine.chance import QuickChance
from engine.language.catalogs import HOUSE, folder_for, offered
from engine.language.speaking import ENGLISH, speaking
from engine.opponents.levels import Level, choose
from engine.refusals import Refusal
from engine.screen import Choice
from engine.wording import count
from engine.words import tr
from tests.conformance.test_screens import LONG_NAMES, length
from tests.conformance.test_typed import read, some
from tests.conformance.walk import positions, screens, walk
from tests.words.pseudo import PSEUDO, english_in, lettering_spy

UNSHOWN = {"move", "draft", "icon"}


@pytest.fixture(autouse=True)
def only_with_words(game):
    if folder_for(Path(getfile(game.state))) == HOUSE:
        pytest.skip("it is written with plain strings")


def texts(part):
    if isinstance(part, str):
        yield part
    elif isinstance(part, tuple | list):
        for each in part:
            yield from texts(each)
    elif isinstance(part, Struct) and not isinstance(part, Scene):
        fields = structs.asdict(part).items()
        yield from texts(
            [value for name, value in fields if not (isinstance(part, Choice) and name in UNSHOWN)]
        )


def refusals(play, seat, moves):
    for typed in ("???", "", *moves):
        try:
            play.read(seat, typed)
        except Refusal as refusal:
            yield str(refusal)


def assert_no_english(said):
    assert not {text: words for text in said if (words := english_in(text))}


def test_no_english_is_left_on_any_screen_or_in_any_picture_hint_or_refusal(game):
    said, earlier, chance = set(), set(), QuickChance(0)
    with speaking(PSEUDO), lettering_spy() as drawn:
        for seats in {game.seats[0], game.seats[-1]}:
            for play, seat, move in positions(game, seats, games=2, every=7):
                shown = [play.screen(None), *list(screens(play, seat or 0))[:4]]
                said.update(texts(shown))
                if play.step % 3 == 0 or seat is None:
                    shown[-1].picture.scene.draw(["Я"] * seats)
                if seat is not None:
                    said.update(choice.label for choice in play.suggestions(seat)[:20])
                    said.update(refusals(play, seat, sorted(earlier)[:: len(earlier) // 8 + 1]))
                    earlier.add(move)
                if seat in play.waiting:
                    said.add(play.hint(seat, choose(game, play.view(seat), Level.NORMAL, chance))[0])
    assert_no_english([*said, *drawn])


def test_a_stored_line_reads_in_another_language_as_if_it_had_been_told_in_it(game):
    for play, seat, move in walk(game, game.seats[0], 1):
        ahead = play.copy()
        lines = [] if seat is None else ahead.play(seat, move)
        with speaking(PSEUDO):
            worded = [line.worded for line in lines]
            assert worded == [game.presenter.narrate(event) for event in ahead.events]
        assert_no_english(worded)


def test_all_that_it_declares_is_a_message(game):
    declared = [game.blurb, game.credit, game.legend, *(tip.text for tip in game.lesson.tips)]
    declared += [text for option in game.options for text in (option.label, *option.choices.values())]
    declared += [text for each in game.achievements for text in (each.title, each.deed)]
    declared += [key for option in game.splitting for key in option.choices]
    with speaking(PSEUDO):
        assert_no_english([*map(tr, declared), count(2, game.unit)])


def past_limits(screen):
    limited = [(screen.text + screen.diagram + screen.hand + screen.prompt, limits.MAX_TEXT)]
    limited += [
        (text, limits.MAX_LABEL) for choice in screen.choices for text in (choice.label, choice.spoken)
    ]
    limited += [(choice.detail, limits.MAX_DETAIL) for choice in screen.choices]
    yield from (text for text, most in limited if length(text) > most)
    diagram = limits.named(screen.diagram, LONG_NAMES).splitlines()
    yield from (line for line in diagram if cell_len(line) > limits.MAX_COLUMNS)


@pytest.mark.parametrize("code", [code for code in offered() if code != ENGLISH])
def test_in_each_language_it_keeps_to_its_limits_and_reads_its_labels_back(game, code):
    with speaking(code):
        assert len(tr(game.blurb)) <= limits.MAX_DETAIL
        for play, seat, _ in islice(positions(game, game.seats[0], games=1, every=7), 12):
            shown = [*list(screens(play, seat))[:4], play.screen(None)]
            assert [text for screen in shown for text in past_limits(screen)] == []
            choices = (
                [] if seat is None else [*some(shown[0].choices, play.step), *play.suggestions(seat)[:2]]
            )
            for choice in choices:
                assert read(play, seat, choice.spoken or choice.label) == (choice.move, choice.draft)
