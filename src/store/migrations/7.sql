ALTER TABLE contests ADD COLUMN seconds INTEGER;
ALTER TABLE contests ADD COLUMN teams INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN manual INTEGER NOT NULL DEFAULT 0;

ALTER TABLE entrants ADD COLUMN team INTEGER;
-- What decided the place, if points did not.
ALTER TABLE entrants ADD COLUMN decided_by TEXT;

-- It has a row while a contest is running, and after a restart until that goes on or is given up.
CREATE TABLE checkpoint (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    contest INTEGER NOT NULL,
    saved   INTEGER NOT NULL,
    state   TEXT NOT NULL
) STRICT;
