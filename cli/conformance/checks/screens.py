"""Every screen offers the legal moves, and keeps to the game's share of a Discord message."""

from io import BytesIO

import msgspec
from PIL import Image

from cli.conformance.check import Counts, check, every, once
from cli.conformance.fault import Fault, brief, require, require_same, require_within
from cli.conformance.walk import Position, screens
from engine import rulebook
from engine import screen as limits
from engine.art.scene import Scene
from engine.screen import Row, Screen, is_one_emoji, named

LONG_NAMES = ["W" * limits.MAX_NAME] * 12
ODD_NAMES = ("Ada", "山田太郎", LONG_NAMES[0], "<b>&🎲")
MAX_LINE = 600
MAX_BYTES = {"png": 100_000, "gif": 300_000}


def require_fit(text: str, most: int, what: str, *, needed: bool = False) -> None:
    """With the longest names that players can have."""
    require(text or not needed, f"{what} is empty.")
    require_within(len(named(text, LONG_NAMES) if "{" in text else text), most, what, text=text)


def require_words_fit(screen: Screen) -> None:
    require_fit(
        screen.text + screen.diagram + screen.hand + screen.prompt, limits.MAX_TEXT, "A screen's text"
    )
    for choice in screen.choices:
        require_fit(choice.label, limits.MAX_LABEL, "A choice's label", needed=True)
        require_fit(choice.spoken, limits.MAX_LABEL, "A choice's spoken label")
        require_fit(choice.detail, limits.MAX_DETAIL, "A choice's detail")


@check(every(2))
def the_controls_offer_the_legal_moves(at: Position) -> None:
    for seat in dict.fromkeys([at.seat, *at.viewers]):
        offered = {choice.move for screen in screens(at.play, seat) for choice in screen.choices} - {""}
        legal = set([] if seat is None else at.play.moves(seat))
        if missing := sorted(legal - offered):
            raise Fault("No control makes a legal move.", f"Seat {seat} cannot tap {brief(missing)}.")
        if extra := sorted(offered - legal):
            raise Fault(
                "A control makes a move that is not legal.", f"Seat {seat} is offered {brief(extra)}."
            )


@check(every(5, games=1), Counts.FEWEST)
def a_meaningless_draft_is_ignored(at: Position) -> None:
    odd, plain = at.play.screen(at.seat, "rubbish 99"), at.play.screen(at.seat)
    require_same(
        odd, plain, "A draft that makes no sense changes the screen. Old buttons send them.", "screen"
    )


@check(
    every(2, games=1),
    lacks=lambda game: "" if hasattr(game.presenter, "glimpse") else "the presenter has none",
)
def a_glimpse_agrees_with_its_screen(at: Position) -> None:
    for seat in {None, at.seat}:
        for draft in sorted({"", *(choice.draft for choice in at.play.screen(seat).choices)})[:3]:
            quick, whole = at.play.glimpse(seat, draft), at.play.screen(seat, draft)
            require(quick.glance, "A glimpse has no glance.")
            for part in ("picture", "glance", "controls"):
                require_same(
                    getattr(quick, part), getattr(whole, part), "A glimpse differs from its screen.", part
                )
        if at.before and at.before.play.glimpse(seat) == at.play.glimpse(seat):
            now, before = at.play.screen(seat).text, at.before.play.screen(seat).text
            require_same(
                now, before, "A screen's text changes and its glimpse does not. Give it the text.", "text"
            )


@check(every(2))
def screens_fit_discord(at: Position) -> None:
    for screen in at.screens:
        require(screen.text, "A screen has no text.")
        require_words_fit(screen)
        require_fit(screen.picture.alt, limits.MAX_ALT, "A picture's alt text", needed=True)
        require_within(len(screen.controls), limits.MAX_ROWS, "A screen", "rows of controls")
        for control in screen.controls:
            require(control.choices, "A row or a menu is empty.")
            if isinstance(control, Row):
                require_within(len(control.choices), limits.MAX_BUTTONS_IN_ROW, "A row", "buttons")
            else:
                require_within(len(control.choices), limits.MAX_MENU_CHOICES, "A menu", "choices")
        choices = screen.choices
        require(
            len({(each.move, each.draft) for each in choices}) == len(choices), "Two controls do the same."
        )
        for choice in choices:
            require_emoji(choice.emoji or at.game.emoji)
            require_within(len(text := choice.move + choice.draft), limits.MAX_MOVE, "A move", text=text)
    for choice in [] if at.seat is None else at.play.suggestions(at.seat):
        require_fit(choice.label, limits.MAX_DETAIL, "A move's description", needed=True)


def require_emoji(text: str) -> None:
    require(is_one_emoji(text), "Discord would refuse an emoji: it must be exactly one.", ascii(text))


@check(every(1, games=1))
def an_awaited_seat_is_prompted(at: Position) -> None:
    for seat in at.play.waiting:
        require(at.play.screen(seat).prompt, "A seat is not told what it is choosing.", f"It is seat {seat}.")
    require(not at.play.screen(None).hand, "A spectator's screen has a hand.")


@check(every(1, games=1))
def every_event_is_one_short_line(at: Position) -> bool:
    for line in at.made.lines:
        require_fit(line.text, MAX_LINE, "A line of the log", needed=True)
        require("\n" not in line.text, "A line of the log has a line break.", brief(line.text))
    return bool(at.made.lines)


@check(every(23, games=1), enough=10)
def pictures_are_small(at: Position) -> None:
    names = [ODD_NAMES[seat % len(ODD_NAMES)] for seat in range(at.seats)]
    for scene in {msgspec.json.encode(it): it for it in _scenes(at)}.values():
        drawing = scene.render(names)
        require_within(len(drawing.data), MAX_BYTES[drawing.extension], "A picture", "bytes")
        kind = Image.open(BytesIO(drawing.data)).format or ""
        require(kind.lower() == drawing.extension, "A picture is not the kind of file that it says it is.")


def _scenes(at: Position) -> list[Scene]:
    return [at.play.screen(viewer).picture.scene for viewer in (None, at.seat)]


@check(once, Counts.FEWEST)
def the_lobby_and_rules_fit_discord(at: Position) -> None:
    game, pages = at.game, rulebook.pages(at.game)
    require_emoji(game.emoji)
    require_fit(game.title, limits.MAX_LABEL, "The title", needed=True)
    require_within(len(game.blurb), limits.MAX_DETAIL, "The blurb", text=game.blurb)
    for option in game.options:
        require_within(len(option.choices), limits.MAX_MENU_CHOICES, "An option's menu", "choices")
    require(pages, "The rules for players have no page. Each starts with a `## Heading`.")
    for heading, page in pages.items():
        require(page, "A page of the rules is empty.", heading)
        require_within(len(page), rulebook.MAX_PAGE, "A page of the rules", text=heading)
