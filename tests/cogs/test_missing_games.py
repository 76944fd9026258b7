"""A game that is removed and comes back, and one that raises."""

import json

import pytest

from db.rebuild import rebuild
from engine.catalogue import GAMES
from engine.catalogue.hosted import hosting
from engine.hosting import host
from engine.hosting.clock import DAY
from engine.organising.tournaments.tournament import Stage
from tests.cogs.cup import Cup
from tests.cogs.finished import store_game, tap_id
from tests.cogs.server import controls, labels, make_bot, said, text

WAITS = "I'm not hosting `duel` just now"
FAULTY = """
class Faulty:
    def __init__(self, real):
        self.real = real
    def __getattr__(self, name):
        return getattr(self.real, name)
    def apply(self, *_):
        raise ZeroDivisionError
    parse = apply
GAME = like("faulty", rules=Faulty(hlm.GAME.rules), notation=Faulty(hlm.GAME.notation))
"""


@pytest.fixture
def simcord_bot(tmp_path, site):
    site.add("duel")
    site.install("faulty", FAULTY, {"faulty": "GAME"})
    return make_bot(tmp_path / "facedown.db")


@pytest.fixture
async def people(server):
    for member in (server.ada, server.bo):
        await server.bot.user_preferences.update(member.id, text_only=True)
    return server.ada, server.bo


async def time_left(server, member, table=1):
    return (await server.state(table)).player(member.id).due - server.bot.host.uptime.now()


@pytest.mark.parametrize("clock", ["live", "slow"])
async def test_a_table_waits_with_its_clock_stopped_and_goes_on(server, site, people, monkeypatch, clock):
    ada, bo = people
    monkeypatch.setattr(host, "MAX_TABLES_A_PERSON", 1)
    await server.start("duel", ada, bo, clock=clock)
    panel, left = server.dm(ada), await time_left(server, ada)

    site.uninstall("duel")
    await server.restart()
    assert WAITS in said(await server.tap(ada, panel))
    assert WAITS in said(await bo.slash(server.channel, "mygames"))
    await server.lobby("hlm", bo)
    assert (await server.state(2)).host == bo.id
    await server.env.advance_time(8 * DAY)
    await server.restart()
    assert WAITS in said(await server.tap(ada, panel))

    site.add("duel")
    await server.restart()
    assert await time_left(server, ada) == pytest.approx(left, abs=5)
    for member in people:
        await server.tap(member, server.dm(member))
    table = await server.state()
    assert (table.deal.step, [player.missed for player in table.players]) == (4, [0, 0, 0])


async def test_someone_can_delete_their_data_from_tables_that_wait(server, people):
    ada, bo = people
    await server.start("duel", ada, bo)
    await server.lobby("duel", ada, bo)
    await server.restart(games="hlm")
    await tap_id(server, ada, "erase-confirmed")
    assert await server.bot.personal_data.tables_naming(ada.id) == {}
    assert "aren't at any table" in said(await ada.slash(server.channel, "mygames"))

    await server.restart()
    await server.tap(bo, server.dm(bo))
    assert (await server.state()).deal.step >= 2
    lobby = await server.state(2)
    assert (lobby.host, lobby.names) == (bo.id, ["Bo"])


async def test_its_past_stays_readable(server, people):
    ada, bo = people
    with hosting(server.bot.host.catalogue):
        await store_game(server, server.bot.host.catalogue["duel"], ada, bo)
    board = (await ada.slash(server.channel, "leaderboard", game="duel")).response
    await server.restart(games="hlm")

    await server.choose(ada, board, "board", "wins", 2)
    assert "### duel" in text(server.fresh(board))
    assert "Ada" in text(server.fresh(board))
    assert "**duel**\nRating" in text((await ada.slash(server.channel, "profile")).response)
    history = (await ada.slash(server.channel, "history")).response
    assert "duel" in text(history)
    assert "told in words" in said(await tap_id(server, ada, "step:1.1:0:3"))
    assert "not hosting `duel`" in said(await tap_id(server, ada, "check:1.1"))
    assert said(await tap_id(server, ada, "record:1.1"))
    assert json.loads(await server.bot.personal_data.export(ada.id))["games"][0]["game"] == "duel"


