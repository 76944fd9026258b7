"""The screens and the log of Lazer Beamz."""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from engine.contract import Event
from engine.games.beamz import misfits, sentences
from engine.games.beamz.board import Board
from engine.games.beamz.cards import GLYPHS, NAMES, Card, label, one, tally
from engine.games.beamz.diagram import diagram, key
from engine.games.beamz.multiplayer import recap
from engine.games.beamz.multiplayer.art import Stack, Table
from engine.games.beamz.multiplayer.events import Dealt, Drew, Laid, Summary
from engine.games.beamz.multiplayer.placing import GRID
from engine.games.beamz.multiplayer.rules import GOAL, View
from engine.games.beamz.multiplayer.scoring import DEEDS, PERIMETERS, points
from engine.games.beamz.multiplayer.turn import Choosing
from engine.screen import MAX_ALT, MAX_NAME, Choice, Glance, Picture, Row, Screen, Spoken, who
from engine.wording import count, listed

ONWARD = "on"
"""The draft that leaves a finished deal for the one in play."""


def present(view: View, draft: str) -> Screen:
    choosing = Choosing.of(view, draft)
    gone_on = view.turn is not None and (draft == ONWARD or draft in map(NAMES.__getitem__, choosing.options))
    screen = _in_play(choosing)
    if view.summary and recap.is_news(view) and not gone_on:
        return _finished(view, view.summary, screen)
    return screen


