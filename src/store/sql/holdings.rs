//! What pruning needs to know of who played which games. A contest's games are left out.

use rusqlite::{Connection, OptionalExtension, Result, Row};

use crate::model::{GameId, PlayerId};

pub fn games_outside_contests(db: &Connection) -> Result<usize> {
    let count = "SELECT count(*) FROM games WHERE contest IS NULL";
    db.query_row(count, [], |row| row.get(0)).map(|count: u32| count as usize)
}

pub fn games_by_player(db: &Connection) -> Result<Vec<(PlayerId, usize)>> {
    let mut select = db.prepare(
        "SELECT player, count(*) FROM seats JOIN games ON id = seats.game
         WHERE player IS NOT NULL AND contest IS NULL GROUP BY player",
    )?;
    let count = |row: &Row| Ok((PlayerId(row.get(0)?), row.get::<_, u32>(1)? as usize));
    select.query_map([], count)?.collect()
}

/// Those whose players have all been forgotten.
pub fn games_of_nobody(db: &Connection) -> Result<Vec<GameId>> {
    let mut select = db.prepare(
        "SELECT id FROM games WHERE contest IS NULL
         AND NOT EXISTS (SELECT * FROM seats WHERE seats.game = id AND player IS NOT NULL)",
    )?;
    select.query_map([], |row| row.get(0).map(GameId))?.collect()
}

/// A player's oldest game after that one.
pub fn next_game_of(db: &Connection, player: PlayerId, after: GameId) -> Result<Option<GameId>> {
    let mut select = db.prepare_cached(
        "SELECT id FROM seats JOIN games ON id = seats.game
         WHERE player = ? AND seats.game > ? AND contest IS NULL ORDER BY seats.game LIMIT 1",
    )?;
    select.query_row([player.0, after.0], |row| row.get(0).map(GameId)).optional()
}

pub fn players_of(db: &Connection, game: GameId) -> Result<Vec<PlayerId>> {
    let mut select =
        db.prepare_cached("SELECT player FROM seats WHERE game = ? AND player IS NOT NULL")?;
    select.query_map([game.0], |row| row.get(0).map(PlayerId))?.collect()
}

pub fn is_of_contest(db: &Connection, game: GameId) -> Result<bool> {
    let mut select = db.prepare_cached("SELECT contest IS NOT NULL FROM games WHERE id = ?")?;
    select.query_row([game.0], |row| row.get(0))
}
