//! Solving a puzzle as a person does, with a grid of the digits that each place can still have.
//!
//! A step holds a few clues against the grid, and crosses off whatever they rule out. How many
//! clues one step must hold together is what makes a puzzle hard.

use super::secret_set::SecretSet;
use crate::games::Level;
use crate::games::baseball::{Clue, DigitGrid, Digits, Length};

/// What has been worked out so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knowledge {
    pub grid: DigitGrid,
    /// The digits that must be somewhere in the secret.
    pub present: Digits,
}

impl Knowledge {
    /// All that these secrets have in common.
    fn of(secrets: SecretSet) -> Self {
        let possible_at = |place| {
            Digits::those_where(|digit| {
                !(secrets & SecretSet::with_digit_at(place, digit)).is_empty()
            })
        };
        let grid = DigitGrid::of_places(Length::Three, possible_at);
        let present =
            Digits::those_where(|digit| secrets & SecretSet::with_digit(digit) == secrets);
        Self { grid, present }
    }

    pub fn at_the_start() -> Self {
        Self::of(SecretSet::all())
    }

    /// The secrets that this alone does not rule out.
    fn allowed(&self) -> SecretSet {
        let mut secrets = SecretSet::all();
        for digit in 0..10 {
            for (place, possible) in self.grid.places().iter().enumerate() {
                if !possible.has(digit) {
                    secrets = secrets & !SecretSet::with_digit_at(place, digit);
                }
            }
            if self.present.has(digit) {
                secrets = secrets & SecretSet::with_digit(digit);
            }
        }
        secrets
    }

    /// Lower is nearer to the answer.
    fn doubt(&self) -> u32 {
        let cells: u32 = self.grid.places().iter().map(|place| place.count()).sum();
        cells - self.present.count()
    }
}

/// Some of a puzzle's clues, with a bit for each.
type ClueSet = u8;

#[derive(Clone, Debug)]
pub struct Step {
    /// The clues that it holds together, numbered from 1.
    pub clues: Vec<usize>,
    pub before: Knowledge,
    pub after: Knowledge,
    /// How many secrets that still allows.
    pub remaining: usize,
}

/// How many clues a step may have to hold together.
pub fn clues_at_once(level: Level) -> usize {
    match level {
        Level::Easy => 1,
        Level::Normal => 2,
        Level::Hard => 3,
    }
}

/// The way to the answer, or `None` if steps of that level do not reach one. Each step holds as
/// few clues as it can, and of those takes the ones that say most.
pub fn solve(clues: &[Clue], level: Level) -> Option<Vec<Step>> {
    let allowed = Vec::from_iter(clues.iter().copied().map(SecretSet::allowed_by));
    let indexes = |held: ClueSet| (0..clues.len()).filter(move |index| held & (1 << index) != 0);
    let mut open = SecretSet::all();
    let mut before = Knowledge::of(open);
    let mut steps = Vec::new();
    while open.count() > 1 {
        let learnt_from = |held: ClueSet| {
            let left = indexes(held).fold(open, |left, index| left & allowed[index]);
            (held, Knowledge::of(left))
        };
        let best_with = |count: usize| {
            let sets =
                (1..1 << clues.len()).filter(|set: &ClueSet| set.count_ones() as usize == count);
            let useful = sets.map(learnt_from).filter(|&(_, after)| after != before);
            useful.min_by_key(|(_, after)| after.doubt())
        };
        let (held, after) = (1..=clues_at_once(level)).find_map(best_with)?;
        open = after.allowed();
        let clues = indexes(held).map(|index| index + 1).collect();
        steps.push(Step { clues, before, after, remaining: open.count() });
        before = after;
    }
    Some(steps)
}
