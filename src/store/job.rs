//! What a handle asks of the worker. The methods of [`Store`](super::Store) say what each does.

use std::net::IpAddr;

use tokio::sync::oneshot;

use super::{Account, StoreError};
use crate::formats::{ContestResult, Standings};
use crate::games::{FinishedGame, Ladder, Records, Ruleset, StoredGame};
use crate::message::{Listing, StoredContest};
use crate::model::{ContestId, GameId, HostPass, Name, NameKey, PlayerId, SaveReceipt, Seat};

/// The worker's end of a [`StoreReply`](super::StoreReply).
pub type Responder<T> = oneshot::Sender<Result<T, StoreError>>;

pub enum StoreJob {
    /// These are committed together. The answer has a receipt for each game among them.
    Write(Vec<Change>, Responder<Vec<SaveReceipt>>),
    Read(Question),
    GuestsLeft(Vec<PlayerId>),
}

/// One thing to write.
pub enum Change {
    Game(FinishedGame),
    Standings(Box<Standings>),
    Results(ContestId, Vec<(usize, ContestResult)>),
    Account(PlayerId, Account),
    Erase(PlayerId),
    Ignoring(PlayerId, Vec<PlayerId>),
    Rename(PlayerId, Name),
    Relabel(NameKey, Option<Name>),
    Reset(Option<PlayerId>),
    /// With when it ends, unless it is for good.
    Ban(IpAddr, Option<i64>),
    Unban(IpAddr),
    HostPasses(Vec<HostPass>),
}

pub enum Question {
    Records(PlayerId, Responder<Records>),
    Top(Vec<Ruleset>, usize, PlayerId, Responder<Vec<Ladder<PlayerId>>>),
    History(PlayerId, Responder<Vec<(Seat, StoredGame)>>),
    Replay(GameId, Responder<Option<StoredGame>>),
    Standings(Option<ContestId>, Responder<Option<Standings>>),
    Contests(usize, Responder<Listing<StoredContest>>),
    StoredName(NameKey, Responder<Option<Name>>),
}

/// An asker who has gone needs no answer.
pub fn answer<T>(responder: Responder<T>, result: Result<T, StoreError>) {
    let _ = responder.send(result);
}
