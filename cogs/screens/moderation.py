"""`/moderate`: the server's page, and one person's. Only the moderator sees them."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, ChannelSelect, Item, Layout, Select, UserSelect, control_id
from cogs.kit.names import escaped
from cogs.screens.fitting import shortened
from cogs.screens.records import game_title
from cogs.screens.result import NAME_IN_BRIEF
from db.moderation import Entry, File
from db.sanctions import Sanction
from engine.hosting.store import counted
from engine.hosting.table import Table, Unrated
from engine.wording import count, listed, ordinal

MAX_NAMED = 8
DEAF_TO_BANS = (
    "⚠️ Discord tells me of bans only if my role has **View Audit Log**."
    " Until it does, unlist anyone that you ban."
)
RECOUNTING = "-# ⏳ The boards are being recounted."
STATES = {Sanction.BARRED: "barred", Sanction.UNLISTED: "unlisted", Sanction.BANNED: "unlisted by a ban"}
_UNRATED = {Unrated.CASUAL: "casual", Unrated.REPEAT: "over the limit"}


def server_screen(
    sanctioned: Sequence[tuple[int, Sanction]], log: int | None, *, hears_bans: bool, news: str = ""
) -> Layout:
    lists = (
        f"{state.capitalize()}: {_few([f'<@{user}>' for user in users], MAX_NAMED)}"
        for sanction, state in STATES.items()
        if (users := [user for user, kind in sanctioned if kind is sanction])
    )
    return Layout(
        (
            "### Moderate",
            news,
            "Choose someone to see their games here, void one, or unlist, reset or bar them.",
            *lists,
            UserSelect(control_id("member"), "Choose a member"),
            ChannelSelect(
                control_id("log-channel"), "Log channel: none", (log,) if log else (), to_post_in=True
            ),
            "✅ Anyone who is banned is unlisted." if hears_bans else DEAF_TO_BANS,
            "-# `/privacy` resets the whole server's boards.",
        )
    )


def member_screen(file: File, tables: int, *, recounting: bool, news: str = "") -> Layout:
    states = [state for sanction, state in STATES.items() if sanction in file.sanctions]
    facts = [f"{count(file.total, 'game')} here", count(tables, "open table"), *["reset"] * file.was_reset]
    return Layout(
        (
            f"### Moderate <@{file.user}>",
            f"-# {' · '.join([*facts, *states])}",
            *(f"**{number}.** {_summary(entry)}" for number, entry in enumerate(file.games, 1)),
            news and f"\n{news}",
            RECOUNTING if recounting else "",
            *_controls(file, tables),
        ),
        boxed=False,
    )


def closing_question(user: int, tables: Sequence[Table]) -> Layout:
    others = len({other for table in tables for other in table.people} - {user})
    also = f", for {count(others, 'other player')} too" if others else ""
    buttons = (
        Button("Cancel", control_id("file", user, 0)),
        Button("Close them", control_id("close-confirmed", user), ButtonStyle.danger),
    )
    return Layout(
        (
            f"### Close <@{user}>'s tables?",
            f"That ends {count(len(tables), 'table')} in this server{also}, with no result."
            " It can't be undone.",
            buttons,
        )
    )


def named_game(entry: Entry) -> str:
    played = entry.played
    return f"{game_title(played.game, None, played.options)} at table {played.table}"


def _controls(file: File, tables: int) -> Iterator[Block]:
    def doing(label: str, deed: str, *, disabled: bool = False) -> Button:
        return Button(label, control_id("sanction", file.user, deed, file.page), disabled=disabled)

    if file.games:
        items = (
            Item(
                f"{'Restore' if entry.void else 'Void'} game {number}",
                f"{entry.id}:{'restore' if entry.void else 'void'}",
                named_game(entry),
            )
            for number, entry in enumerate(file.games, 1)
        )
        yield Select(control_id("void", file.user, file.page), "Void or restore a game", tuple(items))
    yield (
        doing("List", "list") if file.sanctions - {Sanction.BARRED} else doing("Unlist", "unlist"),
        doing("Unbar", "unbar") if Sanction.BARRED in file.sanctions else doing("Bar", "bar"),
        doing("Reset", "reset", disabled=not file.resettable),
    )
    close = Button("Close tables", control_id("close", file.user), ButtonStyle.danger, disabled=not tables)
    yield close, *[doing("Undo reset", "undo-reset")] * file.was_reset
    pager = (
        Button("Newer", control_id("file", file.user, file.page - 1), disabled=file.page == 0),
        Button("Older", control_id("file", file.user, file.page + 1), disabled=file.page + 1 == file.pages),
    )
    yield Button("Back", control_id("moderate")), *(pager if file.pages > 1 else ())


def _summary(entry: Entry) -> str:
    played = entry.played
    theirs, outcome = played.finishers[played.seat], counted(played.finishers)
    place = f"{ordinal(outcome.places[played.seat])} of {len(outcome.places)}"
    names = shortened([each.name for each in played.finishers], NAME_IN_BRIEF)
    others = [
        escaped(names[seat]) + " (left)" * each.abandoned
        for seat, each in enumerate(played.finishers)
        if each.user is not None and seat != played.seat
    ]
    title = game_title(played.game, None, played.options)
    details = [
        "**void**" if entry.void else "left" if theirs.abandoned else place,
        f"<t:{played.finished_at}:R>",
        f"with {_few(others, 2)}" if others else "",
        _UNRATED.get(theirs.unrated, "unrated") if theirs.unrated else "",
    ]
    return f"{title}\n-# {' · '.join(filter(None, details))}"


def _few(names: Sequence[str], most: int) -> str:
    return listed(
        names if len(names) <= most else [*names[: most - 1], count(len(names) - most + 1, "other")]
    )
