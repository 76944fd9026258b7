"""Achievements, the daily streak and its reminder, and the day's deal."""

import json

import pytest

from cogs.daily import GAME
from db import daily
from engine.catalogue import GAMES
from engine.daily import end_of, seed_for
from engine.hosting.clock import DAY, HOUR
from engine.hosting.hours import Hours
from engine.opponents.levels import Level
from engine.organising import puzzle
from tests.cogs.finished import dealer_at, save
from tests.cogs.server import labels, pictures, said, text
from tests.cogs.test_daily import FIRST_DAY, ask, current, play
from tests.engine.games.hardhats.positions import position


@pytest.fixture(autouse=True)
async def at_noon(server):
    await server.env.advance_time(end_of(FIRST_DAY) - DAY / 2 - server.env.now().timestamp())
    await server.bot.database.note(daily.SECRET, b"a secret")


async def about_to_capture(server):
    """The first seat's Hammer 1 takes 20 points, and the game ends on the move after next."""
    await server.start("hardhats", server.ada, server.bo)
    dealer = dealer_at(server, await server.state())
    hands = ["Hammer 1, Saw 1, Saw 2", "Vise 1, Vise 2"]
    dealer.deal.snapshot = position(hands, ["", "Chisel 4, Magnet 4"], deck="").snapshot()
    dealer.deal.opening = []
    await save(server, dealer)
    first, second = sorted((server.ada, server.bo), key=lambda member: dealer.table.seat(member.id))
    return first, second


async def profile(server, member):
    return (await member.slash(server.channel, "profile")).response


async def test_an_achievement_is_told_at_the_end_and_kept_on_the_profile(server):
    first, second = await about_to_capture(server)
    await first.user.send_dm("hammer 1")
    assert "Apprentice" not in text(server.table()) + text(server.dm(first))
    await server.restart()
    await server.play_out([first, second])
    assert f"{first.user.name} earns **Apprentice's day**" in text(server.table())
    assert "Achievements: Apprentice's day." in pictures(await profile(server, first))[0].description
    theirs = await profile(server, second)
    assert not any("Achievements" in picture.description for picture in pictures(theirs))
    listing = (await server.press(first, theirs, "My achievements")).response
    await server.choose(first, listing, "achievements", "hardhats")
    assert "**Apprentice's day** · earned 1 time" in text(server.ephemeral(first))
    assert text(server.ephemeral(first)).count("not yet") == len(GAMES["hardhats"].achievements) - 1
    exported = json.loads(await server.bot.personal_data.export(first.id))
    assert exported["achievements"] == [{"game": 1, "achievement": "apprentices_day"}]
    await server.bot.personal_data.erase(first.id, [])
    assert await server.bot.database.rows("SELECT * FROM achievements") == []


async def test_someone_who_leaves_earns_nothing(server):
    first, second = await about_to_capture(server)
    await first.user.send_dm("hammer 1")
    await first.slash(server.channel, "leave")
    assert (await server.play_out([second])).deal.earned == {}
    assert await server.bot.database.rows("SELECT * FROM achievements") == []


async def test_a_streak_shows_until_a_whole_day_is_missed(server):
    await play(server, server.ada)
    shown = []
    for _ in range(3):
        shown.append(pictures(await profile(server, server.ada))[0].description)
        await server.env.advance_time(DAY)
    assert shown == [f"Ada. Daily streak: {days}, best 1." for days in ("1 day", "1 day", "0 days")]


def reminders(member):
    return [message for message in member.user.dm_channel.history() if "Stop reminders" in labels(message)]


async def ask_for_reminders(server, member):
    await play(server, member)
    await ask(server, member)
    assert "I'll DM you" in said(await server.press(member, server.ephemeral(member), "Remind me"))


async def test_only_those_who_ask_are_reminded_once_and_only_of_a_streak_at_stake(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await play(server, bo)
    for member in (ada, cy):
        await ask_for_reminders(server, member)
    await server.env.advance_time(DAY)
    await play(server, cy)
    await server.env.advance_time(7.9 * HOUR)
    assert not reminders(ada)
    await server.restart()
    await server.env.advance_time(0.2 * HOUR)
    assert f"streak of 1 day ends <t:{end_of(FIRST_DAY) + DAY}:R>" in text(reminders(ada)[0])
    await server.env.advance_time(3 * DAY)
    assert [len(reminders(member)) for member in (ada, bo, cy)] == [1, 0, 1]


async def test_a_reminder_comes_before_quiet_hours_and_can_be_stopped(server):
    ada = server.ada
    await server.bot.user_preferences.update(
        ada.id, hours=Hours(zone="Asia/Tokyo", quiet_from=23, quiet_for=8)
    )
    await ask_for_reminders(server, ada)
    await server.env.advance_time(DAY + 1.5 * HOUR)
    await server.press(ada, reminders(ada)[0], "Stop reminders")
    await play(server, ada)
    await server.env.advance_time(2 * DAY)
    assert len(reminders(ada)) == 1


async def test_good_play_wins_each_days_deal(server):
    seeds = {}
    for _ in range(3):
        await server.env.advance_time(DAY)
        await ask(server, server.ada)
        table = await current(server, server.ada)
        seeds[table.day] = table.deal.seed
    assert all(puzzle.attempt(GAME, seed, Level.HARD, 0)[1] for seed in seeds.values())
    assert not all(puzzle.attempt(GAME, seed_for(b"a secret", day), Level.HARD, 0)[1] for day in seeds)


async def test_a_days_deal_outlasts_a_change_in_how_it_is_chosen(server, monkeypatch):
    await ask(server, server.ada)
    monkeypatch.setattr(puzzle, "deal_for", lambda *_: bytes(32))
    await server.restart()
    await ask(server, server.bo)
    assert (await current(server, server.bo)).deal.seed == (await current(server, server.ada)).deal.seed
