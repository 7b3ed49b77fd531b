-- In a derby: the mean loss and the sum of slips, over so many graded rounds.
ALTER TABLE entrants ADD COLUMN loss REAL;
ALTER TABLE entrants ADD COLUMN slips INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN graded INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN round INTEGER;
CREATE INDEX games_by_contest ON games (contest) WHERE contest IS NOT NULL;

-- Of the daily puzzle. The day is a local date, as a number of days since 1970.
ALTER TABLE records ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN last_daily INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records_before_claims ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records_before_claims ADD COLUMN last_daily INTEGER NOT NULL DEFAULT 0;
