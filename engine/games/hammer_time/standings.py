"""Who is ahead and why: at the end of a game, or of a lesson that stops short of it."""

from engine.games.hammer_time.cards import SPACES
from engine.games.hammer_time.rules import Miner, View
from engine.games.hammer_time.words import tr, tr_n
from engine.kit import Reckoning, count, joined, listed, who


def reckoning(view: View) -> Reckoning | None:
    if view.mover is not None:
        return None
    why = joined(_winning(view), _placing(view))
    return Reckoning(why, tuple(_score(view, miner) for miner in view.miners))


def _score(view: View, miner: Miner) -> str:
    wagons = count(miner.filled, "wagon")
    if not view.with_tasks:
        return wagons
    return tr_n("{wagons}, {n} task left", "{wagons}, {n} tasks left", len(miner.tasks), wagons=wagons)


def _winning(view: View) -> str:
    held = {seat: len(miner.tasks) for seat, miner in enumerate(view.miners) if not miner.wagon}
    names = listed(map(who, held))
    if len(held) == 1:
        return tr("Only {name} filled all 4 wagons.", name=names)
    if not view.with_tasks:
        return tr("{names} filled all 4 wagons in the same round, and share the win.", names=names)
    most, *fewer = sorted(held.values(), reverse=True)
    if most > fewer[0]:
        return tr(
            "{names} filled all 4 wagons, so unspent tasks broke the tie, {most} to {next}.",
            names=names,
            most=most,
            next=fewer[0],
        )
    if most > fewer[-1]:
        return tr(
            "{names} filled all 4 wagons. {best} share the win, with the most unspent tasks: {n} each.",
            names=names,
            best=listed(who(seat) for seat in held if held[seat] == most),
            n=most,
        )
    return tr_n(
        "{names} filled all 4 wagons, and share the win with {n} unspent task each.",
        "{names} filled all 4 wagons, and share the win with {n} unspent tasks each.",
        most,
        names=names,
    )


def _placing(view: View) -> str:
    others = {(miner.filled, len(miner.tasks)) for miner in view.miners if miner.wagon}
    parted = len({filled for filled, _ in others}) < len(others)
    return tr("The other places go by wagons, then unspent tasks.") if parted else ""


def verdict(view: View) -> str:
    """For the learner, against one rival."""
    own, rival = view.miners
    lead = (own.filled, len(own.load)), (rival.filled, len(rival.load))
    if lead[0] == lead[1]:
        standing = tr("You are level")
    else:
        standing = tr("You lead") if lead[0] > lead[1] else tr("You trail")
    return tr(
        "{standing}: you have {yours}, and {name} has {theirs}. It takes 4 to win.",
        standing=standing,
        yours=_haul(own),
        name=who(1),
        theirs=_haul(rival),
    )


def _haul(miner: Miner) -> str:
    wagons = count(miner.filled, "full wagon")
    if not miner.wagon:
        return wagons
    spaces = len(SPACES[miner.wagon])
    return tr(
        "{wagons} and {n} of {spaces} gems in the next", wagons=wagons, n=len(miner.load), spaces=spaces
    )
