"""A table that has not started."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.kit.cog import game_items
from cogs.kit.layout import Art, Block, Button, Item, Layout, Select, control_id
from cogs.kit.names import escaped, in_markdown
from cogs.screens import parts
from cogs.screens.fitting import fitted, shortened, small
from cogs.screens.viewer import Viewer
from engine.hosting import series
from engine.hosting.clock import Clock
from engine.hosting.pictures import Poster
from engine.hosting.table import Player, Table
from engine.opponents.levels import Level
from engine.screen import MAX_NAME, who
from engine.wording import count

CLOCKS: dict[str, str] = {
    Clock.LIVE: "live, a minute a move",
    Clock.SLOW: "slow, a day a move",
    Clock.OFF: "off",
}
LEVELS = {Level.EASY: "Makes mistakes", Level.NORMAL: "Plays soundly", Level.HARD: "Looks ahead"}
REMOVE = "remove"
ROOM, MENU = 410, 50
"""Pixels of a phone for the text and the menus, and those that one menu takes."""
_COMPUTERS_A_MENU = 6


def lobby_screen(table: Table, viewer: Viewer) -> Iterator[Block]:
    game = table.game
    yield Art(Poster(game.key), f"{game.title}. {game.blurb}")
    yield f"### {parts.title(table)}"
    menus = list(_menus(table))
    prospects = "\n".join(filter(None, [*_prospects(table), viewer.note]))
    rosters = _rosters(table)
    roster, _ = fitted(ROOM - MENU * len(menus), rosters if viewer.glances else rosters[:1], [prospects])
    yield f"{roster}\n\n{prospects}"
    yield from _buttons(table)
    yield from menus
    yield f"-# Table {table.id} · {game.credit}"


def invitation(rematch: Table) -> Layout:
    asker = escaped(rematch.player(rematch.host).name)
    join = Button("Join the rematch", control_id("rematch", rematch.rematch_of), ButtonStyle.success)
    text = f"{asker} wants a rematch of {parts.title(rematch)} in <#{rematch.venue.channel}>."
    return Layout((text, (join,)), rematch.game.theme.accent)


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
    yield f"For {players[0]} to {players[-1]} players.{filling}"
    if (games := series.length(table)) > 1:
        seats = table.game.seats[-1]
        in_turns = f", with {seats} playing at a time" if len(table.players) > seats else ""
        yield f"This will be a match of {games} games{in_turns}."
    if absent := len(set(table.invited) - set(table.people)):
        yield f"This rematch starts by itself with {count(absent, 'more player')} from last time."
    if not table.private:  # Discord asks that nobody gets a DM without having agreed to it.
        sent = "your hand" if table.game.hidden_hands else "reminders"
        yield f"-# Playing brings {sent} by DM: see `/settings`."


def _buttons(table: Table) -> Iterator[Block]:
    start = Button("Start", control_id("start", table.id), ButtonStyle.success)
    join = () if table.private else (Button("Join", control_id("join", table.id), ButtonStyle.primary),)
    yield start, *join, Button("Add computer", control_id("add", table.id))
    yield Button("Leave", control_id("leave", table.id)), parts.rules_button(table)


def _menus(table: Table) -> Iterator[Select]:
    if not table.rematch_of:
        yield Select(control_id("game", table.id), "Game", game_items(table.game_key))
    yield from parts.option_menus(table)
    yield Select.of(control_id("clock", table.id), "Clock", CLOCKS, table.clock_in_force)
    yield from _computer_menus(table)


def _computer_menus(table: Table) -> Iterator[Select]:
    names = [player.name for player in table.players if player.user is None]
    for start in range(0, len(names), _COMPUTERS_A_MENU):
        items = []
        for name in names[start : start + _COMPUTERS_A_MENU]:
            items += [Item(f"{name}: {level}", f"{name}:{level}", detail) for level, detail in LEVELS.items()]
            items.append(Item(f"Remove {name}", f"{name}:{REMOVE}"))
        yield Select(control_id("computer", table.id, start), "Set a computer's level", tuple(items))
