//! Who has won what against whom. A win is 2 points and a draw 1.

use std::collections::BTreeMap;

use super::{PlayedGame, Score};
use crate::message::{EntrantNo, GameTotals, Results};
use crate::model::SeatResult;

/// It grows with the pairs that have met, and not with their games.
#[derive(Default)]
pub struct Crosstable(BTreeMap<EntrantNo, Line>);

#[derive(Default)]
struct Line {
    totals: GameTotals,
    /// The points taken from each opponent.
    taken: BTreeMap<EntrantNo, u32>,
}

pub fn points_for(result: SeatResult) -> u32 {
    match result {
        SeatResult::Won => 2,
        SeatResult::Drawn => 1,
        SeatResult::Lost => 0,
    }
}

impl Crosstable {
    pub fn record(&mut self, game: PlayedGame) {
        for (seat, result) in game.results.into_iter().enumerate() {
            let line = self.0.entry(game.pair[seat]).or_default();
            *line.taken.entry(game.pair[1 - seat]).or_default() += points_for(result);
            match result {
                SeatResult::Won => line.totals.won += 1,
                SeatResult::Drawn => line.totals.drawn += 1,
                SeatResult::Lost => line.totals.lost += 1,
            }
        }
    }

    pub fn have_met(&self, a: EntrantNo, b: EntrantNo) -> bool {
        self.0.get(&a).is_some_and(|line| line.taken.contains_key(&b))
    }

    pub fn totals(&self, entrant: EntrantNo) -> GameTotals {
        self.0.get(&entrant).map(|line| line.totals).unwrap_or_default()
    }

    /// By points, and of equals by Sonneborn-Berger, which favours whoever did well against the best.
    pub fn scores(&self, entrants: usize) -> Vec<Score> {
        let totals = Vec::from_iter((0..entrants).map(|entrant| self.totals(entrant)));
        let points = Vec::from_iter(totals.iter().map(|totals| 2 * totals.won + totals.drawn));
        let score = |(entrant, totals): (EntrantNo, GameTotals)| {
            let taken = self.0.get(&entrant).into_iter().flat_map(|line| &line.taken);
            let doubled: i64 =
                taken.map(|(&other, &taken)| i64::from(taken) * i64::from(points[other])).sum();
            let totals = GameTotals { sonneborn_berger: Some(doubled as f64 / 2.0), ..totals };
            Score { points: points[entrant], tiebreak: doubled, results: Results::Games(totals) }
        };
        totals.into_iter().enumerate().map(score).collect()
    }
}
