//! Pairing and scoring, with a file for each format. They know entrants only by their numbers, and
//! have no I/O, clock or chance.

mod arena;
mod crosstable;
mod derby;
mod knockout;
mod league;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::time::Duration;

use crate::message::{Bracket, EntrantNo, Format, GameTotals, Results, Stage};
use crate::model::{PlayTime, SeatResult};

pub use arena::Arena;
pub use derby::{Derby, Find};
pub use knockout::Knockout;
pub use league::League;

/// Two entrants, in the order of their seats.
pub type Pair = [EntrantNo; 2];

/// Whether an entrant could sit down now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readiness {
    Ready,
    /// In a game, or in the break after one.
    Occupied,
    Away,
    Withdrawn,
}

/// A game that was played or forfeited.
#[derive(Clone, Copy, Debug)]
pub struct PlayedGame {
    pub pair: Pair,
    pub results: [SeatResult; 2],
    pub ended: PlayTime,
    pub thinking: [Duration; 2],
}

/// A format whose games are between two people.
pub trait Pairing: Send + Sync {
    /// The games that are due now. Nobody is in two of them, and nobody who is occupied is in one.
    fn due(&self, field: &[Readiness], now: PlayTime) -> Vec<Pair>;

    fn record(&mut self, game: PlayedGame);

    /// Once it is false, it stays so.
    fn has_games_left(&self, entrant: EntrantNo, now: PlayTime) -> bool;

    fn stage(&self) -> Stage;

    fn deadline(&self) -> Option<PlayTime> {
        None
    }

    fn scores(&self, entrants: usize) -> Vec<Score>;

    fn bracket(&self) -> Bracket {
        Bracket::new()
    }
}

/// How one entrant has done.
#[derive(Clone, Debug)]
pub struct Score {
    pub points: u32,
    /// Of two with the same points, whoever has more of this is ahead.
    pub tiebreak: i64,
    pub results: Results,
}

impl Score {
    pub fn before_start(format: Format) -> Self {
        let results = match format {
            Format::Derby => Results::Rounds(Vec::new(), Duration::ZERO),
            _ => Results::Games(GameTotals::default()),
        };
        Self { points: 0, tiebreak: 0, results }
    }
}

/// Puts scores in order, each with its rank and whose it is. Equals share a rank, as in 1, 2, 2, 4.
pub fn ranked(scores: Vec<Score>) -> Vec<(usize, EntrantNo, Score)> {
    let order = |score: &Score| Reverse((score.points, score.tiebreak));
    let mut sorted = Vec::from_iter(scores.into_iter().enumerate());
    sorted.sort_by_key(|(_, score)| order(score));
    let mut rows = Vec::<(usize, EntrantNo, Score)>::with_capacity(sorted.len());
    for (entrant, score) in sorted {
        let rank = match rows.last() {
            Some((rank, _, above)) if order(above) == order(&score) => *rank,
            _ => rows.len() + 1,
        };
        rows.push((rank, entrant, score));
    }
    rows
}
