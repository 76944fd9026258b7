"""What strangers are called. A display name is free text, so theirs never reach the table at all."""

import secrets
from collections.abc import Iterable

# Stored games are told by these words, so none is ever taken away. Each list outnumbers any table.
_MANNERS = (  # not words
    "Agile Bold Brisk Calm Canny Deft Eager Fair Gentle Hardy Jolly Keen"
    " Lucky Merry Nimble Plucky Quiet Rapid Sly Steady Tidy Upbeat Wily Zesty"
)
_ANIMALS = (  # not words
    "Badger Bison Crane Dingo Egret Finch Gecko Heron Ibex Jackal Koala Lemur"
    " Lynx Marten Newt Otter Panda Quail Raven Stoat Tapir Vole Wren Yak"
)
_WORDS = _MANNERS.split(), _ANIMALS.split()


def new_name(others: Iterable[str]) -> str:
    """It shares no word with any other, so that it can be told from them even when it is cut short."""
    taken = {word for name in others for word in name.split()}
    return " ".join(secrets.choice([word for word in words if word not in taken]) for words in _WORDS)


def is_alias(name: str) -> bool:
    """
    >>> is_alias(new_name([])), is_alias("Otter"), is_alias("Calm Otter says hi")
    (True, False, False)
    """
    manner, _, animal = name.partition(" ")
    return manner in _WORDS[0] and animal in _WORDS[1]