def _in_play(choosing: Choosing) -> Screen:
    view, cells = choosing.view, choosing.cells
    return Screen(
        picture=Picture(_table(choosing), _alt(choosing)),
        text=_text(view),
        diagram=diagram(view.board, GRID.whole, cells),
        key=key(GRID.whole, cells),
        hand=_hand(view),
        prompt=choosing.prompt(),
        controls=choosing.controls(back=ONWARD if recap.is_news(view) else ""),
        counts=f"Not seen in this deal: {sentences.counted(view.unseen)}.",
        glance=Glance(
            scores=tuple(map(str, view.totals)),
            progress=f"playing to {GOAL}",
            news=_news(view),
            prompt=choosing.brief_prompt(),
        ),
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
    grid, scoring = sentences.laid(GRID, summary.cards), " ".join((ending, *accounts))
    board = f"{scoring} {recap.left_over(summary)} The finished grid: {grid}"
    lines = "\n".join((f"**{ending}**", *map(_with_cards, accounts, summary.shown)))
    finished = structs.replace(
        in_play,
        picture=Picture(scene, _cut(f"{scoring} The finished grid: {grid}")),
        diagram=diagram(structs.replace(Board.empty(GRID), cards=list(summary.cards)), GRID.whole),
        key=key(GRID.whole),
    )
    if view.turn is None:
        totals = listed(f"{who(seat)} has {total}" for seat, total in enumerate(view.totals))
        return structs.replace(
            finished,
            text=f"{lines}\n{totals}.",
            counts="",
            glance=Glance(scores=in_play.glance.scores, news=ending),
            spoken=Spoken(board=f"{board} {totals}."),
            reckoning=recap.reckoning(summary),
        )
    onward = Choice(f"On to deal {view.deal}", draft=ONWARD, lit=view.seat == view.turn)
    prompt = f"Deal {view.deal} is waiting for your card." if view.seat == view.turn else ""
    so_far = ", ".join(f"{GLYPHS[laid.card]} {GRID.names[laid.cell]}" for laid in view.laid)
    return structs.replace(
        finished,
        text=f"{lines}\n{in_play.text}" + (f"\nDeal {view.deal} so far: {so_far}" if so_far else ""),
        prompt=prompt,
        controls=() if view.seat is None else (Row((onward,)),),
        glance=structs.replace(in_play.glance, news=ending, prompt=prompt),
        spoken=structs.replace(in_play.spoken, board=f"{board} {in_play.spoken.board}"),
    )


def _with_cards(account: str, shown: Sequence[Card]) -> str:
    held = " ".join(_several(GLYPHS[card], copies) for card, copies in tally(shown))
    return f"{account[:-1]}: {held}" if shown else account


def _several(card: str, copies: int) -> str:
    return f"{card} ×{copies}" if copies > 1 else card


def _cut(alt: str) -> str:
    """Ends on a whole sentence, with room for the longest names."""
    room = MAX_ALT - MAX_NAME * alt.count("{")
    return alt if len(alt) <= room else alt[: alt.rindex(".", 0, room) + 1]


def _text(view: View) -> str:
    scores = " · ".join(
        f"{who(seat)} **{total}** ({count(view.held[seat], 'card')})"
        for seat, total in enumerate(view.totals)
    )
    return f"{scores}\n-# Deal {view.deal} · {view.deck} in the deck · playing to {GOAL}"


def _news(view: View) -> str:
    """The latest card and the draws that it forced."""
    turns = view.turns
    drew = turns[-1].seats if turns and isinstance(turns[-1], Drew) else ()
    if view.seat in drew:
        draws = f" You drew {drew.count(view.seat)}."
    else:
        draws = f" {count(len(drew), 'draw')} followed." if drew else ""
    if not view.laid:
        dealt = f"Deal {view.deal} is dealt.{draws}"
        return dealt if draws or view.summary else "Close a set of rays to score."
    last = view.laid[-1]
    scored = f" and scored {last.points}" if last.scores else ""
    mover = "You" if last.seat == view.seat else who(last.seat)
    return f"{mover} played {GRID.names[last.cell]}{scored}.{draws}"


def _alt(choosing: Choosing) -> str:
    view, cells = choosing.view, choosing.cells
    held = f" You hold {sentences.counted(view.hand)}." if view.hand else ""
    offer = f" You can lay a card at {misfits.either(GRID, cells)}." if cells else ""
    return _cut(f"Deal {view.deal}.{held}{offer} {sentences.laid(GRID, view.board.cards)}")


def _spoken_board(view: View) -> str:
    cards = view.board.cards
    players = " ".join(
        f"{who(seat)} has {count(total, 'point')} and {count(view.held[seat], 'card')}."
        for seat, total in enumerate(view.totals)
    )
    standing = f"Deal {view.deal}, playing to {GOAL}. {players} The deck has {count(view.deck, 'card')}."
    if not any(cards):
        return f"{standing} {sentences.laid(GRID, cards)}"
    filled = listed(
        f"{feat} {sum(bool(cards[cell]) for cell in cells)} of {len(cells)}"
        for feat, cells in PERIMETERS.items()
    )
    return (
        f"{standing} On the grid: {sentences.laid(GRID, cards)} {sentences.openings(view.board)} "
        f"Perimeters: {filled}."
    )


def _hand(view: View) -> str:
    held = " · ".join(_several(label(card), copies) for card, copies in tally(view.hand))
    fresh = _fresh(view)
    return f"{held} (just drawn: {' '.join(GLYPHS[card] for card in fresh)})" if fresh else held


def _spoken_hand(view: View) -> str:
    if view.seat is None:
        return ""
    fresh = _fresh(view)
    drawn = f" You have just drawn {sentences.counted(fresh)}." if fresh else ""
    return f"You hold {sentences.counted(view.hand) or 'no cards'}.{drawn}{sentences.tees(view.hand)}"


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
            return f"Deal {deal}: {who(starter)} starts."
        case Laid(seat, card, cell, scores):
            laid = f"{who(seat)} lays {one(card)} at {GRID.names[cell]}"
            feats = (f"{DEEDS[score.feat]} for **{score.points}**" for score in scores)
            return f"{listed((laid, *feats))}."
        case Drew(seats):
            draws = (f"{who(seat)} draws {drawn}" for seat, drawn in Counter(seats).items())
            return f"Nothing to lay: {listed(draws)}."
    assert isinstance(event, Summary)
    return recap.in_brief(event)
