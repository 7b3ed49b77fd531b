//! The store: records in one SQLite file, kept by a thread of its own.
//!
//! [`Store`] is the handle, and none of its methods waits. Each queues a job at once, and returns a
//! [`StoreReply`] to await for the result.

mod backup;
mod cache;
mod error;
mod export;
mod file;
mod location;
mod moved;
mod prune;
mod scrub;
mod sql;
mod tally;
#[cfg(test)]
mod tests;
mod worker;

use std::net::IpAddr;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

pub use backup::{BackupError, backup};
pub use error::StoreError;
pub use export::{Export, ExportError, ExportTable, export};
pub use file::OpenError;
pub use location::StoreLocation;
pub use worker::StoreWorker;

use crate::games::Kind;
use crate::message::{
    FinishedGame, Ladder, Listing, Records, Standings, StoredContest, StoredGame,
};
use crate::model::{CodeHash, ContestId, GameId, Name, PlayerId, SaveReceipt, Seat, SshKey};

/// Room for a job from every connection of a very full server. Slots cost nothing until used.
const QUEUE: usize = 1 << 16;

/// The result of a job, when it comes.
pub struct StoreReply<T>(oneshot::Receiver<Result<T, StoreError>>);

impl<T> Future for StoreReply<T> {
    type Output = Result<T, StoreError>;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        Pin::new(&mut self.0).poll(cx).map(|sent| sent.unwrap_or(Err(StoreError::Stopped)))
    }
}

/// The worker's end of a [`StoreReply`].
type Responder<T> = oneshot::Sender<Result<T, StoreError>>;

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
}

/// What a handle asks of the worker. The methods of [`Store`] say what each does.
pub enum StoreJob {
    Save(FinishedGame, Responder<SaveReceipt>),
    SaveAccount(PlayerId, Account, Responder<()>),
    Erase(PlayerId, Responder<()>),
    SaveIgnoring(PlayerId, Vec<PlayerId>, Responder<()>),
    RenameInGames(PlayerId, Name, Responder<()>),
    Reset(Option<PlayerId>, Responder<()>),
    Ban(IpAddr, Option<Duration>, Responder<()>),
    Unban(IpAddr, Responder<()>),
    GuestsLeft(Vec<PlayerId>),
    Records(PlayerId, Responder<Box<Records>>),
    Top(Vec<Kind>, usize, PlayerId, Responder<Vec<Ladder<PlayerId>>>),
    History(PlayerId, Responder<Vec<(Seat, StoredGame)>>),
    Replay(GameId, Responder<Option<StoredGame>>),
    SaveContest(Box<Standings>, Vec<FinishedGame>, Responder<Vec<GameId>>),
    Standings(Option<ContestId>, Responder<Option<Standings>>),
    Contests(usize, Responder<Listing<StoredContest>>),
}

/// A cheap handle on the store's thread.
#[derive(Clone)]
pub struct Store {
    jobs: mpsc::Sender<StoreJob>,
}

impl Store {
    /// A handle, and the jobs that someone must give to a [`StoreWorker`].
    pub fn channel() -> (Self, mpsc::Receiver<StoreJob>) {
        let (jobs, queue) = mpsc::channel(QUEUE);
        (Self { jobs }, queue)
    }

    /// Starts the thread. It ends when all handles are gone, and answers once the file is closed.
    pub fn start(worker: StoreWorker) -> std::io::Result<(Self, oneshot::Receiver<()>)> {
        let (store, queue) = Self::channel();
        let (done, closed) = oneshot::channel();
        std::thread::Builder::new().name("store".into()).spawn(move || {
            worker.serve(queue);
            let _ = done.send(());
        })?;
        Ok((store, closed))
    }

    /// Dropping the reply withdraws the game, unless it is already being written.
    pub fn save(&self, game: FinishedGame) -> StoreReply<SaveReceipt> {
        self.ask(|responder| StoreJob::Save(game, responder))
    }

