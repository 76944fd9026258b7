"""The least that the bot needs, and how to fix its absence."""

from collections.abc import Iterable, Mapping
from typing import Any

import discord

from cogs.words import tr
from engine.language.catalogs import later
from engine.wording import listed

NEEDED = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "send_messages_in_threads": later("Send Messages in Threads"),
    "attach_files": later("Attach Files"),
}
_NEEDED_IN_VOICE = {flag: label for flag, label in NEEDED.items() if "threads" not in flag} | {
    # To translators: Discord's permission to join a voice channel.
    "connect": later("Connect")
}
_NEEDED_FOR_THREADS = {
    "create_public_threads": later("Create Public Threads"),
    "send_messages_in_threads": later("Send Messages in Threads"),
    "read_message_history": later("Read Message History"),
}


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(
        application, permissions=discord.Permissions(**dict.fromkeys(NEEDED, True))
    )


def fix_for(granted: discord.Permissions, channel: int, *, voice: bool = False) -> str:
    """What an administrator should do in a channel, or "" if nothing."""
    return _fix(_NEEDED_IN_VOICE if voice else NEEDED, granted, channel)


def posting_fix(channel: discord.abc.GuildChannel) -> str:
    needed = {flag: NEEDED[flag] for flag in ("view_channel", "send_messages")}
    return _fix(needed, channel.permissions_for(channel.guild.me), channel.id)


def thread_fix(channel: discord.TextChannel) -> str:
    return _fix(_NEEDED_FOR_THREADS, channel.permissions_for(channel.guild.me), channel.id)


def allows_threads(channel: object) -> bool:
    return isinstance(channel, discord.TextChannel) and not thread_fix(channel)


def thread_fixes(interaction: discord.Interaction[Any], channels: Iterable[object]) -> list[str]:
    """All that keeps tables in these channels, or in the one that this is from, out of threads."""
    here = getattr(interaction.channel, "parent", interaction.channel)
    found = (thread_fix(c) for c in dict.fromkeys([here, *channels]) if isinstance(c, discord.TextChannel))
    return [f"{fix} {tr('Until then, its tables get no threads.')}" for fix in found if fix]


def _fix(needed: Mapping[str, str], granted: discord.Permissions, channel: int) -> str:
    missing = [f"**{tr(label)}**" for flag, label in needed.items() if not getattr(granted, flag)]
    if not missing:
        return ""
    return tr(
        "In {channel}, open Edit Channel → Permissions, add me, and allow {permissions}.",
        channel=f"<#{channel}>",
        permissions=listed(missing),
    )


def fixes(interaction: discord.Interaction[Any], channels: Iterable[discord.abc.GuildChannel]) -> list[str]:
    """All that stands in the way of a table in these channels, or in the one that this is from."""
    here = interaction.channel
    parent = getattr(here, "parent_id", None) or interaction.channel_id or 0
    found = {c.id: fix_for(c.permissions_for(c.guild.me), c.id, voice=_is_voice(c)) for c in channels}
    found[parent] = fix_for(interaction.app_permissions, parent, voice=_is_voice(here))
    if isinstance(here, discord.Thread) and not interaction.app_permissions.manage_threads:
        found[here.id] = _fix_for_thread(here)
    return [fix for fix in found.values() if fix]


def _is_voice(channel: object) -> bool:
    return isinstance(channel, discord.VoiceChannel | discord.StageChannel)


def _fix_for_thread(thread: discord.Thread) -> str:
    """An interaction arrives with its parent's permissions, even from a thread that the bot cannot see."""
    known = thread.guild.get_thread(thread.id)
    if thread.is_private() and not (known and known.me):
        return tr(
            "I'm not in the private thread {thread}. Mention me there to add me.", thread=thread.mention
        )
    return tr("{thread} is locked, so I can't post in it.", thread=thread.mention) if thread.locked else ""
