"""The gateway: a session for each shard, which outlives its socket so that it can be resumed.

Any number of processes may connect. An event for a shard that has no session is lost, so its tap fails.
"""

import asyncio
import contextlib
import time
from collections import deque
from typing import NamedTuple

import msgspec
from aiohttp import WSMsgType, web

from tests.wire.limits import Window
from tests.wire.snowflakes import snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
REQUEST_MEMBERS = 8

BACKLOG = 5000
"""How many events a bot can fall behind before it loses its connection, or its right to resume."""


class Login(NamedTuple):
    """An IDENTIFY, and when it arrived by `time.monotonic`."""

    at: float
    shard: int


class Connection:
    """One socket. A task does the writing, so that sending never makes the sender wait."""

    def __init__(self, socket, transport, network):
        self.network = network
        self.socket = socket
        self.transport = transport
        self.session = None
        self.outbox = asyncio.Queue()
        self.commands = Window(120, 60)

    def send(self, op, data=None):
        self.push(msgspec.json.encode({"op": op, "d": data, "s": None, "t": None}))

    def push(self, frame):
        if self.outbox.qsize() > BACKLOG:
            self.drop()
        else:
            self.outbox.put_nowait((time.monotonic() + self.network.one_way(), frame))

    async def write(self):
        # The client asks for compression, but reads plain text frames as well, which cost less.
        with contextlib.suppress(ConnectionError):
            while True:
                due, frame = await self.outbox.get()
                if (wait := due - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                await self.socket.send_frame(frame, WSMsgType.TEXT)

    def drop(self):
        self.detach()
        self.transport.abort()

    def detach(self):
        if self.session and self.session.connection is self:
            self.session.connection = None


class Session:
    def __init__(self, shard, intents):
        self.id = str(snowflake())
        self.shard = shard
        self.intents = intents
        self.connection = None
        self.sequence = 0
        self.backlog = deque(maxlen=BACKLOG)

    def attach(self, connection):
        if self.connection:
            self.connection.drop()
        self.connection, connection.session = connection, self

    def dispatch(self, event, data):
        self.sequence += 1
        frame = msgspec.json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append(frame)
        if self.connection:
            self.connection.push(frame)

    def received(self, sequence):
        """Forget the events up to this one. False if some after it are already forgotten."""
        while len(self.backlog) > max(self.sequence - sequence, 0):
            self.backlog.popleft()
        return len(self.backlog) == self.sequence - sequence


class Gateway:
    def __init__(self, discord, shards):
        self.discord = discord
        self.shards = shards
        """The number that is recommended, until the bot identifies with its own."""
        self.sessions = {}
        self.connections = set()
        self.logins = []
        self.resumes = 0

    @property
    def identifies(self):
        return len(self.logins)

    @property
    def listening(self):
        """The shards that have a connection."""
        return {shard for shard, session in self.sessions.items() if session.connection}

    @property
    def connected(self):
        return len(self.listening) == self.shards

    def shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0

    def dispatch(self, event, data, guild, intent=0):
        session = self.sessions.get(self.shard_of(guild))
        if session and session.intents & intent == intent:
            session.dispatch(event, data)

    def drop(self, *, resumable=True):
        """Cut every connection. Unless it is resumable, what happens until the bot is back is lost."""
        for connection in self.connections:
            connection.drop()
        if not resumable:
            self.sessions.clear()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        try:
            await socket.prepare(request)
        except ConnectionError:  # The bot was killed as it connected.
            return web.Response()
        connection = Connection(socket, request.transport, self.discord.network)
        self.connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                await self._receive(connection, msgspec.json.decode(frame.data))
                self.discord.wake()
            session = connection.session
            leaving = frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001)
            if (
                leaving
                and session
                and session.connection is connection
                and self.sessions.get(session.shard) is session
            ):
                del self.sessions[session.shard]
        finally:
            writer.cancel()
            connection.detach()
            self.connections.discard(connection)
            self.discord.wake()
        return socket

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        if self.discord.limits.enabled and not connection.commands.take(time.monotonic()):
            await connection.socket.close(code=4008, message=b"You are being rate limited.")
        elif op == HEARTBEAT:
            if connection.session and data:
                connection.session.received(data)
            connection.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self.discord.token:
            await connection.socket.close(code=4004, message=b"Authentication failed.")
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)
        elif op == REQUEST_MEMBERS:
            asyncio.get_running_loop().call_later(self.discord.network.one_way(), self._find_members, data)

    def _find_members(self, data):
        """Only by id, which needs no privileged intent."""
        guild = self.discord.guilds[int(data["guild_id"])]
        users = [self.discord.users.get(int(user)) for user in data["user_ids"]]
        members = [guild.member_payload(user) for user in users if user in guild.permissions]
        chunk = {"guild_id": str(guild.id), "chunk_index": 0, "chunk_count": 1, "nonce": data["nonce"]}
        guild.announce("GUILD_MEMBERS_CHUNK", chunk | {"members": members}, intent=0)

    def _identify(self, connection, data):
        shard, count = data.get("shard", (0, 1))
        if count != self.shards:
            self.shards = count
            self.sessions.clear()
        # An older connection is left open and hears no more: cut, it would come back and take the shard.
        session = self.sessions[shard] = Session(shard, data["intents"])
        session.attach(connection)
        self.logins.append(Login(time.monotonic(), shard))
        guilds = [guild for guild in self.discord.guilds.values() if guild.has_bot]
        guilds = [guild for guild in guilds if self.shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": self.discord.bot.payload(),
            "application": {"id": str(self.discord.bot.id), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self.discord.gateway_url,
            "shard": [shard, count],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, connection, data):
        session = next((each for each in self.sessions.values() if each.id == data["session_id"]), None)
        if not session or not session.received(data["seq"] or 0):
            connection.send(INVALID_SESSION, False)
            return
        session.attach(connection)
        self.resumes += 1
        for frame in session.backlog:
            connection.push(frame)
        session.dispatch("RESUMED", {})
