//! The worker: commits all the changes of a batch with one flush, and then answers its questions.

use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;
use tracing::{error, warn};

use super::backlog::{Backlog, Dated};
use super::cache::RecordCache;
use super::copier::Copier;
use super::file::{self, OpenError};
use super::moved::OpenFiles;
use super::prune::Pruner;
use super::scrub::Scrubber;
use super::seasons::Seasons;
use super::sql::{self, Stamp};
use super::writer::{Change, Writer};
use super::{StartupData, StoreError, Unsaved};
use crate::model::{PlayerId, SaveReceipt, SshKey, unix_time};

/// The most jobs taken from the queue at once, and the most changes taken from the backlog.
pub const BATCH: usize = 1024;

/// The worker's end of a [`StoreReply`](super::StoreReply). Sending fails if the asker has gone,
/// which needs no handling.
pub type Responder<T> = oneshot::Sender<Result<T, StoreError>>;

/// What a handle asks of the worker.
pub enum StoreJob {
    /// These are committed together. The answer has a receipt for each game among them.
    Write(Vec<Change>, Responder<Vec<SaveReceipt>>),
    /// A question, which sends its own answer.
    Read(Box<dyn FnOnce(&StoreWorker) + Send>),
    GuestsLeft(Vec<PlayerId>),
}

/// Owns the database and the records in memory. Only the store's thread touches it.
pub struct StoreWorker {
    pub(super) db: Connection,
    pub(super) cache: RecordCache,
    pub(super) seasons: Seasons,
    pruner: Pruner,
    pub(super) scrubber: Scrubber,
    pub(super) backlog: Backlog,
    /// Guests who have left, and whose records wait for their games in the backlog.
    departed: Vec<PlayerId>,
    stamp: Stamp,
    /// The write-ahead log may hold something.
    has_log: bool,
    /// Seconds since 1970.
    pub(super) clock: fn() -> i64,
    /// Why the last write failed. The log tells of each cause once, however often it is tried.
    failure: Option<StoreError>,
    /// These three are `None` for a store in memory.
    files: Option<OpenFiles>,
    copier: Option<Copier>,
    /// Declared after `db`, so that it is released after the file is closed.
    _lock: Option<std::fs::File>,
}

impl StoreWorker {
    pub fn open(path: &Path, keep_games: u32) -> Result<(Self, StartupData), OpenError> {
        let (db, lock, unsaved) = file::open(path)?;
        let (mut worker, stored) = Self::load(db, unsaved, keep_games)?;
        worker._lock = Some(lock);
        worker.files = Some(OpenFiles::note(path)?);
        worker.copier = Some(Copier::start(path, worker.stamp.copied)?);
        Ok((worker, stored))
    }

    fn load(
        db: Connection,
        unsaved: Unsaved,
        keep_games: u32,
    ) -> Result<(Self, StartupData), OpenError> {
        let (mut loaded, cache) = sql::load(&db)?;
        let mut stamp = sql::stamp(&db)?;
        for until in loaded.bans.iter_mut().filter_map(|(_, until)| until.as_mut()) {
            *until = until.saturating_sub(unix_time());
        }
        file::write_through_log(&db)?;
        // Even while SSH is off, so that every backup has the key that clients will come to know.
        if loaded.ssh_key.is_none() {
            sql::put_ssh_key(&db, loaded.ssh_key.insert(SshKey::random()))?;
        }
        let scrubber = Scrubber::start(&db)?;
        let has_log = !file::empty_log(&db);
        if !has_log {
            stamp.copied = stamp.commits;
        }
        let worker = Self {
            db,
            cache,
            seasons: Seasons::default(),
            pruner: Pruner::new(keep_games as usize),
            scrubber,
            backlog: Backlog::new(unsaved),
            departed: Vec::new(),
            stamp,
            has_log,
            clock: unix_time,
            failure: None,
            files: None,
            copier: None,
            _lock: None,
        };
        Ok((worker, loaded))
    }

