//! Scoring games between two. A win is 2 points and a draw 1.

use super::{Bracket, Breakdown, ContestPlan, ContestResult, Counted, GameTotals, Score, Tally};
use crate::model::SeatResult;

pub fn points_for(result: SeatResult) -> u32 {
    match result {
        SeatResult::Won => 2,
        SeatResult::Drawn => 1,
        SeatResult::Lost => 0,
    }
}

/// A bye that was drawn for a round counts as won.
pub fn game_totals(entrants: usize, counted: &Counted) -> Vec<GameTotals> {
    let mut totals = vec![GameTotals::default(); entrants];
    for entrant in counted.byes() {
        totals[entrant].won += 1;
    }
    for game in counted.games() {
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

pub fn game_points(entrants: usize, results: &[ContestResult]) -> Vec<u32> {
    game_totals(entrants, &Counted::of(results)).iter().map(total_points).collect()
}

fn total_points(totals: &GameTotals) -> u32 {
    2 * totals.won + totals.drawn
}

/// By points, and of equals by Sonneborn-Berger, which favours whoever did well against the best.
pub fn by_sonneborn_berger(_: ContestPlan, entrants: usize, results: &[ContestResult]) -> Tally {
    by_points(entrants, results, points_for)
}

/// By points, and of equals by Buchholz, which favours whoever had to meet the best.
pub fn by_buchholz(_: ContestPlan, entrants: usize, results: &[ContestResult]) -> Tally {
    by_points(entrants, results, |_| 2)
}

/// The tiebreak adds up the opponents' points. `halves` says how many halves of them a result earns.
fn by_points(entrants: usize, results: &[ContestResult], halves: fn(SeatResult) -> u32) -> Tally {
    let counted = Counted::of(results);
    let totals = game_totals(entrants, &counted);
    let points: Vec<u32> = totals.iter().map(total_points).collect();
    // Twice the usual figure, so that a draw's half stays a whole number.
    let mut doubled = vec![0; entrants];
    for game in counted.games() {
        for seat in [0, 1] {
            let opponent = points[game.pair[1 - seat]];
            doubled[game.pair[seat]] += i64::from(halves(game.results[seat]) * opponent);
        }
    }
    let score = |entrant: usize| {
        let tiebreak = Some(doubled[entrant] as f64 / 2.0);
        Score {
            points: points[entrant],
            tiebreak: doubled[entrant],
            decided_by: None,
            breakdown: Breakdown::Games(GameTotals { tiebreak, ..totals[entrant] }),
        }
    };
    Tally { scores: (0..entrants).map(score).collect(), bracket: Bracket::new() }
}
