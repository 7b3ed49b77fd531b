//! What the lobby sends a room.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::{Mailbox, MatchState};
use crate::games::Lineup;
use crate::model::{Cause, ConnId, HintCost, Outcome, Seat};

/// Only `Describe` is answered. Otherwise the lobby hears from a room once, when its task ends.
#[derive(Debug)]
pub enum RoomCommand {
    /// A player has resumed. They get `Position`, and if they had been away the others get `Back`.
    Attach(Seat, Mailbox),
    /// A player has dropped. The others get `Away`, unless the seat cannot be held.
    Detach(Seat, Holding),
    /// A player is gone for good, which ends the game.
    Forfeit(Seat, Cause),
    /// The watcher gets `Position`, and from then on `Moved`, `Away` and `Back`.
    Watch(Mailbox),
    Unwatch(ConnId),
    /// The player in that seat has a new name. Everyone gets `Renamed`.
    Renamed(Seat, Arc<Lineup>),
    /// The player has had a hint.
    Hinted(HintCost),
    /// The games have been paused, or go on. The room learns which from the clock.
    CheckClock,
    /// An outage is over, and has used up none of this player's grace. One who is connected but
    /// still silent has it added to their clock.
    GraceAfresh {
        seat: Seat,
        is_silent: bool,
    },
    /// A contest is waiting for one of the players. From now on a move has `turn` at most, and
    /// after `longest` the game is stopped.
    Hasten {
        turn: Duration,
        longest: Duration,
    },
    Describe(oneshot::Sender<MatchState>),
    /// The game ends now, as when the server is shutting down.
    End(Outcome),
    #[cfg(test)]
    Panic,
}

/// What a dropped player's grace does when they are to move, and no opponent is there to wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holding {
    /// It runs all the same: a terminal does not come back by itself, and a contest must go on.
    Briefly,
    /// It stands still, since a phone that was locked will be back.
    Patiently,
}

impl Holding {
    /// For a seat, and for a name. It is longer than a teacher talks.
    pub const LONGEST: Duration = Duration::from_mins(30);
}
