"""Lays out labelled moves for a phone: as buttons, then as a menu, then in groups that take two taps."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.art.tabletop.pieces import legible
from engine.keypad import fits_a_phone
from engine.screen import MAX_BUTTONS_IN_ROW, MAX_MENU_CHOICES, Choice, Menu, Row, named, rows
from engine.typed.cards import aloud
from engine.typed.labels import words
from engine.words import tr

MOST_ROWS = 3
"""Of buttons. More would push the picture off a phone."""
MOST_APART = 2
"""Moves that keep their buttons beside a menu."""
MOST_GROUPS = 2 * MAX_MENU_CHOICES - MOST_APART - 1
"""What a menu holds, with another behind its last choice."""
_NAMES = ["Somebody"] * 100  # not words


def lay_out(choices: Sequence[Choice], draft: str = "") -> tuple[Row | Menu, ...]:
    """The controls for any number of moves, in the order given. Pass on the `draft` that `present` gets."""
    steps = dict(_steps([_legible(choice) for choice in choices], ""))
    if draft and draft in steps:
        step, back = steps[draft], Choice(tr("Back"))
        if roomy := _buttons(step, MOST_ROWS - 1):
            return *roomy, Row((back,))
        return _buttons([*step, back], MOST_ROWS) or _menu(step, back)
    return _buttons(steps[""], MOST_ROWS) or _menu(steps[""]) if choices else ()


def _legible(choice: Choice) -> Choice:
    return choice if (label := legible(choice.label)) == choice.label else replace(choice, label=label)


def _buttons(choices: Sequence[Choice], most_rows: int) -> tuple[Row, ...]:
    """As few rows as fit a phone, or none."""
    for height in range(-(-len(choices) // MAX_BUTTONS_IN_ROW), most_rows + 1):
        laid = rows(choices, -(-len(choices) // height))
        if all(map(_fits, laid)):
            return laid
    return ()


def _menu(choices: Sequence[Choice], *after: Choice) -> tuple[Row | Menu, ...]:
    apart = _apart(choices)
    menu = Menu(tr("Choose a move"), tuple(each for each in choices if each not in apart))
    return menu, *(Row(row) for row in (apart, after) if row)


def _fits(row: Row) -> bool:
    return fits_a_phone([Choice(named(each.label, _NAMES)) for each in row.choices])


def _apart(choices: Sequence[Choice]) -> tuple[Choice, ...]:
    """The odd ones out, such as "Pass" among bids, which would be lost in a menu."""
    firsts = [each.label.partition(" ")[0] for each in choices]
    times = Counter(firsts)
    odd = tuple(each for each, first in zip(choices, firsts, strict=True) if each.move and times[first] == 1)
    return odd if 0 < len(odd) <= MOST_APART < len(choices) and _fits(Row(odd)) else ()


def _steps(choices: Sequence[Choice], draft: str) -> Iterator[tuple[str, Sequence[Choice]]]:
    """What each draft offers, which is never more than a menu holds."""
    if len(choices) <= MAX_MENU_CHOICES:
        yield draft, choices
        return
    offered = []
    for number, (label, group) in enumerate(_by_first_words(choices) or _in_pages(choices)):
        if len(group) == 1:
            offered.append(group[0])
        else:
            offered.append(Choice(label, draft=f"{draft}/{number}", spoken=aloud(label)))
            yield from _steps(group, offered[-1].draft)
    if len(offered) > MAX_MENU_CHOICES:
        apart, kept = _apart(offered), MAX_MENU_CHOICES - MOST_APART - 1
        rest = [each for each in offered if each not in apart]
        label = tr("From {move}…", move=rest[kept].label.removesuffix("…"))
        offered = [*rest[:kept], Choice(label, draft=f"{draft}/more", spoken=aloud(label)), *apart]
        yield f"{draft}/more", rest[kept:]
    yield draft, offered


def _by_first_words(choices: Sequence[Choice]) -> list[tuple[str, Sequence[Choice]]]:
    """Such as "Bid 3…", by as few words as give groups that each fit a menu, or else as many as fit one."""
    whole = {words(choice.label) for choice in choices}
    found: list[tuple[str, Sequence[Choice]]] = []
    for length in range(1, max(len(choice.label.split()) for choice in choices)):
        groups: dict[str, list[Choice]] = {}
        for choice in choices:
            groups.setdefault(" ".join(choice.label.split()[:length]), []).append(choice)
        most = max(MAX_MENU_CHOICES, min(MOST_GROUPS, len(choices) // 3))
        # Typed, a group's name would be taken for the move that has the same words.
        if len(groups) > most or any(words(it) in whole for it in groups if groups[it][1:]):
            break
        if len(groups) > 1:
            found = [(f"{start}…", group) for start, group in groups.items()]
            if max(map(len, groups.values())) <= MAX_MENU_CHOICES:
                break
    return found


def _in_pages(choices: Sequence[Choice]) -> list[tuple[str, Sequence[Choice]]]:
    size = max(MAX_MENU_CHOICES, -(-len(choices) // MAX_MENU_CHOICES))
    starts = range(0, len(choices), size)
    return [(tr("From {move}…", move=choices[at].label), choices[at : at + size]) for at in starts]
