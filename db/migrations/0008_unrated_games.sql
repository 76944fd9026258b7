-- Why the game does not count for this person. It is settled as the game ends, so no later rule changes it.
ALTER TABLE results ADD COLUMN unrated TEXT;

-- Who has left other people to play on without them, and has not come back.
CREATE TABLE walkouts (
    user     INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    at       INTEGER NOT NULL,
    PRIMARY KEY (user, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX walkouts_table ON walkouts (table_id);
