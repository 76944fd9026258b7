"""The screens of Battle Wagon."""

from msgspec import structs

from engine.games.battle_wagon import drafts, position
from engine.games.battle_wagon.art import Sea
from engine.games.battle_wagon.controls import controls
from engine.games.battle_wagon.drafts import Draft, Placing, Sailing, Striking, fire_on
from engine.games.battle_wagon.log import narrate as narrate
from engine.games.battle_wagon.log import news
from engine.games.battle_wagon.notation import describe
from engine.games.battle_wagon.rules import LAST_ROUND, SEATS, TARGET, hull_left, standing, wagon_afloat
from engine.games.battle_wagon.sea import BERTHS, SIDES, Square
from engine.games.battle_wagon.ships import HULL, NAMES, SHORT_NAMES, SINGLES, Token
from engine.games.battle_wagon.state import Fleets, View, before
from engine.games.battle_wagon.terms import all_called, called, kind_of
from engine.screen import Glance, Picture, Reckoning, Screen, Spoken, who
from engine.wording import count, listed


def present(view: View, draft: str) -> Screen:
    chosen = drafts.read(view, draft)
    fleets, marked = _fleets(view, chosen), _marked(view, chosen)
    board, hand, prompt = position.sentences(view, fleets), _hand(view, fleets), _prompt(view, chosen)
    return Screen(
        picture=Picture(_sea(view, fleets, chosen), " ".join(filter(None, (board, hand, _reach(chosen))))),
        text=_scores(view),
        diagram=position.diagram(view, fleets, marked),
        key=position.key(view, marked),
        hand=hand,
        prompt=prompt,
        controls=controls(view, chosen),
        counts=" ".join(position.suspicions(view)),
        glance=Glance(
            scores=tuple(f"{points}/{TARGET}" for points in view.points),
            progress=position.stage(view),
            news=news(view),
            prompt=_brief_prompt(view, chosen),
        ),
        spoken=Spoken(board=board, hand=hand, prompt=prompt),
        reckoning=_reckoning(view) if view.over else None,
    )


def _fleets(view: View, draft: Draft) -> Fleets:
    """While a formation is being built, only the ships placed so far."""
    if not (isinstance(draft, Placing) and draft.placed):
        return view.fleets
    placed = tuple(
        Token(at, kind, HULL[kind], False, False) for at, kind in zip(draft.placed, SINGLES, strict=False)
    )
    return tuple(placed if seat == view.seat else view.fleets[seat] for seat in SEATS)


def _marked(view: View, draft: Draft) -> tuple[Square, ...]:
    if isinstance(draft, Placing) and draft.placed:
        return tuple(berth for berth in BERTHS[view.side] if berth not in draft.placed)
    return draft.reach if isinstance(draft, Sailing) else ()


def _sea(view: View, fleets: Fleets, draft: Draft) -> Sea:
    """It leaves out whether the rival has ordered, which would play the reveal a second time."""
    revealing = view.reports and not (draft or view.order)
    return Sea(
        chart=view.chart,
        side=view.side,
        fleets=fleets,
        points=view.points,
        squadrons=view.squadrons,
        draft=draft,
        order=None if view.forming else view.order,
        report=view.reports[-1] if revealing else None,
        before=_as_known(view, before(view.reports)) if revealing else (),
    )


def _as_known(view: View, fleets: Fleets) -> Fleets:
    """An earlier position as the viewer saw it, who has always known their own ships."""

    def known(then: Token, now: Token) -> Token:
        if then.kind or not now.kind:
            return then
        return structs.replace(then, kind=now.kind, hull=HULL[now.kind])

    return tuple(
        tuple(map(known, fleet, view.fleets[seat])) if seat == view.seat else fleet
        for seat, fleet in enumerate(fleets)
    )


