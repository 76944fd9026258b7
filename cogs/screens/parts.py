"""The pieces that several screens share."""

from collections.abc import Sequence

from msgspec import structs

from cogs.kit.layout import Art, Button, Select, control_id, worded
from cogs.kit.names import code_block, in_markdown
from cogs.screens import stakes
from cogs.screens.fitting import small
from cogs.screens.viewer import Viewer
from cogs.words import tr, tr_n
from engine.chance import seal
from engine.hosting.modes import mode_of
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.opponents.levels import Level
from engine.playthrough import Line
from engine.screen import Screen, named, who

RECENT_LINES = 3
SHORT_SEAL = 24
LOG_ROOM = 900
MOMENT = "🔸 "
"""Sets a line apart without cheering, since one player's moment is another's loss."""
_LEVELS = {Level.EASY: later("easy"), Level.NORMAL: later("normal"), Level.HARD: later("hard")}


def title(table: Table) -> str:
    """The game, and which game of it this is."""
    return " · ".join(
        filter(None, [f"{table.game.emoji} {table.game.title}", mode_of(table).subtitle(table)])
    )


def label(table: Table) -> str:
    return tr("Table {table}", table=table.id)


def whereabouts(table: Table) -> str:
    return tr("Table {table} in {channel}", table=table.id, channel=f"<#{table.venue.channel}>")


def place(table: Table) -> str:
    # To translators: it stands alone, or as the {place} in "Table 3 in {place}".
    return tr("our DM") if table.venue.private else f"<#{table.venue.channel}>"


def level(strength: Level) -> str:
    return tr(_LEVELS.get(strength, strength))


def page_number(number: int, pages: int) -> str:
    """For the end of a line, unless there is only one page."""
    return " · " + tr("page {n} of {all}", n=number, all=pages) if pages > 1 else ""


def badge(table: Table, position: int) -> str:
    """A player's name, marked if a computer has the seat."""
    return who(position) if table.players[position].present else f"{who(position)} 🤖"


def picture(screen: Screen, names: Sequence[str], *, diagram: bool = False) -> list[Art | str]:
    spelled_out = code_block(screen.diagram, names) if screen.diagram else ""
    art = Art(screen.picture.scene, named(screen.picture.alt, names), tuple(names))
    return [art, spelled_out] if diagram else [structs.replace(art, instead=spelled_out)]


def position(screen: Screen, viewer: Viewer, names: Sequence[str]) -> list[Art | str]:
    """The position in full, for a reader who is not left to glance at the picture."""
    if viewer.listens:
        return [in_markdown(screen.spoken.board if screen.spoken else screen.picture.alt, names)]
    key = in_markdown(small(screen.key), names)
    return [*picture(screen, names, diagram=viewer.diagram), in_markdown(screen.text, names), key]


def said(screen: Screen, viewer: Viewer) -> str:
    """What a screen in full tells of events, besides its log."""
    board = screen.spoken.board if viewer.listens and screen.spoken else ""
    return f"{board} {screen.reckoning.why}" if screen.reckoning else board


def hand(screen: Screen, viewer: Viewer) -> str:
    if viewer.listens and screen.spoken:
        return screen.spoken.hand
    return screen.hand and tr("**Your hand:** {hand}", hand=screen.hand)


def quoted(lines: Sequence[Line], names: Sequence[str]) -> str:
    """As many of the latest lines as fit."""
    kept: list[str] = []
    room = LOG_ROOM
    for line in reversed(lines):
        text = in_markdown(f"> {MOMENT if line.moment else ''}{line.worded}", names)
        room -= len(text) + 1
        if room < 0 and kept:
            kept.append(
                "> …" + tr_n("after {n} earlier event", "after {n} earlier events", len(lines) - len(kept))
            )
            break
        kept.append(text)
    # The blank line ends the quote in every Markdown dialect.
    return "".join(f"{line}\n" for line in reversed(kept))


def log(table: Table, viewer: Viewer, actor: int | None = None, said: str = "") -> str:
    """The last few events, or all those since the seat whose controls are shown last acted.

    Any that the screen has `said` word for word is left out.
    """
    deal = table.deal
    assert deal is not None
    seat = viewer.seat(table)
    actor = actor if seat is None else seat
    lines = [line for line in deal.log if line.reaches(seat)]
    # A moment sums up what led to it, so the one before it is old news.
    two_moments = len(lines) > 1 and lines[-1].moment and lines[-2].moment
    fewest = 1 if two_moments else RECENT_LINES
    unseen = 0 if actor is None else deal.told - table.players[actor].seen
    fresh = sum(line.reaches(seat) for line in deal.log[-unseen:]) if unseen else 0
    return quoted([line for line in lines[-max(fresh, fewest) :] if line.worded not in said], table.names)


