"""Someone's finished games."""

from cogs.kit.layout import Button, Item, Layout, Select, control_id
from cogs.kit.names import escaped
from cogs.screens.check import record_screen
from cogs.screens.records import game_title, record_button, reference, replay_button
from cogs.screens.replay import ALL_HANDS, replay_screen
from cogs.words import tr
from db.history import Page, Played
from engine.catalogue.hosted import hosted
from engine.hosting.store import counted
from engine.wording import count, listed, ordinal

__all__ = [
    "ALL_HANDS",
    "RIVALS_NAMED",
    "history_screen",
    "record_button",
    "record_screen",
    "reference",
    "replay_button",
    "replay_screen",
]

RIVALS_NAMED = 3


def history_screen(page: Page) -> Layout:
    lines = (f"**{number}.** {_summary(played)}" for number, played in enumerate(page.games, 1))
    items = (
        Item(
            f"{number}. {_title(played)}",
            reference(played.table, played.deal),
            _fate(played),
        )
        for number, played in enumerate(page.games, 1)
    )
    turn = (
        Button(tr("Newer"), control_id("history", max(page.number - 1, 0)), disabled=page.number == 0),
        Button(tr("Older"), control_id("history", page.number + 1), disabled=page.number == page.pages - 1),
    )
    return Layout(
        (
            "### " + tr("Your finished games"),
            *lines,
            f"-# {tr('Page {n} of {all}', n=page.number + 1, all=page.pages)} · {count(page.total, 'game')}",
            Select(control_id("watch"), tr("Replay a game"), tuple(items)),
            turn if page.pages > 1 else (),
        )
    )


def _summary(played: Played) -> str:
    rivals = [escaped(seat.name) for number, seat in enumerate(played.finishers) if number != played.seat]
    if len(rivals) > RIVALS_NAMED:
        rivals[RIVALS_NAMED - 1 :] = [count(len(rivals) - RIVALS_NAMED + 1, "other")]
    against = " · " + tr("with {names}", names=listed(rivals)) if rivals else ""
    stakes = f" · {tr('unrated')}" if played.finishers[played.seat].unrated else ""
    return f"{_title(played)} · {_fate(played)}\n-# <t:{played.finished_at}:R>{against}{stakes}"


def _fate(played: Played) -> str:
    mine, outcome = played.finishers[played.seat], counted(played.finishers)
    score = count(mine.score, hosted()[played.game].unit if played.game in hosted() else "point")
    if mine.abandoned:
        return tr("left to a computer")
    if len(outcome.places) == 1:
        return (
            "🏆 " + tr("solved, {score}", score=score) if mine.won else tr("not solved, {score}", score=score)
        )
    trophy = "🏆 " if played.seat in outcome.winners else ""
    place = ordinal(outcome.places[played.seat])
    return trophy + tr("{place} of {all}, {score}", place=place, all=len(outcome.places), score=score)


def _title(played: Played) -> str:
    return game_title(played.game, played.day, played.options)
