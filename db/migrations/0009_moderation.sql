-- A moderator has taken it off its server's boards.
ALTER TABLE games ADD COLUMN void INTEGER NOT NULL DEFAULT 0;

-- A person's boards in a server count only their games after this one.
CREATE TABLE fresh_starts (
    id      INTEGER PRIMARY KEY,
    guild   INTEGER NOT NULL,
    user    INTEGER NOT NULL,
    game_id INTEGER NOT NULL
) STRICT;
CREATE INDEX fresh_starts_user ON fresh_starts (user, guild);

CREATE TABLE sanctions (
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    kind  TEXT NOT NULL,
    PRIMARY KEY (guild, user, kind)
) STRICT, WITHOUT ROWID;

-- The servers whose boards are being worked out again, and how far that has got.
CREATE TABLE recounts (
    guild          INTEGER PRIMARY KEY,
    cleared        INTEGER NOT NULL DEFAULT 0, -- whether the old figures have all gone
    counted        INTEGER NOT NULL DEFAULT 0, -- the last game
    dailies_before TEXT -- the daily boards of earlier days are to go as well
) STRICT;

-- Between them, everyone who has a figure in a server.
CREATE INDEX members_guild ON members (guild);
CREATE INDEX skills_aliased ON skills (guild) WHERE user < 0;
