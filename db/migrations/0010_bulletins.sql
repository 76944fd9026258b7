-- Messages that belong to no table, each under a key that whoever posts it chooses.
CREATE TABLE bulletins (
    key     TEXT PRIMARY KEY,
    channel INTEGER NOT NULL,
    message INTEGER, -- NULL from just before it is sent until that is known to have worked
    shown   BLOB NOT NULL,
    at      REAL NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX bulletins_at ON bulletins (at);
