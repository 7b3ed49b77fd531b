//! What an export reads. The store may be of any format up to the latest.

use std::collections::HashMap;

use rusqlite::{Connection, Result, Row};

use super::contests::reasoning_reader;
use super::{parsed, players};
use crate::formats::Reasoning;
use crate::games::{GameName, Records};
use crate::model::{GameId, PlayerId};
use crate::text;

/// Each pupil's name as their class's list has it. Exports give those, and not the player's name.
pub type ListedNames = HashMap<PlayerId, String>;

pub fn listed_names(db: &Connection, format: i64) -> Result<ListedNames> {
    if format < 6 {
        return Ok(ListedNames::new());
    }
    let mut select = db.prepare("SELECT player, listed FROM pupils")?;
    select.query_map([], |row| Ok((PlayerId(row.get(0)?), row.get(1)?)))?.collect()
}

/// The same in SQL, for the `name` and the `id` of some table.
fn listed_or(name: &str, id: &str, format: i64) -> String {
    if format < 6 {
        return name.into();
    }
    format!("ifnull((SELECT listed FROM pupils WHERE pupils.player = {id}), {name})")
}

pub fn players_by_name(db: &Connection, format: i64) -> Result<Vec<(PlayerId, String)>> {
    let name = listed_or("name", "id", format);
    let mut select = db.prepare(&format!("SELECT id, {name} FROM players ORDER BY id"))?;
    let rows = select.query_map([], |row| Ok((PlayerId(row.get(0)?), row.get(1)?)))?;
    let mut players: Vec<(PlayerId, String)> = rows.collect::<Result<_>>()?;
    players.sort_by_cached_key(|(_, name)| text::name_order(name));
    Ok(players)
}

/// As much of each record as its totals and its standing need. The last four columns stand in for
/// ones that an old format lacks.
pub fn totals(db: &Connection, format: i64, player: PlayerId) -> Result<Records> {
    let rated = if format < 2 { "won + lost + drawn" } else { "rated" };
    let mut select = db.prepare_cached(&format!(
        "SELECT player, game, won, lost, drawn, rating, deviation, volatility,
                ranked, ranked_won, ranked_score, {rated}, 0, '[]', 0, 0
         FROM records WHERE player = ?"
    ))?;
    let mut rows = select.query([player.0])?;
    let mut records = Records::default();
    while let Some(row) = rows.next()? {
        records.set(parsed(row, 1, GameName::named)?, players::record(row)?);
    }
    Ok(records)
}

/// The contests that a player has entered. Then, in derbies, the rounds, the finds and the points.
pub fn contest_totals(db: &Connection, format: i64, player: PlayerId) -> Result<[i64; 4]> {
    if format < 3 {
        return Ok([0; 4]);
    }
    let mut select = db.prepare_cached(
        "SELECT (SELECT count(*) FROM entrants WHERE player = ?1),
                count(*), ifnull(sum(value > 0), 0), ifnull(sum(value), 0)
         FROM entrants JOIN contests ON contests.id = contest, json_each(entrants.rounds)
         WHERE player = ?1 AND format = 'derby'",
    )?;
    select.query_row([player.0], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?]))
}

/// In each derby that has graded them.
pub fn reasoning_of(db: &Connection, format: i64, player: PlayerId) -> Result<Vec<Reasoning>> {
    if format < 8 {
        return Ok(Vec::new());
    }
    let mut select = db.prepare_cached("SELECT * FROM entrants WHERE player = ?")?;
    let reasoning = reasoning_reader(&select);
    select.query_map([player.0], reasoning)?.filter_map(Result::transpose).collect()
}

pub fn last_game(db: &Connection) -> Result<GameId> {
    db.query_row("SELECT ifnull(max(id), 0) FROM games", [], |row| row.get(0).map(GameId))
}

/// The next thousand games after `after`, up to `last`, each as `read` makes it of its row. They
/// are not played back, so a game of any name can be listed.
pub fn game_rows<T>(
    db: &Connection,
    format: i64,
    after: GameId,
    last: GameId,
    read: fn(&Row) -> Result<T>,
) -> Result<Vec<(GameId, T)>> {
    let contest = if format < 3 { "NULL" } else { "contest" };
    let one = listed_or("one.name", "one.player", format);
    let two = listed_or("two.name", "two.player", format);
    let mut select = db.prepare_cached(&format!(
        "SELECT id, datetime(ended, 'unixepoch', 'localtime'), games.game,
                {one}, one.result, {two}, two.result, cause, hinted, transcript, {contest}
         FROM games
         LEFT JOIN seats AS one ON one.game = id AND one.seat = 0
         LEFT JOIN seats AS two ON two.game = id AND two.seat = 1
         WHERE id > ? AND id <= ? ORDER BY id LIMIT 1000"
    ))?;
    select.query_map([after.0, last.0], |row| Ok((GameId(row.get(0)?), read(row)?)))?.collect()
}
