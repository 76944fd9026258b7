-- A person may have a nudge or an invitation as well as their panel.
ALTER TABLE messages RENAME TO screens;

-- The key's columns come first, or some versions of SQLite wrongly report the table as damaged.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     INTEGER NOT NULL,
    notice   TEXT NOT NULL, -- '' for a screen
    channel  INTEGER NOT NULL,
    message  INTEGER NOT NULL,
    turn     INTEGER NOT NULL,
    PRIMARY KEY (table_id, user, notice)
) STRICT, WITHOUT ROWID;

INSERT INTO messages SELECT table_id, user, '', channel, message, turn FROM screens;
DROP TABLE screens;

DELETE FROM meta WHERE key = 'commands';
