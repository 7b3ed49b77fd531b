//! The store's thread: does the jobs in order, and commits finished games in groups.

use std::fs::File;
use std::path::Path;
use std::time::UNIX_EPOCH;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::mpsc;
use tracing::{error, info};

use super::cache::{RecordCache, RecordChanges};
use super::moved::OpenFiles;
use super::{
    Account, FinishedGame, OpenError, Responder, StartupData, StoreError, StoreJob, file, sql,
};
use crate::model::{PlayerId, SaveReceipt};

/// The most jobs taken from the queue at once.
const BATCH: usize = 1024;

/// Owns the database and the records in memory. Only the store's thread touches it.
pub struct StoreWorker {
    db: Connection,
    cache: RecordCache,
    keep_games: u32,
    /// Seconds since 1970.
    clock: fn() -> i64,
    /// The file could not be written for the batch in hand, so the rest need not wait to find out.
    blocked: Option<StoreError>,
    /// The last write failed, so the log should say when one works again.
    failing: bool,
    /// `None` for a store in memory.
    files: Option<OpenFiles>,
    /// Declared after `db`, so that it is released after the file is closed.
    _lock: Option<File>,
}

impl StoreWorker {
    pub fn open(path: &Path, keep_games: u32) -> Result<(Self, StartupData), OpenError> {
        let (db, lock) = file::open(path)?;
        let (worker, stored) = Self::load(db, Some(lock), keep_games)?;
        Ok((Self { files: Some(OpenFiles::note(path)?), ..worker }, stored))
    }

    #[cfg(test)]
    pub fn in_memory(keep_games: u32) -> Self {
        let mut db = Connection::open_in_memory().unwrap();
        file::migrate(&mut db).unwrap();
        Self { clock: || 0, ..Self::load(db, None, keep_games).unwrap().0 }
    }

    /// Makes every write fail, as on a full disk, or work again.
    #[cfg(test)]
    pub fn set_failing(&self, failing: bool) {
        self.db.pragma_update(None, "query_only", failing).unwrap();
    }

    /// Lets the file grow no further, as on a disk that is really full.
    #[cfg(test)]
    pub fn fill_disk(&self) {
        self.db.pragma_update(None, "max_page_count", 1).unwrap();
    }

    /// How many players' records are in memory.
    #[cfg(test)]
    pub fn remembered(&self) -> usize {
        self.cache.remembered()
    }

