"""Typed moves: `laser 12`, `L12`, `12 laser`, `ice`, `null`, `dynamite`, `🔨4`, `🧊 ×2`."""

import re
from difflib import get_close_matches

from engine.games.hlm.cards import (
    DYNAMITE,
    EMOJI,
    ICE_CUBE,
    KIND,
    KIND_NAMES,
    LASER,
    OBJECTS,
    kind_name,
    name,
)
from engine.games.hlm.rules import View
from engine.games.hlm.words import tr
from engine.kit import Move, Unreadable

_WORDS = {"ice": ICE_CUBE, "icecube": ICE_CUBE, "cube": ICE_CUBE}
_WORDS |= {"tnt": DYNAMITE, "lazer": LASER} | {word.lower(): kind for kind, word in KIND_NAMES.items()}
_ICON_AND_NAME = re.compile(f"[{''.join(EMOJI.values())}]\ufe0f? ?(?=[a-z])")
_PICTURES = str.maketrans({emoji: kind.lower() for kind, emoji in EMOJI.items()} | {"\ufe0f": ""})
_FILLER = re.compile(r"^(play )?(an? |the |my )?")
_CARD = re.compile(r"([0-9]*) ?(?:of )?([a-z ]+?)[ #:,×-]*([0-9]*)")


def parse(view: View, text: str) -> Move:
    words = _ICON_AND_NAME.sub("", text).translate(_PICTURES).strip()
    found = _CARD.fullmatch(_FILLER.sub("", words))
    kind = _kind(found[2]) if found else None
    if not found or not kind or (found[1] and found[3]):
        raise Unreadable(
            tr("I can't read that as a card. Try `laser 12`, `H4`, `ice`, `null` or `dynamite`.")
        )
    if kind not in OBJECTS:
        return kind
    held = [card for card in view.hand if KIND[card] == kind]
    if len(held) == 1 and not (found[1] or found[3]):
        return held[0]
    card = f"{kind}{int(found[1] or found[3] or 0)}"
    if card not in KIND:
        word = kind_name(kind)
        raise Unreadable(
            tr(
                "{kind}s are numbered 1 to 18. Say which, like `{move}`.",
                kind=word,
                move=f"{word.lower()} 12",
            )
        )
    return card


def _kind(word: str) -> str | None:
    objects = (kind for kind in OBJECTS if f"{KIND_NAMES[kind].lower()}s".startswith(word))
    misspelt = (_WORDS[near] for near in get_close_matches(word, _WORDS, n=1, cutoff=0.8))
    return _WORDS.get(word) or next(objects, None) or next(misspelt, None)


def describe(view: View, move: Move) -> str:
    return name(move)
