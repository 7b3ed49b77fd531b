//! Every SQL statement. Values only ever go in as parameters.

mod checkpoint;
mod classes;
mod contests;
mod export;
mod games;
mod holdings;
mod names;
mod players;

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Result, Row, RowIndex, params};
use serde::de::DeserializeOwned;

use crate::model::{HostChoices, HostPass, SshKey};
pub use checkpoint::*;
pub use classes::*;
pub use contests::*;
pub use export::*;
pub use games::*;
pub use holdings::*;
pub use names::*;
pub use players::*;

/// A text column as the value that it names.
fn parsed<T>(row: &Row, column: impl RowIndex, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
    Ok(parse(&row.get::<_, String>(column)?).ok_or(FromSqlError::InvalidType)?)
}

/// A column that holds a JSON list.
fn list<T: DeserializeOwned>(row: &Row, column: impl RowIndex) -> Result<Vec<T>> {
    parsed(row, column, |text| serde_json::from_str(text).ok())
}

pub fn put_ssh_key(db: &Connection, key: &SshKey) -> Result<()> {
    db.execute("INSERT INTO ssh_key VALUES (1, ?)", [key.seed()]).map(drop)
}

/// Replaces all the stored passes.
pub fn put_host_passes(db: &Connection, passes: &[HostPass]) -> Result<()> {
    db.execute_batch("DELETE FROM host_passes")?;
    for pass in passes {
        db.execute("REPLACE INTO host_passes VALUES (?, ?)", params![pass.hash, pass.until])?;
    }
    Ok(())
}

pub fn put_host_choices(db: &Connection, choices: &HostChoices) -> Result<()> {
    let text = serde_json::to_string(choices).expect("every key in it is text");
    db.execute("REPLACE INTO settings VALUES (1, ?)", [text]).map(drop)
}

/// The row that each commit updates. See [`stamp`](super::stamp).
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    /// Random, and the same in every backup of one store.
    pub store: i64,
    pub commits: i64,
    /// How many of those had been copied from the log into the file.
    pub copied: i64,
}

pub fn stamp(db: &Connection) -> Result<Stamp> {
    db.query_row("SELECT store, commits, copied FROM stamp", [], |row| {
        Ok(Stamp { store: row.get(0)?, commits: row.get(1)?, copied: row.get(2)? })
    })
}

/// Returns whether the file had the `old` one.
pub fn replace_stamp(db: &Connection, old: Stamp, new: Stamp) -> Result<bool> {
    let mut update = db.prepare_cached(
        "UPDATE stamp SET commits = ?, copied = ? WHERE store = ? AND commits = ?",
    )?;
    Ok(update.execute([new.commits, new.copied, old.store, old.commits])? == 1)
}

pub fn format(db: &Connection) -> Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Writes the format's number again, so that the write-ahead log has it too.
pub fn restate_format(db: &Connection) -> Result<()> {
    db.pragma_update(None, "user_version", format(db)?)
}

pub fn note_rewrite_due(db: &Connection) -> Result<()> {
    db.execute_batch("REPLACE INTO rewrite_due VALUES (1)")
}

pub fn is_rewrite_due(db: &Connection) -> Result<bool> {
    db.query_row("SELECT EXISTS (SELECT * FROM rewrite_due)", [], |row| row.get(0))
}

/// Writes the whole file afresh, so that nothing deleted is left in any corner of it.
pub fn rewrite(db: &Connection) -> Result<()> {
    db.execute_batch("VACUUM; DELETE FROM rewrite_due")
}

pub fn file_bytes(db: &Connection) -> Result<i64> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    db.query_row(size, [], |row| row.get(0))
}

/// The copy is of one moment, and writers do not wait for it.
pub fn copy_into(db: &Connection, empty_file: &str) -> Result<()> {
    db.execute("VACUUM INTO ?", [empty_file]).map(drop)
}

/// Copies the write-ahead log into the file, while writers go on. Returns whether that was all
/// that the log had when it began.
pub fn copy_log(db: &Connection) -> Result<bool> {
    db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| {
        let is_busy: bool = row.get(0)?;
        let in_log: i64 = row.get(1)?;
        let copied: i64 = row.get(2)?;
        Ok(!is_busy && copied == in_log)
    })
}

/// Moves all of the write-ahead log into the file, and empties the log. Returns whether it could,
/// which it cannot while another program is reading.
pub fn empty_log(db: &Connection) -> Result<bool> {
    db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)).map(|busy: bool| !busy)
}
