ALTER TABLE contests ADD COLUMN seconds INTEGER;
ALTER TABLE contests ADD COLUMN teams INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN manual INTEGER NOT NULL DEFAULT 0;

ALTER TABLE entrants ADD COLUMN team INTEGER;
-- What decided the place, if points did not.
ALTER TABLE entrants ADD COLUMN decided_by TEXT;
