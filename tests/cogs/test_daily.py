import asyncio
import re
import sqlite3

import pytest

from cogs.daily import GAME
from db import daily, privacy
from engine.chance import QuickChance
from engine.daily import end_of, seed_for
from engine.hosting import lobby
from engine.hosting.clock import DAY
from engine.hosting.table import Kind, Person, Venue
from engine.screen import ReadingMode
from tests.cogs.finished import dealer_at, save, tap_id
from tests.cogs.server import controls, labels, pictures, said, text

FIRST_DAY = "2027-12-31"


@pytest.fixture(autouse=True)
async def a_known_puzzle_at_noon(server):
    await server.env.advance_time(end_of(FIRST_DAY) - DAY / 2 - server.env.now().timestamp())
    await server.bot.database.note(daily.SECRET, b"a secret")


async def ask(server, member, channel=None):
    return said(await member.slash(channel or server.channel, "daily"))


async def current(server, member):
    (table,) = await server.bot.host.tables(user=member.id)
    return table


async def finish(server, member, channel=None, *, well=False):
    """Play their try out, soundly or by always taking the last choice. Only the last move is sent."""
    dealer, chance = dealer_at(server, await current(server, member)), QuickChance(0)
    while True:
        ahead = dealer.play.copy()
        move = GAME.opponent.normal(ahead.view(0), chance) if well else ahead.moves(0)[-1]
        ahead.play(0, move)
        if ahead.outcome:
            break
        dealer.move(0, move, in_person=True)
    await save(server, dealer)
    await member.slash(channel or server.channel, "move", move=move)
    return await server.state(dealer.table.id)


async def play(server, member, channel=None, *, well=False):
    await ask(server, member, channel)
    return await finish(server, member, channel, well=well)


async def tables_dealt(server):
    return (await server.bot.database.rows("SELECT count(*) FROM tables"))[0][0]


def abroad(server, member, **options):
    """The same person in another server, and a channel there."""
    guild = server.env.create_guild()
    return guild.add_member(member.user, **options), guild.create_text_channel("elsewhere")


async def test_everyone_gets_the_same_deal_in_private_with_no_hint_or_redeal(server):
    await ask(server, server.ada)
    await server.bo.user.slash("daily")
    hers, his = await current(server, server.ada), await current(server, server.bo)
    assert hers.deal.snapshot == his.deal.snapshot
    assert (hers.day, hers.options) == (FIRST_DAY, GAME.daily)
    assert not server.channel.history(viewer=server.cy)
    panel = server.ephemeral(server.ada)
    assert controls(panel, "move")
    assert not controls(panel, "hint") + controls(panel, "option")
    assert "never for the daily" in said(await tap_id(server, server.ada, f"hint:{hers.id}"))
    assert "already started" in said(await tap_id(server, server.ada, f"add:{hers.id}"))


@pytest.mark.parametrize("mode", ReadingMode)
async def test_the_goal_and_the_one_try_are_told_before_the_first_move(server, mode):
    ada = server.ada
    await server.bot.user_preferences.update(
        ada.id, text_only=mode is not ReadingMode.PICTURES, sentences=mode is ReadingMode.SENTENCES
    )
    await ada.user.slash("daily")
    for shown in (text(server.dm(ada)), await ask(server, ada)):
        assert "one try" in shown
        assert re.search(r"(Goal:|Get) \d+ cards", shown)
    await server.tap(ada, server.ephemeral(ada))
    assert "one try" not in text(server.ephemeral(ada))


async def test_the_deal_depends_on_the_day_and_on_a_secret_that_is_made_once(server):
    await server.bot.database.change("DELETE FROM meta WHERE key = ?", daily.SECRET)
    await ask(server, server.ada)
    await server.restart()
    await ask(server, server.bo)
    await server.env.advance_time(DAY)
    await ask(server, server.cy)
    first, same, later = [(await current(server, m)).deal.seed for m in (server.ada, server.bo, server.cy)]
    assert first == same != later
    assert first != seed_for(b"a secret", FIRST_DAY)


