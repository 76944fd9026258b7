import asyncio
import re
import shutil
import sqlite3

import pytest

from db.attention import Attention, Attentions
from db.files import DatabaseProblem
from db.postgres.dialect import translated
from db.postgres.migrate import MIGRATIONS, migrate
from tests.db.finished import empty_database, tables_of
from tests.postgres import stored

pytestmark = pytest.mark.postgres

TYPES = {"INTEGER": {"bigint", "boolean"}, "REAL": {"double precision"}, "TEXT": {"text C"}}
COLUMNS = (
    "SELECT column_name, concat_ws(' ', data_type, collation_name), is_nullable = 'NO', column_default"
    " FROM information_schema.columns WHERE table_schema = 'public' AND table_name = ?"
    " ORDER BY ordinal_position"
)
CONSTRAINTS = "SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = CAST(? AS regclass)"


def described(sql, table):
    """A SQLite table's keys, as PostgreSQL would put them."""
    key = sql.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,))
    yield f"PRIMARY KEY ({', '.join(name for (name,) in key)})"
    for (index,) in sql.execute("SELECT name FROM pragma_index_list(?) WHERE origin = 'u'", (table,)):
        names = sql.execute("SELECT name FROM pragma_index_info(?)", (index,))
        yield f"UNIQUE ({', '.join(name for (name,) in names)})"
    fields = """group_concat("from", ', '), "table", on_delete"""
    query = f"SELECT {fields} FROM pragma_foreign_key_list(?) GROUP BY id"
    for columns, parent, on_delete in sql.execute(query, (table,)):
        yield f"FOREIGN KEY ({columns}) REFERENCES {parent} ON DELETE {on_delete}"


def test_the_two_schemas_are_in_step(url):
    sql = empty_database()
    tables = set(tables_of(sql)) - {"sqlite_sequence"}
    assert len(tables) > 25
    for table in tables:
        ours = sql.execute(
            'SELECT name, type, "notnull" OR pk, dflt_value FROM pragma_table_info(?)', (table,)
        )
        for (name, kind, *rest), theirs in zip(ours, stored(url, COLUMNS, table), strict=True):
            assert (theirs[0], *theirs[2:]) == (name, *rest), table
            assert theirs[1] in TYPES.get(kind, {"bytea"}), (table, name)
        keys = {re.sub(r'"|(?<=\w)\([^)]*\)', "", key) for (key,) in stored(url, CONSTRAINTS, table)}
        assert {key for key in keys if not key.startswith("CHECK")} == set(described(sql, table))
    named = sql.execute("SELECT name, tbl_name FROM sqlite_schema WHERE type != 'table' AND sql IS NOT NULL")
    indexes = stored(url, "SELECT indexname, tablename FROM pg_indexes")
    assert set(named) <= {*indexes, *stored(url, "SELECT tgname, tgrelid::regclass::name FROM pg_trigger")}


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
async def test_what_is_stored_comes_back_the_same(connect, url, kind):
    database = await connect(url if kind == "postgres" else "")
    odd = Attention(2**63 - 1, -(2**63), draft="a\0b \uffff0 \\u0000 'user' ?1 :x %s 🂡", unplayed=True)
    (attentions := Attentions(database)).put(1, odd)
    await attentions.save(1)
    assert await Attentions(database).of(1) == odd
    for value in (0.1 + 0.2, 1e9 / 3, 2**62, "te\0xt", b"\0\xff"):
        await database.note("anything", value)
        assert repr(await database.recall("anything")) == repr(value)
    kinds = ["B", "a", "a b", "ab", "é", "🂡"]
    for name in reversed(kinds):
        await database.change("INSERT INTO agenda VALUES (?, 0, ?, 0, 0)", name, 1e9 / 3)
    assert await database.rows("SELECT kind, at FROM agenda ORDER BY 1") == [(k, 1e9 / 3) for k in kinds]
    with pytest.raises(sqlite3.IntegrityError) as refusal:
        await database.change("INSERT INTO agenda VALUES ('🂡', 0, 0, 0, 0)")
    assert "🂡" not in str(refusal.value)


def test_only_placeholders_and_the_word_user_are_translated():
    query = "SELECT own.user, user_id, 'user ? :x', a::int WHERE b = :b AND c = :c AND d = :b"
    expected = """SELECT own."user", user_id, 'user ? :x', a::int WHERE b = $1 AND c = $2 AND d = $1"""
    assert translated(query) == (expected, ("b", "c"))


async def test_processes_that_start_together_migrate_once(postgres, connect):
    url = postgres.create(template="template0")
    await asyncio.gather(*(connect(url) for _ in range(4)))
    assert stored(url, "SELECT version FROM facedown") == [(len(list(MIGRATIONS.glob("*.sql"))),)]


def test_a_migration_is_all_or_nothing_and_a_newer_schema_is_refused(url, tmp_path):
    later = shutil.copytree(MIGRATIONS, tmp_path / "later")
    (later / "9999_next.sql").write_text("CREATE TABLE next (id bigint); SELECT 1 / 0")
    with pytest.raises(DatabaseProblem, match="division by zero"):
        migrate(url, later)
    (later / "9999_next.sql").write_text("CREATE TABLE next (id bigint)")
    migrate(url, later)
    with pytest.raises(DatabaseProblem, match="newer Facedown"):
        migrate(url)


def test_another_programs_database_is_left_alone(postgres):
    url = postgres.create(template="template0")
    stored(url, "CREATE TABLE invoices (id bigint)")
    with pytest.raises(DatabaseProblem, match="another program's"):
        migrate(url)
    assert stored(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [("invoices",)]


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(DatabaseProblem, match="not in UTF-8"):
        migrate(postgres.create(template="template0 ENCODING 'LATIN1'"))
