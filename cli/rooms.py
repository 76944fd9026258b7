"""Where the sandbox's people can be, and what is waiting for them there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from simcord import ChannelHandle, Env, MemberActor, UserHandle

DEALING = timedelta(seconds=15)
"""How long after someone's tap a panel in their DMs is taken to be its answer."""


@dataclass(eq=False)
class Room:
    """One channel, as one person sees it."""

    actor: MemberActor | UserHandle
    channel: ChannelHandle
    unread: int = 0
    beckons: bool = False
    """Whether it holds a hand that its person has just asked for, and so should be opened for them."""

    @property
    def key(self) -> str:
        return f"{self.actor.id}/{self.channel.id}"

    def read(self) -> None:
        self.unread, self.beckons = 0, False

    def summary(self) -> dict[str, Any]:
        return {"key": self.key, "unread": self.unread, "beckons": self.beckons}


class Rooms:
    """Everyone has two: the server's channel, and their own DMs with the bot."""

    def __init__(self, env: Env, channel: ChannelHandle, people: Sequence[MemberActor]) -> None:
        self._env, self.channel = env, channel
        self._public = {person.id: Room(person, channel) for person in people}
        self._dms = {person.id: Room(person.user, person.user.dm_channel) for person in people}
        self._all = [*self._public.values(), *self._dms.values()]
        self._expecting: dict[int, datetime] = {}
        env.backend.subscribers.append(self._hear)

    def of(self, actor: MemberActor | UserHandle) -> Room:
        return (self._public if isinstance(actor, MemberActor) else self._dms)[actor.id]

    def find(self, key: object) -> Room | None:
        return next((room for room in self._all if room.key == key), None)

    def summary(self) -> dict[str, Any]:
        people = [
            {"name": room.actor.name, "channel": room.summary(), "dms": self._dms[person].summary()}
            for person, room in self._public.items()
        ]
        return {"channel": self.channel.name, "people": people}

    def _hear(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE" and "member" in payload:
            # Someone who is making moves in the channel has chosen to play there.
            control_or_command = payload["data"].get("custom_id") or payload["data"]["name"]
            wait = timedelta() if control_or_command.partition(":")[0] == "move" else DEALING
            self._expecting[int(payload["member"]["user"]["id"])] = self._env.now() + wait
        elif event == "MESSAGE_CREATE":
            for room in self._all:
                if room.channel.id == int(payload["channel_id"]):
                    self._deliver(room, payload)

    def _deliver(self, room: Room, message: Mapping[str, Any]) -> None:
        person, now = room.actor.id, self._env.now()
        room.unread += 1
        if room is self._dms[person] and message.get("components"):
            room.beckons |= now < self._expecting.pop(person, now)
