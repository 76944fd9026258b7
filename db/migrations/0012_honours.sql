CREATE TABLE achievements (
    user    INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key     TEXT NOT NULL,
    PRIMARY KEY (user, game_id, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX achievements_game ON achievements (game_id);

-- Stored, so that no upgrade changes a day's puzzle. With no seed, it is the first that the day's hash gives.
CREATE TABLE daily_deals (
    day  TEXT PRIMARY KEY,
    seed BLOB
) STRICT, WITHOUT ROWID;
INSERT INTO daily_deals (day)
SELECT day FROM daily_tries UNION SELECT day FROM daily_spent
UNION SELECT date('now') FROM meta WHERE key = 'daily secret';
