"""The screens and the log of Hammers Lasers Mirrors."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from engine.contract import Event, Outcome
from engine.games.hlm.art import Table
from engine.games.hlm.cards import EMOJI, KIND, KIND_NAMES, NUMBER, OBJECTS, SPECIALS, Card, name
from engine.games.hlm.rules import Revealed, Trick, Verdict, View, moves
from engine.games.hlm.verdicts import headline
from engine.screen import Choice, Picture, Screen, rows, who
from engine.wording import count, listed


def present(view: View, draft: str) -> Screen:
    table = _table(view)
    scores = " · ".join(f"{who(seat)} **{taken}**" for seat, taken in enumerate(view.taken))
    lines = [scores]
    if view.tricks_left:
        lines.append(f"Pot **{view.pot}** · {count(view.tricks_left, 'trick')} to go")
    elif view.pot:
        lines.append(f"The {view.pot} cards left in the pot are nobody's.")
    if view.hand:
        lines.append(f"-# In other hands: {_grouped(view.unseen, EMOJI, _runs)}")
    return Screen(
        picture=Picture(table, _alt(table)),
        text="\n".join(lines),
        diagram="Mirror > Laser > Hammer > Mirror" if view.tricks_left else "",
        hand=_grouped(view.hand, EMOJI, _each),
        prompt=_prompt(view),
        controls=rows(map(_button, moves(view)), width=4),
    )


def _table(view: View) -> Table:
    over = not view.tricks_left
    return Table(
        note="The last two tricks" if over else f"{count(view.tricks_left, 'trick')} to go",
        reveals=view.tricks[-2:] if over else view.tricks[-1:],
        taken=view.taken,
        committed=view.committed,
        pot=view.pot,
        winners=Outcome.ranked(view.taken).winners if over else (),
        hand=view.hand,
        face_down=view.face_down,
    )


def _alt(table: Table) -> str:
    scores = ", ".join(f"{who(seat)} {taken}" for seat, taken in enumerate(table.taken))
    parts = [f"Turned over: {_played(trick)}. {_result(trick)}" for trick in table.reveals]
    parts.append(f"Cards taken: {scores}. Pot {table.pot}.")
    if played := [who(seat) for seat, committed in enumerate(table.committed) if committed]:
        parts.append(f"Face down: {listed(played)}.")
    if table.hand:
        parts.append(f"Your hand: {_grouped(table.hand, KIND_NAMES, _each)}.")
    return " ".join(parts)


def _prompt(view: View) -> str:
    if view.face_down:
        return f"**{name(view.face_down)}** is face down. You can change it until everyone has played."
    if len(view.hand) == 2:
        return "Play a card face down. The other goes into the last trick."
    return "Play a card face down." if view.hand else ""


def _button(card: Card) -> Choice:
    """The emoji is part of the label, which leaves a button narrow enough for four across a phone."""
    face = f" {name(card)}" if card in SPECIALS else NUMBER[card]
    return Choice(f"{EMOJI[KIND[card]]}{face}", move=card)


def _grouped(cards: Sequence[Card], marks: Mapping[str, str], spelled: Callable[[list[int]], str]) -> str:
    """
    >>> _grouped(["H2", "H9", "M4", "ICE", "ICE", "TNT"], KIND_NAMES, _each)
    'Hammer 2 9 · Mirror 4 · Ice Cube ×2 · Dynamite'
    """
    numbers = {kind: [NUMBER[card] for card in cards if KIND[card] == kind] for kind in OBJECTS}
    groups = [f"{marks[kind]} {spelled(held)}" for kind, held in numbers.items() if held]
    copies = {card: cards.count(card) for card in SPECIALS if card in cards}
    return " · ".join(groups + [name(card) + (f" ×{n}" if n > 1 else "") for card, n in copies.items()])


def _each(numbers: list[int]) -> str:
    return " ".join(map(str, numbers))


def _runs(numbers: list[int]) -> str:
    """
    >>> _runs([1, 2, 4, 5, 6, 9])
    '1 2 4–6 9'
    """
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return " ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else _each(run) for run in runs)


def narrate(event: Event) -> str:
    assert isinstance(event, Revealed)
    return f"{_played(event.trick)}. {_result(event.trick)}"


def _played(trick: Trick) -> str:
    return ", ".join(f"{who(seat)} {name(card)}" for seat, card in enumerate(trick.cards))


def _result(trick: Trick) -> str:
    if trick.taker is not None:
        return f"{headline(trick)}: {who(trick.taker)} takes {trick.stake}."
    if trick.verdict is Verdict.CANCELLED:
        return f"{headline(trick)}, and its cards leave the game."
    return f"{headline(trick)}. The pot is {trick.stake}."
