-- The unique key is why no result can be counted twice.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since resets and buttons name it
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
CREATE INDEX games_guild ON games (guild) WHERE day IS NULL;

-- Places and wins are as the rules gave them, even for a seat that was abandoned.
CREATE TABLE results (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    user      INTEGER, -- negative for someone who has deleted their data
    name      TEXT NOT NULL,
    level     TEXT, -- of a computer
    score     INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    abandoned INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

-- A server's boards count only the games after this one.
CREATE TABLE resets (
    guild   INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL
) STRICT;

-- Who has asked to be on the global board.
CREATE TABLE opted_in (
    user INTEGER PRIMARY KEY
) STRICT;

-- All that follows is worked out from the tables above, and can be rebuilt.
-- Guild 0 is everywhere, game '' is all games, and season '' is all time.

CREATE TABLE skills (
    user   INTEGER NOT NULL,
    guild  INTEGER NOT NULL,
    game   TEXT NOT NULL,
    season TEXT NOT NULL,
    mu     REAL NOT NULL,
    sigma  REAL NOT NULL,
    games  INTEGER NOT NULL,
    PRIMARY KEY (user, guild, game, season)
) STRICT, WITHOUT ROWID;

CREATE TABLE standings (
    user        INTEGER NOT NULL,
    guild       INTEGER NOT NULL,
    game        TEXT NOT NULL,
    season      TEXT NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    best        INTEGER,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    rated       INTEGER NOT NULL,
    rating      INTEGER,
    listed      INTEGER NOT NULL,
    PRIMARY KEY (user, guild, game, season)
) STRICT, WITHOUT ROWID;
-- Each holds `listed`, so that a page or a rank is counted without visiting the table.
CREATE INDEX standings_rating ON standings (guild, game, season, rating DESC, wins DESC, user, listed) WHERE listed;
CREATE INDEX standings_wins ON standings (guild, game, season, wins DESC, games, user, listed) WHERE listed;
CREATE INDEX standings_best ON standings (guild, game, season, best DESC, user, listed) WHERE listed;

-- Each person's latest game in each server, and the name that they played it under.
CREATE TABLE members (
    user    INTEGER NOT NULL,
    guild   INTEGER NOT NULL,
    name    TEXT NOT NULL,
    game_id INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;

CREATE TABLE rating_history (
    user   INTEGER NOT NULL,
    guild  INTEGER NOT NULL,
    game   TEXT NOT NULL,
    number INTEGER NOT NULL, -- of their rated games
    at     INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (user, guild, game, number)
) STRICT, WITHOUT ROWID;

-- How `user` has finished against `rival`. Each pair has a row each way.
CREATE TABLE rivals (
    user   INTEGER NOT NULL,
    guild  INTEGER NOT NULL,
    rival  INTEGER NOT NULL,
    ahead  INTEGER NOT NULL,
    tied   INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (user, guild, rival)
) STRICT, WITHOUT ROWID;
