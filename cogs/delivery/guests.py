"""The part of the plan for a chat that the bot is not in, where a message is reached only through a tap.

Nobody there is sent a DM: only the person who opened the table has the app, and the others never chose it.
"""

from dataclasses import replace

from cogs.delivery.reach import Reach
from cogs.delivery.surface import PUBLIC, Place
from cogs.delivery.wanted import Wanted
from cogs.words import tr
from engine.hosting.clock import MINUTE
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later

RENEW_AFTER = 5 * MINUTE
"""Any tap on the table gives it a new token, once its own is this old."""
RESULT_SHOWN = 1
UNSEEN = later("Nobody else can see this: it takes **Use External Apps** here. You can still play computers.")


def public(table: Table, reach: Reach, screen: Wanted) -> Wanted | None:
    """With no token it waits for a tap. Only the result is worth a new message, on the back of someone's."""
    sent = reach.at(PUBLIC, Place.CHANNEL)
    if sent.has_token:
        return screen
    if sent.address and sent.address.turn < turn(table) and reach.follow_ups:
        return replace(screen, anew=True, follows=min(reach.follow_ups))
    return None


def turn(table: Table) -> int:
    """What the public table's address keeps, so that the result is posted only once."""
    return RESULT_SHOWN if table.venue.guest and table.phase is Phase.FINISHED else 0


def warning(table: Table, reach: Reach) -> str:
    unseen = table.phase is Phase.LOBBY and not (table.rematch_of or reach.at(PUBLIC, Place.CHANNEL).address)
    return f"⚠️ {tr(UNSEEN)}" if unseen else ""
