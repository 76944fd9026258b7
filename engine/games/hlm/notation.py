"""Typed moves: `laser 12`, `L12`, `12 laser`, `ice`, `null`, `dynamite`, `🔨4`."""

import re

from engine.contract import Move
from engine.games.hlm.cards import (
    DYNAMITE,
    EMOJI,
    HIGHEST,
    ICE_CUBE,
    KIND,
    KIND_NAMES,
    LASER,
    NULL,
    OBJECTS,
    name,
)
from engine.games.hlm.rules import View
from engine.refusals import Unreadable

_WORDS = {"ice": ICE_CUBE, "ice cube": ICE_CUBE, "icecube": ICE_CUBE, "cube": ICE_CUBE, "null": NULL}
_WORDS |= {"dynamite": DYNAMITE, "tnt": DYNAMITE, "lazer": LASER}
_PICTURES = str.maketrans({emoji: kind.lower() for kind, emoji in EMOJI.items()} | {"\ufe0f": ""})
_FILLER = re.compile(r"^(play )?(an? |the |my )?")
_CARD = re.compile(r"([0-9]*) ?(?:of )?([a-z ]+?)[ #-]*([0-9]*)")


def parse(view: View, text: str) -> Move:
    found = _CARD.fullmatch(_FILLER.sub("", text.translate(_PICTURES).strip()))
    kind = _kind(found[2]) if found else None
    if not found or not kind or (found[1] and found[3]):
        raise Unreadable("I can't read that as a card. Try `laser 12`, `H4`, `ice`, `null` or `dynamite`.")
    if kind not in OBJECTS:
        return kind
    card = f"{kind}{int(found[1] or found[3] or 0)}"
    if card not in KIND:
        word = KIND_NAMES[kind]
        raise Unreadable(f"{word}s are numbered 1 to {HIGHEST}. Say which, like `{word.lower()} 12`.")
    return card


def _kind(word: str) -> str | None:
    objects = (kind for kind in OBJECTS if f"{KIND_NAMES[kind].lower()}s".startswith(word))
    return _WORDS.get(word) or next(objects, None)


def describe(view: View, move: Move) -> str:
    return name(move)
