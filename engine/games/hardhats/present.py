"""The screens of Hardhats."""

from collections.abc import Mapping, Sequence
from functools import partial
from textwrap import wrap

from msgspec import structs
from rich.cells import chop_cells

from engine.games.hardhats import faces
from engine.games.hardhats.art import Workshop
from engine.games.hardhats.buttons import buttons, in_place, slots
from engine.games.hardhats.cards import (
    DEFEATS,
    EMOJI,
    POINTS,
    RANK,
    TOOL,
    TOOLS,
    VALUES,
    Card,
    name_of,
    names,
    points,
)
from engine.games.hardhats.narration import MOST_LISTED, VERBS, by_seat, narrate
from engine.games.hardhats.rules import TURNS, View, captures, moves
from engine.games.hardhats.words import tr, tr_n
from engine.kit import (
    MAX_COLUMNS,
    Glance,
    Outcome,
    Picture,
    Reckoning,
    Screen,
    Spoken,
    lead,
    listed,
    scoreboard,
    who,
)

__all__ = ["ICONS", "MOST_IN_ALT", "MOST_LISTED", "SHORT", "VERBS", "narrate", "present"]

SHORT = {  # not words
    "Blowtorch": "Torch",
    "Duct Tape": "Tape",
    "Glue Gun": "Glue",
    "Paintbrush": "Brush",
    "Utility Knife": "Knife",
}
"""One short word for each tool that needs one to name its icon."""
_ICON_NAMES = {tool: SHORT.get(tool, tool).lower() for tool in TOOLS}
ICONS = {name: partial(faces.icon, tool) for tool, name in _ICON_NAMES.items()}
MOST_IN_ALT = 15


def glimpse(view: View, draft: str) -> Screen:
    return Screen(picture=_picture(view), glance=_glance(view), controls=buttons(view, _ICON_NAMES), text="")


def present(view: View, draft: str) -> Screen:
    fronts = by_seat(view.table)
    return structs.replace(
        glimpse(view, draft),
        text=_position(view, fronts),
        diagram=_chart(view.hand),
        key=tr("Points: {ranks}", ranks=" · ".join(map(_worth, VALUES))),
        hand=" · ".join(
            f"{name_of(card)} ({tr('new')})" if card == view.drawn else name_of(card) for card in view.hand
        ),
        prompt=_prompt(view),
        spoken=_spoken(view, fronts),
        counts=_counts(view),
        reckoning=None if view.turns_left else _reckoning(view, fronts),
    )


def _progress(view: View) -> list[str]:
    if not view.turns_left:
        return [tr("Final scores, with leftovers")]
    deck = tr("{n} in the deck", n=view.deck) if view.deck else tr("The deck is empty")
    return [tr("Turn {n} of {turns}", n=TURNS - view.turns_left + 1, turns=TURNS), deck]


def _glance(view: View) -> Glance:
    """It has no news: the table does not show what the last card took, and the log does."""
    best = max((points(captures(card, view.table)) for card in moves(view)), default=None)
    offer = (
        tr_n("The best takes {n} point.", "The best takes {n} points.", best)
        if best
        else tr("None takes anything.")
    )
    return Glance(
        scores=tuple(map(str, view.scores)),
        progress=_progress(view)[0] if view.turns_left else "",
        prompt="" if best is None else f"{tr('Play a card.')} {offer}",
    )


def _position(view: View, fronts: Mapping[int, Sequence[Card]]) -> str:
    """The scores have a line to themselves, where none can be read as part of a card's name."""
    scores = scoreboard(view.scores)
    lines = [_in_front(seat, ", ".join(map(_marked, cards))) for seat, cards in fronts.items()]
    return "\n".join([scores, *(lines or [tr("The table is empty.")]), f"-# {' · '.join(_progress(view))}"])


def _picture(view: View) -> Picture:
    scene = Workshop(
        note=" · ".join(_progress(view)),
        scores=tuple(view.scores),
        active=(view.turn,) if view.turns_left else Outcome.ranked(view.scores).winners,
        table=tuple(view.table.items()),
        hand=in_place(view),
        drawn=view.drawn,
        slots=slots(view),
    )
    totals = ", ".join(f"{who(seat)} {score}" for seat, score in enumerate(view.scores))
    if lying := _some(list(map(name_of, view.table)), MOST_IN_ALT):
        alt = [tr("A pegboard with {cards} on it.", cards=lying)]
    else:
        alt = [tr("A pegboard with no cards on it.")]
    alt.append(tr("Scores: {scores}.", scores=totals))
    if view.hand:
        alt.append(tr("Your hand: {cards}.", cards=names(scene.hand)))
    return Picture(scene, " ".join(alt))


