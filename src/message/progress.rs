//! Where one entrant stands in a contest, and what they are waiting for.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::formats::{ContestInfo, Stage, Team, Tiebreak};
use crate::model::{Name, Participant};

/// It is sent when their wait changes, and between games when a figure does.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub contest: ContestInfo,
    pub stage: Option<Stage>,
    /// Rounded up, so that it seldom changes.
    pub minutes_left: Option<u64>,
    /// When this was sent. A change in it alone is no news.
    pub seconds_left: Option<u64>,
    pub rank: usize,
    pub entrants: usize,
    pub points: u32,
    /// In a knockout.
    pub own_match: Option<OwnMatch>,
    pub team: Option<Team>,
    pub next: Next,
}

/// The match that an entrant has reached.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OwnMatch {
    /// `None` until the match before theirs is decided.
    pub opponent: Option<Participant>,
    /// Their own come first.
    pub points: [u32; 2],
    #[serde(rename = "lost")]
    pub is_lost: bool,
    /// `Some` if it ended level.
    pub decided_by: Option<Tiebreak>,
}

/// What an entrant is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    /// The host's `start`.
    Start,
    /// The end of a break of this length.
    Break(Duration),
    /// Nothing: they are in one of the contest's games.
    Playing,
    /// The same, in a round that has only this long left.
    Hurry(Duration),
    /// The end of a round in which they have scored `points`. A few of the `count` who are still
    /// hunting are named.
    Hunters { points: u32, names: Arc<[Name]>, count: usize },
    /// The end of a game that they were in already.
    OwnGame,
    /// For an opponent to come free.
    Opponent,
    /// For an opponent who has dropped, and has this long to come back.
    Absentee(Participant, Duration),
    /// For the next round, having no more to do in this one.
    Round,
    /// The same, with the bye.
    Bye,
    /// For the host's `next`.
    Host,
    /// They have no games left, so they may play others.
    End,
}
