"""The screens and the log of Lazer Beamz."""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from engine.games.beamz import misfits, sentences
from engine.games.beamz.board import Board
from engine.games.beamz.cards import GLYPHS, NAMES, Card, label, one, tally
from engine.games.beamz.diagram import diagram, key
from engine.games.beamz.multiplayer import recap
from engine.games.beamz.multiplayer.art import Stack, Table
from engine.games.beamz.multiplayer.events import Dealt, Drew, Laid, Summary
from engine.games.beamz.multiplayer.placing import GRID
from engine.games.beamz.multiplayer.rules import GOAL, View
from engine.games.beamz.multiplayer.scoring import DEEDS, PERIMETERS, Feat, points
from engine.games.beamz.multiplayer.turn import Choosing
from engine.games.beamz.words import tr, tr_n
from engine.kit import (
    Choice,
    Event,
    Glance,
    Picture,
    Row,
    Screen,
    Spoken,
    count,
    fitted_alt,
    joined,
    later,
    listed,
    who,
)

ONWARD = "on"
"""The draft that leaves a finished deal for the one in play."""

_FILLED = {
    # To translators: this and the next two say how many of a perimeter's cells are filled.
    Feat.OUTER: later("outer {n} of {cells}"),
    Feat.SECOND: later("second {n} of {cells}"),
    Feat.CENTRE: later("centre {n} of {cells}"),
}


def glimpse(view: View, draft: str) -> Screen:
    return present(view, draft) if recap.is_news(view) else _pictured(Choosing.of(view, draft))


def present(view: View, draft: str) -> Screen:
    choosing = Choosing.of(view, draft)
    gone_on = view.turn is not None and (draft == ONWARD or draft in map(NAMES.__getitem__, choosing.options))
    screen = _in_play(choosing)
    if view.summary and recap.is_news(view) and not gone_on:
        return _finished(view, view.summary, screen)
    return screen


def _pictured(choosing: Choosing) -> Screen:
    view = choosing.view
    return Screen(
        picture=Picture(_table(choosing), _alt(choosing)),
        text="",
        controls=choosing.controls(back=ONWARD if recap.is_news(view) else ""),
        glance=Glance(
            scores=tuple(map(str, view.totals)),
            progress=tr("playing to {goal}", goal=GOAL),
            news=_news(view),
            prompt=choosing.brief_prompt(),
        ),
    )


def _in_play(choosing: Choosing) -> Screen:
    view, cells = choosing.view, choosing.cells
    return structs.replace(
        _pictured(choosing),
        text=_text(view),
        diagram=diagram(view.board, GRID.whole, cells),
        key=key(GRID.whole, cells),
        hand=_hand(view),
        prompt=choosing.prompt(),
        counts=tr("Not seen in this deal: {cards}.", cards=sentences.counted(view.unseen)),
        spoken=Spoken(board=_spoken_board(view), hand=_spoken_hand(view), prompt=choosing.prompt(aloud=True)),
    )


