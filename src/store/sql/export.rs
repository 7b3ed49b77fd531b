//! What an export reads. The store may be of any format up to the latest.

use rusqlite::{Connection, Result, Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::parsed;
use crate::games::{GameName, Records};
use crate::model::{GameId, PlayerId, Record};
use crate::text;

/// A stored game, as text. It is not played back, so a game of any name can be listed.
pub struct GameRow {
    pub id: GameId,
    /// In this computer's local time.
    pub ended: String,
    pub game: String,
    /// The name and the result of one seat, and then of the other.
    pub seats: [Option<String>; 4],
    pub cause: String,
    pub hinted: bool,
    pub transcript: String,
    pub contest: Option<i64>,
}

pub fn players_by_name(db: &Connection) -> Result<Vec<(PlayerId, String)>> {
    let mut select = db.prepare("SELECT id, name FROM players ORDER BY id")?;
    let rows = select.query_map([], |row| Ok((PlayerId(row.get(0)?), row.get(1)?)))?;
    let mut players: Vec<(PlayerId, String)> = rows.collect::<Result<_>>()?;
    players.sort_by_cached_key(|(_, name)| text::name_order(name));
    Ok(players)
}

/// As much of each record as its totals and its standing need.
pub fn totals(db: &Connection, format: i64, player: PlayerId) -> Result<Records> {
    let rated = if format < 2 { "won + lost + drawn" } else { "rated" };
    let mut select = db.prepare_cached(&format!(
        "SELECT game, won, lost, drawn, rating, {rated}, ranked, ranked_won, ranked_score
         FROM records WHERE player = ?"
    ))?;
    let (mut rows, mut records) = (select.query([player.0])?, Records::default());
    while let Some(row) = rows.next()? {
        let record = Record {
            won: row.get(1)?,
            lost: row.get(2)?,
            drawn: row.get(3)?,
            rating: Glicko2Rating { rating: row.get(4)?, ..Default::default() },
            rated: row.get(5)?,
            ranked: row.get(6)?,
            ranked_won: row.get(7)?,
            ranked_score: row.get(8)?,
            ..Default::default()
        };
        records.set(parsed(row, 0, GameName::named)?, record);
    }
    Ok(records)
}

pub fn last_game(db: &Connection) -> Result<GameId> {
    db.query_row("SELECT ifnull(max(id), 0) FROM games", [], |row| row.get(0).map(GameId))
}

/// The first `most` games after `after`, up to `last`.
pub fn game_rows(
    db: &Connection,
    format: i64,
    after: GameId,
    last: GameId,
    most: u32,
) -> Result<Vec<GameRow>> {
    let contest = if format < 3 { "NULL" } else { "contest" };
    let mut select = db.prepare_cached(&format!(
        "SELECT id, datetime(ended, 'unixepoch', 'localtime'), games.game,
                one.name, one.result, two.name, two.result, cause, hinted, transcript, {contest}
         FROM games
         LEFT JOIN seats AS one ON one.game = id AND one.seat = 0
         LEFT JOIN seats AS two ON two.game = id AND two.seat = 1
         WHERE id > ? AND id <= ? ORDER BY id LIMIT ?"
    ))?;
    let game = |row: &Row| {
        Ok(GameRow {
            id: GameId(row.get(0)?),
            ended: row.get(1)?,
            game: row.get(2)?,
            seats: [row.get(3)?, row.get(4)?, row.get(5)?, row.get(6)?],
            cause: row.get(7)?,
            hinted: row.get(8)?,
            transcript: row.get(9)?,
            contest: row.get(10)?,
        })
    };
    select.query_map(params![after.0, last.0, most], game)?.collect()
}
