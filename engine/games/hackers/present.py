"""The screens of HACKERS. Every step is one tap, with the cards' effects written above the buttons."""

from collections.abc import Iterable, Sequence

from engine.contract import Move
from engine.games.hackers.art import Table
from engine.games.hackers.cards import BAUD, DATA, FACES, MALWARE, NAME, UNKNOWN, Card, names, total, worth
from engine.games.hackers.choices import (
    ACCEPT,
    DRAW_BOTTOM,
    DRAW_DECK,
    DRAW_SNOOP,
    FILE,
    FILES_LIMIT,
    SHOUT,
    SKIP,
    UNDER,
    after_answering,
    at_stake,
    cards_in,
    moves,
    neighbour,
    options,
    plays_again,
    threat,
)
from engine.games.hackers.narration import narrate
from engine.games.hackers.notation import describe
from engine.games.hackers.state import BLOCK, DRAW, DROP, KEEP, OVER, PASS_LEFT, PAYLOAD, PLAY, REMOVE, View
from engine.screen import Choice, Menu, Picture, Row, Screen, rows, who
from engine.wording import count, ordinal

__all__ = ["narrate", "present"]

DOTS = {300: "🟢", 1200: "🔵", 2400: "🟣"}
_EMOJI = {
    DRAW_DECK: "💾",
    DRAW_BOTTOM: "📞",
    DRAW_SNOOP: "👀",
    FILE: "📁",
    UNDER: "🔻",
    ACCEPT: "💥",
    SKIP: "⏩",
}


def present(view: View, draft: str) -> Screen:
    return Screen(
        picture=Picture(_scene(view), _alt(view)),
        text="\n".join(_position(view)),
        diagram="\n".join(_diagram(view)),
        hand=_hand(view),
        prompt="\n".join(_prompt(view)),
        controls=_controls(view),
    )


def _scene(view: View) -> Table:
    totals = [total(files) for files in view.files]
    over = view.step is OVER
    return Table(
        files=view.files,
        lit=(totals.index(max(totals)) if over else view.asked,),
        deck=len(view.deck),
        snoop=view.snoop,
        sitting_out=view.sitting_out,
        note=_progress(view),
        called=view.turns_left is not None,
        hand=() if over else view.payload if view.choosing and view.payload else view.hand,
    )


def _progress(view: View) -> str:
    if view.step is OVER:
        return "Connection closed"
    if view.turns_left is None:
        return f"Round {view.round}" + (f" · deal {view.deal}" if view.deal > 1 else "")
    return f"{count(view.turns_left, 'more turn')} after this" if view.turns_left else "The last turn"


def _alt(view: View) -> str:
    files = (
        f"{who(seat)} has {total(f)} data: {names(f) or 'no files'}." for seat, f in enumerate(view.files)
    )
    call = "HACK THE PLANET! " if view.turns_left is not None else ""
    snoop = NAME[view.snoop] if view.snoop else "empty"
    return f"{call}{' '.join(files)} Deck: {count(len(view.deck), 'card')}. SNOOP: {snoop}."


def _short(card: Card) -> str:
    return f"{DOTS[BAUD[card]]} {NAME[card]} {DATA[card]}"


def _hand(view: View) -> str:
    """Left out while the prompt goes through it card by card."""
    explained = view.choosing and view.step not in (DRAW, PAYLOAD, DROP, BLOCK)
    return "" if explained or view.step is OVER else " · ".join(map(_short, view.hand))


def _explained(cards: Iterable[Card]) -> list[str]:
    return [f"-# **{_short(card)}** · {FACES[card].effect}" for card in cards]


def _position(view: View) -> Iterable[str]:
    if view.turns_left is not None and view.step is not OVER:
        yield f"🌐 **HACK THE PLANET!** {_progress(view)}."
    yield " · ".join(f"{who(seat)} **{total(files)}**" for seat, files in enumerate(view.files))
    if view.step is OVER:
        return
    yield f"-# {' '.join(f'{dot} {baud}' for baud, dot in DOTS.items())} baud"
    if view.seat is not None and (remembered := _remembered(view)):
        yield f"-# You remember: {remembered}."


