//! Nearly best play, for when four digits leave too many secrets to work out exactly.
//!
//! It looks one guess ahead, and takes the innings that a set of secrets will need to grow with the
//! logarithm of its size. So it favours even splits, as entropy does, and also a guess that may win.

use std::sync::LazyLock;

use super::number::{Length, Number};
use super::table::{RESULTS, Scorer};

/// The innings that following the hints takes on average. Nobody has proved what best play takes.
pub const PAR: f64 = 5.15;

/// Costs are in whole parts of a guess, so that equal splits always tie.
const PARTS: f64 = 1e6;

/// For each size of set, the guesses that it takes in all. One secret takes one, and all take `PAR` each.
static COSTS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let all = Length::Four.secrets();
    let innings = |size: f64| 1.0 + (PAR - 1.0) * size.max(1.0).log(all as f64);
    (0..=all).map(|size| (size as f64 * innings(size as f64) * PARTS) as u64).collect()
});

/// The best of at most `budget` guesses. The `secrets`, which are in order, are tried first.
pub fn best_guess(secrets: &[Number], budget: u32) -> Option<Number> {
    let others =
        Length::Four.numbers().iter().filter(|guess| secrets.binary_search(guess).is_err());
    let guesses = secrets.iter().chain(others).take(budget.max(1) as usize);
    let guesses = Vec::from_iter(guesses.copied());
    let costs = costs(&guesses, secrets);
    costs.into_iter().zip(guesses).min_by_key(|&(cost, _)| cost).map(|(_, guess)| guess)
}

/// The innings that `guess` takes on average beyond what `best` does.
pub fn loss(secrets: &[Number], guess: Number, best: Number) -> f64 {
    let costs = costs(&[guess, best], secrets);
    let loss = costs[0].saturating_sub(costs[1]) as f64 / PARTS / secrets.len() as f64;
    // Any guess can be followed by the best one, so none costs more than its own inning.
    loss.min(1.0)
}

/// For each of `guesses`, the guesses that all the secrets will take after it.
fn costs(guesses: &[Number], secrets: &[Number]) -> Vec<u64> {
    let scorer = Scorer::new(guesses);
    let mut splits = vec![[0_u16; RESULTS]; guesses.len()];
    for &secret in secrets {
        for (sizes, result) in splits.iter_mut().zip(scorer.results(secret)) {
            sizes[usize::from(result)] += 1;
        }
    }
    // The last result is the home run, after which nothing is left to find.
    let cost = |sizes: &[u16]| sizes[..RESULTS - 1].iter().map(|&n| COSTS[usize::from(n)]).sum();
    splits.iter().map(|sizes| cost(sizes)).collect()
}
