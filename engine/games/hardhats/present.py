"""The screens and the log of Hardhats."""

from collections.abc import Mapping, Sequence
from functools import partial
from textwrap import wrap

from engine.contract import Event, Outcome
from engine.games.hardhats import faces
from engine.games.hardhats.art import Workshop
from engine.games.hardhats.buttons import buttons, in_place, slots
from engine.games.hardhats.cards import DEFEATS, EMOJI, POINTS, RANK, TOOL, TOOLS, VALUES, Card, points
from engine.games.hardhats.rules import TURNS, Drew, LastRound, Leftovers, Played, View, captures, moves
from engine.screen import MAX_COLUMNS, Glance, Picture, Reckoning, Screen, Spoken, who
from engine.wording import count, lead, listed

VERBS = {
    "Blowtorch": "melts",
    "Chisel": "chips",
    "Crowbar": "pries apart",
    "Drill": "bores through",
    "Duct Tape": "binds",
    "File": "blunts",
    "Glue Gun": "gums up",
    "Hammer": "smashes",
    "Magnet": "snatches",
    "Padlock": "locks away",
    "Paintbrush": "clogs",
    "Pliers": "bends",
    "Sander": "wears down",
    "Saw": "cuts through",
    "Screwdriver": "dismantles",
    "Utility Knife": "slices",
    "Vise": "clamps",
    "Wrench": "unbolts",
}
SHORT = {
    "Blowtorch": "Torch",
    "Duct Tape": "Tape",
    "Glue Gun": "Glue",
    "Paintbrush": "Brush",
    "Utility Knife": "Knife",
}
"""One short word for each tool that needs one to name its icon."""
_ICON_NAMES = {tool: SHORT.get(tool, tool).lower() for tool in TOOLS}
ICONS = {name: partial(faces.icon, tool) for tool, name in _ICON_NAMES.items()}
MOST_LISTED = 4
MOST_IN_ALT = 15

_KEY = "Points: " + " · ".join(f"{EMOJI[rank]} rank {rank} = {value}" for rank, value in VALUES.items())
_WORTH = f"Ranks {listed(map(str, VALUES))} are worth {listed(map(str, VALUES.values()))} points."


def present(view: View, draft: str) -> Screen:
    fronts = _fronts(view.table)
    return Screen(
        picture=_picture(view),
        glance=_glance(view),
        text=_position(view, fronts),
        diagram=_chart(view.hand),
        key=_KEY,
        hand=" · ".join(f"{card} (new)" if card == view.drawn else card for card in view.hand),
        prompt=_prompt(view),
        spoken=_spoken(view, fronts),
        counts=_counts(view),
        controls=buttons(view, _ICON_NAMES),
        reckoning=None if view.turns_left else _reckoning(view, fronts),
    )


def _fronts(table: Mapping[Card, int]) -> dict[int, list[Card]]:
    """The cards in front of each seat that has any, in seat order."""
    fronts: dict[int, list[Card]] = {seat: [] for seat in sorted(table.values())}
    for card, seat in table.items():
        fronts[seat].append(card)
    return fronts


def _progress(view: View) -> str:
    if not view.turns_left:
        return "Final scores, with leftovers"
    deck = f"{view.deck} in the deck" if view.deck else "The deck is empty"
    return f"Turn {TURNS - view.turns_left + 1} of {TURNS} · {deck}"


def _glance(view: View) -> Glance:
    """It has no news: the table does not show what the last card took, and the log does."""
    best = max((points(captures(card, view.table)) for card in moves(view)), default=None)
    offer = f"The best takes {count(best, 'point')}." if best else "None takes anything."
    return Glance(
        scores=tuple(map(str, view.scores)),
        progress=f"Turn {TURNS - view.turns_left + 1} of {TURNS}" if view.turns_left else "",
        prompt="" if best is None else f"Play a card. {offer}",
    )


def _position(view: View, fronts: Mapping[int, Sequence[Card]]) -> str:
    """The scores have a line to themselves, where none can be read as part of a card's name."""
    scores = " · ".join(f"{who(seat)} **{score}**" for seat, score in enumerate(view.scores))
    lines = [f"In front of {who(seat)}: {', '.join(map(_marked, cards))}" for seat, cards in fronts.items()]
    return "\n".join([scores, *(lines or ["The table is empty."]), f"-# {_progress(view)}"])


