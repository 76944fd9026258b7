CREATE INDEX results_history ON results (user, game_id) WHERE user IS NOT NULL;

-- The key is why nobody gets a second try. A try's result is the game that its table finished.
CREATE TABLE daily_tries (
    user     INTEGER NOT NULL,
    day      TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (user, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_day ON daily_tries (day, table_id);

-- Who has used /daily in each server, under the name that they go by there.
CREATE TABLE daily_boards (
    guild INTEGER NOT NULL,
    day   TEXT NOT NULL,
    user  INTEGER NOT NULL,
    name  TEXT NOT NULL,
    PRIMARY KEY (guild, day, user),
    FOREIGN KEY (user, day) REFERENCES daily_tries ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_boards_user ON daily_boards (user, day);

-- All that stays of a try whose player deleted their data that day: a keyed hash, until the next puzzle.
CREATE TABLE daily_spent (
    day  TEXT NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (day, mark)
) STRICT, WITHOUT ROWID;

-- A try is used up by the transaction that deals it, so no crash can leave one without the other.
CREATE TRIGGER daily_dealt AFTER UPDATE OF revision ON tables
WHEN OLD.revision = 0 AND json_extract(CAST(NEW.body AS TEXT), '$.kind') = 'daily'
BEGIN
    INSERT INTO daily_tries VALUES (
        json_extract(CAST(NEW.body AS TEXT), '$.host'), json_extract(CAST(NEW.body AS TEXT), '$.day'), NEW.id
    );
    DELETE FROM daily_spent WHERE day < json_extract(CAST(NEW.body AS TEXT), '$.day');
END;
