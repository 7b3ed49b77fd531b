//! Tables over all 720 three-digit numbers, for the solver: their scores and their symmetries.

use std::sync::LazyLock;

use super::number::{Length, Number};

/// A number's place in [`NumberTables::numbers`].
pub type Id = u16;

pub const NUMBERS: usize = 720;

/// The result that ends the game. The eight others are numbered from 0.
pub const SOLVED: u8 = 8;

pub static TABLES: LazyLock<NumberTables> = LazyLock::new(NumberTables::new);

pub struct NumberTables {
    pub numbers: &'static [Number],
    /// The result of each number against each other, which is the same both ways.
    results: Vec<[u8; NUMBERS]>,
    /// Where each number goes under a swap of two digits, of two places, or of both.
    swaps: Vec<Vec<Id>>,
}

impl NumberTables {
    fn new() -> Self {
        let numbers = Length::Three.numbers();
        let result = |guess: Number, secret: Number| {
            let score = guess.score(secret);
            [0, 4, 7, SOLVED][usize::from(score.strikes)] + score.balls
        };
        let row = |&guess: &Number| std::array::from_fn(|secret| result(guess, numbers[secret]));
        let results = numbers.iter().map(row).collect();

        let value = |n: Number| n.digits().iter().fold(0, |sum, &d| sum * 10 + usize::from(d));
        let mut ids = [0; 1000];
        for (id, &number) in numbers.iter().enumerate() {
            ids[value(number)] = id as Id;
        }
        let pairs = |n: usize| (0..n).flat_map(|b| (0..b).map(move |a| (a, b))).chain([(0, 0)]);
        let mut swaps = Vec::new();
        for (digit, other_digit) in pairs(10) {
            let mut map = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
            map.swap(digit, other_digit);
            for (place, other_place) in pairs(3) {
                let swap = |n: &Number| n.relabelled(map).with_places_swapped(place, other_place);
                swaps.push(numbers.iter().map(|n| ids[value(swap(n))]).collect());
            }
        }
        Self { numbers, results, swaps }
    }

    pub fn id(&self, number: Number) -> Option<Id> {
        self.numbers.iter().position(|&n| n == number).map(|id| id as Id)
    }

    /// For every guess, how many of `secrets` give it `result`. That is 252 at most.
    ///
    /// The solver spends its time here. Counting for all guesses at once lets the compiler use
    /// vector instructions.
    pub fn counts(&self, result: u8, secrets: &[Id]) -> [u8; NUMBERS] {
        let mut counts = [0_u8; NUMBERS];
        for &secret in secrets {
            for (count, &given) in counts.iter_mut().zip(&self.results[usize::from(secret)]) {
                *count = count.wrapping_add(u8::from(given == result));
            }
        }
        counts
    }

    /// The sets of secrets that `guess` can leave, largest first.
    pub fn split(&self, guess: Id, secrets: &[Id]) -> Vec<Vec<Id>> {
        let results = &self.results[usize::from(guess)];
        let mut parts = vec![Vec::new(); SOLVED.into()];
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts[usize::from(results[usize::from(secret)])].push(secret);
        }
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        parts
    }

    /// Every guess, except those that a symmetry of `secrets` maps to an earlier one.
    pub fn distinct_guesses(&self, secrets: &[Id]) -> impl Iterator<Item = Id> {
        let mut member = [false; NUMBERS];
        for &secret in secrets {
            member[usize::from(secret)] = true;
        }
        let keeps =
            |swap: &&Vec<Id>| secrets.iter().all(|&s| member[usize::from(swap[usize::from(s)])]);
        let symmetries: Vec<_> = self.swaps.iter().filter(keeps).collect();
        (0..NUMBERS as Id)
            .filter(move |&id| symmetries.iter().all(|swap| swap[usize::from(id)] >= id))
    }
}
