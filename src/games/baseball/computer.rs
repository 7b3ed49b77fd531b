//! The computer as a hunter. Like a person, it has only its own guesses and their results.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::number::Number;
use super::tables::TABLES;
use super::{ScoredGuess, Scoresheet, Solver, advice};
use crate::games::Level;
use crate::model::Seat;

/// `hard` asks the coach. The others pick any new number that fits the results they remember.
pub(super) fn guess(
    sheet: &Scoresheet,
    seat: Seat,
    level: Level,
    solver: &mut Solver,
    rng: &mut impl Rng,
) -> Option<Number> {
    let memory = match level {
        Level::Easy => 2,
        Level::Normal => 3,
        Level::Hard => return Some(advice::hint(sheet, seat, solver)?.guess),
    };
    let own = Vec::from_iter(sheet.by(seat));
    let explains = |secret: Number, scored: &ScoredGuess| {
        scored.guess.is_some_and(|guess| guess.score(secret) == scored.score)
    };
    let is_likely = |&number: &Number| {
        number.can_be_secret()
            && own.iter().all(|scored| scored.guess != Some(number))
            && own.iter().rev().take(memory).all(|scored| explains(number, scored))
    };
    TABLES.numbers.iter().copied().filter(is_likely).choose(rng)
}
