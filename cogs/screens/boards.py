"""A leaderboard, as ordinary text."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple, Self

from babel.dates import format_skeleton

from cogs.kit.choosing import game_menu
from cogs.kit.cog import game_items
from cogs.kit.layout import BRAND, Block, Button, Item, Layout, Select, control_id
from cogs.kit.names import escaped
from cogs.words import tr, tr_n
from db.boards import ALL_GAMES, ALL_TIME, Measure, Page, Row, Standing
from engine.catalogue.hosted import hosted
from engine.contract import AnyGame
from engine.language.catalogs import later
from engine.language.speaking import locale
from engine.ratings import is_provisional
from engine.wording import count, ordinal

ALL = "all"
"""All games, all time or all variants, in a menu, whose values cannot be empty."""
MEASURES = {Measure.RATING: later("rating"), Measure.WINS: later("wins"), Measure.BEST: later("best score")}
_ORDERS = {
    Measure.RATING: later("by rating"),
    Measure.WINS: later("by wins"),
    Measure.BEST: later("by best score"),
}
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SEASONS_IN_MENU = 24
PROVISIONAL = later("? is provisional: under 5 games against people.")
RECOUNTING = later(
    "This server's boards are being worked out again after a moderator's change. Ask again shortly."
)


class Selection(NamedTuple):
    """Which board to show. It travels in the id of each control, so nothing has to be remembered."""

    game: str
    season: str
    by: Measure
    page: int = 0
    worldwide: bool = False
    variant: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        game, season, by, page, worldwide, *variant = text.split(",")
        return cls(game, season, Measure(by), int(page), worldwide == "1", *variant)

    def __str__(self) -> str:
        return (
            f"{self.game},{self.season},{self.by},{self.page},{self.worldwide:d},{self.variant}".removesuffix(
                ","
            )
        )


def measures(game: AnyGame | None) -> list[Measure]:
    """What a board can be sorted by, with the usual first. Different games' scores do not compare."""
    if game is None:
        return [Measure.RATING, Measure.WINS]
    return [Measure.BEST, Measure.WINS] if game.solitaire else list(Measure)


def rating_text(standing: Standing) -> str:
    if standing.rating is None:
        return tr("unrated")
    return f"{standing.rating}{'?' if is_provisional(standing.rated) else ''}"


def wins_text(standing: Standing) -> str:
    return wins_in(count(standing.wins, "win"), standing.games)


def wins_in(wins: str, games: int) -> str:
    # To translators: as in "3 wins in 5 games".
    return tr_n("{wins} in {n} game", "{wins} in {n} games", games, wins=wins)


def game_name(key: str) -> str:
    """A game that has left the catalogue is still in people's histories, where it goes by its key."""
    game = hosted().get(key)
    return f"{game.emoji} {game.title}" if game else escaped(key)


def variant_name(variant: str) -> str:
    """Its words are the keys of a game's options, which the game marks with `later`."""
    return " ".join(map(tr, variant.split()))


def season_name(season: str) -> str:
    if not season:
        return tr("all time")
    return format_skeleton("yMMMM", date.fromisoformat(f"{season}-01"), locale=locale())


def board_screen(
    shown: Selection, page: Page, seasons: Sequence[str], owner: int, *, in_dm: bool, unlisted: bool = False
) -> Layout:
    game = hosted().get(shown.game)
    where = tr("Global") if shown.worldwide else tr("Your games") if in_dm else tr("This server")
    title = game_name(shown.game) if shown.game else "🏆 " + tr("All games")
    blocks = (
        " · ".join(filter(None, [f"### {title}", variant_name(shown.variant)])),
        f"-# {where} · {season_name(shown.season)} · {tr(_ORDERS[shown.by])}",
        *_lines(shown, page),
        *(f"-# {note}" for note in _notes(shown, page, in_dm, unlisted)),
        *_controls(shown, page, seasons, owner, in_dm),
    )
    return Layout(blocks, game.theme.accent if game else BRAND)


def _lines(shown: Selection, page: Page) -> Iterator[str]:
    if not page.rows:
        yield tr("Nobody is on this board yet. `/play` starts a game.")
        if shown.game in hosted() and hosted()[shown.game].daily:
            yield "-# " + tr("The daily puzzle has its own board: `/daily`.")
    for row in page.rows:
        yield _line(row, shown, mine=row == page.mine)
    if page.mine and page.mine not in page.rows:
        yield "⋯"
        yield _line(page.mine, shown, mine=True)


