"""The screen and the log of the solitaire. Nothing on them is secret."""

from msgspec import structs

from engine.games.beamz import misfits, sentences
from engine.games.beamz.cards import CORNERS, CROSS, RAYS, SINGLES, STRAIGHTS, TEES, Card, called, label, one
from engine.games.beamz.diagram import diagram, key
from engine.games.beamz.grid import Cell
from engine.games.beamz.keypad import keypad
from engine.games.beamz.solitaire.art import Table, in_use
from engine.games.beamz.solitaire.rules import (
    DISCARD,
    DRAW,
    GRID,
    Discarded,
    Drew,
    Ended,
    Ending,
    Laid,
    View,
    moves,
)
from engine.games.beamz.words import tr, tr_n
from engine.kit import (
    MAX_ALT,
    Choice,
    Event,
    Glance,
    Menu,
    Picture,
    Reckoning,
    Row,
    Screen,
    Spoken,
    count,
    joined,
    later,
)

_LEVELS = {
    "beginner": later("Beginner"),
    "easy": later("Easy"),
    "medium": later("Medium"),
    "hard": later("Hard"),
    "master": later("Master"),
}
_RAYS_ON = {
    # To translators: how many of the score's rays are on this kind of card.
    SINGLES: later("{n} on singles"),
    CORNERS: later("{n} on corners"),
    STRAIGHTS: later("{n} on straights"),
    TEES: later("{n} on tees"),
    (CROSS,): later("{n} on crosses"),
}


def glimpse(view: View, draft: str) -> Screen:
    window, asked = in_use(view.board), bool(moves(view))
    scene = Table(
        note=tr(_LEVELS[view.level]),
        cards=tuple(view.board.cards),
        window=window,
        latest=view.laid[-1],
        offers=tuple(view.cells),
        target=view.target,
        deck=view.deck,
        held=view.held,
        discard=view.discard,
        exposed=_is_exposed(view),
    )
    return Screen(
        picture=Picture(scene, _alt(view)),
        text="",
        controls=_controls(view) if asked else (),
        glance=Glance(
            scores=(count(view.score, "ray"),), news=_news(view), prompt=_brief_prompt(view) if asked else ""
        ),
    )


def present(view: View, draft: str) -> Screen:
    window, asked = in_use(view.board), bool(moves(view))
    return structs.replace(
        glimpse(view, draft),
        text=_text(view),
        diagram=diagram(view.board, window, view.cells),
        key=key(window, view.cells),
        prompt=_prompt(view, f"**{label(view.card)}**") if asked else "",
        counts=tr("In the deck: {cards}.", cards=sentences.counted(view.unseen) or tr("nothing")),
        spoken=Spoken(
            board=_spoken_board(view),
            hand=_spoken_cards(view),
            prompt=_spoken_prompt(view) if asked else "",
        ),
        reckoning=_reckoning(view, view.ending) if view.ending else None,
    )


def _is_exposed(view: View) -> bool:
    """Whether a card may yet be drawn with nowhere to put it if it does not fit."""
    winning = view.held and len(view.laid) + 1 == view.target
    return bool(view.discard and view.deck and not view.ending and not winning)


def _is_starting(view: View) -> bool:
    return len(view.laid) == 1 and not view.discard


def _fatal_draws(view: View) -> int:
    return sum(1 for card in view.unseen if not view.board.joins(card))


def _advice(view: View) -> str:
    """What must be known before it matters. A choice to draw has its own odds, in the prompt."""
    if _is_starting(view):
        return tr(
            "Get {target} cards onto the table, each joining a ray. "
            "The discard saves you from one card that fits nowhere, but not from two.",
            target=view.target,
        )
    if _is_exposed(view) and view.held:
        return tr("While the discard is full, the next card that fits nowhere ends the game.")
    return ""


def _news(view: View) -> str:
    """In between, the log's last line says it."""
    if view.ending:
        return _why(view.ending, view.held, view.target)
    return tr("Each card must join an open ray.") if _is_starting(view) else ""


def _text(view: View) -> str:
    progress = tr(
        "{level}: **{n}** of {target} cards",
        level=tr(_LEVELS[view.level]),
        n=len(view.laid),
        target=view.target,
    )
    held = tr("In hand: {card}", card=label(view.held)) + " · " if view.held else ""
    discard = tr("Discard: {card}", card=label(view.discard)) if view.discard else tr("Discard: empty")
    deck = tr("{n} in the deck", n=view.deck)
    rays = count(view.score, "ray")
    return joined(f"{progress} · {rays}", held + discard, f"-# {deck}", _advice(view), by="\n")


def _standing(view: View) -> str:
    return tr(
        "{level}: {n} of {target} cards, with {rays}.",
        level=tr(_LEVELS[view.level]),
        n=len(view.laid),
        target=view.target,
        rays=count(view.score, "ray"),
    )


def _on_the_table(view: View) -> str:
    return tr("On the table: {rows}", rows=sentences.laid(GRID, view.board.cards))


