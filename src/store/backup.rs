//! Copying the store, whether or not a server has it open.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fs, path};

use rusqlite::Connection;
use tempfile::NamedTempFile;

use super::{OpenError, file, find_store, sql};
use crate::config::{self, Config};

/// Why no backup was made. The message says what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BackupError(String);

/// Copies the store that a server with `config` would use into the new file `target`, and returns
/// the store's path.
///
/// A server may be running, but not in this process: on Unix, closing a file drops every lock that
/// the process has on it.
pub fn backup(config: &Config, target: &Path) -> Result<PathBuf, BackupError> {
    let about = |path: &Path, problem: String| BackupError(format!("{} {problem}", path.display()));
    let found = find_store(&config.store.path).map_err(|e| BackupError(e.to_string()))?;
    let source = found.ok_or(BackupError("with --no-store there is nothing to copy".into()))?;
    let db = file::open_as_it_is(&source).map_err(|error| about(&source, error.to_string()))?;

    let target = config::expand_home(target).unwrap_or(target.into());
    let target = path::absolute(&target).unwrap_or(target);
    let cannot_write = |error: String| about(&target, format!("cannot be written: {error}"));
    let made = file::create_new(&target).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => about(&target, "exists already. Pick a new name".into()),
        _ => cannot_write(error.to_string()),
    })?;
    let copied = copy(&db, &target).and_then(|()| made.sync_all());
    drop(made);
    if let Err(error) = copied {
        // Half a backup is worse than none.
        let _ = fs::remove_file(&target);
        return Err(cannot_write(error.to_string()));
    }
    Ok(source)
}

/// A copy for the server itself to send. It is deleted when it is dropped.
pub fn backup_within_server(store: &Path) -> Result<NamedTempFile, OpenError> {
    let target = NamedTempFile::new()?;
    copy(&file::open_within_server(store)?, target.path())?;
    Ok(target)
}

fn copy(db: &Connection, empty_file: &Path) -> io::Result<()> {
    let name = empty_file.to_str().ok_or(io::Error::other("its path is not Unicode"))?;
    sql::copy_into(db, name).map_err(io::Error::other)
}
