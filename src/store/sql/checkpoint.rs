//! The contest that is running, kept so that it can go on after a restart.

use rusqlite::{Connection, OptionalExtension, Result, params};
use serde_json::json;
use tracing::warn;

use super::standings;
use crate::message::{Checkpoint, InterruptedContest};
use crate::model::{ContestId, unix_time};

pub fn put_checkpoint(db: &Connection, contest: ContestId, checkpoint: &Checkpoint) -> Result<()> {
    let mut replace = db.prepare_cached("REPLACE INTO checkpoint VALUES (1, ?, ?, ?)")?;
    replace.execute(params![contest.0, unix_time(), json!(checkpoint).to_string()]).map(drop)
}

pub fn drop_checkpoint(db: &Connection) -> Result<()> {
    db.execute_batch("DELETE FROM checkpoint")
}

/// A checkpoint that does not fit its contest is passed over, and the contest stays stopped.
pub fn interrupted(db: &Connection) -> Result<Option<InterruptedContest>> {
    let found = db.query_row("SELECT contest, saved, state FROM checkpoint", [], |row| {
        Ok((ContestId(row.get(0)?), row.get(1)?, row.get::<_, String>(2)?))
    });
    let Some((contest, saved, state)) = found.optional()? else { return Ok(None) };
    let mut select = db.prepare("SELECT result FROM results WHERE contest = ? ORDER BY number")?;
    let results =
        select.query_map([contest.0], |row| row.get(0))?.collect::<Result<Vec<String>>>()?;
    let results: serde_json::Result<Vec<_>> =
        results.iter().map(|result| serde_json::from_str(result)).collect();
    if let (Some(standings), Ok(results), Ok(checkpoint)) =
        (standings(db, Some(contest))?, results, serde_json::from_str::<Checkpoint>(&state))
        && checkpoint.results == results.len()
        && checkpoint.entrants.len() == standings.rows.len()
        && standings.rows.iter().all(|row| row.entrant < standings.rows.len())
    {
        return Ok(Some(InterruptedContest { standings, results, checkpoint, saved }));
    }
    warn!(contest = contest.0, "the contest that was cut off cannot be continued");
    Ok(None)
}