    pub fn work(&mut self, jobs: impl IntoIterator<Item = StoreJob>) {
        let now = (self.clock)();
        let mut batch = Vec::new();
        let mut askers = Vec::new();
        let mut questions = Vec::new();
        let mut guests = Vec::new();
        for job in jobs {
            match job {
                StoreJob::Write(changes, responder) => {
                    askers.push((changes.len(), responder));
                    batch.extend(changes.into_iter().map(|change| (change, now)));
                }
                StoreJob::Read(question) => questions.push(question),
                StoreJob::GuestsLeft(more) => guests.extend(more),
            }
        }
        if !askers.is_empty() {
            self.write(batch, askers);
        }
        self.drop_records_of(guests);
        for question in questions {
            question(self);
        }
    }

    /// Each asker comes with how many changes of `batch` are theirs.
    fn write(&mut self, batch: Vec<Dated>, askers: Vec<(usize, Responder<Vec<SaveReceipt>>)>) {
        // The backlog goes first, so that changes reach the file in the order that they were made.
        match self.save_backlog().and_then(|()| self.commit(&batch)) {
            Ok(receipts) => {
                // Before replying, since whoever is told that a name is erased may check the file.
                self.scrubber.catch_up(&self.db);
                let mut receipts = receipts.into_iter();
                for (count, responder) in askers {
                    let _ = responder.send(Ok(receipts.by_ref().take(count).flatten().collect()));
                }
            }
            Err(error) => {
                for (change, asked) in batch {
                    self.backlog.keep(change, asked);
                }
                for (_, responder) in askers {
                    let _ = responder.send(Err(error.clone()));
                }
            }
        }
    }

    pub fn save_backlog(&mut self) -> Result<(), StoreError> {
        while !self.backlog.is_empty() {
            // It is taken out meanwhile, since a commit borrows the whole worker.
            let backlog = std::mem::take(&mut self.backlog);
            let saved = self.commit(backlog.oldest(BATCH));
            self.backlog = backlog;
            self.backlog.settle(saved?.len());
        }
        let guests = std::mem::take(&mut self.departed);
        self.drop_records_of(guests);
        Ok(())
    }

    /// Makes all of `changes` or none, and returns once the disk has them.
    fn commit(&mut self, changes: &[Dated]) -> Result<Vec<Option<SaveReceipt>>, StoreError> {
        let result = self.run_transaction(changes);
        match &result {
            Ok(_) => {
                self.cache.commit();
                if changes.iter().any(|(change, _)| change.may_alter_a_season()) {
                    self.seasons.forget();
                }
                if self.failure.take().is_some() {
                    warn!("the store can be written again");
                }
            }
            Err(error) => {
                self.cache.roll_back();
                self.pruner.roll_back();
                if self.failure.as_ref() != Some(error) {
                    error!(%error, "the store cannot be written; results will wait for it");
                    self.failure = Some(error.clone());
                }
            }
        }
        result
    }

    fn run_transaction(
        &mut self,
        changes: &[Dated],
    ) -> Result<Vec<Option<SaveReceipt>>, StoreError> {
        self.require_in_place()?;
        let copied = self.copier.as_ref().map_or(0, Copier::copied);
        let next = Stamp { commits: self.stamp.commits + 1, copied, ..self.stamp };
        let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if !sql::replace_stamp(&db, self.stamp, next)? {
            return Err(StoreError::Overwritten);
        }
        sql::restate_format(&db)?;
        let Self { cache, pruner, scrubber, .. } = self;
        let mut writer = Writer { db: &db, cache, pruner, scrubber };
        let made = changes.iter().map(|(change, asked)| writer.make(change, *asked));
        let receipts = made.collect::<Result<_, _>>()?;
        // A failure makes the pruner read the file again, which is too slow to do at every try.
        if self.failure.is_none() {
            // Dropping a game takes three steps at most, so this keeps pace with any flood.
            self.pruner.step(&db, &self.cache, 3 * changes.len() + Pruner::STEP)?;
        }
        db.commit()?;
        self.stamp = next;
        self.has_log = true;
        Ok(receipts)
    }

    fn require_in_place(&self) -> Result<(), StoreError> {
        let Some(path) = self.files.as_ref().and_then(OpenFiles::moved) else {
            return Ok(());
        };
        // Whoever moved the store probably left its log behind, with the latest records in it.
        file::empty_log(&self.db);
        Err(StoreError::Moved(path.into()))
    }

