-- The table that each person last used. `at` and `moved` are Discord's ids, which rise with time.
CREATE TABLE attention (
    user     INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    moved    INTEGER NOT NULL,
    ask      INTEGER NOT NULL,
    draft    TEXT NOT NULL,
    unplayed INTEGER NOT NULL
) STRICT;

-- NULL for the deal, and for a move from before this was kept.
ALTER TABLE moves ADD COLUMN made_by TEXT;
