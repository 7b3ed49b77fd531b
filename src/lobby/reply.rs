//! What the lobby's handlers return to its loop.

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use tokio::time::sleep;

use super::projectors::Ladders;
use super::services::AccountChange;
use super::shares::Question;
use crate::formats::{Season, Standings};
use crate::games::{Advice, StoredGame};
use crate::message::{Event, HostAction, InterruptedContest, ListOf};
use crate::model::{ClassId, ContestId, Name, NameKey, PlayerId, Seat};
use crate::store::{Store, StoreError, WriteReply};
use crate::text::Refusal;
use crate::thinker::ThinkerError;

pub type Handled = Result<Reply, Failure>;

/// How a request is answered.
pub enum Reply {
    /// With these events, after any that the handler has sent itself.
    Now(Vec<Event>),
    /// When the store or the thinker has done a job, or a wait is over.
    Later(BoxFuture<'static, Completion>),
    /// By whoever has queued it: when the whole lobby has heard the line, the coach is free, or
    /// the contest has stopped.
    Queued,
}

impl Reply {
    pub const DONE: Self = Self::Now(Vec::new());
    /// How long an answer waits for a disk that is slow.
    pub const STORE_PATIENCE: Duration = Duration::from_millis(1500);

    pub fn with(event: impl Into<Event>) -> Self {
        Self::Now(vec![event.into()])
    }

    pub fn after(wait: Duration, then: Completion) -> Self {
        Self::Later(sleep(wait).map(|()| then).boxed())
    }

    /// For a change that holds at once, and that the store goes on trying to save if it fails. The
    /// answer waits for the first try, so that killing the server loses nothing that was confirmed.
    /// It is told whether that worked.
    pub fn after_saving<E: Into<Event>>(
        store: Option<&Store>,
        save: impl FnOnce(&Store) -> WriteReply,
        answer: impl FnOnce(bool) -> E + Send + 'static,
    ) -> Self {
        let Some(store) = store else {
            return Self::with(answer(false));
        };
        let saved = store.wait_for(save(store), Self::STORE_PATIENCE);
        Self::when_ready(saved.map(|saved| Ok(answer(saved.is_ok()))))
    }

    /// For a job whose result needs nothing more from the lobby.
    pub fn when_ready<E: Into<Event>>(
        answer: impl Future<Output = Result<E, Failure>> + Send + 'static,
    ) -> Self {
        Self::Later(answer.map(|answer| Completion::Ready(answer.map(Self::with))).boxed())
    }
}

/// A job that is done, with what the lobby needs to finish its request.
pub enum Completion {
    Ready(Handled),
    /// The slot for a `who all` or a `games all` has come.
    LongList(ListOf),
    /// A contest ended or began while its standings were asked for, so they are elsewhere now.
    LookForStandings(Option<ContestId>),
    /// They have been found, and the asker must now wait for a slot at long tables.
    Standings(Result<Arc<Standings>, Failure>),
    /// For `contest continue`.
    Interrupted(Result<Option<Box<InterruptedContest>>, StoreError>),
    /// For `show contest`.
    StoredForWall(Result<Option<Standings>, StoreError>),
    /// For `show game`.
    GameForWall {
        found: Result<Option<StoredGame>, StoreError>,
        is_anonymous: bool,
    },
    /// For `review ID`, with the asker's seat in it.
    StoredForReview(Result<Option<(Option<Seat>, StoredGame)>, StoreError>),
    /// The ladders for a new projector, unless the store failed.
    Projector(Option<Ladders>),
    Advice(Question, Result<Box<dyn Advice>, ThinkerError>),
    /// The store knows players by id, so the lobby has yet to add their names.
    Ladders(Result<Ladders, StoreError>),
    /// For `rename`, or with no new name `release`: how games and standings spell that name.
    StoredName {
        name: NameKey,
        new: Option<Name>,
        stored: Result<Option<Name>, StoreError>,
    },
    Season(Result<Option<Arc<Season>>, StoreError>),
    /// `is_blank` if the store has no game of theirs.
    Unenrolled {
        pupil: PlayerId,
        is_blank: bool,
        answer: HostAction,
    },
    ClassErased(ClassId, Result<(), StoreError>),
    /// The lobby has yet to make the change that the store has made, or to undo its preparations.
    Account(PlayerId, AccountChange, Result<(), StoreError>),
}

/// Why a request changed nothing. The player gets a refusal; the log gets the cause.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0:?}")]
    Refused(Refusal),
    #[error("an earlier change to the account is still being saved")]
    AccountBusy,
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The same, for a request that was to change something.
    #[error(transparent)]
    NotSaved(StoreError),
    #[error(transparent)]
    Coach(#[from] ThinkerError),
}

impl Failure {
    pub fn refusal(&self) -> Refusal {
        match self {
            Self::Refused(refusal) => *refusal,
            Self::AccountBusy | Self::Store(_) => Refusal::StoreFailed,
            Self::NotSaved(_) => Refusal::NotSaved,
            Self::Coach(_) => Refusal::CoachBusy,
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
