//! The store: records in one SQLite file, kept by a thread of its own.
//!
//! - It **owns** the file, the records in memory, and the changes that could not be saved yet.
//! - It **hears** [`StoreJob`]s: changes to write, questions to answer, and which guests have left.
//! - It **sends** only the reply to each job.
//!
//! [`Store`] is the handle, and none of its methods waits. Each queues a job at once, and returns a
//! [`StoreReply`] to await for the result.
//!
//! | Part | Job |
//! |---|---|
//! | [`thread`], [`worker`] | Take the jobs in batches, each committed with one flush |
//! | [`writer`], [`tally`], [`classes`], [`sql`] | What each change does |
//! | [`cache`], [`seasons`] | The records and the seasons, in memory |
//! | [`backlog`], [`unsaved`] | What could not be saved yet, and telling others so |
//! | [`prune`], [`holdings`], [`scrub`], [`copier`] | Upkeep |
//! | [`mod@file`], [`stamp`], [`moved`] | Opening the file, and noticing what was done to it |

mod backlog;
mod backup;
mod cache;
mod classes;
mod copier;
mod error;
mod export;
mod file;
mod holdings;
mod location;
mod moved;
mod prune;
mod scrub;
mod seasons;
mod sql;
mod stamp;
mod tally;
#[cfg(test)]
mod tests;
mod thread;
mod unsaved;
mod worker;
mod writer;

use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tracing::error;

pub use backup::{BackupError, backup, backup_within_server};
pub use classes::{ClassChange, StoredClaim, StoredClasses};
pub use error::StoreError;
pub use export::{
    Export, ExportError, ExportTable, Wanted, export, export_replacing, export_season,
};
pub use file::{OpenError, is_in_use};
pub use location::find_store;
#[cfg(test)]
pub use thread::UPKEEP_INTERVAL;
pub use worker::{StoreJob, StoreWorker};

use unsaved::Unsaved;
use worker::Responder;
use writer::Change;

use crate::formats::{ContestResult, Standings};
use crate::games::{FinishedGame, Ladder, ListedGame, Records, Ruleset, StoredGame};
use crate::message::{Checkpoint, InterruptedContest, Listing, StoredContest};
use crate::model::{
    ClassId, CodeHash, ContestId, Day, GameId, HostChoices, HostPass, Name, NameKey, PlayerId,
    Record, SaveReceipt, Seat, SshKey, unix_time,
};

/// Room for a job from every connection of a very full server. Unused room takes no memory.
const QUEUE: usize = 1 << 16;

/// The local date. SQLite knows the time zone, and needs no file to say.
pub fn today() -> Result<Day, StoreError> {
    Ok(sql::day(&rusqlite::Connection::open_in_memory()?, unix_time())?)
}

/// The result of a job, when it comes.
pub struct StoreReply<T>(oneshot::Receiver<Result<T, StoreError>>);

impl<T> Future for StoreReply<T> {
    type Output = Result<T, StoreError>;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        Pin::new(&mut self.0).poll(cx).map(|sent| sent.unwrap_or(Err(StoreError::Stopped)))
    }
}

/// The reply to a change, with a receipt for each game that it saved.
pub type WriteReply = StoreReply<Vec<SaveReceipt>>;

/// What is stored of a registered player, besides their records.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub name: Name,
    pub code: CodeHash,
    /// The host chose the name.
    pub name_locked: bool,
}

/// What is read at start-up, so that the lobby never has to wait for the store later.
#[derive(Default)]
pub struct StartupData {
    pub accounts: Vec<(PlayerId, Account)>,
    /// Who ignores whom. The second may be a guest who is long gone.
    pub ignoring: Vec<(PlayerId, PlayerId)>,
    /// Each with the seconds that it has left, unless it is for good.
    pub bans: Vec<(IpAddr, Option<i64>)>,
    /// The highest id that the file mentions, guests' included.
    pub last_player: i64,
    pub last_contest: i64,
    /// An open store always has one.
    pub ssh_key: Option<SshKey>,
    pub host_passes: Vec<HostPass>,
    pub host_choices: HostChoices,
    pub classes: StoredClasses,
    pub interrupted: Option<InterruptedContest>,
}

/// A cheap handle on the store's thread.
#[derive(Clone)]
pub struct Store {
    jobs: mpsc::Sender<StoreJob>,
    unsaved: Unsaved,
}

impl Store {
    /// A handle, and the jobs that someone must give to `worker`.
    pub fn channel(worker: &StoreWorker) -> (Self, mpsc::Receiver<StoreJob>) {
        let (jobs, queue) = mpsc::channel(QUEUE);
        (Self { jobs, unsaved: worker.backlog.unsaved.clone() }, queue)
    }

    /// Starts the thread. It ends when all handles are gone, and answers once the file is closed.
    pub fn start(worker: StoreWorker) -> std::io::Result<(Self, oneshot::Receiver<()>)> {
        let (store, queue) = Self::channel(&worker);
        Ok((store, thread::spawn(worker, queue)?))
    }

