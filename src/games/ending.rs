//! How a game ended, and what the store keeps of it.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::{ContestTag, Lineup, MatchSpec, View};
use crate::model::{Cause, Outcome, Participant, PlayerId, SaveReceipt, Verdict};

/// How a game ended. It is the value of the room's task, and the lobby passes it on.
#[derive(Clone, Debug)]
pub struct Ending {
    pub lineup: Arc<Lineup>,
    pub outcome: Outcome,
    /// With nothing hidden. `None` if the room panicked.
    pub view: Option<View>,
    pub saved: Saved,
    /// For a contest: how long each seat has been to move, in all.
    pub thinking: Vec<Duration>,
    /// What it scored in a derby, which the contest fills in.
    pub points: Option<u32>,
}

impl Ending {
    /// Whether its players may yet ask for it `again`.
    pub fn can_be_played_again(&self) -> bool {
        let all_stayed =
            matches!(self.outcome.cause, Cause::Played | Cause::Resigned | Cause::Time);
        all_stayed && self.lineup.contest.is_none()
    }

    /// Of a contest's game that has yet to be saved, unless it had no move.
    pub fn withheld_transcript(&self) -> Option<&str> {
        if let Saved::Withheld(game) = &self.saved { Some(&game.transcript) } else { None }
    }

    /// Removes the result of a game that its contest will not count, so that none is shown.
    pub fn make_void(&mut self, cause: Cause) {
        self.outcome = Outcome::void(cause);
        self.saved = Saved::NotKept;
    }
}

/// Whether a game reached the store.
#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    As(SaveReceipt),
    /// The store failed or was slow, and goes on trying.
    Later,
    /// A solo game that was left before the first move.
    Uncounted,
    /// There is no store, or no verdict.
    NotKept,
    /// Its contest saves it, along with the standings. In a derby that waits for the end of the
    /// round, since `replay` would give the secret away.
    Withheld(Box<FinishedGame>),
}

/// A game to save.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    pub spec: MatchSpec,
    pub seats: Vec<FinishedSeat>,
    pub verdict: Verdict,
    pub cause: Cause,
    pub transcript: String,
    pub all_moved: bool,
    pub hinted: bool,
    /// What it adds to its player's average, if anything.
    pub score: Option<u32>,
    pub contest: Option<ContestTag>,
}

impl FinishedGame {
    /// The people in it.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter_map(|seat| Some(seat.person?.0))
    }

    /// Whether it is a solo game in a contest, which can be replayed but changes no record.
    pub fn is_contest_round(&self) -> bool {
        self.contest.is_some() && self.seats.len() == 1
    }
}

/// Who sat in one seat of a [`FinishedGame`].
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedSeat {
    /// `None` for the computer.
    pub person: Option<(PlayerId, IpAddr)>,
    pub who: Participant,
}
