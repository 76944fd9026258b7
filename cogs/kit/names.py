"""People's names, made safe for Markdown."""

import re
from collections.abc import Sequence
from functools import lru_cache

import discord

from engine.hosting.table import Person
from engine.screen import named
from engine.writing import isolated

# Formatting, mentions, emoji, timestamps, links and lists all need one of these.
_SYNTAX = re.compile(r"([\\*_~|`>#\-+\[\]()<:@/.])")


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    """
    >>> print(escaped("**@everyone**"))
    \\*\\*\\@everyone\\*\\*
    """
    return isolated(_SYNTAX.sub(r"\\\1", name))


def in_markdown(text: str, names: Sequence[str]) -> str:
    """Fill in the `who` marks of Markdown text."""
    return named(text, [escaped(name) for name in names])


def in_plain_text(text: str, names: Sequence[str]) -> str:
    return named(text, [isolated(name) for name in names])


def code_block(text: str, names: Sequence[str]) -> str:
    return "```\n" + in_plain_text(text, names).replace("`", "'") + "\n```"


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)
