"""A request's way to its route: counted, read, struck by faults, authorised and rate limited."""

import re
from collections import Counter, deque
from dataclasses import dataclass, field
from functools import partial

import msgspec
from aiohttp import web

from tests.wire.errors import Refused
from tests.wire.faults import Dropped, claim
from tests.wire.routes import ROUTES, Call

PREFIX = "/api/v10"


@dataclass
class Traffic:
    """What the bot has asked for. To measure from now on, give `Discord.traffic` a new one."""

    routes: Counter = field(default_factory=Counter)
    """Requests by route, such as "POST /channels/{channel}/messages"."""
    against_global: int = 0
    by_channel: Counter = field(default_factory=Counter)
    """Those of them that name a channel, by its id."""
    rate_limited: int = 0
    globally_limited: int = 0
    """Those of them that met the global limit."""
    errors: Counter = field(default_factory=Counter)
    """Refusals other than 429, by status and code."""
    dropped: int = 0
    uploaded: int = 0
    """Bytes of attachments."""
    refusals: deque = field(default_factory=lambda: deque(maxlen=20))
    """The last few, in words."""

    def refused(self, route, refusal):
        self.refusals.append(f"{route}: {refusal}")
        if refusal.status == 429:
            self.rate_limited += 1
            self.globally_limited += refusal.body["global"]
        else:
            self.errors[refusal.status, refusal.code] += 1


class Rest:
    def __init__(self, discord):
        self.discord = discord

    def mount(self, router):
        for route in ROUTES:
            method, path = route.split()
            router.add_route(method, PREFIX + path, partial(self._serve, route))
        router.add_route("*", "/{anything:.*}", self._unknown)

    async def _unknown(self, request):
        # A bot takes a 404 for something deleted and carries on, which would let its test pass.
        self.discord.fail(NotImplementedError(f"The stand-in has no {request.method} {request.path}"))
        return _reply(404, {"message": "404: Not Found", "code": 0}, {})

    async def _serve(self, route, request):
        response = await self._respond(route, request)
        await self.discord.network.cross()
        return response

    async def _respond(self, route, request):
        traffic, headers = self.discord.traffic, {}
        traffic.routes[route] += 1
        traffic.against_global += "{token}" not in route
        if "channel" in request.match_info:
            traffic.by_channel[int(request.match_info["channel"])] += 1
        try:
            data = await self._apply(route, request, headers)
            return _reply(204 if data is None else 200, data, headers)
        except Refused as refusal:
            traffic.refused(route, refusal)
            return _reply(refusal.status, refusal.body, headers | refusal.headers)
        except (Dropped, ConnectionError):
            traffic.dropped += 1
            if request.transport:
                request.transport.abort()
            return web.Response()
        except Exception as error:
            self.discord.fail(error)
            raise
        finally:
            self.discord.wake()

    async def _apply(self, route, request, headers):
        discord = self.discord
        call = Call(request.match_info, request.query, *_parse(request.headers, await request.read()))
        discord.traffic.uploaded += sum(size for _, size in call.uploads.values())
        await discord.network.cross()
        faults = claim(discord.faults, f"{request.method} {request.path.removeprefix(PREFIX)}")
        for fault in faults:
            if not fault.after:
                await fault.strike()
        try:
            if "{token}" not in route:
                if request.headers.get("Authorization") != f"Bot {discord.token}":
                    raise Refused(status=401, reason="401: Unauthorized")
                discord.limits.admit(route, call.path.get("channel"), headers)
            elif "/webhooks/" in route and (interaction := discord.interactions.get(call.path["token"])):
                discord.limits.admit_token(interaction, headers)
            return ROUTES[route](discord, call)
        finally:
            for fault in faults:
                if fault.after:
                    discord.wake()
                    await fault.strike()


def _parse(headers, raw):
    """The JSON body, and each upload's name and size. Splitting is much cheaper than aiohttp's reader."""
    _, multipart, boundary = headers.get("Content-Type", "").partition("boundary=")
    if not multipart:
        return msgspec.json.decode(raw or b"{}"), {}
    body, uploads = {}, {}
    for part in raw.split(b"--" + boundary.strip('"').encode())[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if upload := re.search(rb'name="files\[(\d+)\]"; filename="(.*?)"', head):
            uploads[int(upload[1])] = (upload[2].decode(), len(content))
        else:
            body = msgspec.json.decode(content)
    return body, uploads


def _reply(status, data, headers):
    # discord.py takes a 429 without Via for a Cloudflare ban, and JSON with a charset for plain text.
    headers["Via"] = "1.1 google"
    if data is None:
        return web.Response(status=status, headers=headers)
    headers["Content-Type"] = "application/json"
    return web.Response(status=status, body=msgspec.json.encode(data), headers=headers)
