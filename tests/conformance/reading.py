"""The checks on the three ways of reading a screen. Each passes a game that leaves its part out."""

import re
from io import BytesIO

from PIL import Image
from rich.cells import cell_len

from engine.chance import QuickChance
from engine.hosting.pictures import icon_file
from engine.screen import GLYPH, MAX_COLUMNS, MAX_NAME, named
from tests.conformance.walk import deal, positions, screens, walk

LONG_NAMES = ["W" * MAX_NAME] * 12
GRID = re.compile(r"```|\||#| {3}")


def all_screens(game, seats):
    for play, mover, _ in positions(game, seats, games=1, every=5):
        yield from (*screens(play, mover), play.screen(None), play.screen(play.step % seats))


def diagrams_fit_a_phone(game, seats):
    for screen in all_screens(game, seats):
        for line in named(screen.diagram, LONG_NAMES).splitlines():
            assert cell_len(line) <= MAX_COLUMNS, f"a diagram is too wide: {line}"


def glances_score_every_seat(game, seats):
    for screen in all_screens(game, seats):
        if glance := screen.glance:
            assert len(glance.scores) in (0, seats), "a glance does not score every seat"
            assert "\n" not in glance.progress + glance.news + glance.prompt, "a glance has a line break"
            assert glance.prompt or not (screen.prompt and screen.choices), "a glance has no prompt"


def read_aloud(game, seats):
    """Everything of the game's that is said in Sentences, other than refusals."""
    for screen in all_screens(game, seats):
        if not screen.spoken:
            return
        yield from (screen.spoken.board, screen.spoken.hand, screen.spoken.prompt, screen.counts)
        yield from (choice.spoken or choice.label for choice in screen.choices)
        yield from (screen.reckoning.why, *screen.reckoning.scores) if screen.reckoning else ()
    twin, lines = deal(game, seats, 0)
    for play, seat, move in walk(game, seats, 0):
        if seat in play.waiting and play.step % 5 == 0:
            view = play.view(seat)
            yield game.notation.describe(view, move)
            yield game.opponent.reason(view, game.opponent.normal(view, QuickChance(0)))
        lines += twin.play(seat, move) if move else []
    yield from (line.text for line in lines)
    yield from (tip.text for tip in game.lesson.tips)


def sentences_are_only_words(game, seats):
    for text in read_aloud(game, seats):
        assert not GLYPH.search(text), f"a screen reader would meet a glyph: {text}"
        assert not GRID.search(text), f"a screen reader would meet a grid: {text}"


def spoken_labels_differ(game, seats):
    for screen in all_screens(game, seats):
        labels = [(choice.spoken or choice.label, choice.detail) for choice in screen.choices]
        assert not screen.spoken or len(set(labels)) == len(labels), f"two choices sound alike: {labels}"


def results_say_why(game, seats):
    for play, seat, _ in positions(game, seats, every=10_000):
        screen = play.screen(None)
        if seat is None and screen.glance:
            assert screen.reckoning, "a result has no reckoning"
            assert screen.reckoning.why, "a result does not say why"
            assert sum(map(bool, screen.reckoning.scores)) == seats, "a score is not broken down"


def icons_can_be_emoji(game, seats):
    for name, draw in game.icons.items():
        assert re.fullmatch("[A-Za-z0-9_]{1,12}", name), f"an icon's name will not do: {name}"
        assert len(icon_file(draw)) <= 256 << 10, f"an icon is over 256 KiB: {name}"
        assert Image.open(BytesIO(icon_file(draw))).size == (128, 128), f"an icon is the wrong size: {name}"
    for screen in all_screens(game, seats):
        for choice in (choice for control in screen.controls for choice in control.choices):
            assert not choice.icon or choice.icon in game.icons, f"there is no icon {choice.icon}"
            assert choice.label.startswith(choice.glyph), f"a label lacks its glyph: {choice.label}"


CHECKS = (
    diagrams_fit_a_phone,
    glances_score_every_seat,
    sentences_are_only_words,
    spoken_labels_differ,
    results_say_why,
    icons_can_be_emoji,
)
