//! Scoring games between two. A win is 2 points and a draw 1.

use super::results::games;
use super::{Bracket, Breakdown, ContestPlan, ContestResult, GameTotals, Score, Tally};
use crate::model::SeatResult;

pub fn points_for(result: SeatResult) -> u32 {
    match result {
        SeatResult::Won => 2,
        SeatResult::Drawn => 1,
        SeatResult::Lost => 0,
    }
}

pub fn game_totals(entrants: usize, results: &[ContestResult]) -> Vec<GameTotals> {
    let mut totals = vec![GameTotals::default(); entrants];
    for game in games(results) {
        for (entrant, result) in game.pair.into_iter().zip(game.results) {
            match result {
                SeatResult::Won => totals[entrant].won += 1,
                SeatResult::Drawn => totals[entrant].drawn += 1,
                SeatResult::Lost => totals[entrant].lost += 1,
            }
        }
    }
    totals
}

/// By points, and of equals by Sonneborn-Berger, which favours whoever did well against the best.
pub fn by_points(_: ContestPlan, entrants: usize, results: &[ContestResult]) -> Tally {
    let totals = game_totals(entrants, results);
    let points: Vec<u32> = totals.iter().map(|own| 2 * own.won + own.drawn).collect();
    // Twice the usual figure, so that a draw's half stays a whole number.
    let mut doubled = vec![0; entrants];
    for game in games(results) {
        for seat in [0, 1] {
            let opponent = points[game.pair[1 - seat]];
            doubled[game.pair[seat]] += i64::from(points_for(game.results[seat]) * opponent);
        }
    }
    let score = |entrant: usize| {
        let sonneborn_berger = Some(doubled[entrant] as f64 / 2.0);
        let breakdown = Breakdown::Games(GameTotals { sonneborn_berger, ..totals[entrant] });
        Score { points: points[entrant], tiebreak: doubled[entrant], breakdown }
    };
    Tally { scores: (0..entrants).map(score).collect(), bracket: Bracket::new() }
}
