"""SimCord's browser preview, made to run in real time for several people.

SimCord is built for tests: its clock stands still, a click returns only once every near timer has
run, a page shows one channel and nothing new until it is refreshed, and a picture is withdrawn the
moment that its message changes. It has no public way to change that. Every use of its private parts
is here or in `page/simulator.js`, and they are why pyproject.toml holds it to one minor version.
"""

import asyncio
from base64 import b64decode
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any, ClassVar, NoReturn

import discord
import msgspec
from aiohttp import web
from PIL import Image
from simcord import ChannelHandle, Env, MemberActor, SetupError
from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import GuildEmoji
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from cli.rooms import Rooms

TICK = 0.1
PUBLICATIONS_KEPT = 64
NO_MESSAGE = "0"

PAGE = Path(__file__).with_name("page")
CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEAD = """<title>Facedown, on SimCord</title>
<link rel="icon" href="/sandbox/icon.svg">
<link rel="stylesheet" href="/sandbox/sandbox.css">
<script type="module" src="/sandbox/sandbox.js"></script>"""


def emoji_url(emoji: GuildEmoji) -> str:
    return f"{CDN_BASE}/emojis/{emoji.id}.png"


class LiveBackend(Backend):
    def host_file(self, url: str, data: bytes) -> None:
        self.cdn._blobs[url] = data

    def create_application_emoji(self, name: str, *, animated: bool = False) -> GuildEmoji:
        """SimCord throws the image away, but it has just logged the request that held it."""
        emoji = super().create_application_emoji(name, animated=animated)
        upload: Any = self.http_requests[-1].json
        self.host_file(emoji_url(emoji), b64decode(upload["image"].partition(",")[2]))
        return emoji


class LiveEnv(Env):
    backend: LiveBackend

    def __init__(self, bot: discord.Client, **options: Any) -> None:
        super().__init__(bot, **options)
        self.backend = LiveBackend()

    def catch_up(self) -> None:
        """Set the clock to the real time, so that rate limits lift and the daily puzzle is today's."""
        self.backend.advance_clock(max(0, (datetime.now(UTC) - self.now()).total_seconds()))

    def _settlement_state(self) -> Any:
        """Do not wait for timers. They still fire, so each computer's move is seen as it is made."""
        return replace(super()._settlement_state(), advancing=True)


