//! Tables over all 720 three-digit numbers, for the solver: their scores and their symmetries.

use std::sync::LazyLock;

use super::number::{Length, Number};

/// A number's place in [`Universe::numbers`].
pub type Id = u16;

/// How many kinds of result a guess can have, with the impossible 2 strikes and 1 ball.
pub const RESULTS: usize = 10;
/// The result that ends the game.
pub const SOLVED: usize = RESULTS - 1;

pub static UNIVERSE: LazyLock<Universe> = LazyLock::new(Universe::new);

pub struct Universe {
    /// In order, but with those that start with 0 last, so that ties favour 123 over 012.
    pub numbers: Vec<Number>,
    /// The result of each guess against each secret.
    results: Vec<Vec<u8>>,
    /// Where each number goes under a swap of two digits, of two places, or of both.
    swaps: Vec<Vec<Id>>,
}

impl Universe {
    fn new() -> Self {
        let number = |n: u32| Number::parse(&format!("{n:03}"), Length::Three).ok();
        let numbers: Vec<Number> = (100..1000).chain(0..100).filter_map(number).collect();

        let result = |guess: Number, secret: Number| {
            let score = guess.score(secret);
            [0, 4, 7, SOLVED as u8][usize::from(score.strikes)] + score.balls
        };
        let row = |&guess: &Number| numbers.iter().map(|&secret| result(guess, secret)).collect();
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

    /// How many of `secrets` give each result to `guess`.
    pub fn counts(&self, guess: Id, secrets: &[Id]) -> [u16; RESULTS] {
        let results = &self.results[usize::from(guess)];
        let mut counts = [0; RESULTS];
        for &secret in secrets {
            counts[usize::from(results[usize::from(secret)])] += 1;
        }
        counts
    }

    /// The sets of secrets that `guess` can leave, largest first.
    pub fn split(&self, guess: Id, secrets: &[Id]) -> Vec<Vec<Id>> {
        let results = &self.results[usize::from(guess)];
        let mut parts = vec![Vec::new(); SOLVED];
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts[usize::from(results[usize::from(secret)])].push(secret);
        }
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        parts
    }

    /// Every guess, but for those that a symmetry of `secrets` turns into an earlier one.
    pub fn distinct_guesses(&self, secrets: &[Id]) -> impl Iterator<Item = Id> {
        let mut member = [false; 720];
        for &secret in secrets {
            member[usize::from(secret)] = true;
        }
        let keeps =
            |swap: &&Vec<Id>| secrets.iter().all(|&s| member[usize::from(swap[usize::from(s)])]);
        let symmetries: Vec<_> = self.swaps.iter().filter(keeps).collect();
        (0..720).filter(move |&id| symmetries.iter().all(|swap| swap[usize::from(id)] >= id))
    }
}
