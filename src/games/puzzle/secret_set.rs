//! A set of three-digit secrets, with a bit for each.
//!
//! Most puzzles that are drawn are thrown away, and all are made on the thread that everyone's moves
//! share. With bits, a clue is held against 64 secrets at a time.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::LazyLock;

use crate::games::baseball::{Clue, Length};

/// Enough for 648 bits.
const WORDS: usize = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SecretSet([u64; WORDS]);

/// By place, and then by digit.
static WITH_DIGIT_AT: LazyLock<[[SecretSet; 10]; 3]> = LazyLock::new(|| {
    let mut sets = [[SecretSet::default(); 10]; 3];
    for (index, secret) in Length::Three.all_secrets().iter().enumerate() {
        for (place, &digit) in secret.digits().iter().enumerate() {
            sets[place][usize::from(digit)].0[index / 64] |= 1 << (index % 64);
        }
    }
    sets
});

static ALL: LazyLock<SecretSet> =
    LazyLock::new(|| WITH_DIGIT_AT[0].into_iter().fold(SecretSet::default(), BitOr::bitor));

impl SecretSet {
    pub fn all() -> Self {
        *ALL
    }

    pub fn with_digit_at(place: usize, digit: u8) -> Self {
        WITH_DIGIT_AT[place][usize::from(digit)]
    }

    pub fn with_digit(digit: u8) -> Self {
        let [first, second, third] = from_fn(|place| Self::with_digit_at(place, digit));
        first | second | third
    }

    pub fn allowed_by(Clue { guess, score }: Clue) -> Self {
        let digits = guess.digits();
        let strikes = from_fn(|place| Self::with_digit_at(place, digits[place]));
        let shared = from_fn(|place| Self::with_digit(digits[place]));
        Self::in_exactly(score.strikes, strikes)
            & Self::in_exactly(score.strikes + score.balls, shared)
    }

    /// The secrets that are in just `count` of the three sets.
    fn in_exactly(count: u8, [a, b, c]: [Self; 3]) -> Self {
        let in_an_odd_number = a ^ b ^ c;
        let in_two_or_more = (a & b) | (a & c) | (b & c);
        let odd_or_even = if count % 2 == 1 { in_an_odd_number } else { !in_an_odd_number };
        odd_or_even & if count >= 2 { in_two_or_more } else { !in_two_or_more }
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl BitAnd for SecretSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for SecretSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl BitXor for SecretSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] ^ other.0[index]))
    }
}

impl Not for SecretSet {
    type Output = Self;

    fn not(self) -> Self {
        self ^ Self::all()
    }
}
