"""A person's record, and the chart of a rating."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from cogs.kit.layout import Art, Block
from cogs.kit.names import escaped
from cogs.screens.boards import PROVISIONAL, rating_text, wins_text
from db.boards import Standing, variant_key
from db.profiles import Point, Profile, Rival
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.rating_chart import RatingChart
from engine.ratings import START, is_provisional
from engine.wording import count, ordinal


def record(profile: Profile, card: Art | None, *, in_dm: bool) -> Iterator[Block]:
    overall = profile.overall
    heading = f"### {escaped(profile.name)}\n**{wins_text(overall)}** ({overall.wins / overall.games:.0%})"
    yield replace(card, instead=f"{heading}\n{card.instead}") if card else heading
    yield "-# From our DM and every server" if in_dm else "-# In this server"
    if overall.best_streak:
        yield f"🔥 Winning streak **{overall.streak}** · longest **{overall.best_streak}**"
    for key in profile.games:
        if key in GAMES:
            yield from _game_lines(GAMES[key], profile)
    if profile.rivals:
        yield "\n**Head to head**"
        yield from map(_rival_line, profile.rivals)
    if any(standing.rated and is_provisional(standing.rated) for standing in profile.games.values()):
        yield f"-# {PROVISIONAL}"


def _game_lines(game: AnyGame, profile: Profile) -> Iterator[str]:
    standing, rank = profile.games[game.key], profile.ranks.get(game.key)
    yield f"\n{game.emoji} **{game.title}**"
    if standing.rated:
        yield f"Rating **{rating_text(standing)}**" + (f" · {ordinal(rank)} here" if rank else "")
    if not game.variants:
        yield _figures(game, standing)
    for variant in game.variants:
        if played := profile.variants.get(variant_key(game.key, variant)):
            yield f"{variant.capitalize()}: {_figures(game, played)}"


def _figures(game: AnyGame, standing: Standing) -> str:
    best = "" if standing.best is None else f" · best {count(standing.best, game.unit)}"
    return wins_text(standing) + best


def _rival_line(rival: Rival) -> str:
    tied = f" · {rival.tied} tied" if rival.tied else ""
    return f"**{rival.ahead}–{rival.behind}** against {escaped(rival.name)}{tied}"


def chart(game: AnyGame, history: Sequence[Point]) -> Art:
    ratings = [point.rating for point in history]
    if history[0].number == 1:
        ratings.insert(0, START)
    first, last = (datetime.fromtimestamp(point.at, UTC) for point in (history[0], history[-1]))
    scene = RatingChart(game.key, tuple(ratings), f"{first.day} {first:%b %Y}", f"{last.day} {last:%b %Y}")
    summary = (
        f"{game.title} rating over {count(len(ratings) - 1, 'game')}: "
        f"from {ratings[0]} to {ratings[-1]}, with a peak of {max(ratings)}."
    )
    return Art(scene, summary, instead=f"\n📈 {summary}")
