"""The screens and the log of Hammers Lasers Mirrors."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from msgspec import structs

from engine.games.hlm.art import Table
from engine.games.hlm.buttons import buttons
from engine.games.hlm.cards import (
    BEATS,
    EMOJI,
    ICE_CUBE,
    KIND,
    KIND_NAMES,
    NUMBER,
    OBJECTS,
    SPECIALS,
    Card,
    kind_name,
    name,
)
from engine.games.hlm.rules import Revealed, Trick, Verdict, View
from engine.games.hlm.verdicts import beats, headline, standing
from engine.games.hlm.words import tr, tr_n
from engine.kit import (
    Event,
    Glance,
    Outcome,
    Picture,
    Reckoning,
    Screen,
    Spoken,
    count,
    listed,
    scoreboard,
    who,
)


def glimpse(view: View, draft: str) -> Screen:
    picture = Picture(_table(view), f"{_board(view)} {_spoken_hand(view)}".strip())
    return Screen(picture=picture, glance=_glance(view), controls=buttons(view), text=_position(view))


def present(view: View, draft: str) -> Screen:
    board, hand, prompt = _board(view), _spoken_hand(view), _prompt(view)
    return structs.replace(
        glimpse(view, draft),
        diagram="\n".join(map(beats, BEATS)) if view.tricks_left else "",
        key=" · ".join(f"{EMOJI[kind]} {kind_name(kind)}" for kind in KIND_NAMES) if view.hand else "",
        hand=_grouped(view.hand, EMOJI, _each),
        prompt=prompt,
        spoken=Spoken(board=" ".join([board, *_committed(view)]), hand=hand, prompt=prompt.replace("**", "")),
        counts=_counts(view),
        reckoning=None if view.tricks_left else _reckoning(view),
    )


def _spoken_hand(view: View) -> str:
    return tr("Your hand: {cards}.", cards=_in_words(view.hand)) if view.hand else ""


def _table(view: View) -> Table:
    """It leaves out who has played, so one picture lasts the trick. After the first, everyone shares it."""
    over = not view.tricks_left
    return Table(
        note=tr("The last two tricks") if over else "",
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
        progress=_to_go(view) if view.tricks_left else "",
        news=_news(view.tricks[-1]) if view.tricks else tr("Take the most cards to win."),
        prompt=_brief_prompt(view),
    )


def _brief_prompt(view: View) -> str:
    if view.face_down:
        return tr("**{card}** is face down, for now.", card=name(view.face_down))
    if len(view.hand) == 2:
        return tr("Play one. The other goes last.")
    if view.hand and view.tricks and (played := sum(view.committed)):
        return tr_n("Play a card. {n} other has played.", "Play a card. {n} others have played.", played)
    return _prompt(view)


def _committed(view: View) -> list[str]:
    played = [who(seat) for seat, committed in enumerate(view.committed) if committed]
    return [tr("Face down: {names}.", names=listed(played))] if played else []


def _news(trick: Trick) -> str:
    if trick.taker is not None:
        return tr("{name} takes {n} cards.", name=who(trick.taker), n=trick.stake)
    if trick.verdict is Verdict.CANCELLED:
        return f"{headline(trick)}."
    return tr("Stalemate: the pot grows to {n}.", n=trick.stake)


def _position(view: View) -> str:
    lines = [scoreboard(view.taken)]
    if view.tricks_left:
        lines.append(f"{tr('Pot')} **{view.pot}** · {_to_go(view)}")
    elif view.pot:
        lines.append(_unclaimed(view))
    lines += _committed(view)
    if view.hand:
        lines.append("-# " + tr("In other hands: {cards}", cards=_grouped(view.unseen, EMOJI, _runs)))
    return "\n".join(lines)


def _to_go(view: View) -> str:
    return tr_n("{n} trick to go", "{n} tricks to go", view.tricks_left)


def _board(view: View) -> str:
    parts = [
        tr("Turned over: {cards}. {result}", cards=_played(it), result=_result(it)) for it in _shown(view)
    ]
    scores = listed(tr("{name} has {n}", name=who(seat), n=n) for seat, n in enumerate(view.taken))
    parts.append(tr("Cards taken: {scores}.", scores=scores))
    if view.tricks_left and view.pot:
        parts.append(tr("The pot holds {n} cards, with {to_go}.", n=view.pot, to_go=_to_go(view)))
    elif view.tricks_left:
        parts.append(tr("The pot is empty, with {to_go}.", to_go=_to_go(view)))
    elif view.pot:
        parts.append(_unclaimed(view))
    if not view.tricks:
        parts.append(f"{listed(map(beats, BEATS))}.")
    return " ".join(parts)


def _unclaimed(view: View) -> str:
    return tr("The {n} cards left in the pot are nobody's.", n=view.pot)


def _counts(view: View) -> str:
    if not view.tricks_left:
        return ""
    unseen = _in_words(view.unseen)
    return (
        tr("In other hands: {cards}.", cards=unseen)
        if view.hand
        else tr("Still to be played: {cards}.", cards=unseen)
    )


def _prompt(view: View) -> str:
    if view.face_down:
        return tr(
            "**{card}** is face down. You can change it until everyone has played.", card=name(view.face_down)
        )
    if len(view.hand) == 2:
        return tr("Play a card face down. The other goes into the last trick.")
    return tr("Play a card face down.") if view.hand else ""


def _reckoning(view: View) -> Reckoning:
    why = f"{standing(view)}. {_unclaimed(view)}" if view.pot else f"{standing(view)}."
    return Reckoning(why, tuple(_haul(view, seat) for seat in range(len(view.taken))))


def _haul(view: View, seat: int) -> str:
    won = [trick for trick in view.tricks if trick.taker == seat]
    if not won:
        return tr("no tricks")
    pots = sum(trick.pot for trick in won)
    tricks = tr_n(
        "{cards} from {n} trick", "{cards} from {n} tricks", len(won), cards=len(won) * len(view.taken)
    )
    return tr("{tricks}, {n} from the pot", tricks=tricks, n=pots) if pots else tricks


def _in_words(cards: Sequence[Card]) -> str:
    """
    >>> _in_words(["H2", "H9", "M4", "ICE", "ICE", "TNT"])
    'Hammer 2 and 9; Mirror 4; 2 Ice Cubes; Dynamite'
    """
    groups = []
    for kind in KIND_NAMES:
        held = [str(NUMBER[card]) for card in cards if KIND[card] == kind]
        if held and kind in OBJECTS:
            groups.append(f"{kind_name(kind)} {listed(held)}")
        elif len(held) > 1:
            groups.append(count(len(held), "Ice Cube") if kind == ICE_CUBE else count(len(held), "Null"))
        elif held:
            groups.append(kind_name(kind))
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
        return tr("{why}: {name} takes {n}.", why=headline(trick), name=who(trick.taker), n=trick.stake)
    if trick.verdict is Verdict.CANCELLED:
        return tr("Null cancels the trick, and its cards leave the game.")
    return tr("{why}. The pot is {n}.", why=headline(trick), n=trick.stake)
