"""The screens of Battle Wagon."""

from collections.abc import Iterator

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
from engine.games.battle_wagon.words import tr
from engine.kit import Glance, Picture, Reckoning, Screen, Spoken, count, joined, listed, who


def glimpse(view: View, draft: str) -> Screen:
    chosen = drafts.read(view, draft)
    fleets = _fleets(view, chosen)
    board, hand = position.sentences(view, fleets), _hand(view, fleets)
    return Screen(
        picture=Picture(_sea(view, fleets, chosen), joined(board, hand, _reach(chosen))),
        text=_scores(view),
        controls=controls(view, chosen),
        glance=Glance(
            scores=tuple(f"{points}/{TARGET}" for points in view.points),
            progress=position.stage(view),
            news=news(view),
            prompt=_brief_prompt(view, chosen),
        ),
    )


def present(view: View, draft: str) -> Screen:
    chosen = drafts.read(view, draft)
    fleets, marked = _fleets(view, chosen), _marked(view, chosen)
    board, hand, prompt = position.sentences(view, fleets), _hand(view, fleets), _prompt(view, chosen)
    return structs.replace(
        glimpse(view, draft),
        diagram=position.diagram(view, fleets, marked),
        key=position.key(view, marked),
        hand=hand,
        prompt=prompt,
        counts=" ".join(position.suspicions(view)),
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
        f"{who(seat)} ({tr(SIDES[seat])}) **{view.points[seat]}** · {count(view.squadrons[seat], 'squadron')}"
        for seat in SEATS
    ]
    goal = [] if view.over else [tr("Reach {n} points, or sink their Battle Wagon", n=TARGET)]
    return "\n".join([*lines, " · ".join([position.stage(view), *goal])])


def _hand(view: View, fleets: Fleets) -> str:
    if view.seat is None or view.over:
        return ""
    hidden = [ship for ship in fleets[view.seat] if not ship.face_up]
    said = [tr("{ships}, face down.", ships=all_called(hidden)) if hidden else tr("Every ship is face up.")]
    if view.order and not view.forming:
        said.append(tr("Order: {order}.", order=describe(view, view.order)))
    return " ".join(said)


def _reach(draft: Draft) -> str:
    match draft:
        case Sailing(ship=ship, reach=squares):
            return tr("Your {ship} can sail to {squares}.", ship=called(ship), squares=listed(squares, "or"))
        case Striking(targets=squares):
            return tr("Your aircraft can strike {squares}.", squares=listed(squares, "or"))
    return ""


def _brief_prompt(view: View, draft: Draft) -> str:
    match draft:
        case Placing(placed=()):
            return tr("Keep this, or place your Wagon.")
        case Placing():
            return tr("Place your {ship}.", ship=tr(SHORT_NAMES[draft.kind]))
        case Sailing():
            return tr("Sail your {ship} where?", ship=kind_of(draft.ship))
        case Striking():
            return tr("Strike which ship?")
    if view.order and view.forming:
        return tr("Your formation is face down.")
    if view.order:
        return tr("Ordered: {order}.", order=describe(view, view.order))
    if _can_strike(view):
        return tr("Pick a ship, strike or hold.")
    return tr("Pick a ship or hold.") if view.awaited else ""


def _prompt(view: View, draft: Draft) -> str:
    if draft:
        return " ".join(_next_step(view, draft))
    if view.order and view.forming:
        return tr("Your formation is face down until {name} has chosen.", name=who(1 - view.side))
    if view.order:
        return tr("Your order is face down until {name} has chosen.", name=who(1 - view.side))
    if _can_strike(view):
        return tr("Give one order: sail a ship, strike or hold.")
    return tr("Give one order: sail a ship or hold.") if view.awaited else ""


def _next_step(view: View, draft: Draft) -> Iterator[str]:
    match draft:
        case Placing(placed=()):
            yield tr("Keep this shuffled formation, or pick where your Battle Wagon starts.")
        case Placing():
            yield tr("Pick where your {ship} starts.", ship=tr(NAMES[draft.kind]))
            if draft.kind == SINGLES[-1]:
                yield tr("The Destroyers take the other two squares.")
        case Sailing():
            yield _reach(draft)
            enemy = view.fleets[1 - view.side]
            if covered := [square for square in draft.reach if fire_on(draft.ship.kind, square, enemy)]:
                yield tr("Face-up guns cover {squares}.", squares=listed(covered))
        case Striking():
            yield _reach(draft)
            yield tr("They miss a ship that sails away.")


def _can_strike(view: View) -> bool:
    return drafts.read(view, drafts.AIRCRAFT) is not None


def _reckoning(view: View) -> Reckoning:
    def tally(seat: int) -> str:
        held = [buoy for report in view.reports for buoy in report.scored[seat]]
        buoys = [buoy for buoy in view.chart.buoys if buoy in held]
        # To translators: the points that one buoy gave.
        parts = [tr("{n} from {buoy}", n=held.count(buoy), buoy=buoy) for buoy in buoys]
        return listed(parts) or tr("no buoy held")

    return Reckoning(_why(view), tuple(map(tally, SEATS)))


def _why(view: View) -> str:
    winners, afloat = standing(view).winners, [wagon_afloat(fleet) for fleet in view.fleets]
    winner, loser = winners[0], 1 - winners[0]
    if afloat[winner] != afloat[loser]:
        return tr("{name}'s Battle Wagon sank, which loses whatever the points.", name=who(loser))
    ending = tr("Round {n} was the last", n=LAST_ROUND) if any(afloat) else tr("Both Battle Wagons sank")
    if all(afloat) and max(view.points) >= TARGET:
        if view.points[loser] < TARGET:
            return tr("{name} reached {n} points first.", name=who(winner), n=TARGET)
        ending = tr("Both reached {n} points", n=TARGET)
    if view.points[winner] > view.points[loser]:
        # To translators: the ending is a whole clause, such as "Both Battle Wagons sank".
        return tr("{ending}, and {name} has more points.", ending=ending, name=who(winner))
    if len(winners) > 1:
        return tr("{ending}, and both points and hull are level: a draw.", ending=ending)
    return tr(
        "{ending}. Points are level, and {name} has more hull left, {more} to {less}.",
        ending=ending,
        name=who(winner),
        more=hull_left(view.fleets[winner]),
        less=hull_left(view.fleets[loser]),
    )
