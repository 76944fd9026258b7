from io import BytesIO

import msgspec
import regex
from PIL import Image

from engine import rulebook
from engine import screen as limits
from engine.screen import Row, named
from tests.conformance.walk import deal, positions, screens, viewers, walk

# Discord rejects a whole message for one control whose emoji is anything else.
ONE_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}\uFE0F\u20E3?")
LONG_NAMES = ["W" * limits.MAX_NAME] * 12


def length(text):
    return len(named(text, LONG_NAMES))


def test_the_controls_offer_every_legal_move_and_no_other(game, seats):
    for play, mover, _ in positions(game, seats, every=2):
        for seat in {mover, *viewers(seats, play.step)}:
            offered = {choice.move for screen in screens(play, seat) for choice in screen.choices}
            assert offered - {""} == set([] if seat is None else play.moves(seat))


def test_a_meaningless_draft_is_ignored(game):
    for play, seat, _ in positions(game, game.seats[0], games=1, every=5):
        assert play.screen(seat, "rubbish 99") == play.screen(seat)


def test_every_screen_fits_a_discord_message(game, seats):
    for play, mover, _ in positions(game, seats, every=2):
        for screen in (*screens(play, mover), play.screen(None), play.screen(play.step % seats)):
            assert screen.text
            assert length(screen.text + screen.diagram + screen.hand + screen.prompt) <= limits.MAX_TEXT
            assert 0 < length(screen.picture.alt) <= limits.MAX_ALT
            assert len(screen.controls) <= limits.MAX_ROWS
            for control in screen.controls:
                most = limits.MAX_BUTTONS_IN_ROW if isinstance(control, Row) else limits.MAX_MENU_CHOICES
                assert 0 < len(control.choices) <= most
            assert len({(choice.move, choice.draft) for choice in screen.choices}) == len(screen.choices)
            for choice in screen.choices:
                assert 0 < length(choice.label) <= limits.MAX_LABEL
                assert ONE_EMOJI.fullmatch(choice.emoji or game.emoji)
                assert length(choice.detail) <= limits.MAX_DETAIL
                assert len(choice.move + choice.draft) <= limits.MAX_MOVE
        for move in [] if mover is None else play.moves(mover):
            assert 0 < length(game.notation.describe(play.view(mover), move)) <= limits.MAX_DETAIL


def test_an_awaited_seat_is_told_what_it_is_choosing(game, seats):
    for play, _, _ in positions(game, seats, games=1):
        assert all(play.screen(seat).prompt for seat in play.waiting)
        assert not play.screen(None).hand


def test_every_event_is_one_short_line(game, seats):
    twin, lines = deal(game, seats, 0)
    for _, seat, move in walk(game, seats, 0):
        lines += twin.play(seat, move) if move else []
    assert lines
    assert all(0 < length(line.text) <= 600 and "\n" not in line.text for line in lines)


def test_pictures_are_small_and_drawn_from_plain_data(game, seats):
    names = [("Ada", "山田太郎", "W" * limits.MAX_NAME, "<b>&🎲")[seat % 4] for seat in range(seats)]
    for play, seat, _ in positions(game, seats, games=1, every=23):
        for viewer in {None, seat}:
            scene = play.screen(viewer).picture.scene
            assert msgspec.json.encode(scene)
            drawing = scene.render(names)
            assert len(drawing.data) <= {"png": 100_000, "gif": 300_000}[drawing.extension]
            assert Image.open(BytesIO(drawing.data)).format.lower() == drawing.extension


def test_the_rules_for_players_set_our_rulings_apart(game):
    pages = rulebook.pages(game)
    assert all(0 < len(page) <= rulebook.MAX_PAGE for page in pages.values())
    assert any(rulebook.RULING in page for page in pages.values())
    assert len(game.blurb) <= limits.MAX_DETAIL
