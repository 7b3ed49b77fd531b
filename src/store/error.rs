//! Why a job failed.

use std::path::PathBuf;

use rusqlite::ErrorCode;

/// A change that fails may yet be [saved later](super::backlog).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the store is too far behind to take another job")]
    QueueFull,
    #[error("the store's thread has stopped")]
    Stopped,
    #[error("the store is too slow")]
    TooSlow,
    #[error("the disk is full")]
    DiskFull,
    #[error("another program has locked the store")]
    Locked,
    #[error("{} was deleted, moved or replaced. Put it back, or restart the server", .0.display())]
    Moved(PathBuf),
    #[error("another file was copied over the store. Restart the server to use that one")]
    Overwritten,
    /// As text, since one failed transaction answers many jobs and SQLite's error cannot be cloned.
    #[error("{0}")]
    Sqlite(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::Sqlite(error.to_string()),
        }
    }
}
