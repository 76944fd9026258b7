CREATE TABLE agenda (
    kind     TEXT NOT NULL,
    subject  INTEGER NOT NULL,
    at       REAL NOT NULL, -- Unix time
    revision INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX agenda_at ON agenda (at);
