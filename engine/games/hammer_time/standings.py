"""Who is ahead and why: at the end of a game, or of a lesson that stops short of it."""

from engine.games.hammer_time.cards import SPACES, Wagon
from engine.games.hammer_time.rules import Miner, View
from engine.screen import Reckoning, who
from engine.wording import count, listed


def reckoning(view: View) -> Reckoning | None:
    if view.mover is not None:
        return None
    scores = tuple(
        count(miner.filled, "wagon")
        + (f", {count(len(miner.tasks), 'task')} left" if view.with_tasks else "")
        for miner in view.miners
    )
    return Reckoning(_winning(view) + _placing(view), scores)


def _winning(view: View) -> str:
    held = {seat: len(miner.tasks) for seat, miner in enumerate(view.miners) if not miner.wagon}
    finished = f"{listed(map(who, held))} filled all {len(Wagon)} wagons"
    if len(held) == 1:
        return f"Only {finished}."
    if not view.with_tasks:
        return f"{finished} in the same round, and share the win."
    most, *fewer = sorted(held.values(), reverse=True)
    if most > fewer[0]:
        return f"{finished}, so unspent tasks broke the tie, {most} to {fewer[0]}."
    best = listed(who(seat) for seat in held if held[seat] == most)
    if most > fewer[-1]:
        return f"{finished}. {best} share the win, with the most unspent tasks: {most} each."
    return f"{finished}, and share the win with {count(most, 'unspent task')} each."


def _placing(view: View) -> str:
    others = {(miner.filled, len(miner.tasks)) for miner in view.miners if miner.wagon}
    parted = len({filled for filled, _ in others}) < len(others)
    return " The other places go by wagons, then unspent tasks." if parted else ""


def verdict(view: View) -> str:
    """For the learner, against one rival."""
    own, rival = view.miners
    lead = (own.filled, len(own.load)), (rival.filled, len(rival.load))
    standing = "You are level" if lead[0] == lead[1] else "You lead" if lead[0] > lead[1] else "You trail"
    return (
        f"{standing}: you have {_haul(own)}, and {who(1)} has {_haul(rival)}. It takes {len(Wagon)} to win."
    )


def _haul(miner: Miner) -> str:
    started = f" and {len(miner.load)} of {len(SPACES[miner.wagon])} gems in the next" if miner.wagon else ""
    return count(miner.filled, "full wagon") + started