    /// Whether anything that has been shown is not in the file yet.
    pub fn is_behind(&self) -> bool {
        self.unsaved.any()
    }

    /// Waits for a change, but no longer than `patience`. It is still saved after that, and until
    /// then the store [is behind](Self::is_behind).
    pub fn wait_for(
        &self,
        mut reply: WriteReply,
        patience: Duration,
    ) -> impl Future<Output = Result<Vec<SaveReceipt>, StoreError>> + use<> {
        let unsaved = self.unsaved.clone();
        async move {
            if let Ok(result) = timeout(patience, &mut reply).await {
                return result;
            }
            let debt = unsaved.owe();
            tokio::spawn(async move {
                let _ = reply.await;
                drop(debt);
            });
            Err(StoreError::TooSlow)
        }
    }

    /// Tries the backlog again at once. The reply is `Ok` when every earlier change is saved.
    pub fn catch_up(&self) -> WriteReply {
        self.write(Vec::new())
    }

    pub fn save(&self, game: FinishedGame) -> WriteReply {
        self.write(vec![Change::Game(game)])
    }

    /// Replaces a contest's standings. With them go its new results, by number, their games,
    /// and a checkpoint unless it is over.
    pub fn save_contest(
        &self,
        standings: Standings,
        results: Vec<(usize, ContestResult)>,
        games: Vec<FinishedGame>,
        checkpoint: Option<Arc<Checkpoint>>,
    ) -> WriteReply {
        let contest = standings.contest.id;
        let mut changes = vec![Change::Standings(standings.into())];
        if !results.is_empty() {
            changes.push(Change::Results(contest, results));
        }
        changes.extend(games.into_iter().map(Change::Game));
        changes.push(Change::Checkpoint(checkpoint.map(|checkpoint| (contest, checkpoint))));
        self.write(changes)
    }

    /// Replaces the checkpoint, or with `None` drops it.
    pub fn save_checkpoint(&self, checkpoint: Option<(ContestId, Arc<Checkpoint>)>) -> WriteReply {
        self.write(vec![Change::Checkpoint(checkpoint)])
    }

    /// Registers a player with their record so far, or changes their account.
    pub fn save_account(&self, player: PlayerId, account: Account) -> WriteReply {
        self.write(vec![Change::Account(player, account)])
    }

    /// Replaces a registered player's code. Unlike a whole account, it is tried again if it fails.
    pub fn save_code(&self, player: PlayerId, code: CodeHash) -> WriteReply {
        self.write(vec![Change::Code(player, code)])
    }

    /// They are saved together. All but a deletion are tried again if they fail.
    pub fn change_classes(&self, changes: impl IntoIterator<Item = ClassChange>) -> WriteReply {
        self.write(changes.into_iter().map(Change::Class).collect())
    }

    /// Deletes a player's account and record, and takes their name off their games and standings,
    /// and out of the file.
    pub fn erase(&self, player: PlayerId) -> WriteReply {
        self.write(vec![Change::Erase(player)])
    }

    /// Gives a guest's games, places in contests and totals to the player whom they turn out to be.
    pub fn merge(&self, guest: PlayerId, player: PlayerId, name: Name) -> WriteReply {
        self.write(vec![Change::Merge { guest, player, name }])
    }

    /// Does nothing for a guest.
    pub fn save_ignoring(&self, player: PlayerId, others: Vec<PlayerId>) -> WriteReply {
        self.write(vec![Change::Ignoring(player, others)])
    }

    /// Gives a player a name from the host, in their games and standings too, and locks it.
    pub fn rename(&self, player: PlayerId, name: Name) -> WriteReply {
        self.write(vec![Change::Rename(player, name)])
    }

    /// Replaces a name in all games and standings, whoever had it. `None` takes it out of the file.
    pub fn relabel(&self, old: NameKey, new: Option<Name>) -> WriteReply {
        self.write(vec![Change::Relabel(old, new)])
    }

    /// Starts one player's ratings and averages afresh, or with `None` everyone's.
    pub fn reset(&self, player: Option<PlayerId>) -> WriteReply {
        self.write(vec![Change::Reset(player)])
    }

    /// Bans an address for `length`, or with `None` for good.
    pub fn ban(&self, address: IpAddr, length: Option<Duration>) -> WriteReply {
        let until = length.map(|length| unix_time() + length.as_secs() as i64);
        self.write(vec![Change::Ban(address, until)])
    }

    pub fn unban(&self, address: IpAddr) -> WriteReply {
        self.write(vec![Change::Unban(address)])
    }

    /// Replaces all the stored passes.
    pub fn save_host_passes(&self, passes: Vec<HostPass>) -> WriteReply {
        self.write(vec![Change::HostPasses(passes)])
    }

    pub fn save_host_choices(&self, choices: HostChoices) -> WriteReply {
        self.write(vec![Change::HostChoices(Box::new(choices))])
    }

