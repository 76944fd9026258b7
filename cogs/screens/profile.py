"""A person's record, and the chart of a rating."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from babel.dates import format_skeleton
from msgspec.structs import replace

from cogs.kit.layout import Art, Block
from cogs.kit.names import escaped
from cogs.screens.boards import PROVISIONAL, game_name, rating_text, variant_name, wins_text
from cogs.words import tr, tr_n
from db.boards import Standing, variant_key
from db.profiles import Point, Profile, Rival
from engine.catalogue.hosted import hosted
from engine.contract import AnyGame
from engine.language.speaking import locale
from engine.rating_chart import RatingChart
from engine.ratings import START, is_provisional
from engine.wording import capitalised, count, ordinal

GAMES_LISTED = 10


def record(profile: Profile, card: Art | None, *, in_dm: bool, chosen: str = "") -> Iterator[Block]:
    """The games that they play most, and the `chosen` one."""
    overall = profile.overall
    heading = f"### {escaped(profile.name)}\n**{wins_text(overall)}** ({overall.wins / overall.games:.0%})"
    yield replace(card, instead=f"{heading}\n{card.instead}") if card else heading
    yield "-# " + (tr("From our DM and every server") if in_dm else tr("In this server"))
    if overall.best_streak:
        yield "🔥 " + tr(
            "Winning streak **{n}** · longest **{best}**", n=overall.streak, best=overall.best_streak
        )
    shown = [key for number, key in enumerate(profile.games) if number < GAMES_LISTED or key == chosen]
    for key in shown:
        yield from _game_lines(key, profile)
    if rest := len(profile.games) - len(shown):
        yield "\n-# " + tr("and {n} more", n=rest)
    if profile.rivals:
        yield "\n" + tr("**Head to head**")
        yield from map(_rival_line, profile.rivals)
    if any(standing.rated and is_provisional(standing.rated) for standing in profile.games.values()):
        yield f"-# {tr(PROVISIONAL)}"


def _game_lines(key: str, profile: Profile) -> Iterator[str]:
    game, standing, rank = hosted().get(key), profile.games[key], profile.ranks.get(key)
    yield f"\n{game.emoji} **{game.title}**" if game else f"\n**{game_name(key)}**"
    if standing.rated:
        here = " · " + tr("{place} here", place=ordinal(rank)) if rank else ""
        yield tr("Rating **{rating}**", rating=rating_text(standing)) + here
    if game is None:
        yield wins_text(standing)
        return
    if not game.variants:
        yield _figures(game, standing)
    for variant in game.variants:
        if played := profile.variants.get(variant_key(game.key, variant)):
            yield f"{capitalised(variant_name(variant))}: {_figures(game, played)}"


def _figures(game: AnyGame, standing: Standing) -> str:
    best = "" if standing.best is None else " · " + tr("best {score}", score=count(standing.best, game.unit))
    return wins_text(standing) + best


def _rival_line(rival: Rival) -> str:
    tied = " · " + tr_n("{n} tied", "{n} tied", rival.tied) if rival.tied else ""
    return (
        tr(
            "**{ahead}–{behind}** against {name}",
            ahead=rival.ahead,
            behind=rival.behind,
            name=escaped(rival.name),
        )
        + tied
    )


def chart(game: AnyGame, history: Sequence[Point]) -> Art:
    ratings = [point.rating for point in history]
    if history[0].number == 1:
        ratings.insert(0, START)
    scene = RatingChart(game.key, tuple(ratings), _date(history[0]), _date(history[-1]))
    summary = tr_n(
        "{game} rating over {n} game: from {first} to {last}, with a peak of {peak}.",
        "{game} rating over {n} games: from {first} to {last}, with a peak of {peak}.",
        len(ratings) - 1,
        game=game.title,
        first=ratings[0],
        last=ratings[-1],
        peak=max(ratings),
    )
    return Art(scene, summary, instead=f"\n📈 {summary}")


def _date(point: Point) -> str:
    return format_skeleton("yMMMd", datetime.fromtimestamp(point.at, UTC), locale=locale())
