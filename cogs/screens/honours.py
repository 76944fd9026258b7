"""Achievements, trophies and the daily streak, as a profile and a result show them."""

from collections.abc import Iterator, Sequence

from cogs.kit.cog import game_items
from cogs.kit.layout import Art, Layout, Select, control_id
from cogs.kit.names import escaped
from db.honours import Earned, Honours
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.hosting.table import Table
from engine.profile_card import MOST_CUPS, MOST_MEDALS, Cup, Medal, ProfileCard
from engine.screen import who
from engine.wording import count, listed, ordinal


def card(name: str, record: str, honours: Honours, cups: Sequence[Cup]) -> Art | None:
    """None for someone who has nothing to show yet."""
    streak = honours.streak
    medals = tuple(
        Medal(game, each.title, times)
        for game, key, times in honours.earned
        if game in GAMES and (each := GAMES[game].achievement(key))
    )
    won = [f"{ordinal(cup.place)} in {cup.title}" for cup in cups]
    lines = [
        f"Daily streak: {count(streak.current, 'day')}, best {streak.best}." if streak.best else "",
        f"Trophies: {_first(won, MOST_CUPS)}." if cups else "",
        f"Achievements: {_first([medal.title for medal in medals], MOST_MEDALS)}." if medals else "",
    ]
    if not (words := "\n".join(filter(None, lines))):
        return None
    scene = ProfileCard(record, streak.current, streak.best, tuple(cups), medals)
    return Art(
        scene,
        ". ".join(filter(None, [name, record, words])),
        (name,),
        instead="\n".join(map(escaped, words.splitlines())),
    )


def achievements_screen(game: AnyGame, earned: Sequence[Earned]) -> Layout:
    times = {each.key: f"earned {count(each.times, 'time')}" for each in earned if each.game == game.key}
    lines = (
        f"**{each.title}** · {times.get(each.key, 'not yet')}\n-# {each.deed}" for each in game.achievements
    )
    games = tuple(item for item in game_items(game.key) if GAMES[item.value].achievements)
    return Layout(
        ("### Your achievements", *lines, Select(control_id("achievements"), "Game", games)),
        game.theme.accent,
    )


def feats(table: Table) -> Iterator[str]:
    """What was earned in the game that has just ended, from the fullest telling to the briefest."""
    by_seat = table.deal.earned if table.deal else {}
    earned = [
        (seat, each)
        for seat, keys in sorted(by_seat.items())
        for each in map(table.game.achievement, keys)
        if each
    ]
    yield "\n".join(f"🎖️ {who(seat)} earns **{each.title}**\n-# {each.deed}" for seat, each in earned)
    if earned:
        yield "-# 🎖️ " + ", ".join(f"{who(seat)}: **{each.title}**" for seat, each in earned)
        yield f"-# 🎖️ **Details** has {count(len(earned), 'achievement')}."


def _first(things: Sequence[str], most: int) -> str:
    return listed([*things[:most], *[f"{len(things) - most} more"] * (len(things) > most)])
