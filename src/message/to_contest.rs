//! What a contest is sent. All of it comes from the lobby, which never waits for an answer.

use std::sync::Arc;

use tokio::sync::oneshot;

use crate::formats::Standings;
use crate::model::{Cause, ConnId, Name, PlayerId};

/// The lobby decides who is in a contest, and the contest what they play.
#[derive(Debug)]
pub enum ContestCommand {
    /// A player has entered, or something about an entrant has changed.
    Entrant(EntrantState),
    /// A player has left before the start, and so has no row; or has deleted their record after
    /// it, and so has a row with no name.
    Remove(PlayerId),
    /// A guest has resumed as another player, who takes over their row. `Entrant` follows.
    HandOver {
        from: PlayerId,
        to: PlayerId,
    },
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
    pub player: PlayerId,
    /// `None` while the store is erasing it, so that no later save brings it back.
    pub name: Option<Name>,
    /// `None` while they are away.
    pub conn: Option<ConnId>,
    /// Something other than this contest keeps them from sitting down.
    pub is_busy: bool,
    pub is_withdrawn: bool,
}
