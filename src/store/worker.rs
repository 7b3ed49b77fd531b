//! The store's thread: does the jobs in order, and commits finished games in groups.

use std::fs::File;
use std::path::Path;
use std::time::UNIX_EPOCH;

use rusqlite::{Connection, Result, Transaction, TransactionBehavior};
use tokio::sync::mpsc;
use tracing::{error, info};

use super::records_cache::{RecordCache, RecordChanges};
use super::{Account, FinishedGame, Job, OpenError, Reply, StartupData, file, sql};
use crate::model::{PlayerId, SaveReceipt};

/// The most jobs taken from the queue at once.
const BATCH: usize = 1024;

pub struct StoreWorker {
    db: Connection,
    records_cache: RecordCache,
    keep_games: u32,
    /// Seconds since 1970.
    clock: fn() -> i64,
    /// The file could not be written for the batch in hand, so the rest need not wait to find out.
    blocked: bool,
    failing: bool,
    /// Declared after `db`, so that it is released after the file is closed.
    _lock: Option<File>,
}

impl StoreWorker {
    pub fn open(path: &Path, keep_games: u32) -> Result<(Self, StartupData), OpenError> {
        let (db, lock) = file::open(path)?;
        Self::load(db, Some(lock), keep_games)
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

    /// How many players' records are in memory.
    #[cfg(test)]
    pub fn remembered(&self) -> usize {
        self.records_cache.remembered()
    }

    fn load(
        db: Connection,
        lock: Option<File>,
        keep_games: u32,
    ) -> Result<(Self, StartupData), OpenError> {
        let loaded = sql::load(&db)?;
        let mut records_cache = RecordCache::default();
        for (player, _) in &loaded.accounts {
            records_cache.register(*player);
        }
        records_cache.apply(sql::records(&db)?);
        file::accept(&db)?;
        let clock = || UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64);
        let worker = Self {
            db,
            records_cache,
            keep_games,
            clock,
            blocked: false,
            failing: false,
            _lock: lock,
        };
        Ok((worker, loaded))
    }

    pub fn serve(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut jobs = Vec::new();
        while queue.blocking_recv_many(&mut jobs, BATCH) > 0 {
            self.work(jobs.drain(..));
        }
    }

    pub fn work(&mut self, jobs: impl IntoIterator<Item = Job>) {
        self.blocked = false;
        let (mut games, mut departed) = (Vec::new(), Vec::new());
        for job in jobs {
            // A departure changes nothing in the file, so it need not break up a group.
            if !matches!(job, Job::Save(..) | Job::GuestsLeft(_)) {
                self.settle(&mut games, &mut departed);
            }
            match job {
                Job::Save(game, reply) => games.push((game, reply)),
                Job::GuestsLeft(guests) => departed.extend(guests),
                Job::Enrol(player, account, reply) => answer(reply, self.enrol(player, &account)),
                Job::Erase(player, reply) => answer(reply, self.erase(player)),
                Job::Ban(address, banned, reply) => {
                    answer(reply, self.write(|tx, _| sql::ban(tx, address, banned)));
                }
                Job::Records(player, reply) => {
                    answer(reply, Some(self.records_cache.records(player).into()))
                }
                Job::Top(kinds, count, reply) => {
                    let ladders =
                        kinds.into_iter().map(|kind| (kind, self.records_cache.top(kind, count)));
                    answer(reply, Some(ladders.collect()));
                }
                Job::History(player, reply) => answer(reply, read(sql::history(&self.db, player))),
                Job::Replay(game, reply) => answer(reply, read(sql::game(&self.db, game))),
            }
        }
        self.settle(&mut games, &mut departed);
    }

    fn settle(
        &mut self,
        games: &mut Vec<(FinishedGame, Reply<SaveReceipt>)>,
        departed: &mut Vec<PlayerId>,
    ) {
        if !games.is_empty() {
            self.save(std::mem::take(games));
        }
        for guest in departed.drain(..) {
            self.records_cache.remove(guest);
        }
    }

    /// One transaction holds the replays, the records and the ratings, so all change or none.
    fn save(&mut self, games: Vec<(FinishedGame, Reply<SaveReceipt>)>) {
        let (keep_games, now) = (self.keep_games, (self.clock)());
        let saved = self.write(|tx, records_cache| {
            let (mut changed, mut receipts) = (RecordChanges::new(), Vec::new());
            // A room that stopped waiting has told its players that the game was not saved.
            for (game, reply) in games.into_iter().filter(|(_, reply)| !reply.is_closed()) {
                let id = sql::insert_game(tx, &game, now)?;
                receipts.push((
                    reply,
                    SaveReceipt { id, ratings: records_cache.tally(&game, &mut changed) },
                ));
            }
            for (&(player, kind), record) in &changed {
                if records_cache.is_registered(player) {
                    sql::put_record(tx, player, kind, record)?;
                }
            }
            if let Some((_, last)) = receipts.last() {
                sql::drop_games_up_to(tx, last.id.0 - i64::from(keep_games))?;
            }
            Ok((changed, receipts))
        });
        let (changed, receipts) = saved.unwrap_or_default();
        self.records_cache.apply(changed);
        for (reply, receipt) in receipts {
            answer(reply, Some(receipt));
        }
    }

    fn enrol(&mut self, player: PlayerId, account: &Account) -> Option<()> {
        self.write(|tx, records_cache| {
            sql::put_account(tx, player, account)?;
            let records = records_cache.records(player);
            let mut played = records.iter().filter(|(_, record)| record.games() > 0);
            played.try_for_each(|(kind, record)| sql::put_record(tx, player, kind, record))
        })?;
        self.records_cache.register(player);
        Some(())
    }

    fn erase(&mut self, player: PlayerId) -> Option<()> {
        self.write(|tx, _| sql::erase(tx, player))?;
        self.records_cache.remove(player);
        Some(())
    }

    /// Runs `change` in a transaction. `None` if it failed, in which case nothing has changed.
    fn write<T>(
        &mut self,
        change: impl FnOnce(&Transaction, &RecordCache) -> Result<T>,
    ) -> Option<T> {
        if self.blocked {
            return None;
        }
        let begun = self.db.transaction_with_behavior(TransactionBehavior::Immediate);
        let result = begun.and_then(|tx| {
            let value = change(&tx, &self.records_cache)?;
            tx.commit().map(|()| value)
        });
        match &result {
            Err(error) => error!(%error, "the store cannot be written"),
            Ok(_) if self.failing => info!("the store can be written again"),
            Ok(_) => {}
        }
        (self.blocked, self.failing) = (result.is_err(), result.is_err());
        result.ok()
    }
}

fn read<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| error!(%error, "the store cannot be read")).ok()
}

/// With no value the reply is dropped, which tells the asker that the job failed.
fn answer<T>(reply: Reply<T>, value: Option<T>) {
    if let Some(value) = value {
        let _ = reply.send(value);
    }
}
