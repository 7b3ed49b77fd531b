//! The coach for four digits, where exact play is too slow to work out.
//!
//! It looks one guess ahead, and picks the guess whose result says most. That is the one which
//! splits the possible secrets into the most even parts: the split with the highest entropy.

use std::sync::LazyLock;

use super::number::{Length, Number, Score};

/// A number as two sets of bits, so that scoring it against thousands of others is quick.
#[derive(Clone, Copy)]
struct Bits {
    /// One bit for each digit in its place.
    placed: u64,
    /// One bit for each digit, wherever it is.
    digits: u16,
}

impl Bits {
    fn of(number: Number) -> Self {
        let mut bits = Self { placed: 0, digits: 0 };
        for (place, &digit) in number.digits().iter().enumerate() {
            bits.placed |= 1 << (10 * place + usize::from(digit));
            bits.digits |= 1 << digit;
        }
        bits
    }
}

/// `n log n` for each size of part. They are whole numbers, so that equal splits always tie.
static WEIGHTS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let weight = |size: usize| size as f64 * (size.max(1) as f64).log2() * 1e6;
    (0..=Length::Four.secrets()).map(|size| weight(size) as u64).collect()
});

/// The secrets that fit a player's guesses so far.
pub struct Candidates {
    secrets: Vec<Number>,
    bits: Vec<Bits>,
    innings_left: u8,
}

impl Candidates {
    pub fn new(guesses: &[(Number, Score)], innings_left: u8) -> Self {
        let numbers = Length::Four.numbers().iter().copied();
        let secrets: Vec<Number> = numbers.filter(|number| number.fits(guesses)).collect();
        let bits = secrets.iter().copied().map(Bits::of).collect();
        Self { secrets, bits, innings_left }
    }

    pub fn count(&self) -> usize {
        self.secrets.len()
    }

    /// The best of at most `budget` guesses. The possible secrets are tried first.
    pub fn best(&self, budget: u32) -> Option<Number> {
        let first = *self.secrets.first()?;
        // At the start the digits 1 to 9 are alike, so all that differs is where a 0 goes.
        if self.count() == Length::Four.secrets() {
            let openings = ["1234", "1023", "0123"].into_iter();
            let openings = openings.flat_map(|text| Number::parse(text, Length::Four));
            return openings.min_by_key(|&guess| self.cost(guess));
        }
        if self.count() <= 2 {
            return Some(first);
        }
        let others = Length::Four.numbers().iter().filter(|number| !self.has(**number));
        let guesses = self.secrets.iter().chain(others).take(budget.max(1) as usize);
        guesses.copied().min_by_key(|&guess| self.cost(guess))
    }

    pub fn is_as_good(&self, guess: Number, as_this: Number) -> bool {
        self.cost(guess) <= self.cost(as_this)
    }

    fn has(&self, number: Number) -> bool {
        self.secrets.binary_search(&number).is_ok()
    }

    /// Lower is better. Of two guesses that say as much, one that may be the secret is the better.
    fn cost(&self, guess: Number) -> (u64, bool) {
        // In the last inning nothing is gained by learning more.
        let unevenness = if self.innings_left > 1 { self.unevenness(guess) } else { 0 };
        (unevenness, !self.has(guess))
    }

    fn unevenness(&self, guess: Number) -> u64 {
        let guess = Bits::of(guess);
        // By strikes, and then by the digits in common.
        let mut parts = [[0_usize; 5]; 5];
        for secret in &self.bits {
            let strikes = (guess.placed & secret.placed).count_ones() as usize;
            let shared = (guess.digits & secret.digits).count_ones() as usize;
            parts[strikes][shared] += 1;
        }
        let weights = &*WEIGHTS;
        parts.as_flattened().iter().map(|&size| weights[size]).sum()
    }
}
