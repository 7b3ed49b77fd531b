//! Getting an erased name out of the file's bytes, and not only out of its tables.
//!
//! SQLite overwrites a deleted row. But older copies of it stay in the write-ahead log until that is
//! emptied, and now and then in the free space of an SQLite page until the whole file is rewritten.

use std::time::{Duration, Instant};

use rusqlite::Connection;
use tracing::warn;

use super::{file, sql};

/// Rewriting a larger file could make a result wait too long, so that is left for the next start.
const QUICK_BYTES: i64 = 32 << 20;
/// Results wait while the file is scrubbed. So after each time there is a rest, of this and ten
/// times as long as it took, however often players ask.
const REST: Duration = Duration::from_millis(500);
/// This much rest may be owed, so that a few erasures in a row are each scrubbed at once.
const REST_OWED: Duration = Duration::from_secs(3);

/// What is still to be done.
pub struct Scrubber {
    pub is_due: bool,
    /// The file is to be rewritten however large it is.
    is_urgent: bool,
    rested_at: Instant,
}

impl Scrubber {
    /// Does what an earlier run, or a migration, left undone.
    pub fn start(db: &Connection) -> rusqlite::Result<Self> {
        if sql::is_rewrite_due(db)? {
            rewrite(db);
        }
        Ok(Self { is_due: !file::empty_log(db), is_urgent: false, rested_at: Instant::now() })
    }

    /// Call it in the erasing transaction. The file is marked too, in case the server dies first.
    pub fn name_erased(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.is_due = true;
        sql::note_rewrite_due(db)
    }

    /// Only the host does this, and seldom, so results may wait for it.
    pub fn class_erased(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.is_urgent = true;
        self.skip_rest();
        self.name_erased(db)
    }

    pub fn skip_rest(&mut self) {
        self.rested_at = Instant::now();
    }

    pub fn catch_up(&mut self, db: &Connection) {
        if !self.is_due || self.rested_at > Instant::now() + REST_OWED {
            return;
        }
        let started = Instant::now();
        let is_quick = sql::file_bytes(db).is_ok_and(|bytes| bytes <= QUICK_BYTES);
        let is_urgent = std::mem::take(&mut self.is_urgent);
        if sql::is_rewrite_due(db) == Ok(true) && (is_quick || is_urgent) {
            rewrite(db);
        }
        self.is_due = !file::empty_log(db);
        self.rested_at = self.rested_at.max(started) + REST + started.elapsed() * 10;
    }
}

/// If it fails, the file still says that it is due.
fn rewrite(db: &Connection) {
    if let Err(error) = sql::rewrite(db) {
        warn!(%error, "the store's free space was not cleared; the next start tries again");
    }
}
