"""Typed moves: `hammer 3`, `blue hammer`, `3 ham`, `tape4`, or just `hammer` if you hold only one."""

import re
from difflib import get_close_matches

from engine.games.hardhats.cards import COLOURS, EMOJI, RANKS, TOOLS, VALUES, Tool, name_of, names, points
from engine.games.hardhats.rules import View, captures
from engine.games.hardhats.words import tr, tr_n
from engine.kit import Move, Unreadable, count, later_as, listed

_NAMES = {tool.lower().replace(" ", ""): tool for tool in TOOLS} | {  # not words
    "torch": "Blowtorch",
    "prybar": "Crowbar",
    "tape": "Duct Tape",
    "ducktape": "Duct Tape",
    "gun": "Glue Gun",
    "lock": "Padlock",
    "brush": "Paintbrush",
    "driver": "Screwdriver",
    "knife": "Utility Knife",
    "boxcutter": "Utility Knife",
    "vice": "Vise",
    "spanner": "Wrench",
}
# A card also shows its points, and no value can be mistaken for another card's rank.
_RANKS = {
    word: rank
    for rank, spelled in zip(RANKS, ("one", "two", "three", "four"), strict=True)
    for word in (str(rank), spelled, COLOURS[rank], COLOURS[rank][0], str(VALUES[rank]))
}
_FILLER = {"i", "my", "a", "with", "hat", "hats", "hardhat", "hardhats", "x"}
_FILLER |= {later_as("typed", "play"), later_as("typed", "the"), later_as("typed", "rank")}
_PASSES = {later_as("typed", "pass"), "skip", later_as("typed", "draw")}
_DOTS = str.maketrans({dot: f" {COLOURS[rank]} " for rank, dot in EMOJI.items()})
_ASIDE = re.compile(r"\( ?(\+[0-9]+|new) ?\)|(?<=[0-9] )\+[0-9]+$|,? taking\b.*")
"""What a button, a hand or a suggestion adds to a card's name."""
_WORD = re.compile(r"[^\W\d_]+|\d+")


def parse(view: View, text: str) -> Move:
    plain = _ASIDE.sub("", text).translate(_DOTS)
    words = [word for word in _WORD.findall(plain) if word not in _FILLER]
    if words and words[0] in _PASSES:
        raise Unreadable(tr("You can't pass, and your draw is made for you. Play a card, like `hammer 3`."))
    ranks = {_RANKS[word] for word in words if word in _RANKS}
    tools = _tools("".join(word for word in words if word.isalpha() and word not in _RANKS))
    if not tools:
        raise Unreadable(tr("I can't read that as a card. Try `hammer 3`, `blue hammer` or just `hammer`."))
    if len(ranks) > 1 or any(not word.isalpha() and word not in _RANKS for word in words):
        raise Unreadable(
            tr(
                "A card has 1 to 4 hardhats. Say which, like `{example}`.",
                example=f"{tr(tools[0]).lower()} 3",
            )
        )
    cards = [f"{tool} {rank}" for tool in tools for rank in ranks or RANKS]
    meant = [card for card in cards if card in view.hand] or cards
    if len(meant) == 1:
        return meant[0]
    if meant[0] in view.hand:
        raise Unreadable(tr("Which one: {cards}?", cards=names(meant, "or")))
    problem = tr("You hold no {tools}.", tools=listed(map(tr, tools), "or"))
    if not view.hand:
        raise Unreadable(f"{problem} {tr('You must play a card from your hand.')}")
    instead = tr("You must play a card from your hand: {cards}.", cards=names(view.hand, "or"))
    raise Unreadable(f"{problem} {instead}")


def _tools(letters: str) -> list[Tool]:
    """The tools whose names start this way, or failing that the one that it misspells."""
    known = [name for name in _NAMES if letters and name.startswith(letters)]
    return sorted({_NAMES[name] for name in known or get_close_matches(letters, _NAMES, n=1, cutoff=0.8)})


def describe(view: View, move: Move) -> str:
    taken = captures(move, view.table)
    if not taken:
        return tr("{card}, taking nothing", card=name_of(move))
    return tr_n(
        "{card}, taking {cards} for {n} point",
        "{card}, taking {cards} for {n} points",
        points(taken),
        card=name_of(move),
        cards=names(taken) if len(taken) <= 3 else count(len(taken), "card"),
    )