    /// Drops the records of guests who have gone. If the queue is full, they stay in `guests`.
    pub fn guests_left(&self, guests: &mut Vec<PlayerId>) {
        if let Ok(slot) = self.jobs.try_reserve() {
            slot.send(StoreJob::GuestsLeft(std::mem::take(guests)));
        }
    }

    pub fn records(&self, player: PlayerId) -> StoreReply<Records> {
        self.read(move |worker| {
            let now = (worker.clock)();
            let today = sql::day(&worker.db, now)?;
            let mut current = Records::default();
            for (name, record) in worker.cache.records(player).iter() {
                current
                    .set(name, Record { streak: record.streak.as_of(today), ..record.as_of(now) });
            }
            Ok(current)
        })
    }

    /// The best `count` players at each of `rulesets`, and where `asker` stands. Of pupils it has
    /// only those of the `open` class.
    pub fn top(
        &self,
        rulesets: Vec<Ruleset>,
        count: usize,
        asker: PlayerId,
        open: Option<ClassId>,
    ) -> StoreReply<Vec<Ladder<PlayerId>>> {
        self.read(move |worker| {
            let now = (worker.clock)();
            let ladder = |ruleset| worker.cache.top(ruleset, count, asker, open, now);
            Ok(rulesets.into_iter().map(ladder).collect())
        })
    }

    /// A player's latest games, newest first, each with the player's seat.
    pub fn history(&self, player: PlayerId) -> StoreReply<Vec<(Seat, StoredGame)>> {
        self.read(move |worker| sql::history(&worker.db, player))
    }

    pub fn replay(&self, game: GameId) -> StoreReply<Option<StoredGame>> {
        self.read(move |worker| sql::game(&worker.db, game))
    }

    /// With the player's seat, if they had one in it.
    pub fn game_of(
        &self,
        player: PlayerId,
        game: GameId,
    ) -> StoreReply<Option<(Option<Seat>, StoredGame)>> {
        self.read(move |worker| {
            let seat = sql::seat_in(&worker.db, game, player)?;
            Ok(sql::game(&worker.db, game)?.map(|game| (seat, game)))
        })
    }

    /// The newest `count`.
    pub fn games_of_contest(
        &self,
        contest: ContestId,
        count: usize,
    ) -> StoreReply<Listing<ListedGame>> {
        self.read(move |worker| sql::games_of_contest(&worker.db, contest, count))
    }

    /// The standings of that contest, or with `None` of the last.
    pub fn standings(&self, contest: Option<ContestId>) -> StoreReply<Option<Standings>> {
        self.read(move |worker| match worker.backlog.standings(contest) {
            Some(waiting) => Ok(Some(waiting)),
            None => sql::standings(&worker.db, contest),
        })
    }

    /// The contest that has a checkpoint. Its names are as the store has them now.
    pub fn interrupted(&self) -> StoreReply<Option<InterruptedContest>> {
        self.read(|worker| sql::interrupted(&worker.db))
    }

    /// The newest `count` contests.
    pub fn contests(&self, count: usize) -> StoreReply<Listing<StoredContest>> {
        self.read(move |worker| sql::contests(&worker.db, count))
    }

    /// Whether any stored game or standings have this player.
    pub fn has_played(&self, player: PlayerId) -> StoreReply<bool> {
        self.read(move |worker| sql::has_played(&worker.db, player))
    }

    /// That name as some game or standings spell it, if any has it.
    pub fn stored_name(&self, name: NameKey) -> StoreReply<Option<Name>> {
        self.read(move |worker| match worker.backlog.name_in_games(&name) {
            Some(waiting) => Ok(Some(waiting)),
            None => Ok(sql::stored_spellings(&worker.db, &name)?.first().map(|s| Name::stored(s))),
        })
    }

    fn write(&self, changes: Vec<Change>) -> WriteReply {
        self.ask(|responder| StoreJob::Write(changes, responder))
    }

    /// Runs `question` on the store's thread, after the writes of its batch.
    fn read<T: Send + 'static>(
        &self,
        question: impl FnOnce(&StoreWorker) -> rusqlite::Result<T> + Send + 'static,
    ) -> StoreReply<T> {
        self.ask(|responder| {
            StoreJob::Read(Box::new(move |worker| {
                let answer = question(worker);
                let answer = answer.inspect_err(|error| error!(%error, "the store cannot be read"));
                let _ = responder.send(answer.map_err(StoreError::from));
            }))
        })
    }

    fn ask<T>(&self, job: impl FnOnce(Responder<T>) -> StoreJob) -> StoreReply<T> {
        let (responder, reply) = oneshot::channel();
        self.queue(responder, job);
        StoreReply(reply)
    }

    fn queue<T>(&self, responder: Responder<T>, job: impl FnOnce(Responder<T>) -> StoreJob) {
        match self.jobs.try_reserve() {
            Ok(slot) => slot.send(job(responder)),
            Err(TrySendError::Full(())) => drop(responder.send(Err(StoreError::QueueFull))),
            // The reply then says that the store has stopped.
            Err(TrySendError::Closed(())) => drop(responder),
        }
    }
}