def option_menus(table: Table) -> list[Select]:
    return [
        Select.of(
            control_id("option", table.id, option.key),
            tr(option.label),
            worded(option.choices),
            table.options[option.key],
        )
        for option in table.game.options
    ]


def rules_button(table: Table) -> Button:
    # To translators: a button, three or four to a row of a phone, so about 8 letters.
    return Button(tr("Rules"), control_id("rules", table.game_key))


def details_button(table: Table) -> Button:
    # To translators: a button, three or four to a row of a phone, so about 8 letters.
    return Button(tr("Details"), control_id("details", table.id))


def with_stakes(text: str, table: Table, viewer: Viewer) -> str:
    return " · ".join(filter(None, [text, stakes.label(table, viewer.user)]))


def alias(table: Table, viewer: Viewer) -> str:
    """Among strangers, nobody would know which name is theirs."""
    position = table.position(viewer.user) if table.strangers and viewer.user else None
    return "" if position is None else tr("You are {name}.", name=table.players[position].name)


def credited(table: Table) -> str:
    return small(" · ".join(filter(None, [label(table), tr(table.game.credit)])))


def footer(table: Table, viewer: Viewer) -> str:
    """Where the table is, or on the table itself, the seal on the deal."""
    footer, name = _footer(table, viewer), alias(table, viewer)
    return f"{'' if viewer.listens else '-# '}{name} {footer.removeprefix('-# ')}" if name else footer


def _footer(table: Table, viewer: Viewer) -> str:
    if viewer.listens:
        until = table.open and mode_of(table).counts_until(table)
        return (
            tr("Finish by {when} to count.", when=f"<t:{until}:t>")
            if until
            else with_stakes(label(table), table, viewer) + "."
        )
    if viewer.user is not None and not table.private:
        playing = table.phase is Phase.PLAYING and table.seat(viewer.user) is not None
        typing = " · " + tr("you can also type a move here") if playing and not viewer.ephemeral else ""
        return f"-# {whereabouts(table)}{typing}"
    if not (sealed := seal_of(table)):
        return credited(table)
    # In full it takes three lines of a phone, which is too much under the controls of every turn.
    under_controls = table.phase is Phase.PLAYING and (table.private or not table.game.hidden_hands)
    if under_controls and not opening(table):
        sealed = f"{sealed[:SHORT_SEAL]}…"
    if table.open and (until := mode_of(table).counts_until(table)):
        return f"-# {_finish_by(until)} · {tr('seal {seal}', seal=sealed)}"
    return with_stakes(small(tr("Table {table} · seal {seal}", table=table.id, seal=sealed)), table, viewer)


def brief_footer(table: Table, viewer: Viewer) -> str:
    """For under a picture's controls. It stays the same all game, or they would move."""
    if name := alias(table, viewer):
        return f"-# {name} {label(table)}"
    if viewer.user is None and table.game.hidden_hands:
        return footer(table, viewer)
    if viewer.user is not None and not table.private:
        if table.game.hidden_hands and table.seat(viewer.user) is not None:
            return small(
                tr(
                    "Your hand at Table {table} in {channel}",
                    table=table.id,
                    channel=f"<#{table.venue.channel}>",
                )
            )
        return small(whereabouts(table))
    if until := mode_of(table).counts_until(table):
        return f"-# {_finish_by(until)} · {mode_of(table).subtitle(table)}"
    what = tr("Your hand") if table.game.hidden_hands else label(table)
    return f"-# {what} · {stakes.label(table, viewer.user) or table.game.title}"


def _finish_by(until: int) -> str:
    return tr("Finish by {when} to count", when=f"<t:{until}:t>")


def opening(table: Table) -> bool:
    """Whether it is still the first round."""
    return table.deal is not None and table.deal.step < table.deal.seats


def seal_of(table: Table) -> str:
    return seal(table.deal.seed) if table.deal and mode_of(table).sealed else ""


def revealed_seed(table: Table) -> str:
    over = table.phase is not Phase.PLAYING and table.reopens_until is None
    return table.deal.seed.hex() if table.deal and over and mode_of(table).reveals_seed else ""
