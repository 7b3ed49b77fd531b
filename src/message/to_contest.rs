//! What a contest is sent. All of it comes from the lobby, which never waits for an answer.

use std::sync::Arc;

use tokio::sync::oneshot;

use crate::formats::{EntrantNo, Standings};
use crate::model::{Cause, ConnId, Name, PlayerId};

/// The lobby decides who is in a contest, and the contest what they play.
#[derive(Debug)]
pub enum ContestCommand {
    /// A player has entered, or something about an entrant has changed.
    Entrant(EntrantNo, EntrantState),
    /// An entrant has left before the start. Those after them move up by one.
    Remove(EntrantNo),
    /// An entrant has deleted their record after the start. Their row stays, with no name.
    Forget(EntrantNo),
    Start,
    /// It is answered with whether a round was open.
    EndRound(oneshot::Sender<bool>),
    /// Games in play end with this cause. `Over` follows.
    Stop(Cause),
    /// It is answered with standings that take in all that came before this.
    Standings(oneshot::Sender<Arc<Standings>>),
}

/// All that a contest knows of one of its entrants.
#[derive(Clone, Debug, PartialEq)]
pub struct EntrantState {
    /// It changes if a guest resumes as someone else, who then takes over the row.
    pub player: PlayerId,
    /// `None` while the store is erasing it, so that no later save brings it back.
    pub name: Option<Name>,
    /// `None` while they are away.
    pub conn: Option<ConnId>,
    /// Something other than this contest keeps them from sitting down.
    pub is_busy: bool,
    pub is_withdrawn: bool,
}