def _diagram(view: View) -> Iterable[str]:
    def line(card: Card, data: int) -> str:
        return f"  {data} {NAME[card]:18} {BAUD[card]:4} baud"

    for seat, files in enumerate(view.files):
        yield f"{who(seat)}'s FILES{'' if files else ': empty'}"
        yield from (line(card, worth(card, files)) for card in files)
    yield f"SNOOP\n{line(view.snoop, DATA[view.snoop])}" if view.snoop else "SNOOP: empty"
    yield f"Deck: {len(view.deck)} · {NAME[view.sitting_out]} sits out"


def _remembered(view: View) -> str:
    """What the computers are given to remember, people are too."""
    notes = [
        f"{who(seat)} holds {names(known)}"
        for seat, hand in enumerate(view.hands)
        if seat != view.seat and (known := [card for card in hand if card != UNKNOWN])
    ]
    if deck := [f"{NAME[card]} {ordinal(at)}" for at, card in enumerate(view.deck, 1) if card != UNKNOWN]:
        notes.append(f"the deck has {', '.join(deck)}")
    if gone := [card for card in view.removed if card != UNKNOWN]:
        notes.append(f"you removed {names(gone)}")
    return "; ".join(notes)


def _prompt(view: View) -> list[str]:
    if not view.choosing:
        return ["Shout it back, or be a lamer."] if moves(view) else []
    files = view.files[view.asked]
    if view.step is DRAW:
        assert view.snoop
        return ["**Draw** from the deck, or take the SNOOP card:", *_explained([view.snoop])]
    if view.step is PAYLOAD:
        question = (
            "**File** the card you drew, or put it **under**. It isn't played, so only *held* effects work."
        )
        return [question, *_explained(view.payload)]
    if view.step is DROP:
        extra = count(len(files) - FILES_LIMIT, "card")
        return [f"FILES hold three. **Drop** {extra} under the deck.", *_explained(files)]
    if view.step is BLOCK:
        card = threat(view)
        danger = f"{who(view.turn)}'s {NAME[card]} would cost you {names(at_stake(card, files))}."
        return [f"{danger} **Block** it by putting a Hacker under?", *_explained([card])]
    return [_about_the_hand(view), *_explained(view.hand)]


def _about_the_hand(view: View) -> str:
    if view.step is PLAY:
        if options(view) == [SKIP]:
            return "Virus and Worm need another card in your FILES, so **skip** your play."
        barred = [] if view.files[view.turn] else [card for card in view.hand if card in MALWARE]
        waiting = f" {names(barred)} can't be the first." if barred else ""
        return f"**Play** a card into your FILES.{waiting}"
    if view.step is REMOVE:
        return "**Remove** a card from the game. Nobody will see which."
    if view.step is KEEP:
        return "**Keep** one card. The rest go under."
    side, taker = "left" if view.step is PASS_LEFT else "right", neighbour(view)
    done = "" if plays_again(view, taker) else ", who has no turn left"
    return f"**Pass** a card {side}, to **{who(taker)}**{done}."


def _controls(view: View) -> tuple[Row | Menu, ...]:
    legal = moves(view)
    answers = [move for move in legal if move != SHOUT]
    shout = rows(
        Choice("HACK THE PLANET!", move=move, emoji="📣", lit=True) for move in legal if move == SHOUT
    )
    if answers and view.step is DROP and len(answers) > FILES_LIMIT + 1:
        return _drop_menu(view, answers), *shout
    return *rows((_button(view, move) for move in answers), 4), *shout


def _drop_menu(view: View, answers: Sequence[Move]) -> Menu:
    kept = {move: after_answering(view, move) for move in answers}
    choices = (
        Choice(
            names(cards_in(move)), move=move, detail=f"Leaves {total(kept[move])} data: {names(kept[move])}"
        )
        for move in sorted(answers, key=lambda move: -total(kept[move]))
    )
    return Menu("Cards to drop", tuple(choices))


def _button(view: View, move: Move) -> Choice:
    cards = cards_in(move)
    label = describe(view, move)
    if view.step in (BLOCK, DROP):
        label += f" (leaves {total(after_answering(view, move))})"
    elif move == DRAW_SNOOP:
        label = label.removesuffix(" from SNOOP")
    elif cards:
        # The same cards are offered three times running, so each button says what it would do.
        side = "" if not move.startswith("pass") else " left" if view.step is PASS_LEFT else " right"
        label = f"{move.split()[0].capitalize()} {NAME[cards[0]]}{side}"
    return Choice(label, move=move, emoji=DOTS[BAUD[cards[0]]] if cards else _EMOJI[move])