async def test_a_try_is_reopened_from_anywhere_and_after_a_restart(server):
    ada = server.ada
    await ask(server, ada)
    await server.tap(ada, server.ephemeral(ada))
    position = text(server.ephemeral(ada))
    await server.restart()
    assert await ask(server, *abroad(server, ada)) == position
    await ada.user.slash("daily")
    assert text(server.dm(ada)) == position
    assert await tables_dealt(server) == 1


@pytest.mark.parametrize("command", ["leave", "end"])
async def test_giving_up_uses_the_try_and_so_is_asked_about(server, command):
    await ask(server, server.ada)
    assert "your only try" in said(await server.ada.slash(server.channel, command))
    assert (await server.state()).open
    await server.press(server.ada, server.ephemeral(server.ada), "Table 1")
    assert "closed before its end" in await ask(server, server.ada)
    assert "Share" not in labels(server.ephemeral(server.ada))
    assert "Only a try that was finished" in said(await tap_id(server, server.ada, f"share:{FIRST_DAY}"))
    assert await tables_dealt(server) == 1


async def test_two_commands_at_once_open_one_try(server, monkeypatch):
    """SimCord sends one interaction at a time, so this one is handled twice over."""
    cog, shown = server.bot.get_cog("Daily"), []
    handle = cog._play

    async def show(_reply, table):
        shown.append(table.id)

    async def twice(reply):
        await asyncio.gather(handle(reply), handle(reply))
        await reply.say("Both were handled.")

    monkeypatch.setattr(cog, "_play", twice)
    monkeypatch.setattr(server.bot.delivery, "send_panel", show)
    assert await ask(server, server.ada) == "Both were handled."
    assert shown == [1, 1]


async def test_the_try_is_spent_by_the_deal_itself_so_a_crash_after_it_grants_no_other(server):
    async def deal():
        table = lobby.new_table(GAME, Venue(server.guild.id, server.channel.id), Person(server.ada.id, "Ada"))
        table.kind, table.day = Kind.DAILY, FIRST_DAY
        dealer = dealer_at(server, table)
        dealer.start()
        await save(server, dealer)

    await deal()
    await server.press(server.ada, (await server.ada.slash(server.channel, "leave")).response, "Table 1")
    with pytest.raises(sqlite3.IntegrityError):
        await deal()
    assert "closed before its end" in await ask(server, server.ada)
    assert await tables_dealt(server) == 1


