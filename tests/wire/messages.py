"""The bot's messages. Each is one object for life, which changes as the bot edits it."""

import copy
import time
from typing import NamedTuple

import msgspec

from tests.wire import components
from tests.wire.errors import Refused, require
from tests.wire.snowflakes import snowflake, timestamp

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
CDN = "https://cdn.invalid/"
"""Nothing serves the files, so their addresses are ones that cannot be fetched."""


class Attachment(NamedTuple):
    id: int
    name: str
    size: int

    @property
    def url(self):
        return f"{CDN}{self.id}/{self.name}"

    def payload(self):
        url = self.url
        return {"id": str(self.id), "filename": self.name, "size": self.size, "url": url, "proxy_url": url}


class Message:
    """`created_at` and `edited_at` are on `time.monotonic`, and are equal until the first edit."""

    def __init__(self, channel, ephemeral_for=None, installer=None):
        self.id = snowflake()
        self.channel = channel
        self.ephemeral_for = ephemeral_for
        self.installer = installer
        self.flags = EPHEMERAL if ephemeral_for else 0
        self.content = self.text = ""
        self.controls = self.attachments = self.embeds = ()
        self.pictures = ()
        """The attachments that its components show, whether just uploaded or kept."""
        self.allowed_mentions = None
        self.created_at = self.edited_at = time.monotonic()
        self.edits = 0
        self.deleted = False
        # Kept encoded: a fraction of the memory, and ready to go out with every click.
        self._components = b"[]"

    def __repr__(self):
        return f"<Message {self.text!r} {[control.label for control in self.controls]}>"

    @property
    def components(self):
        return msgspec.json.decode(self._components)

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    def control(self, name):
        """The control with this custom_id or else this label, or None."""
        by_id = (control for control in self.controls if control.custom_id == name)
        by_label = (control for control in self.controls if control.label == name)
        return next(by_id, None) or next(by_label, None)

    def snapshot(self):
        """The message as it is now. Clicking it later is a click that an edit overtook on the way."""
        return copy.copy(self)

    def write(self, body, uploads):
        """Take the fields that `body` has and keep the others. A refusal changes nothing."""
        flags = self.flags & ~LOADING | (body.get("flags") or 0) & ~EPHEMERAL
        content = body.get("content", self.content) or ""
        embeds = body.get("embeds", self.embeds) or ()
        tree = (body["components"] or []) if "components" in body else self.components
        attachments = self._kept(body.get("attachments"), uploads)
        parts = list(components.walk(tree))

        components.check(parts, v2=flags & COMPONENTS_V2)
        require(components.custom_emoji(parts) <= self.channel.discord.emoji.keys(), "Invalid emoji")
        require(len(content) <= 2000, "content is at most 2,000 characters")
        require(not (flags & COMPONENTS_V2 and (content or embeds)), "IS_COMPONENTS_V2 forbids content")
        if not (content or embeds or parts or attachments):
            raise Refused(50006)
        files = {f"attachment://{attachment.name}": attachment for attachment in attachments}
        files |= {attachment.url: attachment for attachment in attachments}
        pictures = []
        for item in components.media(parts):
            if item["url"].startswith(("attachment://", CDN)):
                require(item["url"] in files, f"{item['url']} was not found")
                pictures.append(file := files[item["url"]])
                item |= {"url": file.url, "attachment_id": str(file.id)}

        taken = {part.get("id") for part in parts}
        free = (number for number in range(1, len(parts) + 1) if number not in taken)
        for part in parts:
            part["id"] = part.get("id") or next(free)

        self.flags, self.content, self.embeds, self.attachments = flags, content, embeds, attachments
        self.pictures = tuple(pictures)
        self.allowed_mentions = body.get("allowed_mentions")
        self.text = content or "\n".join(components.texts(parts))
        self.controls = components.controls(parts)
        self._components = msgspec.json.encode(tree)

    def _kept(self, listed, uploads):
        """`uploads` maps the n of each `files[n]` to its name and size."""
        new = {number: Attachment(snowflake(), *upload) for number, upload in uploads.items()}
        if listed is None:
            return (*self.attachments, *new.values())
        known = {attachment.id: attachment for attachment in self.attachments} | new
        require(all(int(entry["id"]) in known for entry in listed), "a listed attachment was not found")
        return tuple(known[int(entry["id"])] for entry in listed)

    def edit(self, body, uploads):
        if self.deleted:
            raise Refused(10008)
        self.write(body, uploads)
        self.edits += 1
        self.edited_at = time.monotonic()
        self.channel.changed(self)

    def delete(self):
        """Remove it, as the bot or a moderator would."""
        if self.deleted:
            raise Refused(10008)
        self.deleted = True
        self.channel.messages.pop(self.id, None)
        if not self.ephemeral_for:
            self.channel.announce("MESSAGE_DELETE", {"id": str(self.id), "channel_id": str(self.channel.id)})
        self.channel.changed(self)

    def payload(self):
        """Discord lists only the attachments that no component shows. The others' ids are in those."""
        return plain_payload(self.id, self.channel, self.channel.discord.bot, self.content) | {
            "flags": self.flags,
            "embeds": self.embeds,
            "components": msgspec.Raw(self._components),
            "attachments": [each.payload() for each in self.attachments if each not in self.pictures],
        }


def plain_payload(message_id, channel, author, content):
    return {
        "id": str(message_id),
        "type": 0,
        "channel_id": str(channel.id),
        "author": author.payload(),
        "content": content,
        "timestamp": timestamp(message_id),
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    }