    fn load(
        db: Connection,
        lock: Option<File>,
        keep_games: u32,
    ) -> Result<(Self, StartupData), OpenError> {
        let loaded = sql::load(&db)?;
        let mut cache = RecordCache::default();
        for (player, _) in &loaded.accounts {
            cache.register(*player);
        }
        cache.apply(sql::records(&db)?);
        file::accept(&db)?;
        let clock = || UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64);
        let worker = Self {
            db,
            cache,
            keep_games,
            clock,
            blocked: None,
            failing: false,
            files: None,
            _lock: lock,
        };
        Ok((worker, loaded))
    }

    pub fn serve(mut self, mut queue: mpsc::Receiver<StoreJob>) {
        let mut jobs = Vec::new();
        while queue.blocking_recv_many(&mut jobs, BATCH) > 0 {
            self.work(jobs.drain(..));
        }
        // SQLite does not empty its log into a file that has moved, and this does.
        let _ = self.require_in_place();
    }

    pub fn work(&mut self, jobs: impl IntoIterator<Item = StoreJob>) {
        self.blocked = None;
        let (mut games, mut departed) = (Vec::new(), Vec::new());
        for job in jobs {
            // A departure changes nothing in the file, so it need not break up a group.
            if !matches!(job, StoreJob::Save(..) | StoreJob::GuestsLeft(_)) {
                self.flush(&mut games, &mut departed);
            }
            match job {
                StoreJob::Save(game, responder) => games.push((game, responder)),
                StoreJob::GuestsLeft(guests) => departed.extend(guests),
                StoreJob::SaveAccount(player, account, responder) => {
                    answer(responder, self.save_account(player, &account))
                }
                StoreJob::Erase(player, responder) => answer(responder, self.erase(player)),
                StoreJob::Ban(address, banned, responder) => {
                    answer(responder, self.write(|tx, _| sql::ban(tx, address, banned)));
                }
                StoreJob::Records(player, responder) => {
                    answer(responder, Ok(self.cache.records(player).into()))
                }
                StoreJob::Top(kinds, count, responder) => {
                    let ladders = kinds.into_iter().map(|kind| (kind, self.cache.top(kind, count)));
                    answer(responder, Ok(ladders.collect()));
                }
                StoreJob::History(player, responder) => {
                    answer(responder, read(sql::history(&self.db, player)))
                }
                StoreJob::Replay(game, responder) => {
                    answer(responder, read(sql::game(&self.db, game)))
                }
            }
        }
        self.flush(&mut games, &mut departed);
    }

    fn flush(
        &mut self,
        games: &mut Vec<(FinishedGame, Responder<SaveReceipt>)>,
        departed: &mut Vec<PlayerId>,
    ) {
        if !games.is_empty() {
            self.save(std::mem::take(games));
        }
        for guest in departed.drain(..) {
            self.cache.remove(guest);
        }
    }

    /// One transaction holds the replays, the records and the ratings, so all change or none.
    fn save(&mut self, games: Vec<(FinishedGame, Responder<SaveReceipt>)>) {
        let (keep_games, now) = (self.keep_games, (self.clock)());
        let saved = self.write(|tx, cache| {
            let (mut changes, mut receipts) = (RecordChanges::new(), Vec::new());
            for (game, responder) in &games {
                // A room that stopped waiting has told its players that the game was not saved.
                receipts.push(match responder.is_closed() {
                    true => None,
                    false => Some(SaveReceipt {
                        id: sql::insert_game(tx, game, now)?,
                        ratings: cache.tally(game, &mut changes),
                    }),
                });
            }
            for (&(player, kind), record) in &changes {
                if cache.is_registered(player) {
                    sql::put_record(tx, player, kind, record)?;
                }
            }
            if let Some(last) = receipts.iter().flatten().last() {
                sql::drop_games_up_to(tx, last.id.0 - i64::from(keep_games))?;
            }
            Ok((changes, receipts))
        });
        let responders = games.into_iter().map(|(_, responder)| responder);
        match saved {
            Ok((changes, receipts)) => {
                self.cache.apply(changes);
                for (responder, receipt) in responders.zip(receipts) {
                    if let Some(receipt) = receipt {
                        answer(responder, Ok(receipt));
                    }
                }
            }
            Err(error) => responders.for_each(|responder| answer(responder, Err(error.clone()))),
        }
    }

    fn save_account(&mut self, player: PlayerId, account: &Account) -> Result<(), StoreError> {
        self.write(|tx, cache| {
            sql::put_account(tx, player, account)?;
            let records = cache.records(player);
            let mut played = records.iter().filter(|(_, record)| record.games() > 0);
            played.try_for_each(|(kind, record)| sql::put_record(tx, player, kind, record))
        })?;
        self.cache.register(player);
        Ok(())
    }

    fn erase(&mut self, player: PlayerId) -> Result<(), StoreError> {
        self.write(|tx, _| sql::erase(tx, player))?;
        self.cache.remove(player);
        Ok(())
    }

    fn require_in_place(&self) -> Result<(), StoreError> {
        let Some(path) = self.files.as_ref().and_then(OpenFiles::moved) else {
            return Ok(());
        };
        // Whoever moved the store probably left its log behind, with the latest records in it.
        let _ = sql::empty_log(&self.db);
        Err(StoreError::Moved(path.into()))
    }

    /// Runs `change` in a transaction.
    fn write<T>(
        &mut self,
        change: impl FnOnce(&Transaction, &RecordCache) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        if let Some(error) = &self.blocked {
            return Err(error.clone());
        }
        let result = self.require_in_place().and_then(|()| {
            let tx = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let value = change(&tx, &self.cache)?;
            tx.commit()?;
            Ok(value)
        });
        match &result {
            Err(error) => error!(%error, "the store cannot be written"),
            Ok(_) if self.failing => info!("the store can be written again"),
            Ok(_) => {}
        }
        (self.blocked, self.failing) = (result.as_ref().err().cloned(), result.is_err());
        result
    }
}

fn read<T>(result: rusqlite::Result<T>) -> Result<T, StoreError> {
    Ok(result.inspect_err(|error| error!(%error, "the store cannot be read"))?)
}

/// An asker who has gone needs no answer.
fn answer<T>(responder: Responder<T>, result: Result<T, StoreError>) {
    let _ = responder.send(result);
}
