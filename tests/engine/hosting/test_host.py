import asyncio

import pytest

from db.offline import opened
from db.tables import Tables
from engine.games import hlm
from engine.hosting.clock import Clock
from engine.hosting.host import Host
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Person, Phase
from engine.opponents.pool import Opponents
from engine.refusals import Refusal, Stale


async def test_a_change_is_stored_before_anyone_is_told(room):
    table = await room.start("hlm", 3)
    stored = []

    def check(changed):
        with opened(room.database.url or room.path) as sql:
            stored.append(sql.execute("SELECT revision FROM tables").fetchone() == (changed.revision,))

    room.host.on_change.append(check)
    await room.move(table, 1)
    assert stored == [True]


async def test_of_two_moves_for_one_decision_only_one_is_made(room):
    table = await room.start("hlm", 3)
    moves = table.playthrough().moves(table.seat(1))[:2]
    tries = (room.host.move(table.id, 1, table.player(1).ask, move) for move in moves)
    made, refused = await asyncio.gather(*tries, return_exceptions=True)
    assert made.deal.step == 1
    assert isinstance(refused, Stale)


async def test_one_players_move_never_makes_anothers_stale(room):
    table = await room.start("hlm", 3)
    for user in (1, 2, 3):
        last = await room.move(table, user)
    assert last.deal.step == 3


async def test_a_change_of_card_that_arrives_after_the_reveal_is_not_played_in_the_next_trick(room):
    table = sealed = await room.move(await room.start("hlm", 3), 1)
    for user in (2, 3):
        table = await room.move(table, user)
    with pytest.raises(Stale):
        await room.move(sealed, 1, pick=5)


@pytest.mark.sqlite
async def test_a_full_disk_refuses_the_move_and_keeps_the_game(room, caplog):
    table = await room.start("hardhats", 2)
    ((pages,),) = await room.database.rows("PRAGMA page_count")
    await room.database.change(f"PRAGMA max_page_count = {pages}")
    with pytest.raises(StoreUnavailable):
        await room.play(table)
    assert "disk is full" in caplog.text
    kept = await room.host.table(table.id)
    assert await room.database.rows("SELECT max(step) FROM moves") == [(kept.deal.step,)]

    await room.database.change("PRAGMA max_page_count = 100000")
    assert (await room.play(kept)).phase is Phase.FINISHED


@pytest.mark.sqlite
async def test_time_stands_still_while_moves_cannot_be_stored(room):
    table = await room.start("hlm", 3, Clock.LIVE)
    await room.database.change("PRAGMA query_only = ON")
    with pytest.raises(StoreUnavailable):
        await room.move(table, 1)
    await room.wait(600)
    await room.database._writer.execute("PRAGMA query_only = OFF")
    for seconds in (0, 59):
        await room.wait(seconds)
    assert (await room.host.table(table.id)).deal.step == 0
    await room.wait(2)
    assert (await room.host.table(table.id)).deal.step == 3


async def test_a_process_that_never_got_going_costs_nobody_time(room):
    table = await room.start("hlm", 3, Clock.LIVE)
    room.now += 600
    await Host(Tables(room.database), Opponents(0), lambda: room.now, 0).close()
    assert await room.database.recall("alive") == table.touched


@pytest.mark.parametrize(
    ("module", "name", "fault"),
    [(hlm.rules, "apply", lambda *_: 1 / 0), (hlm.opponent, "normal", lambda *_: "?")],
)
async def test_a_table_whose_computer_keeps_failing_ends_cleanly(
    room, monkeypatch, caplog, module, name, fault
):
    monkeypatch.setattr(module, name, fault)
    table = await room.start("hlm", 1)
    assert table.open
    for _ in range(2):
        await room.wait(11)
    assert "went wrong" in (await room.host.table(table.id)).ending
    assert "table 1: could not play its turn" in caplog.text


async def test_a_missed_deadline_never_sticks_in_any_phase(room, game):
    table = await room.start(game.key, min(2, game.seats[-1]), Clock.LIVE)
    for _ in range(60):
        if not table.open:
            break
        step = table.deal.step
        await room.wait(61)
        table = await room.host.table(table.id)
        assert table.deal.step > step
        for player in table.players:
            if player.away and table.open:
                table = await room.host.come_back(table.id, player.user)
        await room.settle()


async def test_extended_play_seats_everyone_and_keeps_the_winner_in(room):
    table = await room.start("hlm", 8)
    assert table.rounds == 3
    with pytest.raises(Refusal, match="sitting this game out"):
        await room.host.move(table.id, table.players[4].user, table.players[4].ask, "L1")
    first_four = {player.user for player in table.players[:4]}
    table = await room.play(table, until=lambda table: table.round == 2)
    winners = await room.database.rows("SELECT user FROM results WHERE won = 1")
    (stayed,) = first_four & {player.user for player in table.players[:4]}
    assert (stayed,) in winners

    table = await room.play(table)
    totals = await room.database.rows("SELECT user, sum(score) FROM results GROUP BY user")
    assert dict(totals) == {player.user: player.total for player in table.players}
    assert len(totals) == 8


async def test_a_fair_series_gives_everyone_every_seat(room):
    await room.play(await room.start("hardhats", 3, series="fair"))
    seats = await room.database.rows("SELECT user, seat FROM results ORDER BY user, seat")
    assert seats == [(user, seat) for user in (1, 2, 3) for seat in range(3)]


@pytest.mark.parametrize("people", [1, 3])
async def test_the_winner_of_hackers_starts_the_rematch(room, people):
    table = await room.start("hackers", people)
    for _ in range(3):
        table = await room.play(table)
        winner = table.players[table.deal.outcome.winners[0]].name
        for user in table.people:
            rematch, _ = await room.host.rematch(table.id, Person(user, table.player(user).name))
        await room.settle()
        table = await room.host.table(rematch.id)
        assert table.players[0].name == winner


async def test_whoever_left_is_recorded_as_having_abandoned_the_game(room):
    table = await room.start("hlm", 2)
    await room.host.leave(table.id, 2)
    await room.settle()
    await room.play(await room.host.table(table.id))
    query = "SELECT user, abandoned FROM results WHERE user IS NOT NULL ORDER BY user"
    assert await room.database.rows(query) == [(1, 0), (2, 1)]
