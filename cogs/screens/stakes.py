"""Whether a game is rated, and if not, why."""

from cogs.kit.layout import Button, control_id
from cogs.words import tr, tr_n
from engine.hosting import counting
from engine.hosting.counting import GAMES_A_DAY
from engine.hosting.table import Table, Unrated
from engine.language.catalogs import later
from engine.screen import who
from engine.wording import count, listed

CASUAL = later("A casual game: it counts on no board.")
RECOUNTING = later("This server's boards are being recounted, and will include this game.")


def switch(table: Table) -> Button:
    """It names what the table would become, and a second tap on it changes nothing."""
    other = "casual" if table.rated else "rated"
    return Button(tr("Casual") if table.rated else tr("Rated"), control_id("stakes", table.id, other))


def prospect(table: Table) -> str:
    """The oldest of their games may be over a day old by the time that this one is dealt."""
    if not table.rated:
        return tr("Casual.")
    if len(table.people) + len(table.expected) < 2:
        return tr("Rated if someone joins.")
    return (
        tr("May be unrated, after {n} games together.", n=GAMES_A_DAY) if table.over_limit else tr("Rated.")
    )


def label(table: Table, user: int | None = None) -> str:
    """Nothing where there is nobody to be rated against."""
    if not table.rated:
        return tr("casual")
    if (people := _people(table)) < 2:
        return ""
    unrated = counting.unrated(table)
    return tr("unrated") if len(unrated) == people or (user and table.seat(user) in unrated) else tr("rated")


def explanation(table: Table) -> str:
    """For under a result, with `who` marks."""
    if not table.rated:
        return tr(CASUAL)
    unrated = counting.unrated(table)
    early, repeat = ([s for s in unrated if unrated[s] is why] for why in (Unrated.EARLY, Unrated.REPEAT))
    limit = tr("only {n} games a day with one opponent count", n=GAMES_A_DAY)
    if len(unrated) == _people(table) > 1:
        dropped = tr_n(
            "{names} dropped out before it had really begun",
            "{names} dropped out before it had really begun",
            len(early),
            names=_few(early),
        )
        return tr("Not rated: {reasons}.", reasons=listed([dropped] * bool(early) + [limit] * bool(repeat)))
    spared = tr_n(
        "Not rated for {names}, who dropped out before it had really begun.",
        "Not rated for {names}, who dropped out before it had really begun.",
        len(early),
        names=_few(early),
    )
    sentences = [
        spared if early else "",
        tr("Not rated for {names}: {reason}.", names=_few(repeat), reason=limit) if repeat else "",
        tr(RECOUNTING) if table.deal and table.deal.rated_later and not table.day else "",
    ]
    return " ".join(filter(None, sentences))


def _people(table: Table) -> int:
    return sum(player.user is not None for player in table.players[: table.deal.seats]) if table.deal else 0


def _few(seats: list[int]) -> str:
    return listed(map(who, seats)) if len(seats) <= 2 else count(len(seats), "player")
