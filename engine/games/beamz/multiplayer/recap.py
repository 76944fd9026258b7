"""A finished deal in words: how it ended, who scored what, and what that decided."""

from collections.abc import Iterator

from engine.games.beamz import sentences
from engine.games.beamz.multiplayer.events import Summary
from engine.games.beamz.multiplayer.rules import GOAL, View, is_won
from engine.games.beamz.multiplayer.scoring import Feat
from engine.screen import Reckoning, who
from engine.wording import count, listed

_PRIZES = {
    Feat.SET: "a set",
    Feat.OUTER: "the outer perimeter",
    Feat.SECOND: "the second perimeter",
    Feat.CENTRE: "the centre",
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
    how = "the deck ran out" if summary.filler is None else f"{who(summary.filler)} filled the grid"
    return f"Deal {summary.deal} is over: {how}."


def tie(summary: Summary) -> str:
    tied = max(summary.totals) >= GOAL and not is_won(summary.totals)
    return " A tie for the lead: deal again!" if tied else ""


def in_brief(summary: Summary) -> str:
    sums = (
        f"{who(seat)} scored {summary.scored(seat)}"
        f"{f', lost {len(shown)} for cards held,' if shown else ''} and has **{summary.totals[seat]}**."
        for seat, shown in enumerate(summary.shown)
    )
    return f"{ending(summary)} {' '.join(sums)}{tie(summary)}"


def accounts(summary: Summary) -> Iterator[str]:
    """A sentence for each seat, with every feat."""
    for seat, shown in enumerate(summary.shown):
        feats = listed(
            f"{score.points} for {_PRIZES[score.feat]}"
            for laid in summary.scoring
            if laid.seat == seat
            for score in laid.scores
        )
        held = f", and lost {len(shown)} for cards held" if shown else ""
        yield f"{who(seat)} scored {feats or 'nothing'}{held}."


def left_over(summary: Summary) -> str:
    return " ".join(
        f"{who(seat)} was left with {sentences.counted(shown)}."
        for seat, shown in enumerate(summary.shown)
        if shown
    )


def reckoning(summary: Summary) -> Reckoning:
    first, second, *_ = sorted(summary.totals, reverse=True)
    winner = who(summary.totals.index(first))
    why = f"{winner} ended deal {summary.deal} with {GOAL} or more, {count(first - second, 'point')} ahead."
    return Reckoning(why, tuple(_breakdown(summary, seat) for seat in range(len(summary.totals))))


def _breakdown(summary: Summary, seat: int) -> str:
    scores = [score for laid in summary.scoring if laid.seat == seat for score in laid.scores]
    sets, held = sum(score.points for score in scores if score.feat is Feat.SET), len(summary.shown[seat])
    parts = {
        "before this deal": summary.totals[seat] - summary.scored(seat) + held,
        "for sets": sets,
        "for perimeters": summary.scored(seat) - sets,
        "for cards held": -held,
    }
    said = (f"{points} {part}".replace("-", "−") for part, points in parts.items() if points)
    return ", ".join(said) or "nothing scored"
