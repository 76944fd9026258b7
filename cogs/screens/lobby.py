"""A table that has not started."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.choosing import game_menu
from cogs.kit.cog import game_items
from cogs.kit.layout import Art, Block, Button, Buttons, Item, Layout, Select, control_id, worded
from cogs.kit.names import escaped, in_markdown
from cogs.screens import matched, parts, stakes
from cogs.screens.fitting import fitted, shortened, small
from cogs.screens.viewer import Viewer
from cogs.words import tr, tr_n
from engine.hosting import codes, lobby, seating, series
from engine.hosting.clock import Clock
from engine.hosting.counting import GAMES_A_DAY
from engine.hosting.pictures import Poster
from engine.hosting.table import Player, Table
from engine.keypad import fits_a_phone
from engine.language.catalogs import later
from engine.opponents.levels import Level
from engine.screen import MAX_NAME, Choice, who
from engine.wording import count, listed

CLOCKS: dict[str, str] = {
    Clock.LIVE: later("live, a minute a move"),
    Clock.RELAXED: later("relaxed, 3 minutes a move"),
    Clock.SLOW: later("slow, a day a move"),
    Clock.OFF: later("off"),
}
LEVELS = {
    Level.EASY: later("Makes mistakes"),
    Level.NORMAL: later("Plays soundly"),
    Level.HARD: later("Looks ahead"),
}
REMOVE = "remove"
ROOM, MENU = 410, 50
"""Pixels of a phone for the text and the menus, and those that one menu takes."""
BUTTONS = 38
"""For each row after the usual two."""
_COMPUTERS_A_MENU = 6


def lobby_screen(table: Table, viewer: Viewer) -> Iterator[Block]:
    game = table.game
    yield Art(Poster(game.key), f"{game.title}. {tr(game.blurb)}")
    yield f"### {parts.title(table)}"
    if table.matched:
        yield from matched.roll_call(table, viewer, clock_terms(table.clock_in_force))
    else:
        yield from _hosted(table, viewer)
    yield parts.credited(table)


def clock_terms(clock: Clock) -> str:
    return tr("Clock: {clock}.", clock=tr(CLOCKS[clock]))


def _hosted(table: Table, viewer: Viewer) -> Iterator[Block]:
    buttons, menus = list(_buttons(table, viewer)), list(_menus(table))
    lines = [*_prospects(table), *_awaited(table, viewer), _by_dm(table, viewer), viewer.note]
    prospects = "\n".join(filter(None, lines))
    rosters = _rosters(table)
    room = ROOM - MENU * len(menus) - BUTTONS * (len(buttons) - 2)
    roster, _ = fitted(room, rosters if viewer.glances else rosters[:1], [prospects])
    yield f"{roster}\n\n{prospects}"
    yield from buttons
    yield from menus


def invitation(rematch: Table) -> Layout:
    name = escaped(rematch.player(rematch.host).name)
    join = Button(tr("Join the rematch"), control_id("rematch", rematch.rematch_of), ButtonStyle.success)
    text = tr("{name} wants a rematch of {game}.", name=name, game=parts.title(rematch))
    if not rematch.private:
        text = tr(
            "{name} wants a rematch of {game} in {channel}.",
            name=name,
            game=parts.title(rematch),
            channel=f"<#{rematch.venue.channel}>",
        )
    return Layout((text, (join, answer_buttons(rematch)[1])), rematch.game.theme.accent)


def answer_buttons(table: Table) -> Buttons:
    accept = Button(tr("Accept"), control_id("accept", table.id), ButtonStyle.success)
    return accept, Button(tr("Decline"), control_id("decline", table.id))


def _rosters(table: Table) -> list[str]:
    """A list, and then ever shorter paragraphs for a crowd."""
    seats = [f"{who(position)}{_role(table, player)}" for position, player in enumerate(table.players)]
    crowd = [in_markdown(small(" · ".join(seats)), shortened(table.names, cut)) for cut in (MAX_NAME, 10, 6)]
    return [in_markdown("\n".join(f"- {seat}" for seat in seats), table.names), *crowd]


def _role(table: Table, player: Player) -> str:
    if player.user is None:
        return f" 🤖 {parts.level(player.level)}"
    return f" {tr('(host)')}" if player.user == table.host else ""


def _prospects(table: Table) -> Iterator[str]:
    yield " ".join([stakes.prospect(table), *_numbers(table)])
    if (games := series.length(table)) > 1:
        yield " ".join(_match(table, games))
    if table.venue.guest:
        yield small(tr("I can't send reminders here. After 15 minutes without a tap, press **Refresh**."))
    elif not table.private:  # Discord asks that nobody gets a DM without having agreed to it.
        yield small(
            tr("Playing brings your hand by DM: see `/settings`.")
            if table.game.hidden_hands
            else tr("Playing brings reminders by DM: see `/settings`.")
        )


def _numbers(table: Table) -> Iterator[str]:
    fewest, most = table.game.players[0], table.game.players[-1]
    if fewest < most:
        yield tr("For {fewest} to {most} players.", fewest=fewest, most=most)
    else:
        yield tr_n("For {n} player.", "For {n} players.", most)
    if (short := fewest - len(table.players)) > 0 and not seating.is_unanswered(table):
        yield tr_n("**Start** adds {n} computer.", "**Start** adds {n} computers.", short)


def _match(table: Table, games: int) -> Iterator[str]:
    if len(table.players) > (seats := table.game.seats[-1]):
        yield tr(
            "This will be a match of {games} games, with {seats} playing at a time.", games=games, seats=seats
        )
    else:
        yield tr("This will be a match of {games} games.", games=games)
    if table.rated and games > GAMES_A_DAY and len(table.people) > 1 and not table.over_limit:
        yield tr("{n} a day with one opponent count.", n=GAMES_A_DAY)


def _awaited(table: Table, viewer: Viewer) -> Iterator[str]:
    expected = table.expected
    if table.roll_call is not None:
        unsure = [escaped(player.name) for player in table.players if player.unsure]
        yield "⏳ " + tr_n(
            "{names} must **Confirm** {when}, or lose the seat.",
            "{names} must **Confirm** {when}, or lose the seat.",
            len(unsure),
            names=_few(unsure),
            when=f"<t:{viewer.to_wall(table.roll_call)}:R>",
        )
    elif expected and table.rematch_of:
        yield tr_n(
            "This rematch starts by itself with {n} more player from last time.",
            "This rematch starts by itself with {n} more players from last time.",
            len(expected),
        )
    elif expected:
        names = _few([f"<@{user}>" for user in expected])
        yield tr("Invited: {names}. It starts when all have accepted.", names=names)
    elif table.starts_when_full:
        yield tr("It starts by itself when it is full.")
    elif _is_visitor(table, viewer):
        yield tr("{name} sets it up and starts it.", name=escaped(table.player(table.host).name))
    elif table.invited_only:
        yield tr("Only the invited can join.")


def _by_dm(table: Table, viewer: Viewer) -> str:
    if table.strangers:
        return f"-# {parts.alias(table, viewer)}"
    if table.secret and len(table.people) < table.game.players[-1]:
        return small(tr("Code for `/join`: `{code}`", code=codes.written(table.id, table.secret)))
    return ""


def _is_visitor(table: Table, viewer: Viewer) -> bool:
    """In someone else's lobby, on a screen that its host never sees."""
    return table.private and viewer.user not in (None, table.host)


