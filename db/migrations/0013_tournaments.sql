-- `body` is the whole tournament as JSON. The other columns repeat what is searched by.
CREATE TABLE tournaments (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild    INTEGER NOT NULL,
    listed   INTEGER NOT NULL, -- posted, and not over
    revision INTEGER NOT NULL,
    body     BLOB NOT NULL
) STRICT;
CREATE INDEX tournaments_guild ON tournaments (guild, listed);

-- Everyone whose id a tournament holds, its organiser included.
CREATE TABLE entrants (
    user       INTEGER NOT NULL,
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (user, tournament)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_tournament ON entrants (tournament);

-- A trophy outlives its tournament.
CREATE TABLE trophies (
    tournament INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    user       INTEGER NOT NULL,
    place      INTEGER NOT NULL,
    name       TEXT NOT NULL, -- '' if it was given none
    edition    INTEGER NOT NULL,
    game       TEXT NOT NULL, -- '' if there were several
    entrants   INTEGER NOT NULL,
    people     INTEGER NOT NULL,
    won_at     INTEGER NOT NULL,
    PRIMARY KEY (user, guild, tournament)
) STRICT, WITHOUT ROWID;

-- Who was last given a server's champion's role. Listing a role's members takes a privileged intent.
CREATE TABLE champions (
    guild      INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL,
    user       INTEGER NOT NULL,
    role       INTEGER NOT NULL
) STRICT;
