"""The least that the bot needs, and how to fix its absence."""

import discord

from engine.wording import listed

NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(
        application, permissions=discord.Permissions(**dict.fromkeys(NEEDED, True))
    )


def fix_for(granted: discord.Permissions, channel: int) -> str:
    """What an administrator should do in a channel, or "" if nothing."""
    missing = [f"**{label}**" for flag, label in NEEDED.items() if not getattr(granted, flag)]
    if not missing:
        return ""
    return f"In <#{channel}>, open Edit Channel → Permissions, add me, and allow {listed(missing)}."
