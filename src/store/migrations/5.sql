-- Hashes of the passes that keep a host's panel unlocked, each with when it ends.
CREATE TABLE host_passes (
    hash  BLOB PRIMARY KEY CHECK (length(hash) = 32),
    until INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Tells whether a write-ahead log belongs to the file beside it.
CREATE TABLE stamp (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    store   INTEGER NOT NULL,
    commits INTEGER NOT NULL,
    copied  INTEGER NOT NULL
) STRICT;
-- This migration is the first commit.
INSERT INTO stamp VALUES (1, random(), 1, 0);

-- A guest opponent was a hash of their address. Now the first is -1, the second -2, and so on.
UPDATE records SET opponents = (
    SELECT json_group_array(iif(value < 0, -guests, value) ORDER BY key)
    FROM (SELECT key, value, sum(value < 0) OVER (ORDER BY key) AS guests
          FROM json_each(records.opponents)))
WHERE opponents LIKE '%-%';

UPDATE players SET guest_games = (
    SELECT json_group_array(json_array(-number, ended) ORDER BY key)
    FROM (SELECT key, ended, dense_rank() OVER (ORDER BY first_met) AS number
          FROM (SELECT key, value ->> 1 AS ended,
                       min(key) OVER (PARTITION BY value ->> 0) AS first_met
                FROM json_each(players.guest_games))))
WHERE guest_games <> '[]';

REPLACE INTO rewrite_due VALUES (1);

-- All that was decided in each contest, in order. Its standings are counted from these.
CREATE TABLE results (
    contest INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    result  TEXT NOT NULL,
    PRIMARY KEY (contest, number)
) STRICT, WITHOUT ROWID;
