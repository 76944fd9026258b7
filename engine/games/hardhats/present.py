"""The screens and the log of Hardhats."""

from collections.abc import Mapping, Sequence

from engine.contract import Event
from engine.games.hardhats.art import Workshop
from engine.games.hardhats.cards import DEFEATS, EMOJI, POINTS, RANK, TOOL, VALUES, Card, points
from engine.games.hardhats.rules import TURNS, Drew, LastRound, Leftovers, Played, View, captures, moves
from engine.screen import Choice, Picture, Screen, rows, who
from engine.wording import count, listed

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
# Short enough for a tool and the three that it defeats to fit on one line of a phone.
SHORT = {
    "Blowtorch": "Torch",
    "Duct Tape": "Tape",
    "Glue Gun": "Glue",
    "Paintbrush": "Brush",
    "Utility Knife": "Knife",
}
MOST_LISTED = 4
MOST_IN_ALT = 15


def present(view: View, draft: str) -> Screen:
    fronts = _fronts(view.table)
    return Screen(
        picture=_picture(view, fronts),
        text=_position(view, fronts),
        diagram=_chart(view.hand),
        hand=" · ".join(f"{card} (new)" if card == view.drawn else card for card in view.hand),
        prompt=_prompt(view),
        controls=rows((_button(card, view) for card in moves(view)), width=2),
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


def _position(view: View, fronts: Mapping[int, Sequence[Card]]) -> str:
    """A line for each player with cards in front of them, and one that the rest share."""
    scores = [f"{who(seat)} **{score}**" for seat, score in enumerate(view.scores)]
    lines = [f"{scores[seat]}: {', '.join(map(_marked, cards))}" for seat, cards in fronts.items()]
    if others := [score for seat, score in enumerate(scores) if seat not in fronts]:
        lines.append(" · ".join(others))
    values = " ".join(f"{EMOJI[rank]} {value}" for rank, value in VALUES.items())
    return "\n".join([*lines, f"-# {_progress(view)}", f"-# Points: {values}"])


def _picture(view: View, fronts: Mapping[int, Sequence[Card]]) -> Picture:
    scores = view.scores
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    scene = Workshop(
        note=_progress(view),
        scores=tuple(scores),
        active=(view.turn,) if view.turns_left else winners,
        table=tuple((card, seat) for seat, cards in fronts.items() for card in cards),
        hand=view.hand,
        drawn=view.drawn,
    )
    totals = ", ".join(f"{who(seat)} {score}" for seat, score in enumerate(scores))
    alt = f"A pegboard with {_some(list(view.table), MOST_IN_ALT) or 'no cards'} on it. Scores: {totals}."
    return Picture(scene, f"{alt} Your hand: {listed(view.hand)}." if view.hand else alt)


def _chart(hand: Sequence[Card]) -> str:
    """What is printed on the cards in hand."""
    if not hand:
        return ""
    lines = [
        f"{SHORT.get(tool, tool)} > {' '.join(SHORT.get(other, other) for other in DEFEATS[tool])}"
        for tool in dict.fromkeys(TOOL[card] for card in hand)
    ]
    return "\n".join([*lines, "Each also takes its lower ranks"])


def _prompt(view: View) -> str:
    if not moves(view):
        return ""
    takers: dict[tuple[Card, ...], list[str]] = {}
    for card in view.hand:
        if taken := captures(card, view.table):
            takers.setdefault(tuple(taken), []).append(f"**{card}**")
    offers = [
        f"-# {listed(takers[taken], 'or')} takes {_haul(taken, view)}"
        for taken in sorted(takers, key=points, reverse=True)
    ]
    return "\n".join(["Play a card.", *offers]) if offers else "Play a card. None of yours takes anything."


def _haul(taken: Sequence[Card], view: View) -> str:
    """The best cards, with the player's own last, so that "your" is not read as covering the rest."""
    best_first = sorted(taken, key=POINTS.__getitem__, reverse=True)
    shown = len(taken) if len(taken) <= MOST_LISTED else MOST_LISTED - 1
    ordered = sorted(best_first[:shown], key=lambda card: view.table[card] == view.seat) + best_first[shown:]
    return _some([f"your {card}" if view.table[card] == view.seat else card for card in ordered], MOST_LISTED)


def _button(card: Card, view: View) -> Choice:
    gain = points(captures(card, view.table))
    return Choice(f"{card} (+{gain})" if gain else card, move=card, emoji=EMOJI[RANK[card]], lit=bool(gain))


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
