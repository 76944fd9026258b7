"""Boards rebuilt from the results agree with those kept up game by game."""

import random
from contextlib import closing

import pytest

from db import boards, privacy, rebuild
from db.boards import EVERYWHERE, Board
from db.files import DatabaseProblem, connect, exclusive
from db.migrate import migrate
from engine.hosting.anonymity import new_alias
from tests.db.finished import COMPUTER, JANUARY, derived, empty_database, record, someone

ADA, BO = someone(11), someone(12)


@pytest.mark.parametrize("seed", range(6))
def test_rebuilding_agrees_through_ties_leavers_resets_and_deletions(seed, monkeypatch):
    monkeypatch.setattr(rebuild, "GAMES_AT_ONCE", 17)
    sql, rng, forgotten = empty_database(), random.Random(seed), someone(new_alias())
    for number in range(1, 151):
        people = [someone(user, f"Name {rng.randrange(99)}") for user in range(1, 7)]
        guild = rng.choice([1, 1, 2, None])
        players = rng.sample([*people, COMPUTER, forgotten], rng.randint(1, 4)) if guild else people[:1]
        record(
            sql,
            *players,
            scores=[rng.randrange(-2, 3) for _ in players],
            game=rng.choice(["hlm", "hammer-time"]),
            variant=rng.choice(["standard", "master"]),
            guild=guild,
            at=JANUARY + number * 50_000,
            day="2026-01-09" if rng.random() < 0.05 else "",
            left=[forgotten, rng.choice(people)],
        )
        user = rng.choice(people).id
        if number % 55 == 0:
            rebuild.reset(sql, rng.choice([1, 2]))
        elif number % 35 == 0:
            privacy.erase(sql, user, ())
        elif number % 8 == 0:
            privacy.opt(sql, user, listed=rng.random() < 0.7)
    kept = derived(sql)
    assert all(kept.values())
    sql.execute("UPDATE skills SET mu = 0")
    sql.execute("UPDATE standings SET wins = 99")
    rebuild.rebuild(sql)
    assert derived(sql) == kept
    assert sql.execute("DELETE FROM standings WHERE game = 'hammer-time/master'").rowcount
    rebuild.split_boards(sql)
    assert derived(sql) == kept


def test_a_reset_empties_one_server_and_spares_its_history_and_every_other_board():
    sql = empty_database()
    record(sql, ADA, BO)
    record(sql, ADA, BO, guild=2)
    before = derived(sql)
    rebuild.reset(sql, 1)
    assert derived(sql) == {table: [row for row in rows if row[1] != 1] for table, rows in before.items()}
    assert boards.standing(sql, Board(EVERYWHERE), ADA.id).games == 2
    assert sql.execute("SELECT count(*) FROM results").fetchone() == (4,)
    assert record(sql, ADA, BO)[0].before == 1000


def test_a_game_after_a_reset_counts_even_if_the_last_before_it_was_deleted():
    sql = empty_database()
    record(sql, ADA, COMPUTER)
    rebuild.reset(sql, 1)
    privacy.erase(sql, ADA.id, ())
    record(sql, BO, COMPUTER)
    rebuild.rebuild(sql)
    assert boards.standing(sql, Board(1), BO.id).games == 1


def test_a_file_is_rebuilt_only_while_the_bot_is_stopped(tmp_path):
    path = tmp_path / "facedown.db"
    with pytest.raises(DatabaseProblem, match="no database"):
        rebuild.rebuild_file(path)
    migrate(path)
    with closing(connect(path)) as sql:
        record(sql, ADA, BO)
        kept = derived(sql)
        sql.execute("DELETE FROM standings")
        with exclusive(path), pytest.raises(DatabaseProblem, match="Stop it first"):
            rebuild.rebuild_file(path)
        assert rebuild.rebuild_file(path) == 1
        assert derived(sql) == kept
