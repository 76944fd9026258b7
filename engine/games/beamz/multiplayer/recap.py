"""A finished deal in words: how it ended, who scored what, and what that decided."""

from collections.abc import Iterator

from engine.games.beamz import sentences
from engine.games.beamz.multiplayer.events import Summary
from engine.games.beamz.multiplayer.rules import GOAL, View, is_won
from engine.games.beamz.multiplayer.scoring import Feat
from engine.games.beamz.words import tr, tr_n
from engine.kit import Reckoning, later, listed, who

_PRIZES = {
    # To translators: {n} is points, here and in the next three.
    Feat.SET: later("{n} for a set"),
    Feat.OUTER: later("{n} for the outer perimeter"),
    Feat.SECOND: later("{n} for the second perimeter"),
    Feat.CENTRE: later("{n} for the centre"),
}


def is_news(view: View) -> bool:
    """The next deal starts at once, so the last stays on a player's screen until they have laid a card."""
    if view.summary is None:
        return False
    if view.turn is None:
        return True
    if view.seat is None:
        return len(view.laid) < len(view.totals)
    return all(laid.seat != view.seat for laid in view.laid)


def ending(summary: Summary) -> str:
    if summary.filler is None:
        return tr("Deal {deal} is over: the deck ran out.", deal=summary.deal)
    return tr("Deal {deal} is over: {name} filled the grid.", deal=summary.deal, name=who(summary.filler))


def tie(summary: Summary) -> str:
    tied = max(summary.totals) >= GOAL and not is_won(summary.totals)
    return " " + tr("A tie for the lead: deal again!") if tied else ""


def in_brief(summary: Summary) -> str:
    sums = (_sum(summary, seat) for seat in range(len(summary.totals)))
    return f"{ending(summary)} {' '.join(sums)}{tie(summary)}"


def _sum(summary: Summary, seat: int) -> str:
    name, scored, total = who(seat), summary.scored(seat), summary.totals[seat]
    if held := len(summary.shown[seat]):
        return tr(
            "{name} scored {n}, lost {held} for cards held, and has **{total}**.",
            name=name,
            n=scored,
            held=held,
            total=total,
        )
    return tr("{name} scored {n} and has **{total}**.", name=name, n=scored, total=total)


def accounts(summary: Summary) -> Iterator[str]:
    """A sentence for each seat, with every feat."""
    for seat, shown in enumerate(summary.shown):
        feats = listed(
            tr(_PRIZES[score.feat], n=score.points)
            for laid in summary.scoring
            if laid.seat == seat
            for score in laid.scores
        )
        yield _account(who(seat), feats, len(shown))


def _account(name: str, feats: str, held: int) -> str:
    if feats and held:
        return tr("{name} scored {feats}, and lost {held} for cards held.", name=name, feats=feats, held=held)
    if feats:
        return tr("{name} scored {feats}.", name=name, feats=feats)
    if held:
        return tr("{name} scored nothing, and lost {held} for cards held.", name=name, held=held)
    return tr("{name} scored nothing.", name=name)


def left_over(summary: Summary) -> str:
    return " ".join(
        tr("{name} was left with {cards}.", name=who(seat), cards=sentences.counted(shown))
        for seat, shown in enumerate(summary.shown)
        if shown
    )


def reckoning(summary: Summary) -> Reckoning:
    first, second, *_ = sorted(summary.totals, reverse=True)
    why = tr_n(
        "{name} ended deal {deal} with {goal} or more, {n} point ahead.",
        "{name} ended deal {deal} with {goal} or more, {n} points ahead.",
        first - second,
        name=who(summary.totals.index(first)),
        deal=summary.deal,
        goal=GOAL,
    )
    return Reckoning(why, tuple(_breakdown(summary, seat) for seat in range(len(summary.totals))))


def _breakdown(summary: Summary, seat: int) -> str:
    scores = [score for laid in summary.scoring if laid.seat == seat for score in laid.scores]
    sets, held = sum(score.points for score in scores if score.feat is Feat.SET), len(summary.shown[seat])
    parts = {
        later("{n} before this deal"): summary.totals[seat] - summary.scored(seat) + held,
        later("{n} for sets"): sets,
        later("{n} for perimeters"): summary.scored(seat) - sets,
        later("{n} for cards held"): -held,
    }
    said = (tr(part, n=str(points).replace("-", "−")) for part, points in parts.items() if points)
    return ", ".join(said) or tr("nothing scored")
