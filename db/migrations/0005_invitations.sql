CREATE TABLE blocks (
    user    INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (user, blocked)
) STRICT, WITHOUT ROWID;

-- The last invitation between two people that was not accepted. `at` is a reading of uptime.
CREATE TABLE invitations (
    sender    INTEGER NOT NULL,
    recipient INTEGER NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    at        REAL NOT NULL,
    declined  INTEGER NOT NULL,
    PRIMARY KEY (sender, recipient)
) STRICT, WITHOUT ROWID;
CREATE INDEX invitations_table ON invitations (table_id);
