//! A match that has started.

use super::MatchSpec;
use crate::model::{ContestId, Participant, RoomId};

/// Who plays what, as the lobby, the room and its connections all know it. Only a name ever
/// changes during a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub room: RoomId,
    pub spec: MatchSpec,
    /// In the order of their seats.
    pub players: Vec<Participant>,
    pub contest: Option<ContestTag>,
}

impl Lineup {
    pub fn round(&self) -> Option<Round> {
        self.contest?.round
    }
}

/// Marks a game as one of a contest's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContestTag {
    pub id: ContestId,
    /// `Some` in a contest where all play alone, a round at a time.
    pub round: Option<Round>,
}

/// One round of a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub number: u16,
    pub of: u16,
}
