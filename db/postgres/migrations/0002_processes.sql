-- What several processes share. Only a letter is anyone's data. Times are the server's, in Unix seconds.

CREATE TABLE shards (
    id integer PRIMARY KEY,
    holder integer,  -- The session that last took its lock.
    up_since float8,  -- Null while its players cannot act.
    heard float8 NOT NULL DEFAULT 0,
    next_login float8 NOT NULL DEFAULT 0  -- Of the bucket with this number.
);

CREATE TABLE clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    reading float8 NOT NULL,
    at float8 NOT NULL DEFAULT 0
);

-- Unlogged, so that no interaction's token reaches the write-ahead log or a replica.
CREATE UNLOGGED TABLE letters (
    id bigint GENERATED ALWAYS AS IDENTITY,
    shard integer NOT NULL,
    body bytea NOT NULL,
    posted timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE permits (
    taken float8[] NOT NULL DEFAULT '{}',  -- When, for those of the last second.
    granted integer NOT NULL DEFAULT 0,  -- To whoever last asked.
    paused_until float8 NOT NULL DEFAULT 0
);
INSERT INTO permits DEFAULT VALUES;
