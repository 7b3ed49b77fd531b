CREATE TABLE classes (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- Each is in `players` too. One who was taken off the roll has no number.
CREATE TABLE pupils (
    player INTEGER PRIMARY KEY,
    class  INTEGER NOT NULL,
    number INTEGER,
    listed TEXT NOT NULL
) STRICT;

-- The contests that were started while a class was open.
CREATE TABLE class_contests (
    contest INTEGER PRIMARY KEY,
    class   INTEGER NOT NULL
) STRICT;

-- It has a row while a class is open.
CREATE TABLE lesson (
    id              INTEGER PRIMARY KEY CHECK (id = 1),
    class           INTEGER NOT NULL,
    number          INTEGER NOT NULL,
    last_seen       INTEGER NOT NULL,
    has_had_contest INTEGER NOT NULL
) STRICT;

-- The pupils who have been claimed in that lesson, each with the last game and contest that they
-- had before. With the next table, that is all it takes to undo a false claim.
CREATE TABLE claims (
    player       INTEGER PRIMARY KEY,
    code_hash    BLOB,
    browser      INTEGER,
    last_game    INTEGER NOT NULL,
    last_contest INTEGER NOT NULL
) STRICT;

CREATE TABLE records_before_claims AS SELECT * FROM records WHERE false;
CREATE UNIQUE INDEX records_before_claims_by_player ON records_before_claims (player, game);
