"""The application emoji that buttons can wear just now. `cogs/emoji.py` keeps them up to date."""

from collections.abc import Callable

import discord

INVALID_FORM = 50035


class Icons:
    def __init__(self) -> None:
        self.emoji: dict[str, str] = {}
        """By `icon_key`."""
        self.on_lost: list[Callable[[], None]] = []

    def blamed_for(self, error: discord.HTTPException) -> bool:
        """Discord refuses a whole message for one emoji that was deleted. If so, all are put aside."""
        if error.code != INVALID_FORM or "emoji" not in error.text.casefold():
            return False
        if self.emoji:
            self.emoji = {}
            for listener in self.on_lost:
                listener()
        return True
