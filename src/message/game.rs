//! What the lobby, a room and its connections all know about one game.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::games::{GameChoice, Kind, Options, View};
use crate::model::{ContestId, Outcome, Participant, RoomId, SaveReceipt};

/// Who plays what. Only a name ever changes during a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub room: RoomId,
    pub kind: Kind,
    pub options: Options,
    /// In the order of their seats.
    pub players: Vec<Participant>,
    pub contest: Option<ContestTag>,
}

/// Marks a game as one of a contest's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContestTag {
    pub id: ContestId,
}

impl Lineup {
    pub fn choice(&self) -> GameChoice {
        GameChoice { kind: self.kind, options: self.options }
    }
}

/// The players' names, for the log.
impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.players.iter().filter_map(Participant::id));
        f.write_str(&names.join(","))
    }
}

/// How a game ended. It is the value of the room's task, and the lobby passes it on.
#[derive(Debug)]
pub struct Ending {
    pub lineup: Arc<Lineup>,
    pub outcome: Outcome,
    /// With nothing hidden. `None` if the room panicked.
    pub view: Option<View>,
    pub saved: Saved,
    /// For a contest: how long each seat has been to move, in all.
    pub thinking: Vec<Duration>,
}

/// Whether a game reached the store.
#[derive(Debug, PartialEq)]
pub enum Saved {
    As(SaveReceipt),
    Failed,
    /// A solo game that was left before the first move.
    Uncounted,
    /// There is no store, or no verdict.
    NotKept,
}
