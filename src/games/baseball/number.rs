//! Secrets, guesses and how one scores against the other.

use std::fmt;
use std::sync::LazyLock;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::Serialize;

use super::IllegalMove;
use crate::games::Options;

/// How many digits a number has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Length {
    Three = 3,
    Four = 4,
}

impl Length {
    pub fn of(options: Options) -> Self {
        if options.digits == Some(4) { Self::Four } else { Self::Three }
    }

    /// A guess to show in instructions. It starts with 0, so it is never the secret.
    pub fn example(self) -> &'static str {
        &"0123"[..self as usize]
    }

    /// Every guess in order, but with those that start with 0 last, so that ties favour 123 over 012.
    pub fn numbers(self) -> &'static [Number] {
        fn list(length: Length) -> Vec<Number> {
            let width = length as usize;
            let smallest = 10_u32.pow(width as u32 - 1);
            let values = (smallest..10 * smallest).chain(0..smallest);
            values.flat_map(|value| Number::parse(&format!("{value:0width$}"), length)).collect()
        }
        static THREE: LazyLock<Vec<Number>> = LazyLock::new(|| list(Length::Three));
        static FOUR: LazyLock<Vec<Number>> = LazyLock::new(|| list(Length::Four));
        match self {
            Self::Three => &THREE,
            Self::Four => &FOUR,
        }
    }

    /// How many of those do not start with 0.
    pub fn secrets(self) -> usize {
        match self {
            Self::Three => 9 * 9 * 8,
            Self::Four => 9 * 9 * 8 * 7,
        }
    }

    /// Every secret, in order.
    pub fn all_secrets(self) -> &'static [Number] {
        &self.numbers()[..self.secrets()]
    }

    /// The secrets that are still possible after `clues`, in order.
    pub fn secrets_that_fit(self, clues: &[Clue]) -> Vec<Number> {
        self.all_secrets().iter().copied().filter(|secret| secret.fits(clues)).collect()
    }
}

/// Three or four different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number {
    digits: [u8; 4],
    length: Length,
}

/// How a guess compares with the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Score {
    pub strikes: u8,
    pub balls: u8,
}

impl Score {
    pub fn solves(self, length: Length) -> bool {
        self.strikes == length as u8
    }

    pub fn is_out(self) -> bool {
        self.strikes + self.balls == 0
    }
}

/// A guess and its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub guess: Number,
    pub score: Score,
}

impl Clue {
    /// Whether the guess would have had that result against `secret`.
    pub fn allows(self, secret: Number) -> bool {
        self.guess.score(secret) == self.score
    }

    pub fn relabelled(self, map: [u8; 10]) -> Self {
        Self { guess: self.guess.relabelled(map), ..self }
    }
}

impl Number {
    pub fn new(given: &[u8], length: Length) -> Result<Self, IllegalMove> {
        let example = length.example();
        if given.len() != length as usize {
            return Err(IllegalMove::WrongLength { count: length as u8, example });
        }
        let mut digits = [0; 4];
        for (place, &digit) in given.iter().enumerate() {
            if given[..place].contains(&digit) {
                return Err(IllegalMove::Repeated { digit, example });
            }
            digits[place] = digit;
        }
        Ok(Self { digits, length })
    }

    /// Reads `012`, `0 1 2` or `0,1,2`.
    pub fn parse(text: &str, length: Length) -> Result<Self, IllegalMove> {
        let typed = text.bytes().filter(|byte| !b" ,".contains(byte));
        let digits = typed.map(|byte| byte.is_ascii_digit().then(|| byte - b'0'));
        match digits.collect::<Option<Vec<u8>>>() {
            Some(digits) => Self::new(&digits, length),
            None if text.bytes().filter(u8::is_ascii_digit).count() == 1 => {
                Err(IllegalMove::OneDigit { count: length as u8 })
            }
            None => Err(IllegalMove::NotAGuess { count: length as u8, example: length.example() }),
        }
    }

    /// Every number that does not start with 0 is equally likely.
    pub fn secret(length: Length, rng: &mut impl Rng) -> Self {
        let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        loop {
            digits.shuffle(rng);
            if let Ok(number) = Self::new(&digits[..length as usize], length)
                && number.can_be_secret()
            {
                return number;
            }
        }
    }

    pub fn can_be_secret(self) -> bool {
        self.digits[0] != 0
    }

    /// Whether this could be the secret, after those clues.
    pub fn fits(self, clues: &[Clue]) -> bool {
        self.can_be_secret() && clues.iter().all(|clue| clue.allows(self))
    }

    /// The first clue that rules this out, from 1, and the result that the clue would have had.
    pub fn first_broken(self, clues: &[Clue]) -> Option<(usize, Score)> {
        let index = clues.iter().position(|clue| !clue.allows(self))?;
        Some((index + 1, clues[index].guess.score(self)))
    }

    pub fn length(self) -> Length {
        self.length
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length as usize]
    }

    /// This number with each digit replaced as `map` says. `map` must be a permutation.
    pub fn relabelled(mut self, map: [u8; 10]) -> Self {
        for digit in &mut self.digits[..self.length as usize] {
            *digit = map[usize::from(*digit)];
        }
        self
    }

    pub fn with_places_swapped(mut self, a: usize, b: usize) -> Self {
        self.digits[..self.length as usize].swap(a, b);
        self
    }

    pub fn score(self, secret: Self) -> Score {
        let guess = self.digits();
        let secret = secret.digits();
        let strikes = guess.iter().zip(secret).filter(|(a, b)| a == b).count() as u8;
        let shared = guess.iter().filter(|digit| secret.contains(digit)).count() as u8;
        Score { strikes, balls: shared - strikes }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for digit in self.digits() {
            digit.fmt(f)?;
        }
        Ok(())
    }
}
