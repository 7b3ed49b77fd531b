-- Each contest that was started. One that is not `finished` was stopped, or is still running.
CREATE TABLE contests (
    id       INTEGER PRIMARY KEY,
    started  INTEGER NOT NULL,
    format   TEXT NOT NULL,
    game     TEXT NOT NULL,
    length   INTEGER NOT NULL,
    same     INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    -- A JSON list of a knockout's rounds, each a list of [entrants, points, winner].
    bracket  TEXT NOT NULL
) STRICT;

-- The standings. A forgotten player has no player and no name.
CREATE TABLE entrants (
    contest   INTEGER NOT NULL,
    entrant   INTEGER NOT NULL,
    player    INTEGER,
    name      TEXT,
    rank      INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    withdrawn INTEGER NOT NULL,
    -- In a derby: a JSON list of each round's points, and the time taken in all.
    rounds    TEXT,
    millis    INTEGER,
    -- In the other formats. Only an arena and a league have a tiebreak.
    won       INTEGER,
    drawn     INTEGER,
    lost      INTEGER,
    tiebreak  REAL,
    PRIMARY KEY (contest, entrant)
) STRICT, WITHOUT ROWID;

CREATE INDEX entrants_by_player ON entrants (player) WHERE player IS NOT NULL;

ALTER TABLE games ADD COLUMN contest INTEGER;
