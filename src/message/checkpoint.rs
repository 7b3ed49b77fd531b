//! All that it takes, besides the entrants and the results, to go on with a contest after a restart.
//!
//! The store keeps it as JSON, and it has no names in it. So a field may be added with a default,
//! but never renamed or removed.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::formats::{ContestResult, EntrantNo, Standings};
use crate::model::{Cause, CodeHash, PlayTime, SeatResult};

/// A running contest at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    /// How many results there were.
    pub results: usize,
    /// By their numbers.
    pub entrants: Vec<KeptEntrant>,
    pub schedule: KeptSchedule,
    /// Each with who sits in it.
    pub games: Vec<(Vec<EntrantNo>, KeptGame)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptEntrant {
    /// Anyone else's code is in the store already.
    pub guest_code: Option<CodeHash>,
    pub misses: u8,
    pub is_barred: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptSchedule {
    /// Of an arena's time, or of the open round's.
    pub elapsed: Duration,
    /// In a manual contest, how many rounds the host has let begin.
    pub rounds_allowed: Option<u16>,
    pub round: Option<KeptRound>,
}

/// The open round of a contest in which all play alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptRound {
    pub seed: Option<u64>,
    pub is_closing: bool,
    pub finishes: Vec<KeptFinish>,
    /// Latecomers who had had a secret in it under another name.
    #[serde(default)]
    pub sitting_out: BTreeSet<EntrantNo>,
}

/// A game of that round which is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptFinish {
    pub entrant: EntrantNo,
    pub result: Option<SeatResult>,
    pub cause: Cause,
    pub time: Duration,
    /// `None` if there was no move.
    pub transcript: Option<String>,
}

/// A game in play. The clock of the move is not kept, since its player must find their place again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptGame {
    pub transcript: String,
    pub seats: Vec<KeptSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptSeat {
    pub has_moved: bool,
    pub is_to_move: bool,
    pub thinking: Duration,
}

/// What a room is given so that its game can outlast a restart.
#[derive(Clone, Debug)]
pub struct Keeping {
    /// The game to take up, if it had begun before one.
    pub earlier: Option<KeptGame>,
    /// For the game as of each move, with when that was. The contest looks at it once a second,
    /// so a move wakes nobody and writes nothing.
    pub latest: watch::Sender<Option<(KeptGame, PlayTime)>>,
}

/// A contest that a restart cut off, as the store has it.
#[derive(Debug)]
pub struct InterruptedContest {
    pub standings: Standings,
    pub results: Vec<ContestResult>,
    pub checkpoint: Checkpoint,
    /// In seconds since 1970.
    pub saved: i64,
}
