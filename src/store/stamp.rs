//! Noticing that a backup was put in the store's place.
//!
//! SQLite cannot tell whose write-ahead log lies beside a file. It would play the old store's log
//! over the backup, and so undo the restore or damage it. So each commit stamps how many commits
//! the file itself is known to have. If the file has fewer than its log says, it was replaced.
//! Each commit also restates the format, for a backup so old that it has no place for a stamp.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Result};

use super::sql::{self, Stamp};

/// The first format that has a stamp.
const STAMPED_FORMAT: u32 = 5;

/// What a file's first bytes say of it.
pub struct Header {
    pub format: u32,
    pub uses_log: bool,
}

/// SQLite keeps the log beside the real file, and not beside a link to it.
pub fn log_path(store: &Path) -> PathBuf {
    let mut name = fs::canonicalize(store).unwrap_or(store.into()).into_os_string();
    name.push("-wal");
    name.into()
}

/// Whether the log beside `store` was written for another file. Neither is changed.
///
/// This process must not have the store open: on Unix, closing it here would drop its locks.
pub fn has_foreign_log(store: &Path, header: &Header) -> bool {
    if !log_path(store).metadata().is_ok_and(|log| log.len() > 0) {
        return false;
    }
    // `dugout backup` makes a file that has never had a log.
    if !header.uses_log {
        return true;
    }
    // The log is read first, since a running server can only move the file further on.
    let Ok((log_format, in_log)) = read_with_log(store) else {
        return false;
    };
    if header.format < STAMPED_FORMAT {
        let has_the_migration = in_log.is_some_and(|stamp| stamp.copied == 0);
        return log_format >= STAMPED_FORMAT.into() && !has_the_migration;
    }
    let Some(in_log) = in_log else {
        return false;
    };
    // A file that cannot be read alone was cut off while its own log was being copied into it.
    stamp_without_log(store)
        .is_ok_and(|in_file| in_file.store != in_log.store || in_file.commits < in_log.copied)
}

/// The format, and the stamp if one can be read.
fn read_with_log(store: &Path) -> Result<(i64, Option<Stamp>)> {
    let db = Connection::open_with_flags(store, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok((sql::format(&db)?, sql::stamp(&db).ok()))
}

/// SQLite passes over the log of a file that is said to be immutable, which only a URI can say.
fn stamp_without_log(store: &Path) -> Result<Stamp> {
    let mut uri = String::from("file:");
    for byte in store.as_os_str().as_encoded_bytes() {
        let _ = write!(uri, "%{byte:02x}");
    }
    uri.push_str("?immutable=1");
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    sql::stamp(&Connection::open_with_flags(uri, flags)?)
}
