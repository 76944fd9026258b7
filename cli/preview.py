"""SimCord's browser preview, made to run in real time.

SimCord is built for tests: its clock stands still, a click returns only once every near timer has
run, and a page shows nothing new until it is refreshed. It has no public way to change that, so the
overrides here are why pyproject.toml holds it to one minor version.
"""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NoReturn

from simcord import ChannelHandle, Env, MemberActor
from simcord.preview import Preview

TICK = 0.1
PUBLICATIONS_KEPT = 64


class LiveEnv(Env):
    def catch_up(self) -> None:
        """Set the clock to the real time, so that rate limits lift and the daily puzzle is today's."""
        self.backend.advance_clock(max(0, (datetime.now(UTC) - self.now()).total_seconds()))

    def _settlement_state(self) -> Any:
        """Do not wait for timers. They still fire, so each computer's move is seen as it is made."""
        return replace(super()._settlement_state(), advancing=True)


class LivePreview(Preview):
    env: LiveEnv

    def __init__(self, env: LiveEnv, channel: ChannelHandle, viewer: MemberActor, port: int) -> None:
        super().__init__(
            env,
            channel,
            (viewer,),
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
        self._turn = asyncio.Lock()
        """SimCord refuses to do two things at once."""
        self._requests_shown = 0
        self._controls: dict[tuple[str | None, str], dict[str, str]] = {}
        """For each recent page and revision, the `custom_id` at each position."""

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
                await self.refresh()
                self._requests_shown = requests

    def _publish(self, page: Any, **details: Any) -> None:
        super()._publish(page, **details)
        self._controls[page.id, str(page.revision)] = dict(_controls_in(page.snapshot["messages"]))
        if len(self._controls) > PUBLICATIONS_KEPT:
            del self._controls[next(iter(self._controls))]

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            await self._keep_up()
            return await super()._action(context_id, self._brought_forward(context_id, body))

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


def _controls_in(part: Any) -> Iterator[tuple[str, str]]:
    if isinstance(part, dict):
        if "control_key" in part and "custom_id" in part:
            yield part["control_key"], part["custom_id"]
        part = list(part.values())
    if isinstance(part, list):
        for child in part:
            yield from _controls_in(child)