async def test_a_refused_deal_does_not_use_the_try(server, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr("engine.hosting.host.MAX_TABLES_A_PERSON", 0)
        assert "the most you can be" in await ask(server, server.ada)
    assert "Your move" in await ask(server, server.ada)


async def test_deleting_my_data_gives_no_second_try_and_leaves_nothing_by_the_next_puzzle(server):
    ada, database = server.ada, server.bot.database
    table = await play(server, ada)
    exported = await database.read(lambda sql: daily.export(sql, ada.id))
    assert [each["score"] for each in exported["tries"]] == [table.deal.outcome.scores[0]]
    assert exported["boards"] == [{"day": FIRST_DAY, "server": str(server.guild.id), "name": "Ada"}]

    for _ in range(2):
        await database.write(lambda sql: privacy.erase(sql, ada.id, [table.id]))
        assert "before you deleted your data" in await ask(server, ada)
    assert await database.read(lambda sql: daily.export(sql, ada.id)) == {"tries": [], "boards": []}
    await play(server, server.bo)
    assert "Ada" not in await ask(server, server.bo)

    await server.env.advance_time(DAY)
    assert "Your move" in await ask(server, ada)
    assert not await database.rows("SELECT * FROM daily_spent")


async def test_a_server_sees_its_own_people_and_a_dm_sees_no_names(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    best, worst = await play(server, ada, well=True), await play(server, bo)
    assert best.deal.outcome.scores > worst.deal.outcome.scores
    await play(server, *abroad(server, cy, nick="Incognito"))

    board = await ask(server, bo)
    assert re.search(r"1st Ada · \d+ rays.*\n\*\*2nd Bo · \d+ rays\*\*\n-# 2 finished", board)
    alone = said(await bo.user.slash("daily"))
    assert "3 finished" in alone
    assert "You are **2nd**" in alone
    assert not any(name in alone for name in ("Ada", "Cy", "Incognito"))

    board = await ask(server, cy)
    assert "2nd Bo" in board
    assert "**2nd Cy" in board
    assert "Incognito" not in board


async def test_solving_ranks_above_a_higher_score(server):
    await play(server, server.ada, well=True)
    await play(server, server.bo)
    await server.bot.database.change("UPDATE results SET won = 1, score = 30 WHERE user = ?", server.bo.id)
    await server.bot.database.change("UPDATE results SET won = 0, score = 41 WHERE user = ?", server.ada.id)
    board = await ask(server, server.ada)
    assert "1st Bo · 30 rays 🏆\n**2nd Ada · 41 rays**\n-# 2 finished · 1 solved · 35.5 on average" in board


async def test_my_row_is_shown_below_the_leaders(server, monkeypatch):
    monkeypatch.setattr(daily, "LEADERS", 1)
    await play(server, server.ada, well=True)
    await play(server, server.bo)
    await play(server, server.cy)
    board = await ask(server, server.cy)
    assert "⋯\n**2nd Cy" in board
    assert "Bo" not in board


async def test_a_shared_result_is_public_and_spoils_nothing(server):
    ada = server.ada
    table = await play(server, ada)
    await server.press(ada, server.ephemeral(ada), "Daily board")
    await server.press(ada, server.ephemeral(ada), "Share")
    shared = server.table()
    assert text(shared).splitlines()[1:] == [
        f"Ada: **Not solved**, with {table.deal.outcome.scores[0]} rays.",
        "🔥 1 day in a row · 1st of 1 here",
    ]
    assert not pictures(shared)
    assert "Your move" in said(await server.press(server.bo, shared, "Play today's"))


async def test_a_streak_grows_by_the_day_and_a_missed_day_ends_it(server):
    streaks = []
    for days in (0, 1, 2):
        await server.env.advance_time(days * DAY)
        await play(server, server.ada)
        streaks.append(re.search(r"Streak: (.*)", await ask(server, server.ada))[1])
    assert streaks == ["**1 day** · best 1", "**2 days** · best 2", "**1 day** · best 2"]


async def test_the_seed_and_the_record_wait_for_midnight_and_the_replay_is_mine_alone(server):
    ada = server.ada
    table = await play(server, ada)
    seed, result = table.deal.seed.hex(), server.ephemeral(ada)
    assert "wait until the day is over" in said(await server.press(ada, result, "Download record"))
    assert "secret until" in said(await server.press(ada, result, "Replay"))
    await server.press(ada, server.ephemeral(ada), "Last")
    await ada.slash(server.channel, "history")
    assert not any(seed in text(message) for message in server.channel.history(viewer=ada))
    assert "had a seat in" in said(await tap_id(server, server.bo, f"replay:{table.id}.1"))

    await server.env.advance_time(DAY / 2)
    assert seed in said(await tap_id(server, ada, f"replay:{table.id}.1"))
    assert "facedown verify" in said(await tap_id(server, ada, f"record:{table.id}.1"))


async def test_a_try_finished_after_midnight_counts_for_nothing(server):
    ada, bo = server.ada, server.bo
    await play(server, ada)
    await ask(server, bo)
    await server.env.advance_time(DAY / 2)
    await finish(server, bo, well=True)
    late = said(await tap_id(server, bo, f"dayboard:{FIRST_DAY}"))
    assert "finished after midnight" in late
    assert "Streak: **0 days**" in late
    assert "1st Ada" in late
    assert "1 finished" in late


async def test_the_next_puzzle_closes_a_try_left_open(server):
    await ask(server, server.ada)
    await server.env.advance_time(DAY)
    await ask(server, server.ada)
    assert (await current(server, server.ada)).day == "2028-01-01"
    assert (await server.state(1)).ending == "Its day is over."
