-- The unique key is why no result can be counted twice.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    table_id    INTEGER NOT NULL,
    deal        INTEGER NOT NULL,
    game        TEXT NOT NULL,
    guild       INTEGER,
    day         TEXT, -- of a daily puzzle
    version     INTEGER NOT NULL,
    options     TEXT NOT NULL,
    seed        BLOB NOT NULL,
    finished_at INTEGER NOT NULL,
    UNIQUE (table_id, deal)
) STRICT;

CREATE TABLE results (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    user      INTEGER,
    name      TEXT NOT NULL,
    level     TEXT, -- of a computer
    score     INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    abandoned INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
