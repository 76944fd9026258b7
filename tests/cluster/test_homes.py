"""Play does not show which process an action reached."""

import asyncio
import re

import pytest

from engine.catalogue import GAMES
from tests.cluster.company import HASTY, Company, person_on
from tests.process.crashes import check_finished_exactly, moves_by_person
from tests.process.party import Party, taps

pytestmark = pytest.mark.postgres


def seated(discord, guild, key, shards):
    party = Party(guild, GAMES[key])
    party.people = [person_on(shard, guild) for shard in shards]
    Party.watch(discord, [party])
    return party


async def test_taps_in_dms_are_taken_at_the_home_of_their_table(discord, guilds, company):
    parties = [Party(guild, GAMES["hlm"], people=1) for guild in guilds]
    Party.watch(discord, parties)
    for party in parties:
        await party.open()
    await asyncio.gather(*(party.play_out() for party in parties))
    for shard, party in enumerate(parties):
        check_finished_exactly(company.url, party)
        assert [f"table {party.table_id}: finished" in each.output for each in company] == [
            each is company.holder(shard) for each in company
        ]


async def test_a_line_and_a_command_move_at_a_table_that_lives_elsewhere(discord, guilds, company):
    party = seated(discord, guilds[2], "hlm", [0, 1])
    await party.open()
    typing, commanding = party.people
    await party.until(lambda: len(party.screens) == 3)
    line, option = (taps(person, party.screens[person.dm])[0].move for person in party.people)
    await typing.type(line)
    await party.until(lambda: "is face down" in party.screens[typing.dm].text)
    answer = await commanding.slash(commanding.dm, "move", move=option)
    await party.until(lambda: "19 tricks" in party.table.text)
    assert moves_by_person(company.url, party) == {typing: [line], commanding: [option]}
    assert await discord.until(lambda: answer.reply and taps(commanding, answer.reply))

    # The panel that was handed over is the one that its home goes on editing.
    await taps(commanding, answer.reply)[0].send()
    await party.until(lambda: "19 tricks" in party.screens[typing.dm].text)
    await taps(typing, party.screens[typing.dm])[0].send()
    await discord.until(lambda: "18 tricks" in answer.reply.text)


async def test_a_tap_and_a_line_that_race_in_two_processes_play_one_card(discord, guilds, company):
    party = seated(discord, guilds[2], "hlm", [1, 1])
    await party.open()
    await party.until(lambda: len(party.screens) == 3)
    racer, other = party.people
    for trick in range(1, 6):
        for person in party.people:
            await party.until(lambda person=person: "Your move" in party.screens[person.dm].text)
        first, second, *_ = taps(racer, party.screens[racer.dm].snapshot())
        before = len(moves_by_person(company.url, party)[racer])
        await asyncio.gather(first.send(), racer.type(second.move))
        await asyncio.sleep(0.2)
        made = moves_by_person(company.url, party)[racer][before:]
        assert made in ([first.move], [second.move], [first.move, second.move])  # A line can change a card.
        await taps(other, party.screens[other.dm])[0].send()
        await party.until(lambda trick=trick: f"{20 - trick} tricks" in party.screens[racer.dm].text)


async def test_friends_whose_dms_are_on_two_shards_meet_by_a_code(discord, guilds, company):
    ann, bo = person_on(1, guilds[0]), person_on(2, guilds[0])
    ann.slash(ann.dm, "play", game="hlm")
    lobby = await discord.until(lambda: ann.find("Start"))
    code = re.search(r"/join\W+(?:code:\W*)?([\w-]+)", lobby.text)[1]
    await ann.click(lobby, "Add computer")  # Its home is now known, and is about to change.
    joined = await bo.slash(bo.dm, "join", code=code)
    await discord.until(lambda: bo.name in lobby.text and joined.reply and ann.name in joined.reply.text)
    await ann.click(lobby, "Start")
    await discord.until(lambda: "Your move" in bo.sees()[-1].text)


async def test_a_setting_changed_in_one_process_holds_at_once_in_another(discord, guilds, company):
    party = seated(discord, guilds[2], "hlm", [1])
    await party.open()
    (person,) = party.people
    panel = party.screens[person.dm]
    assert panel.pictures
    settings = await person.slash(person.dm, "settings")
    await person.select(settings.reply, "prefer:text_only", "on")
    await discord.until(lambda: not panel.pictures)


async def test_a_process_that_has_not_the_server_asks_whether_someone_has_left(discord, guilds, company):
    party = seated(discord, guilds[2], "hlm", [1, 1])
    tap = await party.open()
    guilds[2].remove(tap.user)
    await tap.user.type(tap.move)
    await discord.until(lambda: any("no longer in that server" in each.text for each in tap.user.sees()))


async def test_strangers_who_seek_in_two_processes_get_one_table(discord, guilds, company):
    people = [person_on(1, guilds[1]), person_on(2, guilds[2])]
    await asyncio.gather(*(each.slash(each.dm, "seek", game="battle-wagon") for each in people))
    for person in people:
        await person.click(await discord.until(lambda person=person: person.find("Ready"), 20), "Ready")
    await discord.until(lambda: all(any(taps(each, seen) for seen in each.sees()) for each in people), 20)
    assert company.stored("SELECT count(*) FROM tables") == [(1,)]


async def test_slow_turns_at_three_homes_share_one_list(discord, guilds, url, tmp_path):
    ada, bo = discord.user("Ada"), discord.user("Bo")

    def offered(person, table):
        every = (tap for screen in person.sees() for tap in taps(person, screen))
        return next((tap for tap in every if tap.custom_id.startswith(f"move:{table}:")), None)

    def lists():
        found = ([control.label for control in each.controls] for each in bo.sees())
        return [sorted(labels) for labels in found if labels and all(it.startswith("Table") for it in labels)]

    async def move(person, table):
        await (await discord.until(lambda: offered(person, table), 20)).send()

    async with Company(discord, tmp_path, url, tuning=HASTY | {"cogs.delivery.reminders.JUST_MOVED": 0}):
        for table, guild in enumerate(guilds, 1):
            channel = guild.channel()
            guild.add(ada).slash(channel, "play", game="hlm", clock="slow")
            lobby = await discord.until(lambda channel=channel: ada.find("Join", channel))
            await guild.add(bo).click(lobby, "Join")
            await ada.click(lobby, "Start")
            await move(bo, table)
        for table in (1, 2, 3):
            await move(ada, table)
        await discord.until(lambda: lists() == [["Table 1", "Table 2", "Table 3"]], 20)
        for table, left in ((2, [["Table 1", "Table 3"]]), (1, [["Table 3"]]), (3, [])):
            await bo.click(bo.find(f"Table {table}"), f"Table {table}")
            await move(bo, table)
            await discord.until(lambda left=left: lists() == left, 20)
