-- The host chose this name, so the player cannot change it.
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;
-- A JSON list of the ids of those whom the player ignores.
ALTER TABLE players ADD COLUMN ignoring TEXT NOT NULL DEFAULT '[]';
-- A JSON list of the last day's rated games against guests, each as [opponent, ended].
ALTER TABLE players ADD COLUMN guest_games TEXT NOT NULL DEFAULT '[]';

-- How many games the rating comes from, and when the last one ended.
ALTER TABLE records ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN last_rated INTEGER NOT NULL DEFAULT 0;
-- A JSON list of the first three opponents: a player's id, or 0 or less for guests.
ALTER TABLE records ADD COLUMN opponents TEXT NOT NULL DEFAULT '[]';

-- When a ban ends, unless it is for good.
ALTER TABLE bans ADD COLUMN until INTEGER;

-- It has a row while deleted names may lie in the file's free space, as they do in format 1.
CREATE TABLE rewrite_due (
    due INTEGER PRIMARY KEY
) STRICT;
INSERT INTO rewrite_due VALUES (1);

-- Format 1 rated every game between people. It kept no address, so all its guests count as one.
UPDATE records SET
    rated = won + lost + drawn,
    last_rated = ifnull(
        (SELECT games.ended FROM seats JOIN games ON games.id = seats.game
         WHERE seats.player = records.player AND games.game = records.game
         ORDER BY seats.game DESC LIMIT 1),
        unixepoch()),
    opponents = (SELECT json_group_array(opponent) FROM (
        SELECT DISTINCT ifnull(players.id, 0) AS opponent
        FROM seats AS own
        JOIN games ON games.id = own.game
        JOIN seats AS other ON other.game = own.game AND other.seat <> own.seat
        LEFT JOIN players ON players.id = other.player
        WHERE own.player = records.player AND games.game = records.game
        LIMIT 3))
WHERE game IN ('tictactoe', 'race');
