CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

-- `body` is the whole table as JSON. The other columns repeat what is searched by.
CREATE TABLE tables (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild    INTEGER,
    channel  INTEGER NOT NULL,
    status   TEXT NOT NULL CHECK (status IN ('open', 'closed', 'aside')),
    due      REAL,
    revision INTEGER NOT NULL,
    shown    INTEGER NOT NULL DEFAULT 0, -- the last revision known to have reached every screen
    body     BLOB NOT NULL
) STRICT;
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_open ON tables (guild, channel) WHERE status = 'open';
CREATE INDEX tables_aside ON tables (id) WHERE status = 'aside';
CREATE INDEX tables_unshown ON tables (id) WHERE shown < revision;

-- Who is at each open table.
CREATE TABLE sitting (
    user     INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX sitting_table ON sitting (table_id);

-- The key is why no move can be applied twice. A finished game's moves outlive its table.
CREATE TABLE moves (
    table_id INTEGER NOT NULL,
    deal     INTEGER NOT NULL,
    step     INTEGER NOT NULL, -- 0 is the deal itself
    seat     INTEGER,
    move     TEXT,
    lines    BLOB NOT NULL,
    PRIMARY KEY (table_id, deal, step)
) STRICT, WITHOUT ROWID;

-- Where each screen is. User 0 is the public table.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    message  INTEGER NOT NULL,
    turn     INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE user_preferences (
    id   INTEGER PRIMARY KEY,
    body BLOB NOT NULL
) STRICT;

CREATE TABLE guild_preferences (
    id   INTEGER PRIMARY KEY,
    body BLOB NOT NULL
) STRICT;
