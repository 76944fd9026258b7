"""Boards kept up game by game, and recounted in slices, agree with boards rebuilt from the results."""

import random

import pytest

from db import boards, moderation, privacy, profiles, rebuild, recount, sanctions
from db.boards import EVERYWHERE, Board
from db.sanctions import Sanction
from engine.hosting.anonymity import new_alias
from tests.db.finished import COMPUTER, JANUARY, derived, empty_database, record, someone

ADA, BO, CY = someone(11, "Ada"), someone(12, "Bo"), someone(13, "Cy")
SERVERS = 1, 2


@pytest.fixture(autouse=True)
def thin_slices(monkeypatch):
    monkeypatch.setattr(recount, "GAMES_A_SLICE", 6)
    monkeypatch.setattr(recount, "ROWS_A_SLICE", 60)


def settle(sql):
    for guild in SERVERS:
        while recount.advance(sql, guild):
            pass


def rebuilt(sql):
    sql.execute("SAVEPOINT aside")
    rebuild.rebuild(sql)
    figures = derived(sql)
    sql.execute("ROLLBACK TO aside")
    return figures


def figures(sql, guild):
    """Without the ids of games, which differ between databases."""
    return {t: [row for row in rows if row[1] == guild] for t, rows in derived(sql).items() if t != "members"}


def play_something(sql, rng, at):
    people = [someone(user, f"Name {rng.randrange(99)}") for user in range(1, 6)]
    players = rng.sample([*people, COMPUTER, someone(new_alias())], rng.randint(1, 4))
    record(
        sql,
        *players,
        scores=[rng.randrange(-2, 3) for _ in players],
        game=rng.choice(["hlm", "hammer-time"]),
        variant=rng.choice(["standard", "master"]),
        guild=rng.choice([1, 1, 2, None]),
        at=at,
        left=[rng.choice(people)],
    )


def meddle(sql, rng, games):
    guild, user, sanction = rng.choice(SERVERS), rng.randint(1, 5), rng.choice(list(Sanction))
    deeds = {
        lambda: moderation.set_void(sql, guild, rng.randint(1, games), void=True): 8,
        lambda: moderation.set_void(sql, guild, rng.randint(1, games), void=False): 8,
        lambda: moderation.reset(sql, guild, user): 4,
        lambda: moderation.undo_reset(sql, guild, user): 2,
        lambda: sanctions.impose(sql, guild, user, sanction): 2,
        lambda: sanctions.lift(sql, guild, user, sanction): 2,
        lambda: privacy.erase(sql, user, ()): 2,
        lambda: privacy.opt(sql, user, listed=True): 1,
        lambda: recount.begin_from_nothing(sql, guild): 1,
        lambda: (sql.execute("DELETE FROM meta"), rebuild.split_boards(sql)): 1,
    }
    rng.choices(list(deeds), list(deeds.values()))[0]()


@pytest.mark.parametrize("seed", range(8))
def test_whatever_happens_between_slices_the_boards_end_as_a_rebuild_has_them(seed):
    sql, rng, at, waited = empty_database(), random.Random(seed), JANUARY, 0
    for number in range(1, 91):
        at += rng.choice([60] * 29 + [2_000_000])
        waited += recount.under_way(sql, 1)
        play_something(sql, rng, at)
        if rng.random() < 0.4:
            meddle(sql, rng, number)
        for _ in range(rng.randrange(4)):
            recount.advance(sql, rng.choice(SERVERS))
        if number % 30 == 0:
            expected = rebuilt(sql)
            settle(sql)
            assert derived(sql) == expected
    assert waited
    assert sql.execute("SELECT 1 FROM results WHERE unrated = 'repeat'").fetchone()


def test_a_void_game_is_as_if_never_played_in_its_server_and_can_be_restored():
    sql, never = empty_database(), empty_database()
    record(sql, ADA, BO)
    for each in (sql, never):
        record(each, BO, CY)
        record(each, CY, ADA)
    before, everywhere = derived(sql), figures(sql, EVERYWHERE)
    assert not moderation.set_void(sql, 2, 1, void=True)
    assert moderation.set_void(sql, 1, 1, void=True)
    settle(sql)
    assert figures(sql, 1) == figures(never, 1)
    assert figures(sql, EVERYWHERE) == everywhere
    moderation.set_void(sql, 1, 1, void=False)
    settle(sql)
    assert derived(sql) == before


def test_someone_who_is_reset_starts_afresh_and_their_opponents_keep_their_figures():
    sql = empty_database()
    record(sql, ADA, BO)
    record(sql, ADA, BO, guild=2)
    before, bo = derived(sql), boards.standing(sql, Board(1), BO.id)
    moderation.reset(sql, 1, ADA.id)
    settle(sql)
    assert profiles.profile(sql, 1, ADA.id) is None
    assert boards.standing(sql, Board(1), BO.id) == bo
    assert boards.standing(sql, Board(2), ADA.id).rating == 1053
    moderation.undo_reset(sql, 1, ADA.id)
    settle(sql)
    assert derived(sql) == before
    moderation.reset(sql, 1, ADA.id)
    settle(sql)
    assert [change.before for change in record(sql, ADA, BO).values()] == [1000, 947]


@pytest.mark.parametrize("finish", [settle, rebuild.rebuild])
def test_a_reset_clears_old_daily_boards_and_spares_whoever_joins_todays_meanwhile(finish):
    sql = empty_database()

    def enlist(guild, day, person):
        sql.execute("INSERT INTO daily_tries VALUES (?, ?, 0) ON CONFLICT DO NOTHING", (person.id, day))
        sql.execute("INSERT INTO daily_boards VALUES (?, ?, ?, '')", (guild, day, person.id))

    for guild, day in [(1, "2026-01-01"), (1, "2026-01-02"), (1, "2026-01-03"), (2, "2026-01-01")]:
        enlist(guild, day, ADA)
    recount.begin_from_nothing(sql, 1)
    enlist(1, "2026-01-03", BO)
    finish(sql)
    assert sql.execute("SELECT guild, user FROM daily_boards ORDER BY 1").fetchall() == [
        (1, BO.id),
        (2, ADA.id),
    ]
