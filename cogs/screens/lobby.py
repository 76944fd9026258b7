"""A table that has not started."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.cog import game_items
from cogs.kit.layout import Art, Block, Button, Buttons, Item, Layout, Select, control_id
from cogs.kit.names import escaped, in_markdown
from cogs.screens import matched, parts, stakes
from cogs.screens.fitting import fitted, shortened, small
from cogs.screens.viewer import Viewer
from engine.hosting import codes, lobby, series
from engine.hosting.clock import Clock
from engine.hosting.counting import GAMES_A_DAY
from engine.hosting.pictures import Poster
from engine.hosting.table import Player, Table
from engine.opponents.levels import Level
from engine.screen import MAX_NAME, who
from engine.wording import count, listed

CLOCKS: dict[str, str] = {
    Clock.LIVE: "live, a minute a move",
    Clock.RELAXED: "relaxed, 3 minutes a move",
    Clock.SLOW: "slow, a day a move",
    Clock.OFF: "off",
}
LEVELS = {Level.EASY: "Makes mistakes", Level.NORMAL: "Plays soundly", Level.HARD: "Looks ahead"}
REMOVE = "remove"
ROOM, MENU = 410, 50
"""Pixels of a phone for the text and the menus, and those that one menu takes."""
BUTTONS = 38
"""For each row after the usual two."""
_COMPUTERS_A_MENU = 6


def lobby_screen(table: Table, viewer: Viewer) -> Iterator[Block]:
    game = table.game
    yield Art(Poster(game.key), f"{game.title}. {game.blurb}")
    yield f"### {parts.title(table)}"
    if table.matched:
        yield from matched.roll_call(table, viewer, CLOCKS[table.clock_in_force])
    else:
        yield from _hosted(table, viewer)
    yield f"-# Table {table.id} · {game.credit}"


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
    asker = escaped(rematch.player(rematch.host).name)
    join = Button("Join the rematch", control_id("rematch", rematch.rematch_of), ButtonStyle.success)
    where = "" if rematch.private else f" in <#{rematch.venue.channel}>"
    text = f"{asker} wants a rematch of {parts.title(rematch)}{where}."
    return Layout((text, (join, answer_buttons(rematch)[1])), rematch.game.theme.accent)


def answer_buttons(table: Table) -> Buttons:
    accept = Button("Accept", control_id("accept", table.id), ButtonStyle.success)
    return accept, Button("Decline", control_id("decline", table.id))


def _rosters(table: Table) -> list[str]:
    """A list, and then ever shorter paragraphs for a crowd."""
    seats = [f"{who(position)}{_role(table, player)}" for position, player in enumerate(table.players)]
    crowd = [in_markdown(small(" · ".join(seats)), shortened(table.names, cut)) for cut in (MAX_NAME, 10, 6)]
    return [in_markdown("\n".join(f"- {seat}" for seat in seats), table.names), *crowd]


def _role(table: Table, player: Player) -> str:
    return f" 🤖 {player.level}" if player.user is None else " (host)" if player.user == table.host else ""


def _prospects(table: Table) -> Iterator[str]:
    players, short = table.game.players, table.game.players[0] - len(table.players)
    filling = f" **Start** adds {count(short, 'computer')}." if short > 0 else ""
    span = f"{players[0]} to {players[-1]}" if len(players) > 1 else players[0]
    yield f"{stakes.prospect(table)} For {span} players.{filling}"
    if (games := series.length(table)) > 1:
        seats = table.game.seats[-1]
        in_turns = f", with {seats} playing at a time" if len(table.players) > seats else ""
        capped = table.rated and games > GAMES_A_DAY and len(table.people) > 1 and not table.over_limit
        limit = f" {GAMES_A_DAY} a day with one opponent count." if capped else ""
        yield f"This will be a match of {games} games{in_turns}.{limit}"
    if table.venue.guest:
        yield "-# I can't send reminders here. After 15 minutes without a tap, press **Refresh**."
    elif not table.private:  # Discord asks that nobody gets a DM without having agreed to it.
        sent = "your hand" if table.game.hidden_hands else "reminders"
        yield f"-# Playing brings {sent} by DM: see `/settings`."


def _awaited(table: Table, viewer: Viewer) -> Iterator[str]:
    expected = table.expected
    if table.roll_call is not None:
        unsure = [escaped(player.name) for player in table.players if player.unsure]
        yield f"⏳ {_few(unsure)} must **Confirm** <t:{viewer.to_wall(table.roll_call)}:R>, or lose the seat."
    elif expected and table.rematch_of:
        yield f"This rematch starts by itself with {count(len(expected), 'more player')} from last time."
    elif expected:
        yield f"Invited: {_few([f'<@{user}>' for user in expected])}. It starts when all have accepted."
    elif table.starts_when_full:
        yield "It starts by itself when it is full."
    elif _is_visitor(table, viewer):
        yield f"{escaped(table.player(table.host).name)} sets it up and starts it."
    elif table.invited_only:
        yield "Only the invited can join."


def _by_dm(table: Table, viewer: Viewer) -> str:
    if table.strangers:
        return f"-# {parts.alias(table, viewer)}"
    if table.secret and len(table.people) < table.game.players[-1]:
        return f"-# Code for `/join`: `{codes.written(table.id, table.secret)}`"
    return ""


def _is_visitor(table: Table, viewer: Viewer) -> bool:
    """In someone else's lobby, on a screen that its host never sees."""
    return table.private and viewer.user not in (None, table.host)


