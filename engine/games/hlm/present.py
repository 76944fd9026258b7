"""The screens and the log of Hammers Lasers Mirrors."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from engine.contract import Event, Outcome
from engine.games.hlm.art import Table
from engine.games.hlm.buttons import buttons
from engine.games.hlm.cards import BEATS, EMOJI, KIND, KIND_NAMES, NUMBER, OBJECTS, SPECIALS, Card, name
from engine.games.hlm.rules import Revealed, Trick, Verdict, View
from engine.games.hlm.verdicts import headline, standing
from engine.screen import Glance, Picture, Reckoning, Screen, Spoken, who
from engine.wording import count, listed

_RING = [f"{KIND_NAMES[kind]} beats {KIND_NAMES[beaten]}" for kind, beaten in BEATS.items()]
_KEY = " · ".join(f"{EMOJI[kind]} {word}" for kind, word in KIND_NAMES.items())


def present(view: View, draft: str) -> Screen:
    board, prompt = _board(view), _prompt(view)
    hand = f"Your hand: {_in_words(view.hand)}." if view.hand else ""
    return Screen(
        picture=Picture(_table(view), f"{board} {hand}".strip()),
        glance=_glance(view),
        text=_position(view),
        diagram="\n".join(_RING) if view.tricks_left else "",
        key=_KEY if view.hand else "",
        hand=_grouped(view.hand, EMOJI, _each),
        prompt=prompt,
        spoken=Spoken(board=" ".join([board, *_committed(view)]), hand=hand, prompt=prompt.replace("**", "")),
        counts=_counts(view),
        controls=buttons(view),
        reckoning=None if view.tricks_left else _reckoning(view),
    )


def _table(view: View) -> Table:
    """It leaves out who has played, so one picture lasts the trick. After the first, everyone shares it."""
    over = not view.tricks_left
    return Table(
        note="The last two tricks" if over else "",
        reveals=_shown(view),
        taken=view.taken,
        committed=(False,) * len(view.taken),
        pot=view.pot,
        winners=Outcome.ranked(view.taken).winners if over else (),
        hand=() if view.tricks else view.hand,
        face_down=None,
    )


def _shown(view: View) -> tuple[Trick, ...]:
    return view.tricks[-1:] if view.tricks_left else view.tricks[-2:]


def _glance(view: View) -> Glance:
    return Glance(
        scores=tuple(map(str, view.taken)),
        progress=f"{count(view.tricks_left, 'trick')} to go" if view.tricks_left else "",
        news=_news(view.tricks[-1]) if view.tricks else "Take the most cards to win.",
        prompt=_brief_prompt(view),
    )


def _brief_prompt(view: View) -> str:
    if view.face_down:
        return f"**{name(view.face_down)}** is face down, for now."
    if len(view.hand) == 2:
        return "Play one. The other goes last."
    if view.hand and view.tricks and (played := sum(view.committed)):
        return f"Play a card. {count(played, 'other has', 'others have')} played."
    return _prompt(view)


def _committed(view: View) -> list[str]:
    played = [who(seat) for seat, committed in enumerate(view.committed) if committed]
    return [f"Face down: {listed(played)}."] if played else []


def _news(trick: Trick) -> str:
    if trick.taker is not None:
        return f"{who(trick.taker)} takes {trick.stake} cards."
    if trick.verdict is Verdict.CANCELLED:
        return f"{headline(trick)}."
    return f"Stalemate: the pot grows to {trick.stake}."


def _position(view: View) -> str:
    lines = [" · ".join(f"{who(seat)} **{taken}**" for seat, taken in enumerate(view.taken))]
    if view.tricks_left:
        lines.append(f"Pot **{view.pot}** · {count(view.tricks_left, 'trick')} to go")
    elif view.pot:
        lines.append(_unclaimed(view))
    lines += _committed(view)
    if view.hand:
        lines.append(f"-# In other hands: {_grouped(view.unseen, EMOJI, _runs)}")
    return "\n".join(lines)


def _board(view: View) -> str:
    parts = [f"Turned over: {_played(trick)}. {_result(trick)}" for trick in _shown(view)]
    parts.append(f"Cards taken: {listed(f'{who(seat)} has {n}' for seat, n in enumerate(view.taken))}.")
    if view.tricks_left:
        pot = f"holds {view.pot} cards" if view.pot else "is empty"
        parts.append(f"The pot {pot}, with {count(view.tricks_left, 'trick')} to go.")
    elif view.pot:
        parts.append(_unclaimed(view))
    if not view.tricks:
        parts.append(f"{listed(_RING)}.")
    return " ".join(parts)


def _unclaimed(view: View) -> str:
    return f"The {view.pot} cards left in the pot are nobody's."


def _counts(view: View) -> str:
    if not view.tricks_left:
        return ""
    return f"{'In other hands' if view.hand else 'Still to be played'}: {_in_words(view.unseen)}."


def _prompt(view: View) -> str:
    if view.face_down:
        return f"**{name(view.face_down)}** is face down. You can change it until everyone has played."
    if len(view.hand) == 2:
        return "Play a card face down. The other goes into the last trick."
    return "Play a card face down." if view.hand else ""


def _reckoning(view: View) -> Reckoning:
    why = f"{standing(view)}. {_unclaimed(view)}" if view.pot else f"{standing(view)}."
    return Reckoning(why, tuple(_haul(view, seat) for seat in range(len(view.taken))))


def _haul(view: View, seat: int) -> str:
    won = [trick for trick in view.tricks if trick.taker == seat]
    if not won:
        return "no tricks"
    pots = sum(trick.pot for trick in won)
    tricks = f"{len(won) * len(view.taken)} from {count(len(won), 'trick')}"
    return f"{tricks}, {pots} from the pot" if pots else tricks


def _in_words(cards: Sequence[Card]) -> str:
    """
    >>> _in_words(["H2", "H9", "M4", "ICE", "ICE", "TNT"])
    'Hammer 2 and 9; Mirror 4; 2 Ice Cubes; Dynamite'
    """
    groups = []
    for kind, word in KIND_NAMES.items():
        held = [str(NUMBER[card]) for card in cards if KIND[card] == kind]
        if held and kind in OBJECTS:
            groups.append(f"{word} {listed(held)}")
        elif held:
            groups.append(count(len(held), word) if len(held) > 1 else word)
    return "; ".join(groups)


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
