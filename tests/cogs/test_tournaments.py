"""Tournaments from sign-up to podium, through the real bot."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from db.sanctions import Sanction
from engine.hosting.clock import DAY, HOUR, MINUTE
from engine.hosting.hours import Hours
from engine.organising.tournaments.tournament import Stage
from tests.cogs.cup import Cup
from tests.cogs.server import labels, pictures, said, text


@pytest.fixture
def cup(server):
    return Cup(server)


async def events_page(cup):
    page = (await cup.boss.slash(cup.server.channel, "settings")).response
    await cup.server.press(cup.boss, page, "Events")
    return page


async def test_fourteen_people_play_at_once_in_threads_and_end_on_a_podium(server, cup):
    await cup.start(14, rounds=1)
    tables = await cup.tables()
    assert [len(table.people) for table in tables] == [4, 4, 3, 3]
    assert {table.venue.channel for table in tables} == {thread.id for thread in server.channel.threads}
    (pairings,) = cup.posts("Round 1 of 1\n")
    assert cup.pinged(pairings) == {member.id for member in cup.people}
    member = cup.member(tables[2].people[0])
    panel = (await server.press(member, pairings, "My table")).response
    assert f"<#{tables[2].venue.channel}>" in text(panel)
    await server.tap(member, panel)

    await cup.finish(tables[:3])
    assert "1 table still playing" in text(cup.board())
    await cup.finish()
    points = await cup.points()
    assert sum(scored for (scored,) in points.values()) == 14 * 6
    (podium,) = cup.posts(" wins Hammers Lasers Mirrors Cup!")
    assert len(pictures(podium)) == len(pictures(cup.board())) == 1
    assert cup.pinged(podium) == set(list(points)[:3])
    for place, user in enumerate(points, 1):
        won = await server.bot.tournaments.trophies(user, server.guild.id)
        assert [(trophy.place, trophy.entrants) for trophy in won] == [(place, 14)][: place <= 3]
    assert "Rematch" not in labels(server.dm(member))
    assert "You're " in said(await server.press(member, server.dm(member), "Standings"))


async def test_a_newcomer_plays_a_knockout_against_computers(server, cup):
    ada = server.ada
    await cup.create(by=ada, format="knockout")
    offer = (await cup.press(ada, "Start now")).response
    assert "Press **Join** first" in said(await server.press(ada, offer, "Add computers and start"))
    await cup.press(ada, "Join")
    await server.press(ada, offer, "Add computers and start")
    (table,) = await cup.tables()
    assert not table.allows_hints
    while await cup.tables():
        await cup.finish()
    tournament = await cup.state()
    assert [[len(match.seats) for match in each.matches] for each in tournament.rounds] == [[4, 4], [4]]
    assert len(cup.posts(" wins Hammers Lasers Mirrors Cup!")) == 1


async def test_each_round_can_have_its_own_game_and_a_solitaire_is_played_in_heats(server, cup):
    await cup.create("hardhats", rounds=1, format="final")
    await server.choose(cup.boss, await cup.manage("Games"), "cup-game", "beamz-solo", 0)
    assert "Lazer Beamz Solitaire and Hardhats" in text(cup.board())
    await cup.enter(5)
    await cup.press(cup.boss, "Start now")
    for member in cup.people:
        await cup.press(member, "Check in")
    tables = await cup.tables()
    assert len({table.deal.seed for table in tables}) == 5
    assert not any(table.allows_redeal for table in tables)
    await cup.finish()
    (final,) = await cup.tables()
    assert (final.game_key, set(final.people)) == ("hardhats", set(list(await cup.points())[:4]))
    await cup.finish()
    final = await server.state(final.id)
    assert next(iter(await cup.points())) in [final.people[seat] for seat in final.deal.outcome.winners]


async def test_a_time_is_read_in_the_servers_zone_and_shown_back_before_it_counts(server, cup):
    page = await events_page(cup)
    await cup.boss.submit_modal(await server.press(cup.boss, page, "Change time zone"), {"answer": "tokyo"})
    asked = await cup.boss.slash(server.channel, "tournament create", game="hlm", starts="friday 8pm")
    assert "Friday at 20:00 in this server's time zone, Asia/Tokyo" in said(asked)
    form = await server.press(cup.boss, asked.response, "Change the time")
    await cup.boss.submit_modal(form, {"answer": "Sat 9:30am"})
    assert not cup.posts()
    await server.press(cup.boss, asked.response, "Confirm")
    starts = (await cup.state()).starts
    assert f"{datetime.fromtimestamp(starts, ZoneInfo('Asia/Tokyo')):%a %H:%M}" == "Sat 09:30"
    assert f"<t:{starts}:F>" in text(cup.board())


async def test_a_weekly_event_needs_no_organiser_and_passes_its_role_on(server, cup):
    role = server.guild.create_role("Champion")
    await server.bot.guild_preferences.update(server.guild.id, champion_role=role.id)
    await cup.create(rounds=1, starts="in 2h", weekly=True)
    first, guild = (await cup.state()).starts, server.bot.get_guild(server.guild.id)
    for week in range(2):
        cup.id = week + 1
        (event,) = await guild.fetch_scheduled_events()
        assert event.start_time.timestamp() == first + 7 * DAY * week
        *keen, absent = await cup.enter(4)
        await server.restart()
        guild = server.bot.get_guild(server.guild.id)
        await server.env.advance_time(
            event.start_time.timestamp() - server.env.now().timestamp() - 9 * MINUTE
        )
        call = cup.posts("Check in now")[-1]
        assert cup.pinged(call) == {member.id for member in (*keen, absent)}
        for member in keen:
            await server.press(member, call, "Check in")
        assert not await cup.tables()
        await server.env.advance_time(9 * MINUTE + 1)
        (table,) = await cup.tables()
        assert set(table.people) == {member.id for member in keen}
        await cup.finish()
        holders = [m.id for m in cup.people if (await guild.fetch_member(m.id)).get_role(role.id)]
        assert holders == list(await cup.points())[:1]
    assert cup.posts("Cup 3")


async def test_a_slow_check_in_reaches_a_sleeper_when_they_wake(server, cup):
    await cup.create(starts="in 25h", clock="slow")
    awake, asleep = await cup.enter(2)
    night = Hours(zone="UTC", quiet_from=server.env.now().hour, quiet_for=8)
    await server.bot.user_preferences.update(asleep.id, hours=night)
    await server.env.advance_time(6 * HOUR)
    assert list(map(cup.pinged, cup.posts("Check in now")[1:])) == [{awake.id}]
    await server.env.advance_time(3 * HOUR)
    assert list(map(cup.pinged, cup.posts("Check in now")[1:])) == [{awake.id}, {asleep.id}]


async def test_a_role_with_powers_or_above_ones_own_cannot_be_the_prize(server, cup):
    page = await events_page(cup)
    powerful = server.guild.create_role("Mod", permissions=discord.Permissions(kick_members=True))
    assert "can't be a prize" in said(await server.choose(cup.boss, page, "events-role", powerful))
    plain, junior = (
        server.guild.create_role("Champion"),
        server.member("Jo", manage_guild=True, manage_roles=True),
    )
    theirs = (await junior.slash(server.channel, "settings")).response
    await server.press(junior, theirs, "Events")
    assert "a role of your own above it" in said(await server.choose(junior, theirs, "events-role", plain))
    await server.choose(cup.boss, page, "events-role", plain)
    assert (await server.bot.guild_preferences.of(server.guild.id)).champion_role == plain.id


async def test_bad_plans_are_refused_and_leave_nothing(server, cup):
    assert "time of day" in said(await cup.create(starts="soonish"))
    assert "needs a time" in said(await cup.create(weekly=True))
    assert "No tournament is planned" in said(await server.ada.slash(server.channel, "tournament show"))
    for name in ("**@everyone**", "Second"):
        await cup.create(by=server.ada, name=name)
    assert "2 tournaments here already" in said(await cup.create(by=server.ada))
    assert r"\*\*\@everyone\*\*" in text(cup.board())
    assert "Only its organiser" in await cup.says(server.bo, "Start now")
    picker = (await server.bo.slash(server.channel, "tournament show")).response
    await server.choose(server.bo, picker, "cup-pick", "2")
    assert "Join" in labels(picker)


async def test_a_latecomer_plays_from_the_next_round_and_a_resigner_stays_in(server, cup):
    await cup.start(3, rounds=2)
    (late,), leaver = await cup.enter(1), cup.people[0]
    await leaver.slash(server.channel, "leave")
    await cup.finish()
    (table,) = await cup.tables()
    assert len(table.people) == 4
    points = await cup.points()
    assert (points[late.id], points[leaver.id]) == ([None, None], [0, None])
    assert "last round has been paired" in await cup.says(server.ada, "Check in")


async def test_no_shows_hold_nothing_up_and_sit_out_until_they_check_in(server, cup):
    await cup.start(6)
    busy, deserted = await cup.tables()
    await cup.finish([busy])
    await server.env.advance_time(5 * MINUTE + 1)
    (table,) = await cup.tables()
    assert set(table.people) == set(busy.people)
    assert [(await cup.points())[user][0] for user in deserted.people] == [0, 0, 0]
    (call,) = cup.posts("sitting out until you check in")
    await server.press(cup.member(deserted.people[0]), call, "Check in")
    await cup.finish()
    (table,) = await cup.tables()
    assert set(table.people) == {*busy.people, deserted.people[0]}


async def test_an_ended_table_is_a_draw_and_a_deleted_thread_stops_nothing(server, cup):
    await cup.start(9, rounds=1)
    agreed, stopped, homeless = await cup.tables()
    for user in agreed.people:
        assert (await server.state(agreed.id)).open
        member = cup.member(user)
        await member.user.slash("end")
    threads = {thread.id: thread for thread in server.channel.threads}
    question = (await cup.boss.slash(threads[stopped.venue.channel], "end")).response
    await cup.boss.click(question, custom_id=f"end-confirmed:{stopped.id}")
    await cup.within(server.bot.get_channel(homeless.venue.channel).delete)
    points = await cup.points()
    assert [points[user] for user in agreed.people + stopped.people] == [[6]] * 6
    member = cup.member(homeless.people[0])
    await server.tap(member, server.dm(member))
    await cup.finish()
    assert (await cup.state()).stage is Stage.FINISHED


async def test_one_very_slow_table_gets_a_last_call_and_is_then_finished(server, cup):
    await cup.start(6, rounds=1, clock="slow")
    quick, slow = await cup.tables()
    await cup.finish([quick])
    *keen, absent = map(cup.member, slow.people)
    await server.env.advance_time(5 * DAY + 1)
    (call,) = cup.posts("Then computers finish")
    assert cup.pinged(call) == set(slow.people)
    for member in keen:
        await server.tap(member, (await cup.press(member, "My table")).response)
    until = (await cup.state()).until
    assert f"<t:{until}:R>" in text(call)
    await server.env.advance_time(until - server.env.now().timestamp() - MINUTE)
    assert await cup.tables()
    for member in keen:
        await server.tap(member, (await cup.press(member, "My table")).response)
    await server.env.advance_time(MINUTE + 1)
    points = await cup.points()
    assert (points[absent.id], sum(points[member.id][0] for member in keen)) == ([0], 18)
    assert (await cup.state()).stage is Stage.FINISHED


async def test_the_organiser_can_pause_remove_and_cancel(server, cup):
    await cup.start(4)
    gone = cup.people[0]
    panel = await cup.manage("Pause")
    await server.choose(cup.boss, panel, "cup-remove", gone)
    await server.press(cup.boss, panel, "Remove them")
    assert gone.id not in (await cup.tables())[0].people
    assert "were removed" in await cup.says(gone, "Join")
    await cup.finish()
    await server.env.advance_time(2 * HOUR)
    assert not await cup.tables()
    assert gone.id not in await cup.points()
    await cup.manage("Resume")
    assert len((await cup.tables())[0].people) == 3
    await cup.manage("Cancel it", "Cancel the tournament")
    assert not await cup.tables()
    assert len(cup.posts("It was cancelled.")) == 2
    assert not await server.bot.tournaments.trophies(next(iter(await cup.points())), None)


async def test_whoever_is_barred_withdraws_or_is_erased_is_not_paired_again(server, cup):
    await cup.start(6)
    barred, withdrawn, erased, *rest = cup.people
    await server.bot.sanctions.impose(server.guild.id, barred.id, Sanction.BARRED)
    assert "barred" in await cup.says(barred, "Check in")
    await server.press(withdrawn, (await cup.press(withdrawn, "Withdraw")).response, "Withdraw me")
    (entry,) = json.loads(await server.bot.personal_data.export(erased.id))["tournaments"]
    assert entry["name"] == "P2"
    privacy = (await erased.slash(server.channel, "privacy")).response
    for label in ("Delete my data", "Delete everything"):
        await server.press(erased, privacy, label)
    await cup.finish([table for table in await cup.tables() if table.fixture.round == 1])
    (table,) = await cup.tables()
    assert set(table.people) == {member.id for member in rest}
    [(body,)] = await server.bot.database.rows("SELECT body FROM tournaments")
    assert str(erased.id).encode() not in body
    assert b"P2" not in body


async def test_whoever_deletes_their_data_is_off_the_sign_up_at_once(server, cup):
    await cup.create()
    erased, _ = await cup.enter(2)
    privacy = (await erased.slash(server.channel, "privacy")).response
    for label in ("Delete my data", "Delete everything"):
        await server.press(erased, privacy, label)
    assert "**1 entrant:** P1\n" in text(cup.board())


async def test_no_table_waits_for_someone_who_is_barred(server, cup):
    await cup.start(4)
    barred = cup.people[0]
    file = (await cup.boss.slash(server.channel, "moderate", member=barred)).response
    await server.press(cup.boss, file, "Bar")
    (table,) = await cup.tables()
    assert barred.id not in table.people


async def test_a_trophy_is_named_as_its_podium_was_in_the_servers_language(server, cup):
    await cup.start(3, rounds=1)
    await server.bot.guild_preferences.update(server.guild.id, language="es")
    await cup.finish()
    profile = (await cup.people[0].slash(server.channel, "profile")).response
    assert cup.posts("Copa Hammers Lasers Mirrors")
    assert "Copa Hammers Lasers Mirrors" in text(profile)


async def test_deleting_its_channel_calls_off_a_weekly_tournament_for_good(server, cup):
    await cup.create(starts="in 2h", weekly=True)
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    assert await server.bot.director.listed(server.guild.id) == []
    assert await server.bot.get_guild(server.guild.id).fetch_scheduled_events() == []