def _scores(view: View) -> str:
    lines = [
        f"{who(seat)} ({SIDES[seat]}) **{view.points[seat]}** · {count(view.squadrons[seat], 'squadron')}"
        for seat in SEATS
    ]
    goal = "" if view.over else f" · Reach {TARGET} points, or sink their Battle Wagon"
    return "\n".join([*lines, position.stage(view) + goal])


def _hand(view: View, fleets: Fleets) -> str:
    if view.seat is None or view.over:
        return ""
    hidden = [ship for ship in fleets[view.seat] if not ship.face_up]
    ships = f"{all_called(hidden)}, face down." if hidden else "Every ship is face up."
    return f"{ships} Order: {describe(view, view.order)}." if view.order and not view.forming else ships


def _reach(draft: Draft) -> str:
    if isinstance(draft, Sailing):
        return f"Your {called(draft.ship)} can sail to {listed(draft.reach, 'or')}."
    return f"Your aircraft can strike {listed(draft.targets, 'or')}." if isinstance(draft, Striking) else ""


def _brief_prompt(view: View, draft: Draft) -> str:
    match draft:
        case Placing(placed=()):
            return "Keep this, or place your Wagon."
        case Placing():
            return f"Place your {SHORT_NAMES[draft.kind]}."
        case Sailing():
            return f"Sail your {kind_of(draft.ship)} where?"
        case Striking():
            return "Strike which ship?"
    if view.order:
        return "Your formation is face down." if view.forming else f"Ordered: {describe(view, view.order)}."
    return f"Pick a ship{', strike' * _can_strike(view)} or hold." if view.awaited else ""


def _prompt(view: View, draft: Draft) -> str:
    match draft:
        case Placing(placed=()):
            return "Keep this shuffled formation, or pick where your Battle Wagon starts."
        case Placing():
            rest = " The Destroyers take the other two squares." * (draft.kind == SINGLES[-1])
            return f"Pick where your {NAMES[draft.kind]} starts.{rest}"
        case Sailing():
            enemy = view.fleets[1 - view.side]
            covered = [square for square in draft.reach if fire_on(draft.ship.kind, square, enemy)]
            return _reach(draft) + (f" Face-up guns cover {listed(covered)}." if covered else "")
        case Striking():
            return f"{_reach(draft)} They miss a ship that sails away."
    if view.order:
        given = "formation" if view.forming else "order"
        return f"Your {given} is face down until {who(1 - view.side)} has chosen."
    return f"Give one order: sail a ship{', strike' * _can_strike(view)} or hold." if view.awaited else ""


def _can_strike(view: View) -> bool:
    return drafts.read(view, drafts.AIRCRAFT) is not None


def _reckoning(view: View) -> Reckoning:
    def tally(seat: int) -> str:
        held = [buoy for report in view.reports for buoy in report.scored[seat]]
        parts = [f"{held.count(buoy)} from {buoy}" for buoy in view.chart.buoys if buoy in held]
        return listed(parts) or "no buoy held"

    return Reckoning(_why(view), tuple(map(tally, SEATS)))


def _why(view: View) -> str:
    winners, afloat = standing(view).winners, [wagon_afloat(fleet) for fleet in view.fleets]
    winner, loser = winners[0], 1 - winners[0]
    if afloat[winner] != afloat[loser]:
        return f"{who(loser)}'s Battle Wagon sank, which loses whatever the points."
    ending = "Both Battle Wagons sank" if not any(afloat) else f"Round {LAST_ROUND} was the last"
    if all(afloat) and max(view.points) >= TARGET:
        if view.points[loser] < TARGET:
            return f"{who(winner)} reached {TARGET} points first."
        ending = f"Both reached {TARGET} points"
    if view.points[winner] > view.points[loser]:
        return f"{ending}, and {who(winner)} has more points."
    if len(winners) > 1:
        return f"{ending}, and both points and hull are level: a draw."
    hulls = f"{hull_left(view.fleets[winner])} to {hull_left(view.fleets[loser])}"
    return f"{ending}. Points are level, and {who(winner)} has more hull left, {hulls}."
