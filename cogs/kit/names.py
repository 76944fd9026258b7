"""People's names, made safe for Markdown."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import discord

from engine.hosting.table import Person
from engine.screen import named

# Formatting, mentions, emoji, timestamps, links and lists all need one of these.
_SYNTAX = re.compile(r"([\\*_~|`>#\-+\[\]()<:@/.])")


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    """
    >>> print(escaped("**@everyone**"))
    \\*\\*\\@everyone\\*\\*
    """
    safe = _SYNTAX.sub(r"\\\1", name)
    # Isolated, a right-to-left name cannot reorder the words and numbers around it.
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return f"\u2068{safe}\u2069" if right_to_left else safe


def in_markdown(text: str, names: Sequence[str]) -> str:
    """Fill in the `who` marks of Markdown text."""
    return named(text, [escaped(name) for name in names])


def code_block(text: str, names: Sequence[str]) -> str:
    return "```\n" + named(text, names).replace("`", "'") + "\n```"


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)
