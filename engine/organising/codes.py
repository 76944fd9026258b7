"""Finding the lobby that a code is for, at a pace that makes guessing hopeless."""

import math
import secrets
from contextlib import suppress

from cachetools import TTLCache

from engine.hosting import codes
from engine.hosting.clock import MINUTE
from engine.hosting.host import Gone, Host
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.organising.invitations import Store
from engine.refusals import Refusal
from engine.words import tr

GUESSES = 5
FORGIVEN_AFTER = 10 * MINUTE
WRONG = later(
    "No lobby has that code. A code stops working once its game starts, so check it with your friend."
)


class Codes:
    def __init__(self, host: Host, contacts: Store) -> None:
        self._host, self._contacts = host, contacts
        self._guesses: TTLCache[int, list[float]] = TTLCache(math.inf, FORGIVEN_AFTER, host.uptime.steady)

    async def lobby(self, typed: str, user: int) -> Table:
        """Each try counts as wrong until it proves right, so that many at once gain nothing."""
        table_id, secret = codes.read(typed)
        now = self._host.uptime.steady()
        guesses = [at for at in self._guesses.get(user, ()) if now < at + FORGIVEN_AFTER]
        if len(guesses) >= GUESSES:
            again = math.ceil(self._host.uptime.wall() + guesses[0] + FORGIVEN_AFTER - now)
            raise Refusal(
                tr("That's {n} wrong codes. You can try another {when}.", n=GUESSES, when=f"<t:{again}:R>")
            )
        self._guesses[user] = [*guesses, now]
        with suppress(Gone):
            table = await self._host.table(table_id)
            if await self._lets_in(table, secret, user):
                with suppress(KeyError, ValueError):
                    self._guesses[user].remove(now)
                return table
        raise Refusal(tr(WRONG))

    async def _lets_in(self, table: Table, secret: str, user: int) -> bool:
        """A code may have been passed on. A block is worded as a wrong one is, so that it is not told."""
        if table.phase is not Phase.LOBBY or not secrets.compare_digest(table.secret, secret):
            return False
        return user in table.people or not any([await self._contacts.blocks(user, o) for o in table.people])
