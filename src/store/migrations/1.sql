-- "dugo", so that a file can be recognised from its header alone.
PRAGMA application_id = 0x6475676f;

-- Registered players. A guest has an id too, but no row here.
CREATE TABLE players (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    code_hash BLOB NOT NULL
) STRICT;

CREATE TABLE records (
    player       INTEGER NOT NULL,
    game         TEXT NOT NULL,
    won          INTEGER NOT NULL,
    lost         INTEGER NOT NULL,
    drawn        INTEGER NOT NULL,
    rating       REAL NOT NULL,
    deviation    REAL NOT NULL,
    volatility   REAL NOT NULL,
    ranked       INTEGER NOT NULL,
    ranked_won   INTEGER NOT NULL,
    ranked_score INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    ended      INTEGER NOT NULL,
    game       TEXT NOT NULL,
    cause      TEXT NOT NULL,
    hinted     INTEGER NOT NULL,
    transcript TEXT NOT NULL
) STRICT;

-- The computer has no player and the name 'computer'. A forgotten player has neither.
CREATE TABLE seats (
    game   INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    player INTEGER,
    name   TEXT,
    result TEXT NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_player ON seats (player, game) WHERE player IS NOT NULL;

CREATE TABLE bans (
    address TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
