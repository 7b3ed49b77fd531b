//! The store: records in one SQLite file, kept by a thread of its own.
//!
//! [`Store`] is the handle, and none of its methods waits. Each returns an [`StoreAnswer`] to await,
//! which is an error if the job could not be queued or done.

mod file;
mod records_cache;
mod sql;
#[cfg(test)]
mod tests;
mod worker;

use std::net::IpAddr;

use tokio::sync::{mpsc, oneshot};

pub use file::{OpenError, default_path};
pub use worker::StoreWorker;

use crate::games::Kind;
use crate::message::{Records, StoredGame};
use crate::model::{
    Cause, CodeHash, GameId, Name, Participant, PlayerId, Record, SaveReceipt, Seat, Verdict,
};

/// Room for a job from every connection of a very full server. Slots cost nothing until used.
const QUEUE: usize = 1 << 16;

pub type StoreAnswer<T> = oneshot::Receiver<T>;
type Reply<T> = oneshot::Sender<T>;

#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub name: Name,
    pub code: CodeHash,
}

/// What the lobby needs at start-up, so that it never has to wait for the store later.
#[derive(Default)]
pub struct StartupData {
    pub accounts: Vec<(PlayerId, Account)>,
    pub bans: Vec<IpAddr>,
    /// The highest id that the file mentions, guests' included.
    pub last_player: i64,
}

/// A game to save.
pub struct FinishedGame {
    pub kind: Kind,
    /// The computer has no id.
    pub seats: Vec<(Option<PlayerId>, Participant)>,
    pub verdict: Verdict,
    pub cause: Cause,
    pub transcript: String,
    pub hinted: bool,
    pub score: Option<u32>,
}

/// The best players at one kind of game, best first.
pub type Ladder = (Kind, Vec<(PlayerId, Record)>);

pub enum Job {
    Save(FinishedGame, Reply<SaveReceipt>),
    Enrol(PlayerId, Account, Reply<()>),
    Erase(PlayerId, Reply<()>),
    Ban(IpAddr, bool, Reply<()>),
    GuestsLeft(Vec<PlayerId>),
    Records(PlayerId, Reply<Box<Records>>),
    Top(Vec<Kind>, usize, Reply<Vec<Ladder>>),
    History(PlayerId, Reply<Vec<(Seat, StoredGame)>>),
    Replay(GameId, Reply<Option<StoredGame>>),
}

pub struct Store {
    jobs: mpsc::Sender<Job>,
    /// Guests whose leaving did not fit in the queue yet.
    departed: Vec<PlayerId>,
}

impl Clone for Store {
    fn clone(&self) -> Self {
        Self { jobs: self.jobs.clone(), departed: Vec::new() }
    }
}

impl Store {
    /// A handle, and the jobs that someone must give to a [`StoreWorker`].
    pub fn channel() -> (Self, mpsc::Receiver<Job>) {
        let (jobs, queue) = mpsc::channel(QUEUE);
        (Self { jobs, departed: Vec::new() }, queue)
    }

    /// Starts the thread. It ends when all handles are gone, and answers once the file is closed.
    pub fn start(worker: StoreWorker) -> std::io::Result<(Self, StoreAnswer<()>)> {
        let (store, queue) = Self::channel();
        let (done, closed) = oneshot::channel();
        std::thread::Builder::new().name("store".into()).spawn(move || {
            worker.serve(queue);
            let _ = done.send(());
        })?;
        Ok((store, closed))
    }

    /// Dropping the answer withdraws the game, unless it is already being written.
    pub fn save(&self, game: FinishedGame) -> StoreAnswer<SaveReceipt> {
        self.ask(|reply| Job::Save(game, reply))
    }

    /// Registers a player with their record so far, or renames one.
    pub fn enrol(&self, player: PlayerId, account: Account) -> StoreAnswer<()> {
        self.ask(|reply| Job::Enrol(player, account, reply))
    }

    /// Deletes a player's account and record, and takes their name off their games.
    pub fn erase(&self, player: PlayerId) -> StoreAnswer<()> {
        self.ask(|reply| Job::Erase(player, reply))
    }

    pub fn ban(&self, address: IpAddr, banned: bool) -> StoreAnswer<()> {
        self.ask(|reply| Job::Ban(address, banned, reply))
    }

    pub fn guest_left(&mut self, guest: PlayerId) {
        self.departed.push(guest);
        if let Ok(slot) = self.jobs.try_reserve() {
            slot.send(Job::GuestsLeft(std::mem::take(&mut self.departed)));
        }
    }

    pub fn records(&self, player: PlayerId) -> StoreAnswer<Box<Records>> {
        self.ask(|reply| Job::Records(player, reply))
    }

    /// The best `count` players at each of `kinds`.
    pub fn top(&self, kinds: Vec<Kind>, count: usize) -> StoreAnswer<Vec<Ladder>> {
        self.ask(|reply| Job::Top(kinds, count, reply))
    }

    /// A player's latest games, newest first, each with the player's seat.
    pub fn history(&self, player: PlayerId) -> StoreAnswer<Vec<(Seat, StoredGame)>> {
        self.ask(|reply| Job::History(player, reply))
    }

    pub fn replay(&self, game: GameId) -> StoreAnswer<Option<StoredGame>> {
        self.ask(|reply| Job::Replay(game, reply))
    }

    fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> StoreAnswer<T> {
        let (reply, answer) = oneshot::channel();
        // A job that does not fit is dropped with its reply, which fails the answer.
        let _ = self.jobs.try_send(job(reply));
        answer
    }
}