async def test_the_daily_waits_and_boards_rebuilt_without_a_game_are_whole_on_its_return(server, people):
    ada, query = server.ada, "SELECT * FROM standings ORDER BY 1, 2, 3, 4"
    await store_game(server, GAMES["beamz-solo"], ada)
    await ada.slash(server.channel, "daily")
    before = await server.bot.database.rows(query)
    await server.restart(games="hlm")
    assert "no daily puzzle" in said(await ada.slash(server.channel, "daily"))
    with hosting(server.bot.host.catalogue):
        await server.bot.database.write(rebuild)
    assert await server.bot.database.rows(query) != before

    await server.restart()
    assert await server.bot.database.rows(query) == before
    assert controls((await ada.slash(server.channel, "daily")).response, "move")
    assert [table.id for table in await server.bot.host.tables(user=ada.id)] == [2]


async def test_a_tournament_pauses_and_resumes(server):
    cup = Cup(server)
    await cup.start(3, "duel", rounds=1)
    await server.restart(games="hlm")
    assert WAITS in text(cup.board())
    assert WAITS in said(await server.press(cup.boss, await cup.manage(), "Resume"))
    assert "duel" in said(await cup.people[0].slash(server.channel, "tournament show"))
    await server.env.advance_time(8 * DAY)

    await server.restart()
    tournament = await cup.state()
    assert (tournament.stage, tournament.paused) == (Stage.PLAYING, None)
    assert [table.deal.step for table in await cup.tables()] == [0]
    await cup.finish()
    assert (await cup.state()).stage is Stage.FINISHED
    await server.restart(games="hlm")
    assert WAITS not in said(await tap_id(server, cup.people[0], "cup:1"))


async def test_seeks_wait_and_are_matched_when_it_is_back(server, people):
    ada, bo = people
    await ada.slash(server.channel, "seek", game="duel", clock="slow")
    await server.restart(games="hlm")
    assert "a game of duel" in said(await ada.slash(server.channel, "seek"))
    await bo.slash(server.channel, "seek", game="any", clock="slow")
    await server.env.advance_time(4 * 3600)
    assert await server.bot.host.tables(user=ada.id) == []
    await server.restart()
    await server.env.advance_time(601)
    assert (await server.state()).game_key == "duel"


async def test_with_only_a_solitaire_there_is_nobody_to_seek(server):
    await server.restart(games="beamz-solo")
    assert "only games for one" in said(await server.ada.slash(server.channel, "seek"))
    assert "only games for one" in said(await Cup(server).create("mixed"))
    await server.ada.slash(server.channel, "play")
    assert (await server.state()).game_key == "beamz-solo"


async def test_a_game_that_cannot_be_shown_keeps_nobody_from_another(server, site, people, caplog):
    ada, bo = people
    site.add("blind", "like('blind', presenter=type('P', (), {'narrate': str, 'present': divmod})())")
    await server.restart()
    await server.start("blind", ada, bo)
    assert "TypeError" in caplog.text
    await server.start("hlm", ada, bo)
    assert "Table 2" in labels((await ada.slash(server.channel, "mygames")).response)
    assert "Blind" in said(await server.cy.slash(server.channel, "tables"))
    await server.tap(ada, server.dm(ada))
    assert not (await server.state(2)).awaits(ada.id)
    assert "You left table 1" in said(await tap_id(server, ada, "quit:1"))
    assert (await server.state()).people == [bo.id]
    caplog.clear()


async def test_a_game_that_raises_harms_only_its_own_table(server, people, caplog):
    ada, bo = people
    server.env.settle_timeout = 5  # Less than the wait before a computer tries again.
    await server.start("hlm", ada, bo, clock="off")
    await server.start("faulty", ada, bo)
    assert "something went wrong" in said(await server.tap(ada, server.dm(ada)))
    assert labels((await ada.slash(server.channel, "mygames")).response) == ["Table 2", "Table 1"]
    await ada.slash(server.channel, "move", move="nonsense")
    assert "its game could not read a line" in caplog.text
    await server.env.advance_time(600)
    assert "something went wrong" in (await server.state(2)).ending
    await server.tap(ada, (await tap_id(server, ada, "hand:1")).response)
    assert (await server.state()).deal.step == 2  # The computer's card, and hers.
    caplog.clear()
