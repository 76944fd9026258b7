"""Who may sit at a lobby's table: a private panel for its host, or a moderator."""

from cogs.kit.layout import Block, Item, Layout, Select, UserSelect, control_id, worded
from cogs.screens import parts
from cogs.words import tr
from engine.hosting.table import Table
from engine.language.catalogs import later
from engine.wording import listed

ACCESS = {"open": later("anyone"), "invited": later("only the invited")}
STARTING = {"host": later("the host starts it"), "full": later("it starts by itself")}


def people_screen(table: Table, user: int) -> Layout:
    blocks: list[Block] = ["### " + tr("{game} · people", game=parts.title(table))]
    if table.expected:
        names = listed(f"<@{each}>" for each in table.expected)
        blocks.append(tr("Seats are held for {names}.", names=names))
    if user == table.host:
        blocks += _hosting(table)
    seated = [Item(table.player(each).name, str(each)) for each in table.people if each != user]
    invited = [Item(tr("Invitation {n}", n=n), str(each)) for n, each in enumerate(table.expected, 1)]
    if seated or invited:
        blocks.append(Select(control_id("remove", table.id), tr("Remove someone"), (*seated, *invited)))
    return Layout(tuple(blocks), table.game.theme.accent)


def _hosting(table: Table) -> list[Block]:
    free = table.game.players[-1] - len(table.people) - len(table.expected)
    starting = "full" if table.starts_when_full else "host"
    menus: list[Block] = [
        Select.of(control_id("starting", table.id), tr("When full"), worded(STARTING), starting)
    ]
    if not table.private:
        access = "invited" if table.invited_only else "open"
        menus.insert(0, Select.of(control_id("access", table.id), tr("Who can join"), worded(ACCESS), access))
    if free > 0 and table.venue.guild:
        menus.insert(0, UserSelect(control_id("invite", table.id), tr("Invite people"), free))
    return menus