def _few(names: list[str]) -> str:
    return listed(names if len(names) <= 2 else [names[0], count(len(names) - 1, "other")])


def _buttons(table: Table, viewer: Viewer) -> Iterator[Block]:
    if table.roll_call is not None:
        yield (Button("Confirm", control_id("confirm", table.id), ButtonStyle.success),)
    elif table.expected and not table.rematch_of:
        yield answer_buttons(table)
    if _is_visitor(table, viewer):
        yield Button("Leave", control_id("leave", table.id)), parts.rules_button(table)
        return
    start = Button("Start", control_id("start", table.id), ButtonStyle.success)
    shut = table.private or (table.invited_only and not table.rematch_of)
    join = () if shut else (Button("Join", control_id("join", table.id), ButtonStyle.primary),)
    add = Button("Add computer", control_id("add", table.id), disabled=not lobby.has_free_seat(table))
    yield start, *join, add
    alone = table.strangers or (table.private and len(table.people) == 1)
    people = () if alone else (Button("People", control_id("people", table.id)),)
    yield (
        Button("Leave", control_id("leave", table.id)),
        *people,
        parts.rules_button(table),
        stakes.switch(table),
    )


def _menus(table: Table) -> Iterator[Select]:
    if not table.rematch_of:
        yield Select(control_id("game", table.id), "Game", game_items(table.game_key))
    yield from _size_menu(table)
    yield from parts.option_menus(table)
    yield Select.of(control_id("clock", table.id), "Clock", CLOCKS, table.clock_in_force)
    yield from _computer_menus(table)


def _size_menu(table: Table) -> Iterator[Select]:
    sizes = lobby.sizes(table)
    if len(sizes) > 1:
        chosen, people = max(len(table.players), sizes[0]), len(table.people) + len(table.expected)
        items = (
            Item(
                f"Players: {size}",
                str(size),
                f"With {count(size - people, 'computer')}" if size > people else "",
                chosen=size == chosen,
            )
            for size in sizes
        )
        yield Select(control_id("size", table.id), "Players", tuple(items))


def _computer_menus(table: Table) -> Iterator[Select]:
    names = [player.name for player in table.players if player.user is None]
    for start in range(0, len(names), _COMPUTERS_A_MENU):
        items = []
        for name in names[start : start + _COMPUTERS_A_MENU]:
            items += [Item(f"{name}: {level}", f"{name}:{level}", detail) for level, detail in LEVELS.items()]
            items.append(Item(f"Remove {name}", f"{name}:{REMOVE}"))
        yield Select(control_id("computer", table.id, start), "Set a computer's level", tuple(items))
