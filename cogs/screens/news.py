"""What a server is told without asking: the daily's podium, the week, and the season's champions."""

from collections.abc import Mapping, Sequence
from datetime import date

from discord import ButtonStyle

from cogs.kit.layout import Art, Block, Button, Layout, control_id
from cogs.kit.names import escaped
from cogs.screens.boards import rating_text
from cogs.screens.daily import play_button
from db.boards import ALL_GAMES, Row, Standing
from db.daily import Board
from db.news import PODIUM, Week
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.organising.tournaments.pictures import Podium
from engine.wording import count, listed, ordinal

MEDALS = dict(enumerate("🥇🥈🥉", 1))


def day_screen(game: AnyGame, day: str, board: Board) -> Layout | None:
    if not board.finishers:
        return None
    podium = (
        f"{_place(entry.rank, entry.solved)} **{escaped(entry.name)}** · {count(entry.score, game.unit)}"
        + " · solved" * entry.solved
        for entry in board.leaders
        if entry.rank <= PODIUM
    )
    figures = f"-# {day} · {board.finishers} finished · {board.solvers} solved"
    return Layout(
        (f"### {game.emoji} Yesterday's daily", *podium, figures, (play_button(),)), game.theme.accent
    )


def week_screen(monday: str, week: Week) -> Layout | None:
    favourite = next((GAMES[key] for key in week.games if key in GAMES), None)
    if favourite is None:
        return None
    people = "1 person" if week.people == 1 else f"{week.people} people"
    winners = [
        f"**{escaped(it.name)}** · {count(it.wins, 'win')} in {count(it.games, 'game')}"
        for it in week.winners
    ]
    feats = [
        f"🎖️ **{escaped(feat.name)}** earned **{each.title}** in {GAMES[feat.game].title}."
        for feat in week.feats
        if feat.game in GAMES and (each := GAMES[feat.game].achievement(feat.key))
    ]
    start = date.fromisoformat(monday)
    return Layout(
        (
            f"### The week of {start.day} {start:%B}",
            f"{people} played **{count(sum(week.games.values()), 'game')}**."
            f" The favourite was {favourite.emoji} {favourite.title}.",
            "\n**Most wins**" * bool(winners),
            *winners,
            "\n".join(["", *feats]),
            (Button(f"Play {favourite.title}", control_id("play", favourite.key), ButtonStyle.primary),),
        ),
        favourite.theme.accent,
    )


def season_screen(season: str, leaders: Mapping[str, Sequence[Row]]) -> Layout | None:
    if not leaders:
        return None
    month, top = f"{date.fromisoformat(f'{season}-01'):%B %Y}", leaders.get(ALL_GAMES, ())
    overall: Block = "\n".join(f"{_place(row.rank, True)} {_named([row])}" for row in top)
    if top and [row.rank for row in top] == list(range(1, len(top) + 1)):  # A podium has no shared steps.
        records, names = tuple(_figure(row.standing) for row in top), tuple(row.name for row in top)
        alt = ", ".join(f"{ordinal(place)} {name}" for place, name in enumerate(names, 1))
        podium = Podium(month, "All games", tuple(key for key in leaders if key), records)
        overall = Art(podium, alt, names, instead=str(overall))
    champions = (
        f"{GAMES[key].emoji} {GAMES[key].title}: {_named([row for row in rows if row.rank == rows[0].rank])}"
        for key, rows in leaders.items()
        if key != ALL_GAMES
    )
    return Layout(
        (
            f"### 🏆 Champions of {month}",
            overall,
            *champions,
            "-# A new season has begun, with everyone level. `/leaderboard` keeps the old ones.",
        )
    )


def _place(rank: int | None, won: bool) -> str:
    """A medal takes a win, as on the boards."""
    return MEDALS[rank or 1] if won else ordinal(rank or 1)


def _named(rows: Sequence[Row]) -> str:
    """Those who share a rank."""
    names = [f"**{escaped(row.name)}**" for row in rows]
    if len(names) > PODIUM:
        names[PODIUM - 1 :] = ["others"]
    return f"{listed(names)} · {_figure(rows[0].standing)}"


def _figure(standing: Standing) -> str:
    return f"rating {rating_text(standing)}" if standing.rated else count(standing.wins, "win")
