"""What the bot does in a server besides messages: its Scheduled Events and roles. Each needs a permission."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import NamedTuple

import discord

from cogs.delivery.courier import Courier
from cogs.delivery.guilds import Guilds
from cogs.delivery.trouble import Trouble, trouble_of
from cogs.kit.reply import UNDELIVERED
from cogs.words import tr
from engine.organising.agenda import NotYet

log = logging.getLogger(__name__)


class Event(NamedTuple):
    name: str
    description: str
    link: str
    """Given as its place, and by which it is known again."""
    starts: int
    ends: int


class Steward:
    """What Discord refuses is left undone. In an outage, each method raises `NotYet`."""

    def __init__(self, client: discord.Client, courier: Courier, guilds: Guilds) -> None:
        self._client, self._courier, self._guilds = client, courier, guilds

    async def schedule(self, guild_id: int, event: Event) -> int | None:
        """Making one has no nonce, so it first looks for one that a crash left unrecorded."""
        guild = await self._guild(guild_id)
        if guild is None or not may_schedule(guild):
            return None
        with _attempt("schedule", guild_id):
            for made in await self._courier.request(guild.fetch_scheduled_events(with_counts=False)):
                if made.location == event.link:
                    return made.id
            making = guild.create_scheduled_event(
                name=event.name,
                description=event.description,
                location=event.link,
                start_time=datetime.fromtimestamp(event.starts, UTC),
                end_time=datetime.fromtimestamp(event.ends, UTC),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
            )
            return (await self._courier.request(making)).id
        return None

    async def unschedule(self, guild: int, event: int) -> None:
        with _attempt("unschedule", guild):
            await self._courier.request(self._client.http.delete_scheduled_event(guild, event))

    async def give_role(self, guild_id: int, user: int, role_id: int, reason: str) -> bool:
        """It is judged afresh, since it may have been given powers after it was chosen."""
        guild = await self._guild(guild_id)
        role = guild and guild.get_role(role_id)
        if not role or role_objection(role):
            return False
        with _attempt("give_role", guild_id):
            await self._courier.request(self._client.http.add_role(guild_id, user, role_id, reason=reason))
            return True
        return False

    async def take_role(self, guild: int, user: int, role: int, reason: str) -> None:
        with _attempt("take_role", guild):
            await self._courier.request(self._client.http.remove_role(guild, user, role, reason=reason))

    async def _guild(self, guild_id: int) -> discord.Guild | None:
        with _attempt("look", guild_id):
            return await self._guilds.described(guild_id)
        return None


def may_schedule(guild: discord.Guild) -> bool:
    return guild.me.guild_permissions.create_events


def role_objection(role: discord.Role) -> str:
    """Why a role cannot be a prize, or "" if it can."""
    me = role.guild.me
    if role.is_default() or role.managed:
        return tr("Discord doesn't let anyone hand out that role. Make one for the champion.")
    if role.permissions.value & (discord.Permissions.elevated().value | _POWERS.value):
        return tr("That role can moderate the server, so it can't be a prize. Choose one without powers.")
    if not me.guild_permissions.manage_roles:
        return tr("To hand out a role I need **Manage Roles**. Allow it under Server Settings → Roles.")
    if role >= me.top_role:
        return tr("I can only hand out roles below my own. Drag mine above it under Server Settings → Roles.")
    return ""


_POWERS = discord.Permissions(manage_events=True, manage_nicknames=True, move_members=True, mute_members=True)


@contextmanager
def _attempt(what: str, guild: int) -> Iterator[None]:
    try:
        yield
    except UNDELIVERED as error:
        if trouble_of(error) is Trouble.PASSING:
            raise NotYet from error
        log.info("server %d: %s was refused: %s", guild, what, error)
