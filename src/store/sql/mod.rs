//! Every SQL statement. Values only ever go in as parameters.

mod contests;
mod export;
mod games;
mod players;

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Result, Row, RowIndex};
use serde::de::DeserializeOwned;

use crate::model::SshKey;
pub use contests::*;
pub use export::*;
pub use games::*;
pub use players::*;

/// A text column as the value that it names.
fn parsed<T>(row: &Row, column: impl RowIndex, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
    Ok(parse(&row.get::<_, String>(column)?).ok_or(FromSqlError::InvalidType)?)
}

/// A column that holds a JSON list.
fn list<T: DeserializeOwned>(row: &Row, column: impl RowIndex) -> Result<Vec<T>> {
    parsed(row, column, |text| serde_json::from_str(text).ok())
}

fn ssh_key(db: &Connection) -> Result<Option<SshKey>> {
    db.query_row("SELECT seed FROM ssh_key", [], |row| row.get(0).map(SshKey::from_seed)).optional()
}

pub fn put_ssh_key(db: &Connection, key: &SshKey) -> Result<()> {
    db.execute("INSERT INTO ssh_key VALUES (1, ?)", [key.seed()]).map(drop)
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

/// Moves all of the write-ahead log into the file, and empties the log. Returns whether it could,
/// which it cannot while another program is reading.
pub fn empty_log(db: &Connection) -> Result<bool> {
    db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)).map(|busy: bool| !busy)
}