def _finished(view: View, summary: Summary, in_play: Screen) -> Screen:
    """Its words go on to the next deal, so that a move can be typed without leaving it."""
    assert in_play.glance is not None
    assert in_play.spoken is not None
    scene = Table(
        deal=summary.deal,
        cards=summary.cards,
        scoring=summary.scoring,
        latest=None,
        offers=(),
        totals=summary.totals,
        held=tuple(map(len, summary.shown)),
        deck=0,
        turn=None,
        hand=(),
        recap=summary,
    )
    ending, accounts = recap.ending(summary) + recap.tie(summary), list(recap.accounts(summary))
    grid = tr("The finished grid: {rows}", rows=sentences.laid(GRID, summary.cards))
    scoring = " ".join((ending, *accounts))
    board = f"{scoring} {recap.left_over(summary)} {grid}"
    lines = "\n".join((f"**{ending}**", *map(_with_cards, accounts, summary.shown)))
    finished = structs.replace(
        in_play,
        picture=Picture(scene, fitted_alt(f"{scoring} {grid}")),
        diagram=diagram(structs.replace(Board.empty(GRID), cards=list(summary.cards)), GRID.whole),
        key=key(GRID.whole),
    )
    if view.turn is None:
        totals = listed(
            tr("{name} has {total}", name=who(seat), total=total) for seat, total in enumerate(view.totals)
        )
        return structs.replace(
            finished,
            text=f"{lines}\n{totals}.",
            counts="",
            glance=Glance(scores=in_play.glance.scores, news=ending),
            spoken=Spoken(board=f"{board} {totals}."),
            reckoning=recap.reckoning(summary),
        )
    onward = Choice(tr("On to deal {deal}", deal=view.deal), draft=ONWARD, lit=view.seat == view.turn)
    prompt = tr("Deal {deal} is waiting for your card.", deal=view.deal) if view.seat == view.turn else ""
    so_far = ", ".join(f"{GLYPHS[laid.card]} {GRID.names[laid.cell]}" for laid in view.laid)
    begun = "\n" + tr("Deal {deal} so far: {moves}", deal=view.deal, moves=so_far) if so_far else ""
    return structs.replace(
        finished,
        text=f"{lines}\n{in_play.text}{begun}",
        prompt=prompt,
        controls=() if view.seat is None else (Row((onward,)),),
        glance=structs.replace(in_play.glance, news=ending, prompt=prompt),
        spoken=structs.replace(in_play.spoken, board=f"{board} {in_play.spoken.board}"),
    )


def _with_cards(account: str, shown: Sequence[Card]) -> str:
    held = " ".join(_several(GLYPHS[card], copies) for card, copies in tally(shown))
    return f"{account.rstrip(sentences.FULL_STOPS)}: {held}" if shown else account


def _several(card: str, copies: int) -> str:
    return f"{card} ×{copies}" if copies > 1 else card


def _text(view: View) -> str:
    scores = " · ".join(
        f"{who(seat)} **{total}** ({count(view.held[seat], 'card')})"
        for seat, total in enumerate(view.totals)
    )
    notes = (
        tr("Deal {deal}", deal=view.deal),
        tr("{n} in the deck", n=view.deck),
        tr("playing to {goal}", goal=GOAL),
    )
    return f"{scores}\n-# {' · '.join(notes)}"


def _news(view: View) -> str:
    """The latest card and the draws that it forced."""
    turns = view.turns
    drew = turns[-1].seats if turns and isinstance(turns[-1], Drew) else ()
    if view.seat in drew:
        # To translators: {n} is cards.
        draws = " " + tr_n("You drew {n}.", "You drew {n}.", drew.count(view.seat))
    else:
        draws = " " + tr_n("{n} draw followed.", "{n} draws followed.", len(drew)) if drew else ""
    if not view.laid:
        dealt = tr("Deal {deal} is dealt.", deal=view.deal) + draws
        return dealt if draws or view.summary else tr("Close a set of rays to score.")
    return _played(view.laid[-1], view.seat) + draws


def _played(laid: Laid, reader: int | None) -> str:
    name, cell = who(laid.seat), GRID.names[laid.cell]
    if laid.seat == reader and laid.scores:
        return tr("You played {cell} and scored {n}.", cell=cell, n=laid.points)
    if laid.seat == reader:
        return tr("You played {cell}.", cell=cell)
    if laid.scores:
        return tr("{name} played {cell} and scored {n}.", name=name, cell=cell, n=laid.points)
    return tr("{name} played {cell}.", name=name, cell=cell)


def _alt(choosing: Choosing) -> str:
    view, cells = choosing.view, choosing.cells
    alt = joined(
        tr("Deal {deal}.", deal=view.deal),
        _holding(view) if view.hand else "",
        tr("You can lay a card at {cells}.", cells=misfits.either(GRID, cells)) if cells else "",
        sentences.laid(GRID, view.board.cards),
    )
    return fitted_alt(alt)


