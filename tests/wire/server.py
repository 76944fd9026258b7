"""The stand-in itself: everything that Discord knows, served on loopback."""

import asyncio
from collections import OrderedDict

from aiohttp import web

from tests.wire.faults import Fault
from tests.wire.gateway import Gateway
from tests.wire.limits import Limits
from tests.wire.network import Network
from tests.wire.places import Channel, Guild
from tests.wire.rest import PREFIX, Rest, Traffic
from tests.wire.users import User


class Discord:
    """Serves for the length of an `async with`, whose end raises any error of a hook or an unknown route.

    `limits` is whether requests are rate limited, and `delay` the seconds of a mean round trip.
    `answer_within` and `token_life` are Discord's own by default, and can be changed at any time.
    """

    token = "stand-in-token"

    def __init__(self, *, limits=True, delay=0.0, shards=1, answer_within=3.0, token_life=900.0):
        self.answer_within = answer_within
        self.token_life = token_life
        self.limits = Limits(limits)
        self.network = Network(delay)
        self.gateway = Gateway(self, shards)
        self.traffic = Traffic()
        self.faults = []
        self.on_change = []
        """Functions to call with each message that is posted, edited or deleted."""

        self.guilds, self.channels, self.users = {}, {}, {}
        self.commands = []
        self.emoji = {}
        """The application's, by id."""
        self.user_install = True
        """Whether the application's owner lets people install it on their accounts."""
        self.logins_left = 1000
        self.interactions, self.nonces = OrderedDict(), OrderedDict()
        self.bot = self.user("Facedown")
        self.owner = self.user("Owner")

        self._waiters = {}
        self._failure = None

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        Rest(self).mount(app.router)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        host, port = self._runner.addresses[0]
        self.api_url = f"http://{host}:{port}{PREFIX}"
        self.gateway_url = f"ws://{host}:{port}/gateway"
        return self

    async def __aexit__(self, *error):
        self.gateway.drop()
        await self._runner.cleanup()
        if self._failure:
            raise self._failure

    def guild(self, name="Guild", *, has_bot=True):
        """A new guild. Guilds fall on each shard in turn, from shard 0."""
        guild = Guild(self, len(self.guilds), name, has_bot)
        self.guilds[guild.id] = guild
        if has_bot:
            guild.announce("GUILD_CREATE", guild.payload())
        return guild

    def user(self, name, *, has_app=False):
        user = User(self, name, has_app)
        self.users[user.id] = user
        return user

    def group_dm(self, *people):
        """A chat that the bot is not in, and can reach only by answering."""
        return Channel(self, name="group", group=people)

    def fault(self, pattern, **what):
        """Add a `Fault`. It ends with its own `clear()`, or all do with `faults.clear()`."""
        fault = Fault(pattern, **what)
        self.faults.append(fault)
        return fault

    async def until(self, predicate, timeout=5.0):  # noqa: ASYNC109
        """The predicate's first true value. It is tried after every request and change, so keep it cheap."""
        if found := predicate():
            return found
        future = asyncio.get_running_loop().create_future()
        self._waiters[future] = predicate
        try:
            return await asyncio.wait_for(future, timeout)
        except TimeoutError:
            refusals = list(self.traffic.refusals)
            raise TimeoutError(f"Still not so after {timeout} s. Last refusals: {refusals}") from None
        finally:
            del self._waiters[future]

    def wake(self):
        for future, predicate in self._waiters.items():
            try:
                if not future.done() and (found := predicate()):
                    future.set_result(found)
            except Exception as error:
                future.set_exception(error)

    def changed(self, message):
        for hook in self.on_change:
            try:
                hook(message)
            except Exception as error:
                # Raised here, it would reach only the bot, as a 500.
                self.fail(error)
        self.wake()

    def fail(self, error):
        self._failure = self._failure or error

    def remember(self, interaction):
        while self.interactions and next(iter(self.interactions.values())).expired:
            self.interactions.popitem(last=False)
        self.interactions[interaction.token] = interaction
