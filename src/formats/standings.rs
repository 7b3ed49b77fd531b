//! The table of a contest. It is a pure function of the entrants and the results, so showing it,
//! counting it again and leaving a result out are all the same work.

use std::cmp::Reverse;
use std::time::Duration;

use super::{ContestInfo, ContestResult, EntrantNo, Stage};
use crate::model::{Name, PlayerId};

/// What the table shows of an entrant, whatever their results.
#[derive(Clone, Debug, PartialEq)]
pub struct RowLabel {
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    pub status: EntrantStatus,
}

/// What a format makes of the results.
pub struct Tally {
    /// One for each entrant, by their numbers.
    pub scores: Vec<Score>,
    pub bracket: Bracket,
}

#[derive(Clone, Debug)]
pub struct Score {
    pub points: u32,
    /// Of two with the same points, whoever has more of this is ahead.
    pub tiebreak: i64,
    pub breakdown: Breakdown,
}

/// The whole table of one contest.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub contest: ContestInfo,
    /// `None` unless it is running.
    pub stage: Option<Stage>,
    /// The time left in the contest or in its round, if that has a limit.
    pub seconds_left: Option<u64>,
    /// The best first.
    pub rows: Vec<StandingsRow>,
    /// Empty unless this is a knockout that has started.
    pub bracket: Bracket,
    /// There is a store, and it failed to save these standings.
    pub is_unsaved: bool,
}

impl Standings {
    /// `entrants` are in the order of their numbers. Equals share a rank, as in 1, 2, 2, 4.
    pub fn count(contest: ContestInfo, entrants: &[RowLabel], results: &[ContestResult]) -> Self {
        let tally = contest.plan.format.rules().tally;
        let Tally { scores, bracket } = tally(contest.plan, entrants.len(), results);
        let mut scores: Vec<_> = scores.into_iter().enumerate().collect();
        scores.sort_by_key(|(_, score)| Reverse((score.points, score.tiebreak)));

        let mut rows = Vec::new();
        let mut rank = 0;
        let mut above = None;
        for (entrant, Score { points, tiebreak, breakdown }) in scores {
            if above != Some((points, tiebreak)) {
                rank = rows.len() + 1;
            }
            above = Some((points, tiebreak));
            let RowLabel { player, name, status } = entrants[entrant].clone();
            rows.push(StandingsRow { entrant, player, name, rank, points, breakdown, status });
        }
        Self { rows, bracket, ..Self::empty(contest) }
    }

    pub fn empty(contest: ContestInfo) -> Self {
        Self {
            contest,
            stage: None,
            seconds_left: None,
            rows: Vec::new(),
            bracket: Vec::new(),
            is_unsaved: false,
        }
    }

    /// The index of a player's row.
    pub fn row_of(&self, player: PlayerId) -> Option<usize> {
        self.rows.iter().position(|row| row.player == Some(player))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StandingsRow {
    pub entrant: EntrantNo,
    /// `None` once their record has been deleted. The name goes as soon as the deletion begins.
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    /// From 1. Entrants with the same points and tiebreak share a rank.
    pub rank: usize,
    pub points: u32,
    pub breakdown: Breakdown,
    pub status: EntrantStatus,
}

/// What an entrant's points come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Breakdown {
    /// The points of each round that has ended, and the time that they took in all.
    Rounds(Vec<u32>, Duration),
    Games(GameTotals),
}

/// Forfeits count as won and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GameTotals {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The points of each opponent beaten, and half of each one drawn with.
    pub sonneborn_berger: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntrantStatus {
    Waiting,
    Playing,
    Away,
    Withdrawn,
}

/// The rounds of a knockout, from the first. The winners of two neighbours meet in the next.
pub type Bracket = Vec<Vec<BracketMatch>>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BracketMatch {
    /// `None` until the match before it is decided. In the first round it means a bye.
    pub sides: [Option<EntrantNo>; 2],
    /// 2 for a win and 1 for a draw.
    pub points: [u32; 2],
    pub winner: Option<EntrantNo>,
}