    fn drop_records_of(&mut self, guests: Vec<PlayerId>) {
        for guest in guests {
            if self.backlog.has_game_of(guest) {
                self.departed.push(guest);
            } else {
                self.cache.remove(guest);
                self.pruner.player_changed(guest, &self.cache);
            }
        }
        self.cache.commit();
    }

    pub fn needs_upkeep(&self) -> bool {
        let has_log_to_copy = self.has_log && self.copier.is_some();
        !self.backlog.is_empty() || self.pruner.is_behind || self.scrubber.is_due || has_log_to_copy
    }

    /// One short step of whatever is left to do.
    pub fn do_upkeep(&mut self) {
        if self.save_backlog().is_ok() && self.pruner.is_behind {
            // Checked first, so that a store that is not full is not written to.
            if self.pruner.is_over_limit(&self.db) == Ok(true) {
                // Every commit prunes a little, and logs its own failure.
                let _ = self.commit(&[]);
            } else {
                self.pruner.is_behind = false;
            }
        }
        self.scrubber.catch_up(&self.db);
        match &mut self.copier {
            Some(copier) if copier.copied() < self.stamp.commits => {
                copier.catch_up(self.stamp.commits)
            }
            // With all of it copied, this needs no flush.
            Some(_) if self.has_log => self.has_log = !file::empty_log(&self.db),
            _ => {}
        }
    }
}

impl Drop for StoreWorker {
    fn drop(&mut self) {
        if !self.backlog.is_empty() {
            error!(lost = self.backlog.len(), "the store never took some results");
        }
        if let Some(copier) = self.copier.take() {
            copier.stop();
        }
        self.scrubber.skip_rest();
        self.scrubber.catch_up(&self.db);
        // SQLite does not empty its log into a file that has moved, and this does.
        let _ = self.require_in_place();
    }
}

#[cfg(test)]
impl StoreWorker {
    pub fn in_memory(keep_games: u32) -> Self {
        let mut db = Connection::open_in_memory().unwrap();
        file::migrate(&mut db).unwrap();
        let (mut worker, _) = Self::load(db, Unsaved::default(), keep_games).unwrap();
        worker.clock = || 0;
        worker
    }

    /// What a new server would make of the same file. The backlog is lost, as in a crash.
    pub fn restart(mut self, keep_games: u32) -> (Self, StartupData) {
        self.set_failing(false);
        self.set_failing_halfway(false);
        let db = std::mem::replace(&mut self.db, Connection::open_in_memory().unwrap());
        let (mut worker, stored) = Self::load(db, Unsaved::default(), keep_games).unwrap();
        worker.clock = self.clock;
        (worker, stored)
    }

    /// Makes every write fail, as on a full disk, or work again.
    pub fn set_failing(&self, failing: bool) {
        self.db.pragma_update(None, "query_only", failing).unwrap();
    }

    /// Makes a transaction fail halfway, at the first game or standings in it, or work again.
    pub fn set_failing_halfway(&self, failing: bool) {
        let was_failing = self.db.pragma_query_value(None, "query_only", |row| row.get(0)).unwrap();
        self.set_failing(false);
        for table in ["games", "entrants"] {
            let sql = match failing {
                true => format!(
                    "CREATE TEMP TRIGGER IF NOT EXISTS no_{table} AFTER INSERT ON {table}
                     BEGIN SELECT raise(ABORT, 'no room'); END"
                ),
                false => format!("DROP TRIGGER IF EXISTS no_{table}"),
            };
            self.db.execute_batch(&sql).unwrap();
        }
        self.set_failing(was_failing);
    }

    /// Lets the file grow no further, as on a disk that is really full.
    pub fn fill_disk(&self) {
        self.db.pragma_update(None, "max_page_count", 1).unwrap();
    }

    /// How many players' records are in memory.
    pub fn remembered(&self) -> usize {
        self.cache.remembered()
    }

    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub fn db(&self) -> &Connection {
        &self.db
    }
}
