//! The store's thread: does the jobs in order, and commits finished games in groups.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::mpsc;
use tracing::{error, info};

use super::cache::RecordCache;
use super::moved::OpenFiles;
use super::prune::Pruner;
use super::scrub::Scrubber;
use super::tally::Changes;
use super::{Account, OpenError, Responder, StartupData, StoreError, StoreJob, file, sql};
use crate::games::PerKind;
use crate::message::{FinishedGame, Standings};
use crate::model::{GameId, PlayerId, SaveReceipt, SshKey};

/// The most jobs taken from the queue at once.
const BATCH: usize = 1024;

/// Owns the database and the records in memory. Only the store's thread touches it.
pub struct StoreWorker {
    db: Connection,
    cache: RecordCache,
    pruner: Pruner,
    pub(super) scrubber: Scrubber,
    /// Seconds since 1970.
    pub(super) clock: fn() -> i64,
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
        let clock = || UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64);
        let (mut loaded, records) = sql::load(&db)?;
        for until in loaded.bans.iter_mut().filter_map(|(_, until)| until.as_mut()) {
            *until = until.saturating_sub(clock());
        }
        let mut cache = RecordCache::default();
        for (player, _) in &loaded.accounts {
            cache.register(*player);
        }
        cache.apply(records);
        file::accept(&db)?;
        // Even while SSH is off, so that every backup has the key that clients will come to know.
        if loaded.ssh_key.is_none() {
            sql::put_ssh_key(&db, loaded.ssh_key.insert(SshKey::random()))?;
        }
        let scrubber = Scrubber::start(&db)?;
        let worker = Self {
            db,
            cache,
            pruner: Pruner::new(keep_games),
            scrubber,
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
        loop {
            while queue.is_empty() && !queue.is_closed() && self.do_some_upkeep() {}
            if queue.blocking_recv_many(&mut jobs, BATCH) == 0 {
                break;
            }
            self.work(jobs.drain(..));
        }
        self.scrubber.skip_rest();
        self.scrubber.catch_up(&self.db);
        // SQLite does not empty its log into a file that has moved, and this does.
        let _ = self.require_in_place();
    }

    /// For when no job is waiting. Returns whether there is more to do.
    fn do_some_upkeep(&mut self) -> bool {
        if self.prune_some() {
            return true;
        }
        self.scrubber.catch_up(&self.db);
        if self.scrubber.is_due() {
            // The queue cannot be waited on with a time limit, so it is looked at this often.
            std::thread::sleep(Duration::from_millis(1));
        }
        self.scrubber.is_due()
    }

    /// Drops a few old games. Returns whether there may be more.
    pub(super) fn prune_some(&mut self) -> bool {
        let pruner = self.pruner;
        if pruner.is_behind {
            self.blocked = None;
            match self.write(|tx, _| pruner.step(tx, Pruner::STEP)) {
                Ok(further) => self.pruner = further,
                // The next game that is saved takes this up again.
                Err(_) => self.pruner.is_behind = false,
            }
        }
        self.pruner.is_behind
    }

    pub fn work(&mut self, jobs: impl IntoIterator<Item = StoreJob>) {
        self.blocked = None;
        let (mut games, mut departed, mut erased) = (Vec::new(), Vec::new(), Vec::new());
        let now = (self.clock)();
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
                StoreJob::Erase(player, responder) => erased.push((responder, self.erase(player))),
                StoreJob::SaveIgnoring(player, others, responder) => {
                    answer(responder, self.write(|tx, _| sql::put_ignoring(tx, player, &others)))
                }
                StoreJob::RenameInGames(player, name, responder) => {
                    let rename = |tx: &Transaction, _: &_| {
                        sql::rename_in_games(tx, player, &name)?;
                        sql::rename_in_contests(tx, player, &name)
                    };
                    answer(responder, self.write(rename))
                }
                StoreJob::Reset(player, responder) => answer(responder, self.reset(player)),
                StoreJob::Ban(address, length, responder) => {
                    let until = length.map(|length| now + length.as_secs() as i64);
                    let ban = |tx: &Transaction, _: &_| {
                        sql::drop_bans_ended_by(tx, now).and(sql::ban(tx, address, until))
                    };
                    answer(responder, self.write(ban));
                }
                StoreJob::Unban(address, responder) => {
                    answer(responder, self.write(|tx, _| sql::unban(tx, address)))
                }
                StoreJob::Records(player, responder) => {
                    let current =
                        PerKind::from_fn(|kind| self.cache.record(player, kind).as_of(now));
                    answer(responder, Ok(current.into()));
                }
                StoreJob::Top(kinds, count, asker, responder) => {
                    let ladders =
                        kinds.into_iter().map(|kind| self.cache.top(kind, count, asker, now));
                    answer(responder, Ok(ladders.collect()));
                }
                StoreJob::History(player, responder) => {
                    answer(responder, read(sql::history(&self.db, player)))
                }
                StoreJob::SaveContest(standings, round, responder) => {
                    let round = if responder.is_closed() { &[] } else { &round[..] };
                    answer(responder, self.save_contest(&standings, round))
                }
                StoreJob::Standings(contest, responder) => {
                    answer(responder, read(sql::standings(&self.db, contest)))
                }
                StoreJob::Contests(count, responder) => {
                    answer(responder, read(sql::contests(&self.db, count)))
                }
                StoreJob::Replay(game, responder) => {
                    answer(responder, read(sql::game(&self.db, game)))
                }
            }
        }
        self.flush(&mut games, &mut departed);
        // This waits for the disk, so it is done once for all the erasures of a batch.
        self.scrubber.catch_up(&self.db);
        erased.into_iter().for_each(|(responder, result)| answer(responder, result));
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
        let (pruner, now) = (self.pruner, (self.clock)());
        let saved = self.write(|tx, cache| {
            let (mut changes, mut receipts) = (Changes::default(), Vec::new());
            for (game, responder) in &games {
                // A room that stopped waiting has told its players that the game was not saved.
                if responder.is_closed() {
                    receipts.push(None);
                    continue;
                }
                let id = add_game(tx, cache, pruner, game, now)?;
                receipts.push(Some(SaveReceipt { id, ratings: changes.tally(game, cache, now) }));
            }
            write_changes(tx, cache, &changes)?;
            Ok((changes, receipts, pruner.step(tx, games.len() + Pruner::STEP)?))
        });
        let responders = games.into_iter().map(|(_, responder)| responder);
        match saved {
            Ok((changes, receipts, pruner)) => {
                self.pruner = pruner;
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

    fn save_contest(
        &mut self,
        standings: &Standings,
        round: &[FinishedGame],
    ) -> Result<Vec<GameId>, StoreError> {
        let (pruner, now) = (self.pruner, (self.clock)());
        self.pruner.is_behind |= !round.is_empty();
        self.write(|tx, cache| {
            sql::put_standings(tx, standings, now)?;
            round.iter().map(|game| add_game(tx, cache, pruner, game, now)).collect()
        })
    }

    fn save_account(&mut self, player: PlayerId, account: &Account) -> Result<(), StoreError> {
        self.write(|tx, cache| {
            sql::put_account(tx, player, account)?;
            sql::put_guest_games(tx, player, cache.guest_games(player))?;
            let records = cache.records(player);
            let mut played = records.iter().filter(|(_, record)| record.games() > 0);
            played.try_for_each(|(kind, record)| sql::put_record(tx, player, kind, record))
        })?;
        self.cache.register(player);
        Ok(())
    }

    fn erase(&mut self, player: PlayerId) -> Result<(), StoreError> {
        let pruner = self.pruner;
        let was_in_file = self.write(|tx, cache| {
            let (games, was_listed) = (sql::unseat(tx, player)?, sql::unlist(tx, player)?);
            if games.is_empty() && !was_listed && !cache.is_registered(player) {
                return Ok(false);
            }
            sql::drop_account(tx, player)?;
            pruner.look_again(tx, games)?;
            sql::note_rewrite_due(tx).map(|()| true)
        })?;
        self.cache.remove(player);
        if was_in_file {
            self.scrubber.name_erased();
        }
        Ok(())
    }

    fn reset(&mut self, player: Option<PlayerId>) -> Result<(), StoreError> {
        let changes = self.cache.afresh(player);
        self.write(|tx, cache| write_changes(tx, cache, &changes))?;
        self.cache.apply(changes);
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

fn add_game(
    tx: &Transaction,
    cache: &RecordCache,
    pruner: Pruner,
    game: &FinishedGame,
    now: i64,
) -> rusqlite::Result<GameId> {
    let id = sql::insert_game(tx, game, now)?;
    let players = game.seats.iter().filter_map(|seat| Some(seat.person?.0));
    for player in players.filter(|&player| cache.is_registered(player)) {
        pruner.after_game(tx, player)?;
    }
    Ok(id)
}

/// A guest's are only ever in the cache.
fn write_changes(tx: &Transaction, cache: &RecordCache, changes: &Changes) -> rusqlite::Result<()> {
    let mut records =
        changes.records.iter().filter(|((player, _), _)| cache.is_registered(*player));
    records.try_for_each(|(&(player, kind), record)| sql::put_record(tx, player, kind, record))?;
    let mut lists = changes.guest_games.iter().filter(|(player, _)| cache.is_registered(**player));
    lists.try_for_each(|(&player, games)| sql::put_guest_games(tx, player, games))
}

fn read<T>(result: rusqlite::Result<T>) -> Result<T, StoreError> {
    Ok(result.inspect_err(|error| error!(%error, "the store cannot be read"))?)
}

/// An asker who has gone needs no answer.
fn answer<T>(responder: Responder<T>, result: Result<T, StoreError>) {
    let _ = responder.send(result);
}
