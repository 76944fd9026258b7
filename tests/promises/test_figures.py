"""Results that a release stored keep their figures, farmed or not."""

import subprocess
import sys
from contextlib import closing

from db import moderation, rebuild, recount
from db.files import connect
from db.migrate import migrate
from tests.db.finished import derived

FARM = """
import sys
from pathlib import Path
from db.files import connect
from db.migrate import migrate
from tests.db.finished import JANUARY, record, someone

migrate(path := Path(sys.argv[1]))
sql, farmer, friend = connect(path), someone(11), someone(12)
sql.execute("BEGIN")
for minute in range(20):
    record(sql, friend, farmer, left=[friend], at=JANUARY + 60 * minute)
sql.execute("COMMIT")
sql.close()
"""


def test_twenty_farmed_wins_stand_through_an_upgrade_a_rebuild_and_a_recount(release, tmp_path):
    path = tmp_path / "facedown.db"
    subprocess.run([sys.executable, "-c", FARM, path], cwd=release, env={"PYTHONPATH": release}, check=True)
    with closing(connect(path)) as sql:
        assert sql.execute("PRAGMA user_version").fetchone() == (3,)
        assert sql.execute("SELECT DISTINCT wins, rating FROM standings WHERE user = 11").fetchall() == [
            (20, 1298)
        ]
        released = derived(sql)
    migrate(path)
    assert rebuild.rebuild_file(path) == 20
    with closing(connect(path)) as sql:
        assert derived(sql) == released
        for void in (True, False):
            moderation.set_void(sql, 1, 1, void=void)
            while recount.advance(sql, 1):
                pass
            assert (derived(sql) == released) is not void
