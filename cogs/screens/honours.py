"""Achievements, trophies and the daily streak, as a profile and a result show them."""

from collections.abc import Iterator, Sequence

from cogs.kit.choosing import game_item, game_menu
from cogs.kit.layout import Art, Item, Layout, control_id
from cogs.kit.names import escaped
from cogs.words import tr, tr_n
from db.honours import Earned, Honours
from engine.catalogue.hosted import hosted
from engine.contract import AnyGame
from engine.hosting.table import Table
from engine.profile_card import MOST_CUPS, MOST_MEDALS, Cup, Medal, ProfileCard
from engine.screen import who
from engine.wording import listed, ordinal


def card(name: str, record: str, honours: Honours, cups: Sequence[Cup]) -> Art | None:
    """None for someone who has nothing to show yet."""
    streak = honours.streak
    medals = tuple(
        Medal(game, tr(each.title), times)
        for game, key, times in honours.earned
        if game in hosted() and (each := hosted()[game].achievement(key))
    )
    won = [tr("{place} in {tournament}", place=ordinal(cup.place), tournament=cup.title) for cup in cups]
    lines = [
        tr_n(
            "Daily streak: {n} day, best {best}.",
            "Daily streak: {n} days, best {best}.",
            streak.current,
            best=streak.best,
        )
        if streak.best
        else "",
        tr("Trophies: {list}.", list=_first(won, MOST_CUPS)) if cups else "",
        tr("Achievements: {list}.", list=_first([medal.title for medal in medals], MOST_MEDALS))
        if medals
        else "",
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
    times = {
        each.key: tr_n("earned {n} time", "earned {n} times", each.times)
        for each in earned
        if each.game == game.key
    }
    lines = (
        f"**{tr(each.title)}** · {times.get(each.key, tr('not yet'))}\n-# {tr(each.deed)}"
        for each in game.achievements
    )
    games = with_achievements(game.key)
    menu = game_menu(control_id("achievements"), tr("Game"), games) if games else ""
    return Layout(
        ("### " + tr("Your achievements"), *lines, menu),
        game.theme.accent,
    )


def with_achievements(chosen: str = "") -> list[Item]:
    return [game_item(game, chosen) for game in hosted().values() if game.achievements]


def feats(table: Table) -> Iterator[str]:
    """What was earned in the game that has just ended, from the fullest telling to the briefest."""
    by_seat = table.deal.earned if table.deal else {}
    earned = [
        (seat, each)
        for seat, keys in sorted(by_seat.items())
        for each in map(table.game.achievement, keys)
        if each
    ]
    yield "\n".join(
        f"🎖️ {tr('{name} earns **{title}**', name=who(seat), title=tr(each.title))}\n-# {tr(each.deed)}"
        for seat, each in earned
    )
    if earned:
        yield "-# 🎖️ " + ", ".join(f"{who(seat)}: **{tr(each.title)}**" for seat, each in earned)
        yield "-# 🎖️ " + tr_n(
            "**Details** has {n} achievement.", "**Details** has {n} achievements.", len(earned)
        )


def _first(things: Sequence[str], most: int) -> str:
    rest = len(things) - most
    return listed([*things[:most], tr_n("{n} more", "{n} more", rest)] if rest > 0 else things)
