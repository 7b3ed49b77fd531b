//! Getting an erased name out of the file's bytes, and not only out of its tables.
//!
//! SQLite overwrites a deleted row. But older copies of it stay in the write-ahead log until that is
//! emptied, and now and then in a corner of a page until the whole file is rewritten.

use std::time::{Duration, Instant};

use rusqlite::Connection;
use tracing::warn;

use super::{file, sql};

/// Rewriting a larger file could make a result wait too long, so that is left for the next start.
const QUICK_BYTES: i64 = 32 << 20;
/// The rest after a rewrite is this many times as long as it took, however often players ask.
const REST: u32 = 10;

/// What is still to be done.
pub struct Scrubber {
    rewrite_due: bool,
    log_due: bool,
    rested_at: Instant,
}

impl Scrubber {
    /// Does what an earlier run, or a migration, left undone.
    pub fn start(db: &Connection) -> rusqlite::Result<Self> {
        let rewrite_due = sql::is_rewrite_due(db)?;
        let mut scrubber = Self { rewrite_due, log_due: true, rested_at: Instant::now() };
        scrubber.rewrite(db);
        scrubber.skip_rest();
        scrubber.catch_up(db);
        Ok(scrubber)
    }

    /// The erasing transaction must also call [`sql::note_rewrite_due`].
    pub fn name_erased(&mut self) {
        (self.rewrite_due, self.log_due) = (true, true);
    }

    pub fn skip_rest(&mut self) {
        self.rested_at = Instant::now();
    }

    pub fn catch_up(&mut self, db: &Connection) {
        if self.rewrite_due
            && self.rested_at <= Instant::now()
            && sql::file_bytes(db).is_ok_and(|bytes| bytes <= QUICK_BYTES)
        {
            self.rewrite(db);
        }
        // While another program is reading this cannot be done, and results must not wait for it.
        if self.log_due && db.busy_timeout(Duration::ZERO).is_ok() {
            self.log_due = sql::empty_log(db) != Ok(true);
            let _ = db.busy_timeout(file::BUSY_TIMEOUT);
        }
    }

    /// If it fails, the file still says that it is due.
    fn rewrite(&mut self, db: &Connection) {
        if std::mem::take(&mut self.rewrite_due) {
            let started = Instant::now();
            if let Err(error) = sql::rewrite(db) {
                warn!(%error, "the store's free space was not cleared; the next start tries again");
            }
            (self.log_due, self.rested_at) = (true, Instant::now() + started.elapsed() * REST);
        }
    }
}
