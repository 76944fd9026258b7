"""`/moderate`: the server's page, and one person's. Only the moderator sees them."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cogs.kit.layout import Block, Button, ChannelSelect, Item, Layout, Select, UserSelect, control_id
from cogs.kit.names import escaped
from cogs.screens.fitting import shortened
from cogs.screens.records import game_title
from cogs.screens.result import NAME_IN_BRIEF
from cogs.words import tr, tr_as, tr_n
from db.moderation import Entry, File
from db.sanctions import Sanction
from engine.hosting.store import counted
from engine.hosting.table import Table, Unrated
from engine.language.catalogs import later
from engine.wording import capitalised, count, listed, ordinal

MAX_NAMED = 8
DEAF_TO_BANS = later(
    "Discord tells me of bans only if my role has **View Audit Log**."
    " Until it does, unlist anyone that you ban."
)
RECOUNTING = later("The boards are being recounted.")
STATES = {
    Sanction.BARRED: later("barred"),
    Sanction.UNLISTED: later("unlisted"),
    Sanction.BANNED: later("unlisted by a ban"),
}
_UNRATED = {Unrated.CASUAL: later("casual"), Unrated.REPEAT: later("over the limit")}


def server_screen(
    sanctioned: Sequence[tuple[int, Sanction]], log: int | None, *, hears_bans: bool, news: str = ""
) -> Layout:
    lists = (
        f"{capitalised(tr(state))}: {_few([f'<@{user}>' for user in users], MAX_NAMED)}"
        for sanction, state in STATES.items()
        if (users := [user for user, kind in sanctioned if kind is sanction])
    )
    return Layout(
        (
            # To translators: a heading, from the verb for what a moderator does.
            "### " + tr("Moderate"),
            news,
            tr("Choose someone to see their games here, void one, or unlist, reset or bar them."),
            *lists,
            UserSelect(control_id("member"), tr("Choose a member")),
            ChannelSelect(
                control_id("log-channel"), tr("Log channel: none"), (log,) if log else (), to_post_in=True
            ),
            "✅ " + tr("Anyone who is banned is unlisted.") if hears_bans else f"⚠️ {tr(DEAF_TO_BANS)}",
            "-# " + tr("`/privacy` resets the whole server's boards."),
        )
    )


def member_screen(file: File, tables: int, *, recounting: bool, news: str = "") -> Layout:
    states = [tr(state) for sanction, state in STATES.items() if sanction in file.sanctions]
    facts = [tr_n("{n} game here", "{n} games here", file.total), count(tables, "open table")]
    if file.was_reset:
        # To translators: their records have been reset.
        facts.append(tr("reset"))
    return Layout(
        (
            "### " + tr("Moderate {member}", member=f"<@{file.user}>"),
            f"-# {' · '.join([*facts, *states])}",
            *(f"**{number}.** {_summary(entry)}" for number, entry in enumerate(file.games, 1)),
            news and f"\n{news}",
            f"-# ⏳ {tr(RECOUNTING)}" if recounting else "",
            *_controls(file, tables),
        ),
        boxed=False,
    )


def closing_question(user: int, tables: Sequence[Table]) -> Layout:
    others = len({other for table in tables for other in table.people} - {user})
    ends = tr_n(
        "That ends {n} table in this server, with no result.",
        "That ends {n} tables in this server, with no result.",
        len(tables),
    )
    if others:
        ends = tr_n(
            "That ends {n} table in this server, for {others} too, with no result.",
            "That ends {n} tables in this server, for {others} too, with no result.",
            len(tables),
            others=count(others, "other player"),
        )
    buttons = (
        Button(tr("Cancel"), control_id("file", user, 0)),
        Button(tr("Close them"), control_id("close-confirmed", user), ButtonStyle.danger),
    )
    return Layout(
        (
            "### " + tr("Close {member}'s tables?", member=f"<@{user}>"),
            f"{ends} " + tr("It can't be undone."),
            buttons,
        )
    )


def named_game(entry: Entry) -> str:
    played = entry.played
    return tr(
        "{game} at table {table}", game=game_title(played.game, None, played.options), table=played.table
    )


def _controls(file: File, tables: int) -> Iterator[Block]:
    def doing(label: str, deed: str, *, disabled: bool = False) -> Button:
        return Button(label, control_id("sanction", file.user, deed, file.page), disabled=disabled)

    if file.games:
        items = (
            Item(
                tr("Restore game {n}", n=number) if entry.void else tr("Void game {n}", n=number),
                f"{entry.id}:{'restore' if entry.void else 'void'}",
                named_game(entry),
            )
            for number, entry in enumerate(file.games, 1)
        )
        yield Select(control_id("void", file.user, file.page), tr("Void or restore a game"), tuple(items))
    yield (
        # To translators: verbs, for putting someone on a server's boards and taking them off.
        doing(tr("List"), "list") if file.sanctions - {Sanction.BARRED} else doing(tr("Unlist"), "unlist"),
        # To translators: verbs, for letting someone play in a server and forbidding it.
        doing(tr("Unbar"), "unbar") if Sanction.BARRED in file.sanctions else doing(tr("Bar"), "bar"),
        doing(tr("Reset"), "reset", disabled=not file.resettable),
    )
    close = Button(
        tr("Close tables"), control_id("close", file.user), ButtonStyle.danger, disabled=not tables
    )
    yield close, *[doing(tr("Undo reset"), "undo-reset")] * file.was_reset
    pager = (
        Button(tr("Newer"), control_id("file", file.user, file.page - 1), disabled=file.page == 0),
        Button(
            tr("Older"), control_id("file", file.user, file.page + 1), disabled=file.page + 1 == file.pages
        ),
    )
    yield Button(tr("Back"), control_id("moderate")), *(pager if file.pages > 1 else ())


def _summary(entry: Entry) -> str:
    played = entry.played
    theirs, outcome = played.finishers[played.seat], counted(played.finishers)
    place = tr("{place} of {n}", place=ordinal(outcome.places[played.seat]), n=len(outcome.places))
    names = shortened([each.name for each in played.finishers], NAME_IN_BRIEF)
    left = tr_as("left the game", "left")
    others = [
        escaped(names[seat]) + f" ({left})" * each.abandoned
        for seat, each in enumerate(played.finishers)
        if each.user is not None and seat != played.seat
    ]
    title = game_title(played.game, None, played.options)
    details = [
        tr("**void**") if entry.void else left if theirs.abandoned else place,
        f"<t:{played.finished_at}:R>",
        tr("with {names}", names=_few(others, 2)) if others else "",
        tr(_UNRATED.get(theirs.unrated, later("unrated"))) if theirs.unrated else "",
    ]
    return f"{title}\n-# {' · '.join(filter(None, details))}"


def _few(names: Sequence[str], most: int) -> str:
    return listed(
        names if len(names) <= most else [*names[: most - 1], count(len(names) - most + 1, "other")]
    )
