"""The hand as buttons, each with what it would score."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.games.hardhats.art import HELD_TAGS
from engine.games.hardhats.cards import EMOJI, RANK, TOOL, Card, Tool, name_of, points
from engine.games.hardhats.notation import describe
from engine.games.hardhats.rules import HAND, TURNS, View, captures, moves
from engine.games.hardhats.words import tr
from engine.kit import Choice, Row, fits_a_phone, may_fit_a_phone, rows


def in_place(view: View) -> tuple[Card, ...]:
    """The card just drawn goes last, so the rest stay where they were while the player waited."""
    return tuple(sorted(view.hand, key=lambda card: card == view.drawn))


def slots(view: View) -> int:
    """The most cards that anyone holds in this game: those dealt, and one drawn if any were left over."""
    seats = len(view.held)
    dealt = min(HAND, TURNS // seats)
    return dealt + (dealt * seats < TURNS)


def buttons(view: View, icons: Mapping[Tool, str]) -> tuple[Row, ...]:
    """Laid out as the picture lays out the hand, and shown out of turn too, so that nothing jumps."""
    if not view.hand:
        return ()
    cards = [_button(card, view, icons[TOOL[card]]) for card in in_place(view)]
    places = cards + [Choice(tr("Empty"), idle=True)] * (slots(view) - len(cards))
    return tuple(map(_fitted, rows(places, HELD_TAGS.columns)))


def _button(card: Card, view: View, icon: str) -> Choice:
    gain, playable = points(captures(card, view.table)), card in moves(view)
    return Choice(
        f"{name_of(card)} +{gain}" if gain else name_of(card),
        move=card if playable else "",
        emoji=EMOJI[RANK[card]],
        icon=icon,
        spoken=describe(view, card),
        lit=playable and bool(gain),
        idle=not playable,
    )


def _fitted(row: Row) -> Row:
    """A row that would wrap gives up the icons beside scores, then all icons, and only then its scores."""
    if fits_a_phone(row.choices):
        return row
    bare = tuple(replace(choice, emoji="", icon="") for choice in row.choices)
    some = tuple(plain if "+" in c.label else c for c, plain in zip(row.choices, bare, strict=True))
    unscored = tuple(replace(choice, label=choice.label.partition(" +")[0]) for choice in bare)
    return Row(next(filter(may_fit_a_phone, (some, bare)), unscored))
