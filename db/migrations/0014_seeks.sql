-- The queue. A seek that has a table, or has been dropped, stays only until that has been seen through.
CREATE TABLE seeks (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since a match in progress names it
    user       INTEGER NOT NULL UNIQUE,
    game       TEXT NOT NULL, -- '' for any
    clock      TEXT NOT NULL,
    guild      INTEGER,
    channel    INTEGER NOT NULL,
    everywhere INTEGER NOT NULL,
    origin     INTEGER NOT NULL,
    since      REAL NOT NULL, -- Unix time
    until      REAL NOT NULL,
    ratings    BLOB NOT NULL,
    stage      INTEGER NOT NULL,
    ticket     INTEGER,
    table_id   INTEGER,
    dropped    TEXT NOT NULL
) STRICT;
CREATE INDEX seeks_table ON seeks (table_id) WHERE table_id IS NOT NULL;
