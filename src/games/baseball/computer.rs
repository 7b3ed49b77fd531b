//! The computer as a hunter. Like a person, it has only its own guesses and their results.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::number::Number;
use super::{Scoresheet, hint};
use crate::games::Level;
use crate::model::Seat;

/// `hard` asks the coach. The others pick any new number that fits the results they remember.
pub(super) fn guess(
    sheet: &Scoresheet,
    seat: Seat,
    level: Level,
    budget: u32,
    rng: &mut impl Rng,
) -> Option<Number> {
    let memory = match level {
        Level::Easy => 2,
        Level::Normal => 3,
        Level::Hard => return Some(hint::hint(sheet, seat, budget)?.guess),
    };
    let guesses = sheet.clues(seat)?;
    let remembered = &guesses[guesses.len().saturating_sub(memory)..];
    let is_new = |number: Number| guesses.iter().all(|clue| clue.guess != number);
    let numbers = sheet.length.numbers().iter().copied();
    numbers.filter(|&number| number.fits(remembered) && is_new(number)).choose(rng)
}
