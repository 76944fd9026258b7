"""Who may sit at a lobby's table: a private panel for its host, or a moderator."""

from cogs.kit.layout import Block, Item, Layout, Select, UserSelect, control_id
from cogs.screens import parts
from engine.hosting.table import Table
from engine.wording import listed

ACCESS = {"open": "anyone", "invited": "only the invited"}
STARTING = {"host": "the host starts it", "full": "it starts by itself"}


def people_screen(table: Table, user: int) -> Layout:
    blocks: list[Block] = [f"### {parts.title(table)} · people"]
    if table.expected:
        blocks.append(f"Seats are held for {listed(f'<@{each}>' for each in table.expected)}.")
    if user == table.host:
        blocks += _hosting(table)
    seated = [Item(table.player(each).name, str(each)) for each in table.people if each != user]
    invited = [Item(f"Invitation {n}", str(each)) for n, each in enumerate(table.expected, 1)]
    if seated or invited:
        blocks.append(Select(control_id("remove", table.id), "Remove someone", (*seated, *invited)))
    return Layout(tuple(blocks), table.game.theme.accent)


def _hosting(table: Table) -> list[Block]:
    free = table.game.players[-1] - len(table.people) - len(table.expected)
    starting = "full" if table.starts_when_full else "host"
    menus: list[Block] = [Select.of(control_id("starting", table.id), "When full", STARTING, starting)]
    if not table.private:
        access = "invited" if table.invited_only else "open"
        menus.insert(0, Select.of(control_id("access", table.id), "Who can join", ACCESS, access))
    if free > 0 and table.venue.guild:
        menus.insert(0, UserSelect(control_id("invite", table.id), "Invite people", free))
    return menus