def _alt(view: View) -> str:
    fits = f" {misfits.fits(GRID, view.card, view.cells)}" if view.cells else ""
    position = f"{_standing(view)} {_spoken_cards(view)}{fits}"
    whole = f"{position} {_on_the_table(view)}"
    return whole if len(whole) <= MAX_ALT else position


def _spoken_board(view: View) -> str:
    deck = tr_n("The deck has {n} card.", "The deck has {n} cards.", view.deck)
    return f"{_standing(view)} {deck} {_on_the_table(view)} {sentences.openings(view.board)}"


def _spoken_cards(view: View) -> str:
    held = tr("You hold {cards}.", cards=one(view.held)) + " " if view.held else ""
    discard = (
        tr("The discard is {card}.", card=one(view.discard)) if view.discard else tr("The discard is empty.")
    )
    return held + discard + sentences.tees((view.held, view.discard))


def _prompt(view: View, card: str) -> str:
    if view.held:
        return tr("Lay {card}.", card=card) if view.discard else tr("Lay {card}, or discard it.", card=card)
    if not view.deck:
        return tr("Lay the discard, {card}.", card=card)
    choice = tr("Lay the discard, {card}, or draw.", card=card)
    if not (fatal := _fatal_draws(view)):
        return f"{choice} {tr('Any card would fit.')}"
    risk = tr_n(
        "{fatal} of the deck's {n} card would fit nowhere and lose the game.",
        "{fatal} of the deck's {n} cards would fit nowhere and lose the game.",
        view.deck,
        fatal=fatal,
    )
    return f"{choice} {risk}"


def _spoken_prompt(view: View) -> str:
    return joined(
        _advice(view),
        # To translators: the object of "Lay". Leave out an article that would have to agree with the name.
        _prompt(view, tr("the {card}", card=called(view.card))),
        misfits.fits(GRID, view.card, view.cells),
    )


def _brief_prompt(view: View) -> str:
    """It carries the goal and the warnings, since the news gives way on a crowded screen."""
    if _is_starting(view):
        return tr("Goal: {target} cards. Lay or discard this.", target=view.target)
    if view.held and _is_exposed(view):
        return tr("Lay it. ⚠️ The next misfit loses.")
    if view.held:
        return tr("Lay your card.") if view.discard else tr("Lay your card, or discard it.")
    if not view.deck:
        return tr("Lay the discard.")
    if fatal := _fatal_draws(view):
        return tr("Lay the discard, or draw. ⚠️ {n} of {deck} draws would lose.", n=fatal, deck=view.deck)
    return tr("Lay the discard, or draw. Any card would fit.")


def _controls(view: View) -> tuple[Row | Menu, ...]:
    """Discard and Draw keep their places under the cells, whether or not they are allowed."""
    legal = moves(view)
    labels = {DISCARD: tr("Discard"), DRAW: tr("Draw")}
    piles = (Choice(text, move=move, idle=move not in legal) for move, text in labels.items())
    return (*keypad([_cell(view, cell) for cell in view.cells], tr("Pick a cell")), Row(tuple(piles)))


def _cell(view: View, cell: Cell) -> Choice:
    move = GRID.moves[cell][view.card]
    if view.is_fatal(cell):
        return Choice(tr("{cell} (closes the last ray)", cell=GRID.names[cell]), move=move)
    return Choice(GRID.names[cell], move=move, lit=True)


def _reckoning(view: View, ending: Ending) -> Reckoning:
    cards = [view.board.cards[cell] for cell in view.laid]
    rays = {kind: sum(RAYS[card] for card in cards if card in kind) for kind in _RAYS_ON}
    parts = (tr(part, n=rays[kind]) for kind, part in _RAYS_ON.items() if rays[kind])
    return Reckoning(narrate(Ended(ending, view.held, len(cards), view.target)), (", ".join(parts),))


def _why(ending: Ending, held: Card, target: int) -> str:
    match ending:
        case Ending.WON:
            return tr("All {target} cards are laid.", target=target)
        case Ending.NO_FIT:
            return tr("The {card} fits nowhere, and the discard is full.", card=called(held))
        case Ending.NO_RAY:
            return tr("No ray is left open.")
        case Ending.NO_DECK:
            return tr("The deck is empty, and the discard fits nowhere.")


def narrate(event: Event) -> str:
    match event:
        case Laid(card, cell, from_discard=True):
            return tr("Laid {card} at {cell}, from the discard.", card=one(card), cell=GRID.names[cell])
        case Laid(card, cell):
            return tr("Laid {card} at {cell}.", card=one(card), cell=GRID.names[cell])
        case Discarded(card, forced=True):
            return tr("The {card} fits nowhere, so it is discarded.", card=called(card))
        case Discarded(card):
            return tr("Discarded {card}.", card=one(card))
        case Drew(card):
            return tr("Left the discard and drew {card}.", card=one(card))
    assert isinstance(event, Ended)
    why = _why(event.ending, event.held, event.target)
    if event.ending is Ending.WON:
        return f"{why} {tr('The table lights up!')}"
    return f"{why} {tr('The beam stops at {n} of {target} cards.', n=event.laid, target=event.target)}"
