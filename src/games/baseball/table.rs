//! The result of every guess against every secret, worked out once so that the solver can look it up.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::LazyLock;

use super::number::{Length, Number};

/// A number's place in [`Table::guesses`].
pub type Id = u16;

/// A result as one byte: so much for each strike, and 1 for each ball.
const STRIKE: u8 = 5;
/// Every result's byte is below this.
pub const RESULTS: usize = 4 * STRIKE as usize + 1;

/// The table of all 648 secrets. One for all four-digit secrets would be 23 MB.
pub static THREE_DIGITS: LazyLock<Table> = LazyLock::new(Table::of_three_digits);

pub struct Table {
    /// The secrets come first, so a secret has the same id as a guess.
    pub guesses: Vec<Number>,
    /// The results after which a game goes on.
    pub misses: Vec<u8>,
    /// By secret, and then by guess.
    results: Vec<Vec<u8>>,
    /// Where each guess goes under a swap of two digits, of two places, or of both.
    swaps: Vec<Vec<Id>>,
}

impl Table {
    fn of_three_digits() -> Self {
        let numbers = Length::Three.numbers();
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
        Self { swaps, ..Self::new(numbers.into(), Length::Three.secrets()) }
    }

    /// For a few secrets. Of guesses that give the same result against each, it has only the first.
    pub fn of_few(secrets: &[Number]) -> Self {
        let all = Self::new([secrets, secrets[0].length().numbers()].concat(), secrets.len());
        let mut seen = HashSet::new();
        let mut guesses = Vec::new();
        for (id, &guess) in all.guesses.iter().enumerate() {
            if seen.insert(Vec::from_iter(all.results.iter().map(|row| row[id]))) {
                guesses.push(guess);
            }
        }
        Self::new(guesses, secrets.len())
    }

    fn new(guesses: Vec<Number>, secrets: usize) -> Self {
        let length = guesses[0].length();
        let scorer = Scorer::new(&guesses);
        let results = guesses[..secrets].iter().map(|&secret| scorer.results(secret)).collect();
        let digits = length as u8;
        let mut misses = Vec::new();
        for strikes in 0..digits {
            // If all but one are strikes, the last has no other place to be a ball in.
            let most_balls = if strikes == digits - 1 { 0 } else { digits - strikes };
            misses.extend((0..=most_balls).map(|balls| strikes * STRIKE + balls));
        }
        Self { guesses, misses, results, swaps: Vec::new() }
    }

    /// The first guess that gives the same results as `guess`, which is often itself.
    pub fn id(&self, guess: Number) -> Option<Id> {
        let results_of = |guess: Number| {
            self.guesses[..self.results.len()].iter().map(move |&secret| guess.score(secret))
        };
        let found = self.guesses.iter().position(|&other| results_of(other).eq(results_of(guess)));
        found.map(|id| id as Id)
    }

    /// For every guess, how many of `secrets` give it `result`. That is 252 at most.
    ///
    /// The solver spends its time here. Counting for all guesses at once lets the compiler use
    /// vector instructions.
    pub fn count(&self, result: u8, secrets: &[Id], counts: &mut [u8]) {
        counts.fill(0);
        for &secret in secrets {
            for (count, &given) in counts.iter_mut().zip(&self.results[usize::from(secret)]) {
                *count = count.wrapping_add(u8::from(given == result));
            }
        }
    }

    /// Whether `guess` gives each of `secrets` a result of its own.
    pub fn tells_apart(&self, guess: Id, secrets: &[Id]) -> bool {
        let mut seen = [false; RESULTS];
        let is_new = |&secret: &Id| !std::mem::replace(&mut seen[self.result(guess, secret)], true);
        secrets.iter().all(is_new)
    }

    /// The sets of secrets that `guess` can leave, largest first.
    pub fn split(&self, guess: Id, secrets: &[Id]) -> Vec<Vec<Id>> {
        let mut parts = vec![Vec::new(); RESULTS];
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts[self.result(guess, secret)].push(secret);
        }
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| Reverse(part.len()));
        parts
    }

    /// Every guess, except those that a symmetry of `secrets` maps to an earlier one.
    pub fn distinct_guesses(&self, secrets: &[Id]) -> impl Iterator<Item = Id> + use<'_> {
        let mut is_member = vec![false; self.guesses.len()];
        for &secret in secrets {
            is_member[usize::from(secret)] = true;
        }
        let keeps =
            |swap: &&Vec<Id>| secrets.iter().all(|&s| is_member[usize::from(swap[usize::from(s)])]);
        let symmetries: Vec<_> = self.swaps.iter().filter(keeps).collect();
        (0..self.guesses.len() as Id)
            .filter(move |&id| symmetries.iter().all(|swap| swap[usize::from(id)] >= id))
    }

    fn result(&self, guess: Id, secret: Id) -> usize {
        self.results[usize::from(secret)][usize::from(guess)].into()
    }
}

/// Scores many guesses against one secret at once.
pub struct Scorer {
    /// By place and by digit: what a secret with that digit there adds to each guess's result.
    worth: Vec<[Vec<u8>; 10]>,
}

impl Scorer {
    pub fn new(guesses: &[Number]) -> Self {
        let nothing = std::array::from_fn(|_| vec![0; guesses.len()]);
        let mut worth = vec![nothing; guesses[0].digits().len()];
        for (id, guess) in guesses.iter().enumerate() {
            for (guessed_place, &digit) in guess.digits().iter().enumerate() {
                for (place, by_digit) in worth.iter_mut().enumerate() {
                    by_digit[usize::from(digit)][id] =
                        if place == guessed_place { STRIKE } else { 1 };
                }
            }
        }
        Self { worth }
    }

    pub fn results(&self, secret: Number) -> Vec<u8> {
        let mut results = vec![0; self.worth[0][0].len()];
        for (by_digit, &digit) in self.worth.iter().zip(secret.digits()) {
            for (result, worth) in results.iter_mut().zip(&by_digit[usize::from(digit)]) {
                *result += worth;
            }
        }
        results
    }
}
