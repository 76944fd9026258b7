"""The screens and the log of Hammers Lasers Mirrors."""

from collections.abc import Sequence

from engine.contract import Event
from engine.games.hlm.art import Table
from engine.games.hlm.cards import BEATS, KIND, KIND_NAMES, NUMBER, OBJECTS, SPECIALS, Card, name
from engine.games.hlm.rules import Revealed, Trick, Verdict, View, moves
from engine.screen import Choice, Picture, Screen, rows, who
from engine.wording import count

EMOJI = dict(zip((*OBJECTS, *SPECIALS), ("🔨", "⚡", "🪞", "🧊", "🚫", "🧨"), strict=True))


def present(view: View, draft: str) -> Screen:
    scores = " · ".join(f"{who(seat)} **{taken}**" for seat, taken in enumerate(view.taken))
    lines = [scores, f"Pot **{view.pot}** · {count(view.tricks_left, 'trick')} left"]
    if view.seat is not None and view.tricks_left:
        lines.append(f"-# In other hands: {_grouped(view.unseen)}")
    last = f" Last trick: {_trick(view.tricks[-1])}" if view.tricks else ""
    return Screen(
        picture=Picture(Table(view), f"Cards taken: {scores}. Pot {view.pot}.{last}".replace("**", "")),
        text="\n".join(lines),
        hand=_grouped(view.hand),
        prompt=_prompt(view),
        controls=rows(_button(card) for card in moves(view)),
    )


def _prompt(view: View) -> str:
    if view.face_down:
        return f"**{name(view.face_down)}** is face down. You can change it until everyone has played."
    return "Play a card face down." if view.hand else ""


def _button(card: Card) -> Choice:
    return Choice(name(card) if card in SPECIALS else card, move=card, emoji=EMOJI[KIND[card]])


def _grouped(cards: Sequence[Card]) -> str:
    numbers = {kind: [str(NUMBER[card]) for card in cards if KIND[card] == kind] for kind in OBJECTS}
    groups = [f"{KIND_NAMES[kind]} {' '.join(held)}" for kind, held in numbers.items() if held]
    return " · ".join(groups + [name(card) for card in cards if card in SPECIALS])


def narrate(event: Event) -> str:
    assert isinstance(event, Revealed)
    return _trick(event.trick)


def _trick(trick: Trick) -> str:
    played = ", ".join(f"{who(seat)} {name(card)}" for seat, card in enumerate(trick.cards))
    stake = trick.pot + len(trick.cards)
    if trick.taker is not None:
        kind = KIND[trick.cards[trick.taker]]
        why = {Verdict.DYNAMITE: "Dynamite!", Verdict.HIGHEST: "Highest wins."}.get(trick.verdict)
        why = why or f"{KIND_NAMES[kind]} beats {KIND_NAMES[BEATS[kind]]}."
        return f"{played}. {why} {who(trick.taker)} takes {stake}."
    if trick.verdict is Verdict.CANCELLED:
        return f"{played}. Cancelled: these cards leave the game."
    return f"{played}. Stalemate: the pot is {stake}."