    /// Registers a player with their record so far, or changes their account.
    pub fn save_account(&self, player: PlayerId, account: Account) -> StoreReply<()> {
        self.ask(|responder| StoreJob::SaveAccount(player, account, responder))
    }

    /// Deletes a player's account and record, and takes their name off their games and standings,
    /// and out of the file.
    pub fn erase(&self, player: PlayerId) -> StoreReply<()> {
        self.ask(|responder| StoreJob::Erase(player, responder))
    }

    /// Does nothing for a guest.
    pub fn save_ignoring(&self, player: PlayerId, others: Vec<PlayerId>) -> StoreReply<()> {
        self.ask(|responder| StoreJob::SaveIgnoring(player, others, responder))
    }

    /// In stored standings too.
    pub fn rename_in_games(&self, player: PlayerId, name: Name) -> StoreReply<()> {
        self.ask(|responder| StoreJob::RenameInGames(player, name, responder))
    }

    /// Starts one player's ratings and averages afresh, or with `None` everyone's.
    pub fn reset(&self, player: Option<PlayerId>) -> StoreReply<()> {
        self.ask(|responder| StoreJob::Reset(player, responder))
    }

    /// For `length`, or else for good.
    pub fn ban(&self, address: IpAddr, length: Option<Duration>) -> StoreReply<()> {
        self.ask(|responder| StoreJob::Ban(address, length, responder))
    }

    pub fn unban(&self, address: IpAddr) -> StoreReply<()> {
        self.ask(|responder| StoreJob::Unban(address, responder))
    }

    /// Drops the records of guests who have gone. If the queue is full, they stay in `guests`.
    pub fn guests_left(&self, guests: &mut Vec<PlayerId>) {
        if let Ok(slot) = self.jobs.try_reserve() {
            slot.send(StoreJob::GuestsLeft(std::mem::take(guests)));
        }
    }

    pub fn records(&self, player: PlayerId) -> StoreReply<Box<Records>> {
        self.ask(|responder| StoreJob::Records(player, responder))
    }

    /// The best `count` players at each of `kinds`, and where `asker` stands.
    pub fn top(
        &self,
        kinds: Vec<Kind>,
        count: usize,
        asker: PlayerId,
    ) -> StoreReply<Vec<Ladder<PlayerId>>> {
        self.ask(|responder| StoreJob::Top(kinds, count, asker, responder))
    }

    /// A player's latest games, newest first, each with the player's seat.
    pub fn history(&self, player: PlayerId) -> StoreReply<Vec<(Seat, StoredGame)>> {
        self.ask(|responder| StoreJob::History(player, responder))
    }

    pub fn replay(&self, game: GameId) -> StoreReply<Option<StoredGame>> {
        self.ask(|responder| StoreJob::Replay(game, responder))
    }

    /// Replaces what is stored of a contest. With it go the games of a derby's round, which can be
    /// replayed but change no record. Dropping the reply withdraws those.
    pub fn save_contest(
        &self,
        standings: Standings,
        games: Vec<FinishedGame>,
    ) -> StoreReply<Vec<GameId>> {
        self.ask(|responder| StoreJob::SaveContest(standings.into(), games, responder))
    }

    /// Of that contest, or else of the last.
    pub fn standings(&self, contest: Option<ContestId>) -> StoreReply<Option<Standings>> {
        self.ask(|responder| StoreJob::Standings(contest, responder))
    }

    /// The newest `count`.
    pub fn contests(&self, count: usize) -> StoreReply<Listing<StoredContest>> {
        self.ask(|responder| StoreJob::Contests(count, responder))
    }

    fn ask<T>(&self, job: impl FnOnce(Responder<T>) -> StoreJob) -> StoreReply<T> {
        let (responder, reply) = oneshot::channel();
        match self.jobs.try_reserve() {
            Ok(slot) => slot.send(job(responder)),
            Err(TrySendError::Full(())) => _ = responder.send(Err(StoreError::QueueFull)),
            Err(TrySendError::Closed(())) => _ = responder.send(Err(StoreError::Stopped)),
        }
        StoreReply(reply)
    }
}