def _few(names: list[str]) -> str:
    return listed(names if len(names) <= 2 else [names[0], count(len(names) - 1, "other")])


def _buttons(table: Table, viewer: Viewer) -> Iterator[Block]:
    if table.roll_call is not None:
        yield (Button(tr("Confirm"), control_id("confirm", table.id), ButtonStyle.success),)
    elif table.expected and not table.rematch_of:
        yield answer_buttons(table)
    if _is_visitor(table, viewer):
        yield Button(tr("Leave"), control_id("leave", table.id)), parts.rules_button(table)
        return
    start = Button(tr("Start"), control_id("start", table.id), ButtonStyle.success)
    shut = table.private or (table.invited_only and not table.rematch_of)
    join = () if shut else (Button(tr("Join"), control_id("join", table.id), ButtonStyle.primary),)
    add = Button(tr("Add computer"), control_id("add", table.id), disabled=not lobby.has_free_seat(table))
    alone = table.strangers or (table.private and len(table.people) == 1)
    # To translators: a button, three or four to a row of a phone, so about 8 letters.
    people = () if alone else (Button(tr("People"), control_id("people", table.id)),)
    leave, rules = Button(tr("Leave"), control_id("leave", table.id)), parts.rules_button(table)
    switch = stakes.switch(table)
    if _fits((leave, *people, rules)):
        yield from ((start, *join, add), (leave, *people, rules, switch))
    else:  # Where words are longer, the four shortest share a row.
        yield from ((start, *join, leave, *people), (add, rules, switch))


def _fits(beside_switch: Buttons) -> bool:
    """Whichever way the switch is set, so that a tap on it moves no button."""
    row = [Choice(button.label) for button in beside_switch]
    return all(fits_a_phone([*row, Choice(label)]) for label in (tr("Casual"), tr("Rated")))


def _menus(table: Table) -> Iterator[Select]:
    if not table.rematch_of:
        yield game_menu(control_id("game", table.id), tr("Game"), game_items(table.game_key))
    yield from _size_menu(table)
    yield from parts.option_menus(table)
    yield Select.of(control_id("clock", table.id), tr("Clock"), worded(CLOCKS), table.clock_in_force)
    yield from _computer_menus(table)


def _size_menu(table: Table) -> Iterator[Select]:
    sizes = lobby.sizes(table)
    if len(sizes) > 1:
        chosen, people = max(len(table.players), sizes[0]), len(table.people) + len(table.expected)
        items = (
            Item(
                tr("Players: {n}", n=size),
                str(size),
                tr_n("With {n} computer", "With {n} computers", size - people) if size > people else "",
                chosen=size == chosen,
            )
            for size in sizes
        )
        yield Select(control_id("size", table.id), tr("Players"), tuple(items))


def _computer_menus(table: Table) -> Iterator[Select]:
    names = [player.name for player in table.players if player.user is None]
    for start in range(0, len(names), _COMPUTERS_A_MENU):
        items = []
        for name in names[start : start + _COMPUTERS_A_MENU]:
            items += [
                Item(f"{name}: {parts.level(level)}", f"{name}:{level}", tr(detail))
                for level, detail in LEVELS.items()
            ]
            items.append(Item(tr("Remove {name}", name=name), f"{name}:{REMOVE}"))
        yield Select(control_id("computer", table.id, start), tr("Set a computer's level"), tuple(items))
