"""The screens of HACKERS. Every step is one choice, with the cards' effects right above the buttons."""

from collections.abc import Iterable

from msgspec import structs
from rich.cells import set_cell_size

from engine.games.hackers import standing
from engine.games.hackers.art import Table
from engine.games.hackers.cards import BAUD, DATA, Card, name_of, names, total, worth
from engine.games.hackers.choices import neighbour
from engine.games.hackers.controls import BUTTONS, DOTS, controls, needs_menu
from engine.games.hackers.narration import narrate
from engine.games.hackers.question import SHOUT_BACK, explained, owes_a_shout, question, to_be_played, warning
from engine.games.hackers.speech import spoken
from engine.games.hackers.state import BLOCK, DRAW, DROP, OVER, PASS_LEFT, PASS_RIGHT, PAYLOAD, PLAY, View
from engine.games.hackers.tray import Tray
from engine.games.hackers.words import tr, tr_n
from engine.kit import Glance, Picture, Screen, later, scoreboard, who

__all__ = ["DOTS", "narrate", "present"]

_NOT_THE_HAND = {PAYLOAD: later("YOU DREW"), DROP: later("YOUR FILES"), BLOCK: later("BLOCK IT?")}
_THE_HAND = later("YOUR HAND")
_BAUDS = " ".join(f"{dot} {baud}" for baud, dot in DOTS.items())
_KEY = later("{bauds} baud, a card's type. The number beside its name is its data.")


def glimpse(view: View, draft: str) -> Screen:
    picture, text = Picture(_scene(view), " ".join(_alt(view))), "\n".join(_position(view))
    return Screen(picture=picture, glance=_glance(view), controls=controls(view), text=text)


def present(view: View, draft: str) -> Screen:
    return structs.replace(
        glimpse(view, draft),
        diagram="\n".join(_diagram(view)),
        hand=_hand(view),
        prompt="\n".join(_prompt(view)),
        key="" if view.seat is None or view.step is OVER else tr(_KEY, bauds=_BAUDS),
        counts=standing.counts(view),
        spoken=spoken(view),
        reckoning=standing.reckoning(view),
        held=_held(view),
    )


# With pictures


def _scene(view: View) -> Table:
    over = view.step is OVER
    lit = standing.leaders(view)[0] if over else view.asked
    return Table(
        files=view.files,
        lit=(lit,),
        deck=len(view.deck),
        snoop=view.snoop,
        sitting_out=view.sitting_out,
        note=standing.progress(view) if over else "",
        called=view.turns_left is not None,
        hand=view.files[lit] if over else (),
        viewer=None if over else view.seat,
        taker=neighbour(view) if view.choosing and view.step in (PASS_LEFT, PASS_RIGHT) else None,
        trays=() if over or view.seat is None else _trays(view),
    )


def _trays(view: View) -> tuple[Tray, ...]:
    asked = question(view)
    if not asked:
        return (Tray(tr(_THE_HAND), view.hand, BUTTONS),)
    if view.step is DRAW:
        return Tray(tr("SNOOP"), asked.cards, 1, lit=True), Tray(tr(_THE_HAND), view.hand, BUTTONS - 1)
    # A menu is shorter than the buttons, and the tray takes up the room.
    room = BUTTONS + (2 - owes_a_shout(view) if needs_menu(view) else 0)
    warnings = tuple([warning(view, card) for card in asked.cards])
    label = tr(_NOT_THE_HAND.get(view.step, _THE_HAND))
    return (Tray(label, asked.cards, room, played=to_be_played(view), warnings=warnings),)


def _alt(view: View) -> Iterable[str]:
    if view.turns_left is not None:
        yield tr("HACK THE PLANET!")
    for seat, files in enumerate(view.files):
        cards = names(files) or tr("empty FILES")
        yield tr("{name} has {n} data: {cards}.", name=who(seat), n=total(files), cards=cards)
    yield tr_n("Deck: {n} card.", "Deck: {n} cards.", len(view.deck))
    yield tr("SNOOP: {card}.", card=name_of(view.snoop)) if view.snoop else f"{tr('SNOOP: empty')}."
    if view.hand and view.step is not OVER:
        yield tr("Your hand: {cards}.", cards=names(view.hand))
    if view.choosing and view.payload:
        yield tr("You drew {cards}.", cards=names(view.payload))


def _glance(view: View) -> Glance:
    asked, shout = question(view), tr(SHOUT_BACK) if owes_a_shout(view) else ""
    return Glance(
        scores=tuple([str(total(files)) for files in view.files]),
        progress=tr_n("{n} turn left", "{n} turns left", view.turns_left + 1)
        if view.turns_left
        else standing.progress(view),
        news=(asked.news or shout or _goal(view)) if asked else _goal(view),
        prompt=asked.brief if asked else shout,
    )


def _goal(view: View) -> str:
    """Until the first card is played. After a tie, the news is that there was one."""
    opening = (view.deal, view.round, view.turn, view.step) == (1, 1, 0, PLAY) and not any(view.files)
    return tr("End with the highest total to win.") if opening else ""


# As text


def _short(card: Card) -> str:
    return f"{DOTS[BAUD[card]]} {name_of(card)} {DATA[card]}"


def _hand(view: View) -> str:
    """Left out while the prompt goes through it card by card."""
    asked = question(view)
    if view.step is OVER or (asked and asked.cards == view.hand):
        return ""
    return _held(view)


def _held(view: View) -> str:
    return " · ".join(map(_short, view.hand))


def _position(view: View) -> Iterable[str]:
    if view.turns_left is not None and view.step is not OVER:
        yield f"🌐 **{tr('HACK THE PLANET!')}** {standing.progress(view)}."
    yield scoreboard(map(total, view.files))
    if view.step is not OVER:
        yield from (f"-# {note}" for note in (standing.neighbours(view), standing.remembered(view)) if note)


def _diagram(view: View) -> Iterable[str]:
    def line(card: Card, data: int) -> str:
        return f" {data} {set_cell_size(name_of(card), 18)} {BAUD[card]:4}"

    # To translators: the headings of columns, with room for 6, 14 and 4 letters.
    data, cards, baud = tr("data"), tr("FILES"), tr("baud")
    yield f"{set_cell_size(data, 6)} {set_cell_size(cards, 14)} {set_cell_size(baud, 4)}"
    for seat, files in enumerate(view.files):
        # To translators: no cards in this player's FILES.
        yield f"{who(seat)}:" if files else tr("{name}: none", name=who(seat))
        yield from (line(card, worth(card, files)) for card in files)
    yield ""
    yield f"{tr('SNOOP')}:\n{line(view.snoop, DATA[view.snoop])}" if view.snoop else tr("SNOOP: empty")
    # To translators: at most 26 letters, with a name of 6.
    yield tr("Deck: {n} · {hacker} sits out", n=len(view.deck), hacker=name_of(view.sitting_out))


def _prompt(view: View) -> Iterable[str]:
    if asked := question(view):
        yield asked.full
        yield from (
            f"-# **{_short(card)}** · {tr('{n} baud', n=BAUD[card])} · {explained(view, card)}"
            for card in asked.cards
        )
    if owes_a_shout(view):
        yield tr(SHOUT_BACK)
