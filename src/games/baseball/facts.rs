//! What the clues alone say of one guess. It takes no search, so any task may work it out.

use super::grid::DigitGrid;
use super::number::{Clue, Length, Number, Score};
use super::review_words::{ScoreInWords, Text};

#[derive(Clone, Copy, Debug)]
pub struct GuessFacts {
    pub clue: Clue,
    /// Whether it could have been the secret.
    pub fits: bool,
    /// The first inning that rules it out, from 1, and the result that this inning would have had.
    pub contradicts: Option<(usize, Score)>,
    /// What was still possible after it.
    pub remaining: usize,
    pub grid: DigitGrid,
}

impl GuessFacts {
    /// One for each of `clues`.
    pub fn of_each(length: Length, clues: &[Clue]) -> Vec<Self> {
        let mut secrets = length.all_secrets().to_vec();
        let mut all = Vec::new();
        for (index, &clue) in clues.iter().enumerate() {
            let earlier = &clues[..index];
            secrets.retain(|&secret| clue.allows(secret));
            all.push(Self {
                clue,
                fits: clue.guess.fits(earlier),
                contradicts: clue.guess.first_broken(earlier),
                remaining: secrets.len(),
                grid: DigitGrid::of(length, &secrets),
            });
        }
        all
    }

    pub fn guess(&self) -> Number {
        self.clue.guess
    }

    pub fn is_home_run(&self) -> bool {
        self.clue.score.solves(self.guess().length())
    }

    /// Why it could not have been the secret, unless it could.
    pub fn why_not(&self) -> Option<Text> {
        let guess = self.guess();
        match self.contradicts {
            Some((inning, score)) => {
                Some(Text::Contradicts { guess, inning, score: ScoreInWords(score) })
            }
            None if self.fits => None,
            None => Some(Text::StartsWithZero { guess }),
        }
    }

    /// Its row for [`DigitGrid::draw_table`].
    pub fn row(&self, inning: usize) -> (String, DigitGrid, usize) {
        let Score { strikes, balls } = self.clue.score;
        (format!("{inning:3}. {} {strikes}S {balls}B", self.guess()), self.grid, self.remaining)
    }
}
