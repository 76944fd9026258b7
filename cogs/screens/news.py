"""What a server is told without asking: the daily's podium, the week, and the season's champions."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate

from babel.dates import format_skeleton
from discord import ButtonStyle

from cogs.kit.layout import Art, Block, Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens.boards import MEDALS, game_name, rating_text, season_name, wins_in
from cogs.screens.daily import play_button, turnout
from cogs.words import tr, tr_n
from db.boards import ALL_GAMES, Row, Standing
from db.daily import Board
from db.news import PODIUM, Week
from engine.catalogue.hosted import hosted
from engine.contract import AnyGame
from engine.language.speaking import locale
from engine.organising.tournaments.pictures import Podium
from engine.wording import count, listed, ordinal

CHAMPIONS_ROOM = 3000
"""In characters, which leaves enough of a message for the rest."""


def day_screen(game: AnyGame, day: str, board: Board) -> Layout | None:
    if not board.finishers:
        return None
    podium = (
        f"{_place(entry.rank, entry.solved)} **{escaped(entry.name)}** · {count(entry.score, game.unit)}"
        + f" · {tr('solved')}" * entry.solved
        for entry in board.leaders
        if entry.rank <= PODIUM
    )
    heading = f"### {game.emoji} " + tr("Yesterday's daily")
    return Layout((heading, *podium, f"-# {day} · {turnout(board)}", (play_button(),)), game.theme.accent)


def week_screen(monday: str, week: Week) -> Layout | None:
    favourite = next((hosted()[key] for key in week.games if key in hosted()), None)
    if favourite is None:
        return None
    games = count(sum(week.games.values()), "game")
    played = tr_n(
        "{n} person played **{games}**.", "{n} people played **{games}**.", week.people, games=games
    )
    winners = [f"**{escaped(it.name)}** · {wins_in(count(it.wins, 'win'), it.games)}" for it in week.winners]
    feats = [
        "🎖️ "
        + tr(
            "**{name}** earned **{achievement}** in {game}.",
            name=escaped(feat.name),
            achievement=tr(each.title),
            game=hosted()[feat.game].title,
        )
        for feat in week.feats
        if feat.game in hosted() and (each := hosted()[feat.game].achievement(feat.key))
    ]
    start = format_skeleton("MMMMd", date.fromisoformat(monday), locale=locale())
    play = tr("Play {game}", game=favourite.title)
    return Layout(
        (
            "### " + tr("The week of {date}", date=start),
            f"{played} " + tr("The favourite was {game}.", game=f"{favourite.emoji} {favourite.title}"),
            "\n" + tr("**Most wins**") if winners else "",
            *winners,
            "\n".join(["", *feats]),
            (Button(play, control_id("play", favourite.key), ButtonStyle.primary),),
        ),
        favourite.theme.accent,
    )


def season_screen(season: str, leaders: Mapping[str, Sequence[Row]]) -> Layout | None:
    if not leaders:
        return None
    month, top = season_name(season), leaders.get(ALL_GAMES, ())
    overall: Block = "\n".join(f"{_place(row.rank, True)} {_named([row])}" for row in top)
    if top and [row.rank for row in top] == list(range(1, len(top) + 1)):  # A podium has no shared steps.
        records, names = tuple(_figure(row.standing) for row in top), tuple(row.name for row in top)
        alt = ", ".join(f"{ordinal(place)} {name}" for place, name in enumerate(names, 1))
        podium = Podium(month, tr("All games"), tuple(key for key in leaders if key), records)
        overall = Art(podium, alt, names, instead=str(overall))
    champions = [
        f"{game_name(key)}: {_named([row for row in rows if row.rank == rows[0].rank])}"
        for key, rows in leaders.items()
        if key != ALL_GAMES
    ]
    fit = sum(length <= CHAMPIONS_ROOM for length in accumulate(map(len, champions)))
    if rest := len(champions) - fit:
        champions[fit:] = [tr("and {n} more", n=rest)]
    return Layout(
        (
            "### 🏆 " + tr("Champions of {month}", month=month),
            overall,
            *champions,
            "-# " + tr("A new season has begun, with everyone level. `/leaderboard` keeps the old ones."),
        )
    )


def _place(rank: int | None, won: bool) -> str:
    """A medal takes a win, as on the boards."""
    return MEDALS[rank or 1] if won else escaped(ordinal(rank or 1))


def _named(rows: Sequence[Row]) -> str:
    """Those who share a rank."""
    names = [f"**{escaped(row.name)}**" for row in rows]
    if len(names) > PODIUM:
        names[PODIUM - 1 :] = [tr("others")]
    return f"{listed(names)} · {_figure(rows[0].standing)}"


def _figure(standing: Standing) -> str:
    return (
        tr("rating {rating}", rating=rating_text(standing)) if standing.rated else count(standing.wins, "win")
    )
