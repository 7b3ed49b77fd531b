//! Making a puzzle: clues that exactly one secret fits, with none to spare.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::reasoning::{clues_at_once, solve};
use super::secret_set::SecretSet;
use crate::games::Level;
use crate::games::baseball::{Clue, Length, Number};

pub const CLUES: RangeInclusive<usize> = 3..=6;
/// With fewer steps a hint would give it away, and more would make a long review.
const STEPS: RangeInclusive<usize> = 2..=8;
/// How many puzzles each level has, before their digits are swapped about.
pub const PATTERNS: usize = 512;

/// A secret, and the clues to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Riddle {
    pub secret: Number,
    pub clues: Vec<Clue>,
}

impl Riddle {
    /// A variant of one of the level's patterns.
    pub fn new(level: Level, variant: u16, rng: &mut StdRng) -> Self {
        Self::pattern(level, rng.random_range(0..PATTERNS)).variant(variant, rng)
    }

    /// Finding a hard one takes milliseconds of the thread that all games share. So each is found
    /// once, however many pupils a quiz has and however often someone asks for a puzzle.
    pub fn pattern(level: Level, number: usize) -> &'static Self {
        static FOUND: [[OnceLock<Riddle>; PATTERNS]; Level::ALL.len()] =
            [const { [const { OnceLock::new() }; PATTERNS] }; Level::ALL.len()];
        let find = || Self::find(level, &mut StdRng::seed_from_u64(number as u64));
        FOUND[level as usize][number].get_or_init(find)
    }

    /// Draws puzzles until one is of that level.
    fn find(level: Level, rng: &mut StdRng) -> Self {
        loop {
            let secret = Number::secret(Length::Three, rng);
            let clues = without_spares(enough_clues(secret, level, rng));
            if CLUES.contains(&clues.len()) && is_of_level(&clues, level) {
                return Self { secret, clues };
            }
        }
    }

    /// The same puzzle with the digits 1 to 9 swapped about. A 0 stays, since it alone cannot start
    /// a secret. With the same `rng`, the first 72 numbers at least all get different secrets.
    fn variant(&self, number: u16, rng: &mut StdRng) -> Self {
        let zero_at = |secret: &Number| secret.digits().iter().position(|&digit| digit == 0);
        let mut secrets = Length::Three.all_secrets().to_vec();
        secrets.retain(|secret| zero_at(secret) == zero_at(&self.secret));
        secrets.shuffle(rng);
        let secret = secrets[usize::from(number) % secrets.len()];

        let others = |than: Number| (1..10).filter(move |digit| !than.digits().contains(digit));
        let mut spare = Vec::from_iter(others(secret));
        spare.shuffle(&mut StdRng::seed_from_u64(rng.random::<u64>() ^ u64::from(number)));
        let old = self.secret.digits().iter().copied().chain(others(self.secret));
        let new = secret.digits().iter().copied().chain(spare);
        let mut map = [0; 10];
        for (old, new) in old.zip(new) {
            map[usize::from(old)] = new;
        }
        Self { secret, clues: self.clues.iter().map(|clue| clue.relabelled(map)).collect() }
    }
}

/// Adds clues until they leave only `secret`.
fn enough_clues(secret: Number, level: Level, rng: &mut StdRng) -> Vec<Clue> {
    let all = Length::Three.all_secrets();
    let mut possible = SecretSet::all();
    let mut clues = Vec::new();
    while possible.count() > 1
        && let Some(&guess) = all.choose(rng)
    {
        let clue = Clue { guess, score: guess.score(secret) };
        // An out gives anyone a way in, so an easy puzzle starts with one and a hard one has none.
        let suits = match level {
            Level::Easy => clue.score.is_out() || !clues.is_empty(),
            Level::Normal => true,
            Level::Hard => !clue.score.is_out(),
        };
        let left = possible & SecretSet::allowed_by(clue);
        if suits && guess != secret && left != possible {
            possible = left;
            clues.push(clue);
        }
    }
    clues
}

fn without_spares(mut clues: Vec<Clue>) -> Vec<Clue> {
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        let allowed = clues.iter().copied().map(SecretSet::allowed_by);
        if allowed.fold(SecretSet::all(), |left, set| left & set).count() > 1 {
            clues.insert(index, clue);
        }
    }
    clues
}

/// Whether that level's steps solve it, and no easier ones do.
fn is_of_level(clues: &[Clue], level: Level) -> bool {
    if level == Level::Easy && !clues[0].score.is_out() {
        return false;
    }
    let steps = solve(clues, level).unwrap_or_default();
    STEPS.contains(&steps.len())
        && steps.iter().any(|step| step.clues.len() == clues_at_once(level))
}