def _line(row: Row, shown: Selection, *, mine: bool) -> str:
    standing, name = row.standing, escaped(row.name)
    figures = [tr("{wins}/{games} won", wins=standing.wins, games=standing.games)]
    if shown.by is Measure.WINS:
        figures = [wins_in(f"**{count(standing.wins, 'win')}**", standing.games)]
    elif shown.by is Measure.BEST and standing.best is not None:
        figures.insert(0, f"**{count(standing.best, hosted()[shown.game].unit)}**")
    elif shown.by is Measure.RATING:
        figures = [f"**{rating_text(standing)}**", *figures] if standing.rated else [wins_text(standing)]
    place = _place(row, shown)
    return " · ".join([f"{place} **{name}**" if mine else f"{place} {name}", *figures]) + " ←" * mine


def _place(row: Row, shown: Selection) -> str:
    """A medal takes a win, or a best score that was made against others."""
    won = row.standing.wins > 0
    if row.rank is None or (shown.by is Measure.WINS and not won):
        return "▫️"
    earned = won or (shown.by is Measure.BEST and not hosted()[shown.game].solitaire)
    return MEDALS[row.rank] if earned and row.rank in MEDALS else escaped(ordinal(row.rank))


def _notes(shown: Selection, page: Page, in_dm: bool, unlisted: bool) -> Iterator[str]:
    rated = [row.standing.rated for row in (*page.rows, page.mine) if row and shown.by is Measure.RATING]
    if any(games and is_provisional(games) for games in rated):
        yield tr(PROVISIONAL)
    if 0 in rated:
        yield tr("A rating starts with your first game against a person.")
    if shown.worldwide and not page.mine:
        yield tr("Only people who opt in are listed. Do that in `/privacy`.")
    elif unlisted:
        yield tr("This server's moderators have taken you off its boards.")
    elif page.rows and not page.mine:
        yield tr("You aren't on this board yet. `/play` to join it.")
    elif page.rows and in_dm and not shown.worldwide:
        yield tr("From our DM and every server. Only you can see this.")


def _controls(
    shown: Selection, page: Page, seasons: Sequence[str], owner: int, in_dm: bool
) -> Iterator[Block]:
    def changing(what: str) -> str:
        return control_id("board", owner, shown, what)

    every_game = Item(tr("All games"), ALL, emoji="🏆", chosen=shown.game == ALL_GAMES)
    yield game_menu(changing("game"), tr("Game"), game_items(shown.game), [every_game])
    periods = {season or ALL: season_name(season) for season in (ALL_TIME, *_near(shown.season, seasons))}
    yield Select.of(changing("season"), tr("Season"), periods, shown.season or ALL)
    orders = {str(by): tr(MEASURES[by]) for by in measures(hosted().get(shown.game))}
    yield Select.of(changing("by"), tr("Order"), orders, shown.by)
    if (game := hosted().get(shown.game)) and game.variants:
        variants = ({} if game.solitaire else {ALL: tr("all, for ratings")}) | {
            each: variant_name(each) for each in game.variants
        }
        label = ", ".join(tr(option.label) for option in game.splitting)
        yield Select.of(changing("variant"), label, variants, shown.variant or ALL)
    pager = (
        Button(tr("Previous"), changing("previous"), disabled=page.number == 0),
        Button(
            f"{tr('Next')} ({page.number + 1}/{page.pages})",
            changing("next"),
            disabled=page.number + 1 == page.pages,
        ),
    )
    other = tr("Global") if not shown.worldwide else tr("Just me") if in_dm else tr("This server")
    yield (*(pager if page.pages > 1 else ()), Button(other, changing("scope")))


def _near(chosen: str, seasons: Sequence[str]) -> list[str]:
    """As many as fit a menu, round the chosen one, so that the oldest can be reached in steps."""
    every = sorted({*seasons, chosen} - {ALL_TIME}, reverse=True)
    middle = every.index(chosen) if chosen else 0
    start = max(0, min(middle - SEASONS_IN_MENU // 2, len(every) - SEASONS_IN_MENU))
    return every[start : start + SEASONS_IN_MENU]
