"""Whether a game is rated, and if not, why."""

from cogs.kit.layout import Button, control_id
from engine.hosting import counting
from engine.hosting.counting import GAMES_A_DAY
from engine.hosting.table import Table, Unrated
from engine.screen import who
from engine.wording import count, listed

CASUAL = "A casual game: it counts on no board."
RECOUNTING = "This server's boards are being recounted, and will include this game."
REPEAT = f"only {GAMES_A_DAY} games a day with one opponent count"


def switch(table: Table) -> Button:
    """It names what the table would become, and a second tap on it changes nothing."""
    other = "casual" if table.rated else "rated"
    return Button(other.capitalize(), control_id("stakes", table.id, other))


def prospect(table: Table) -> str:
    """The oldest of their games may be over a day old by the time that this one is dealt."""
    if not table.rated:
        return "Casual."
    if len(table.people) + len(table.expected) < 2:
        return "Rated if someone joins."
    return f"May be unrated, after {GAMES_A_DAY} games together." if table.over_limit else "Rated."


def label(table: Table, user: int | None = None) -> str:
    """Nothing where there is nobody to be rated against."""
    if not table.rated:
        return "casual"
    people = sum(player.user is not None for player in table.players[: table.deal.seats]) if table.deal else 0
    if people < 2:
        return ""
    unrated = counting.unrated(table)
    return "unrated" if len(unrated) == people or (user and table.seat(user) in unrated) else "rated"


def explanation(table: Table) -> str:
    """For under a result, with `who` marks."""
    if not table.rated:
        return CASUAL
    unrated = counting.unrated(table)
    early, repeat = ([s for s in unrated if unrated[s] is why] for why in (Unrated.EARLY, Unrated.REPEAT))
    if label(table) == "unrated":
        reasons = [f"{_few(early)} dropped out before it had really begun"] * bool(early)
        return f"Not rated: {listed(reasons + [REPEAT] * bool(repeat))}."
    sentences = [
        f"Not rated for {_few(early)}, who dropped out before it had really begun." if early else "",
        f"Not rated for {_few(repeat)}: {REPEAT}." if repeat else "",
        RECOUNTING if table.deal and table.deal.rated_later and not table.day else "",
    ]
    return " ".join(filter(None, sentences))


def _few(seats: list[int]) -> str:
    return listed(map(who, seats)) if len(seats) <= 2 else count(len(seats), "player")