def _chart(hand: Sequence[Card]) -> str:
    """What is printed on the cards in hand."""
    if not hand:
        return ""
    lines = []
    for tool in dict.fromkeys(TOOL[card] for card in hand):
        unbroken = ", ".join(tr(other).replace(" ", "_") for other in DEFEATS[tool])
        # To translators: a heading, over the three tools that it defeats.
        lines += _wrap(tr("{tool} defeats", tool=tr(tool)))
        lines += _wrap(unbroken, indent=" ")
    lines += _wrap(tr("Each also defeats its own tool's lower ranks"))
    return "\n".join(lines).replace("_", " ")


def _wrap(text: str, indent: str = "") -> list[str]:
    """Japanese has no spaces to break at, and its letters take two columns each."""
    room = MAX_COLUMNS - len(indent)
    return [indent + part for line in wrap(text, room) for part in chop_cells(line, room)]


def _spoken(view: View, fronts: Mapping[int, Sequence[Card]]) -> Spoken:
    scores = listed(
        tr_n("{name} has {n} point", "{name} has {n} points", score, name=who(seat))
        for seat, score in enumerate(view.scores)
    )
    lying = [_in_front(seat, names(cards)) for seat, cards in fronts.items()]
    board = [f"{part}." for part in (*_progress(view), scores, *lying)]
    if not lying:
        board.append(tr("The table is empty."))
    ranks, values = listed(map(str, VALUES)), listed(map(str, VALUES.values()))
    board.append(tr("Ranks {ranks} are worth {values} points.", ranks=ranks, values=values))
    hand = [tr("Your hand: {cards}.", cards=names(view.hand))] if view.hand else []
    if view.drawn:
        hand.append(tr("You just drew {card}.", card=name_of(view.drawn)))
    hand += (
        tr("{tool} defeats {tools}.", tool=tr(tool), tools=listed(map(tr, DEFEATS[tool])))
        for tool in dict.fromkeys(map(TOOL.__getitem__, view.hand))
    )
    asking = _asking(view)
    prompt = [*asking[:1], *(f"{offer}." for offer in asking[1:])]
    return Spoken(board=" ".join(board), hand=" ".join(hand), prompt=" ".join(prompt).replace("**", ""))


def _counts(view: View) -> str:
    """The ranks of each tool that are in the deck or in other hands."""
    unseen = view.unseen
    ranks = {tool: [str(RANK[card]) for card in unseen if TOOL[card] == tool] for tool in TOOLS}
    groups = "; ".join(f"{tr(tool)} {listed(left)}" for tool, left in ranks.items() if left)
    return tr("Not yet seen: {cards}.", cards=groups) if groups else ""


def _reckoning(view: View, fronts: Mapping[int, Sequence[Card]]) -> Reckoning:
    seats = range(len(view.held))
    parts = (
        tr(
            "{taken} taken, {left} left in front",
            taken=points(view.winnings[n]),
            left=points(fronts.get(n, ())),
        )
        for n in seats
    )
    return Reckoning(f"{lead([who(seat) for seat in seats], view.scores, 'point')}.", tuple(parts))


def _prompt(view: View) -> str:
    return "\n-# ".join(_asking(view))


def _asking(view: View) -> list[str]:
    """The request, and then what the cards would take, the best first."""
    if not moves(view):
        return []
    takers: dict[tuple[Card, ...], list[str]] = {}
    for card in view.hand:
        if taken := captures(card, view.table):
            takers.setdefault(tuple(taken), []).append(f"**{name_of(card)}**")
    offers = [
        tr("{card} takes {cards}", card=listed(takers[taken], "or"), cards=_haul(taken, view))
        for taken in sorted(takers, key=points, reverse=True)
    ]
    return [tr("Play a card."), *offers] if offers else [tr("Play a card. None of yours takes anything.")]


def _haul(taken: Sequence[Card], view: View) -> str:
    """The best cards, with the player's own last, so that "your" is not read as covering the rest."""
    best_first = sorted(taken, key=POINTS.__getitem__, reverse=True)
    shown = len(taken) if len(taken) <= MOST_LISTED else MOST_LISTED - 1
    ordered = sorted(best_first[:shown], key=lambda card: view.table[card] == view.seat) + best_first[shown:]
    return _some([_lying(card, view) for card in ordered], MOST_LISTED)


def _lying(card: Card, view: View) -> str:
    return tr("your {card}", card=name_of(card)) if view.table[card] == view.seat else name_of(card)


def _marked(card: Card) -> str:
    return f"{EMOJI[RANK[card]]} {name_of(card)}"


def _worth(rank: int) -> str:
    return f"{EMOJI[rank]} {tr('rank {rank} = {n}', rank=rank, n=VALUES[rank])}"


def _in_front(seat: int, cards: str) -> str:
    return tr("In front of {name}: {cards}", name=who(seat), cards=cards)


def _some(items: Sequence[str], most: int) -> str:
    """
    >>> _some("ABCDE", 3)
    'A, B and 3 more'
    """
    if len(items) <= most:
        return listed(items)
    # To translators: more cards, at the end of a list.
    return listed([*items[: most - 1], tr("{n} more", n=len(items) - most + 1)])