def _picture(view: View) -> Picture:
    scene = Workshop(
        note=_progress(view),
        scores=tuple(view.scores),
        active=(view.turn,) if view.turns_left else Outcome.ranked(view.scores).winners,
        table=tuple(view.table.items()),
        hand=in_place(view),
        drawn=view.drawn,
        slots=slots(view),
    )
    totals = ", ".join(f"{who(seat)} {score}" for seat, score in enumerate(view.scores))
    alt = f"A pegboard with {_some(list(view.table), MOST_IN_ALT) or 'no cards'} on it. Scores: {totals}."
    return Picture(scene, f"{alt} Your hand: {listed(scene.hand)}." if view.hand else alt)


def _chart(hand: Sequence[Card]) -> str:
    """What is printed on the cards in hand."""
    if not hand:
        return ""
    lines = []
    for tool in dict.fromkeys(TOOL[card] for card in hand):
        unbroken = ", ".join(other.replace(" ", "_") for other in DEFEATS[tool])
        lines += [f"{tool} defeats", *wrap(unbroken, MAX_COLUMNS, initial_indent=" ", subsequent_indent=" ")]
    return "\n".join([*lines, "Each also defeats its own", "tool's lower ranks"]).replace("_", " ")


def _spoken(view: View, fronts: Mapping[int, Sequence[Card]]) -> Spoken:
    scores = listed(f"{who(seat)} has {count(score, 'point')}" for seat, score in enumerate(view.scores))
    lying = [f"In front of {who(seat)}: {listed(cards)}." for seat, cards in fronts.items()]
    board = [f"{_progress(view).replace(' · ', '. ')}.", f"{scores}.", *(lying or ["The table is empty."])]
    hand = [f"Your hand: {listed(view.hand)}."] if view.hand else []
    if view.drawn:
        hand.append(f"You just drew {view.drawn}.")
    hand += (
        f"{tool} defeats {listed(DEFEATS[tool])}." for tool in dict.fromkeys(map(TOOL.__getitem__, view.hand))
    )
    return Spoken(
        board=" ".join([*board, _WORTH]),
        hand=" ".join(hand),
        prompt=" ".join(line.rstrip(".") + "." for line in _asking(view)).replace("**", ""),
    )


def _counts(view: View) -> str:
    """The ranks of each tool that are in the deck or in other hands."""
    unseen = view.unseen
    ranks = {tool: [str(RANK[card]) for card in unseen if TOOL[card] == tool] for tool in TOOLS}
    groups = "; ".join(f"{tool} {listed(left)}" for tool, left in ranks.items() if left)
    return f"Not yet seen: {groups}." if groups else ""


def _reckoning(view: View, fronts: Mapping[int, Sequence[Card]]) -> Reckoning:
    seats = range(len(view.held))
    parts = (f"{points(view.winnings[n])} taken, {points(fronts.get(n, ()))} left in front" for n in seats)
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
            takers.setdefault(tuple(taken), []).append(f"**{card}**")
    offers = [
        f"{listed(takers[taken], 'or')} takes {_haul(taken, view)}"
        for taken in sorted(takers, key=points, reverse=True)
    ]
    return ["Play a card.", *offers] if offers else ["Play a card. None of yours takes anything."]


def _haul(taken: Sequence[Card], view: View) -> str:
    """The best cards, with the player's own last, so that "your" is not read as covering the rest."""
    best_first = sorted(taken, key=POINTS.__getitem__, reverse=True)
    shown = len(taken) if len(taken) <= MOST_LISTED else MOST_LISTED - 1
    ordered = sorted(best_first[:shown], key=lambda card: view.table[card] == view.seat) + best_first[shown:]
    return _some([f"your {card}" if view.table[card] == view.seat else card for card in ordered], MOST_LISTED)


def _marked(card: Card) -> str:
    return f"{EMOJI[RANK[card]]} {card}"


def _some(items: Sequence[str], most: int) -> str:
    """
    >>> _some("ABCDE", 3)
    'A, B and 3 more'
    """
    return listed(items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1} more"])


def narrate(event: Event) -> str:
    match event:
        case Drew(card=card):
            return f"You draw {card}."
        case Played():
            return _played(event)
        case LastRound():
            return "Everyone is down to their last card."
        case Leftovers(table=table):
            kept = (f"{who(seat)} **+{points(cards)}**" for seat, cards in _fronts(table).items())
            return f"Tools down! Everyone keeps the cards in front of them: {listed(kept)}."
    raise TypeError(event)


def _played(play: Played) -> str:
    if not play.taken:
        return f"{who(play.seat)} plays {play.card}."
    owned = [
        f"{'their own' if seat == play.seat else who(seat) + '’s'} {listed(cards)}"
        for seat, cards in _fronts(play.taken).items()
    ]
    what = listed(owned) if len(play.taken) <= MOST_LISTED else count(len(play.taken), "card")
    return f"{who(play.seat)}’s {play.card} {VERBS[TOOL[play.card]]} {what}: **+{points(play.taken)}**."