def _spoken_board(view: View) -> str:
    cards = view.board.cards
    deal = tr("Deal {deal}, playing to {goal}.", deal=view.deal, goal=GOAL)
    players = " ".join(
        tr(
            "{name} has {points} and {cards}.",
            name=who(seat),
            points=count(total, "point"),
            cards=count(view.held[seat], "card"),
        )
        for seat, total in enumerate(view.totals)
    )
    deck = tr_n("The deck has {n} card.", "The deck has {n} cards.", view.deck)
    standing, rows = f"{deal} {players} {deck}", sentences.laid(GRID, cards)
    if not any(cards):
        return f"{standing} {rows}"
    filled = listed(
        tr(_FILLED[feat], n=sum(bool(cards[cell]) for cell in cells), cells=len(cells))
        for feat, cells in PERIMETERS.items()
    )
    grid, perimeters = tr("On the grid: {rows}", rows=rows), tr("Perimeters: {filled}.", filled=filled)
    return f"{standing} {grid} {sentences.openings(view.board)} {perimeters}"


def _hand(view: View) -> str:
    held = " · ".join(_several(label(card), copies) for card, copies in tally(view.hand))
    fresh = " ".join(GLYPHS[card] for card in _fresh(view))
    return tr("{hand} (just drawn: {cards})", hand=held, cards=fresh) if fresh else held


def _spoken_hand(view: View) -> str:
    if view.seat is None:
        return ""
    fresh = _fresh(view)
    drawn = " " + tr("You have just drawn {cards}.", cards=sentences.counted(fresh)) if fresh else ""
    return _holding(view) + drawn + sentences.tees(view.hand)


def _holding(view: View) -> str:
    return (
        tr("You hold {cards}.", cards=sentences.counted(view.hand)) if view.hand else tr("You hold no cards.")
    )


def _fresh(view: View) -> Sequence[Card]:
    """The cards that this seat has drawn since it last laid one."""
    drawn = 0
    for turn in reversed(view.turns):
        if isinstance(turn, Drew):
            drawn += turn.seats.count(view.seat)
        elif turn.seat == view.seat:
            break
    return view.hand[len(view.hand) - drawn :]


def _table(choosing: Choosing) -> Table:
    view, options, picked = choosing
    laid, fresh = view.laid, _fresh(view)
    hand = (
        Stack(card, copies, bool(options) and card not in options, card == picked, card in fresh)
        for card, copies in tally(view.hand)
    )
    return Table(
        deal=view.deal,
        cards=tuple(view.board.cards),
        scoring=tuple(turn for turn in laid if turn.scores),
        latest=laid[-1].cell if laid else None,
        offers=tuple((cell, points(view.board, picked, cell) if picked else 0) for cell in choosing.cells),
        totals=view.totals,
        held=view.held,
        deck=view.deck,
        turn=view.turn,
        hand=tuple(hand),
        recap=None,
        seated=view.seat is not None,
    )


def narrate(event: Event) -> str:
    match event:
        case Dealt(deal, starter):
            return tr("Deal {deal}: {name} starts.", deal=deal, name=who(starter))
        case Laid():
            return _laying(event)
        case Drew(seats):
            draws = (
                # To translators: {n} is cards.
                tr_n("{name} draws {n}", "{name} draws {n}", drawn, name=who(seat))
                for seat, drawn in Counter(seats).items()
            )
            return tr("Nothing to lay: {draws}.", draws=listed(draws))
    assert isinstance(event, Summary)
    return recap.in_brief(event)


def _laying(laid: Laid) -> str:
    """A card can score twice at most: a set, and then a perimeter."""
    move = {"name": who(laid.seat), "card": one(laid.card), "cell": GRID.names[laid.cell]}
    match laid.scores:
        case [closed, filled]:
            return tr(
                "{name} lays {card} at {cell}, closes a set for **{n}** and {deed} for **{more}**.",
                n=closed.points,
                deed=tr(DEEDS[filled.feat]),
                more=filled.points,
                **move,
            )
        case [score]:
            deed = tr(DEEDS[score.feat])
            return tr(
                "{name} lays {card} at {cell} and {deed} for **{n}**.", deed=deed, n=score.points, **move
            )
    return tr("{name} lays {card} at {cell}.", **move)
