//! Copying the write-ahead log into the file soon after each write, so that the file alone is a
//! whole store.
//!
//! A copy flushes twice. It has a thread and a connection of its own, so no result waits for that.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::{OpenError, file, sql};

/// Between two copies. The file must be whole two seconds after the last write, on a slow disk too.
const INTERVAL: Duration = Duration::from_millis(500);

pub struct Copier {
    /// Takes the number of the latest commit, and only while the thread is free.
    requests: SyncSender<i64>,
    /// The file has every commit up to this one.
    copied: Arc<AtomicI64>,
    asked_at: Instant,
    thread: JoinHandle<()>,
}

impl Copier {
    pub fn start(store: &Path, copied: i64) -> Result<Self, OpenError> {
        let db = Connection::open(store)?;
        file::write_through_log(&db)?;
        let (requests, latest_commits) = sync_channel(0);
        let copied = Arc::new(AtomicI64::new(copied));
        let progress = copied.clone();
        let thread = thread::Builder::new().name("store copier".into()).spawn(move || {
            for latest in latest_commits {
                // If another program's read is in the way, the worker asks again.
                if sql::copy_log(&db) == Ok(true) {
                    progress.store(latest, Ordering::Relaxed);
                }
            }
        })?;
        Ok(Self { requests, copied, asked_at: Instant::now(), thread })
    }

    pub fn copied(&self) -> i64 {
        self.copied.load(Ordering::Relaxed)
    }

    /// Starts a copy, unless the last was a moment ago or is still going on.
    pub fn catch_up(&mut self, latest: i64) {
        if self.asked_at.elapsed() >= INTERVAL && self.requests.try_send(latest).is_ok() {
            self.asked_at = Instant::now();
        }
    }

    /// Returns once its connection is closed, so that the worker's is the last and clears up.
    pub fn stop(self) {
        drop(self.requests);
        let _ = self.thread.join();
    }
}