class LivePreview(Preview):
    env: LiveEnv

    def __init__(
        self,
        env: LiveEnv,
        channel: ChannelHandle,
        viewer: MemberActor,
        port: int,
        others: Sequence[MemberActor] = (),
    ) -> None:
        """A page opens as `viewer`, and can switch to any of the `others`."""
        super().__init__(
            env,
            channel,
            (viewer, *others),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self.rooms = Rooms(env, channel, self.viewers)
        self._server = _Server(self, port)
        self._turn = asyncio.Lock()
        """SimCord refuses to do two things at once."""
        self._requests_shown = 0
        self._shown: dict[str, int] = {}
        """Each page's `_digest` when it was last published."""
        self._controls: dict[tuple[str | None, str], dict[str, str]] = {}
        """For each recent page and revision, the `custom_id` at each position."""
        self._picks: Counter[str] = Counter()
        """How often each menu was used. It ends the menu's key, or the page would keep the last pick in
        place, and ignore the same pick on a later turn."""
        self._files: dict[str, tuple[str, bytes, str]] = {}
        """The type, bytes and name of every file that a page has been shown, by its unguessable id."""

    async def follow(self) -> NoReturn:
        while True:
            await asyncio.sleep(TICK)
            async with self._turn:
                await self._keep_up()

    async def _keep_up(self) -> None:
        self.env.catch_up()
        with suppress(TimeoutError):  # The bot is still busy, and the next tick will look again.
            await self.env.settle()
            if (requests := len(self.env.http_requests)) != self._requests_shown:
                self._advance_presentation_time()
                for page in list(self._pages.values()):
                    if page.status != "current" or self._shown.get(page.id) != self._digest(page):
                        self._publish(page, reason="refresh")
                self._requests_shown = requests

    def _digest(self, page: Any) -> int:
        """Of its channel's messages. That is far quicker than publishing them to find nothing new."""
        return hash(msgspec.msgpack.encode(self.env.backend.messages[page.channel_id]))

    def _viewer(self, viewer_id: Any) -> Any:
        room = self.rooms.find(viewer_id)
        return room.actor if room else super()._viewer(viewer_id)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message to focus on, a page follows the newest."""

    def _publish(self, page: Any, **details: Any) -> None:
        if page is self._python and details.get("reason", "action") in ("action", "refresh"):
            return  # No browser shows that page, and `snapshot` publishes it for itself.
        room = self.rooms.of(page.viewer)
        page.channel_id = room.channel.id
        page.navigation_query = NO_MESSAGE  # The list of search results is hidden, and slow to make.
        super()._publish(page, **details)
        self._shown[page.id] = self._digest(page)
        room.read()
        self._hold_files(page)
        parts = list(_parts_of(page.snapshot["messages"]))
        for part in parts:
            if "children" in part:
                part["children"] = list(_naming(self.rooms.channel, part["children"]))
        self._controls[page.id, str(page.revision)] = {
            part["control_key"]: part["custom_id"]
            for part in parts
            if {"control_key", "custom_id"} <= set(part)
        }
        for part in parts:
            if "options" in part and (picks := self._picks[part.get("control_key", "")]):
                part["control_key"] += f"#{picks}"
        if len(self._controls) > PUBLICATIONS_KEPT:
            del self._controls[next(iter(self._controls))]

    def _hold_files(self, page: Any) -> None:
        """Also gives each picture's size, so that the page can leave room for it before it loads."""
        for asset in page.assets.values():
            if asset.digest and asset.id not in self._files:
                data = self._blobs[asset.digest].data
                self._files[asset.id] = asset.contentType, data, asset.filename
                with suppress(OSError), Image.open(BytesIO(data)) as picture:
                    asset.width, asset.height, asset.validated = *picture.size, True

    def _authorize_asset(self, page: Any, asset_id: str, *, content: bool = True) -> Any:
        """What a page was shown stays, even if its message has been edited since."""
        return page.assets.get(asset_id) or super()._authorize_asset(page, asset_id, content=content)

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **_: Any) -> tuple[str, bytes, str]:
        """Only the bot sends files, so they need none of SimCord's slow checks in another process."""
        self._get_page(context_id)
        if asset_id not in self._files:
            raise SetupError("asset is unavailable")
        return self._files[asset_id]

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            await self._keep_up()
            page = self._get_page(context_id)
            self.channel = self.rooms.of(page.viewer).channel
            receipt = await super()._action(context_id, self._brought_forward(context_id, self._picked(body)))
            answered = any(
                "messageId" in each and each["kind"] != "source_edit" for each in receipt["outcomes"]
            )
            if answered and page.window_end_id:  # The page is among older messages.
                page.window_end_id = None
                self._publish(page)
            return receipt

    def _picked(self, action: Mapping[str, Any]) -> Mapping[str, Any]:
        """Counts the use of a menu, and gives it back the key that SimCord knows."""
        if not isinstance(action, Mapping) or action.get("kind") != "select":
            return action
        key = str(action.get("control_key")).partition("#")[0]
        self._picks[key] += 1
        return {**action, "control_key": key}

    def _brought_forward(self, page_id: str | None, action: Mapping[str, Any]) -> Mapping[str, Any]:
        """SimCord drops an action on any but the newest revision. As on Discord, let it stand if it can."""
        revision = self._get_page(page_id).revision
        if not isinstance(action, Mapping):
            return action
        if action.get("kind") not in ("click", "select"):
            return {**action, "published_revision": revision}
        seen = self._controls.get((page_id, str(action.get("published_revision"))), {})
        position = str(action.get("control_key"))
        message = position.partition(":component:")[0]
        for now_at, custom_id in self._controls.get((page_id, str(revision)), {}).items():
            if custom_id == seen.get(position) and now_at.startswith(f"{message}:"):
                return {**action, "published_revision": revision, "control_key": now_at}
        return action


class _Server(PreviewServer):
    """Adds our own files to SimCord's page, and tells them about the rooms."""

    preview: LivePreview
    _OURS: ClassVar = {f"/sandbox/{file.name}": file for file in PAGE.iterdir()}
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | dict.fromkeys([*_OURS, "/sandbox/rooms"], "")

    async def _index(self, request: web.Request) -> web.Response:
        page: web.Response = await super()._index(request)
        html = (page.text or "").replace("<title>SimCord Preview</title>", "")
        page.text = html.replace("</head>", f"{HEAD}</head>")
        return page

    async def _static(self, request: web.Request) -> Any:
        if request.path == "/sandbox/rooms":
            return self._rooms(request)
        if file := self._OURS.get(request.path):
            kind = CONTENT_TYPES[file.suffix]
            return web.Response(body=file.read_bytes(), content_type=kind, headers=self._SECURITY_HEADERS)
        return await super()._static(request)

    def _rooms(self, request: web.Request) -> web.Response:
        if not self._authorized(request):
            raise web.HTTPUnauthorized
        preview = self.preview
        try:
            page = preview._get_page(request.headers.get("X-Simcord-Context"))
        except SetupError:
            raise web.HTTPGone from None
        here = {"here": preview.rooms.of(page.viewer).key, "now": preview.env.now().isoformat()}
        return web.json_response(preview.rooms.summary() | here, headers=self._SECURITY_HEADERS)


def _parts_of(whole: Any) -> Iterator[dict[str, Any]]:
    if isinstance(whole, dict):
        yield whole
        whole = list(whole.values())
    if isinstance(whole, list):
        for child in whole:
            yield from _parts_of(child)


def _naming(channel: ChannelHandle, tokens: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Discord names a server's channel in a DM too, where SimCord leaves its id."""
    for token in tokens:
        if token["type"] != "text":
            yield token
            continue
        first, *rest = token["content"].split(channel.mention)
        yield {"type": "text", "content": first}
        for text in rest:
            yield {"type": "mention", "kind": "channel", "id": str(channel.id), "label": f"#{channel.name}"}
            yield {"type": "text", "content": text}
