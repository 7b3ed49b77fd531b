//! Exact best play for three digits, by branch and bound.
//!
//! The *cost* of a set of secrets is the fewest guesses, summed over all of them, that any
//! strategy needs. A guess costs one for each secret, plus the cost of each part it can leave.

use std::collections::HashMap;

use super::universe::{Id, SOLVED, UNIVERSE};

/// The memo is emptied when it outgrows this many sets, some 10 MB.
const MEMO_SETS: usize = 100_000;

#[derive(Clone, Copy)]
struct Bound {
    /// The cost is at least this.
    cost: u32,
    exact: bool,
}

/// Sets of secrets are slices of ids in rising order, never empty.
#[derive(Default)]
pub struct Solver {
    bounds: HashMap<Box<[Id]>, Bound>,
    answers: HashMap<Box<[Id]>, Id>,
}

impl Solver {
    /// The guess with the lowest cost, and among those the best worst case.
    pub fn best_guess(&mut self, secrets: &[Id]) -> Id {
        if self.bounds.len() + self.answers.len() > MEMO_SETS {
            *self = Self::default();
        }
        if let Some(&known) = self.answers.get(secrets) {
            return known;
        }
        let guess = (1..=secrets.len()).find_map(|depth| self.best_within(secrets, depth));
        let guess = guess.unwrap_or(secrets[0]);
        self.answers.insert(secrets.into(), guess);
        guess
    }

    /// Whether `guess` has the lowest cost.
    pub fn is_best(&mut self, secrets: &[Id], guess: Id) -> bool {
        let best = self.cost(secrets, u32::MAX);
        self.cost_of(guess, secrets, best + 1) == best
    }

    /// A lowest-cost guess after which lowest-cost play always ends within `depth` guesses.
    fn best_within(&mut self, secrets: &[Id], depth: usize) -> Option<Id> {
        if secrets.len() <= 2 || depth <= 1 {
            return (secrets.len() <= depth).then_some(secrets[0]);
        }
        let best = self.cost(secrets, u32::MAX);
        let promising = candidates(secrets).into_iter().take_while(|c| c.0 <= best);
        promising.map(|(_, guess)| guess).find(|&guess| {
            self.cost_of(guess, secrets, best + 1) == best
                && (UNIVERSE.split(guess, secrets).iter())
                    .all(|part| self.best_within(part, depth - 1).is_some())
        })
    }

    /// The cost of `secrets` if it is below `limit`; otherwise some bound that is not below it.
    fn cost(&mut self, secrets: &[Id], limit: u32) -> u32 {
        let known = self.bound(secrets);
        if known.exact || known.cost >= limit {
            return known.cost;
        }
        let mut best = limit;
        for (at_least, guess) in candidates(secrets) {
            if at_least.max(known.cost) >= best {
                break;
            }
            best = best.min(self.cost_of(guess, secrets, best));
        }
        self.bounds.insert(secrets.into(), Bound { cost: best, exact: best < limit });
        best
    }

    /// The cost of `secrets` when `guess` comes first, with `limit` as in [`Self::cost`].
    fn cost_of(&mut self, guess: Id, secrets: &[Id], limit: u32) -> u32 {
        let parts = UNIVERSE.split(guess, secrets);
        let mut estimates: Vec<u32> = parts.iter().map(|part| by_counting(part.len())).collect();
        let mut total = secrets.len() as u32 + estimates.iter().sum::<u32>();
        // Sharpen every part's estimate cheaply before solving any: most guesses fail here.
        for exactly in [false, true] {
            for (part, estimate) in parts.iter().zip(&mut estimates) {
                if total >= limit {
                    return total;
                }
                let others = total - *estimate;
                *estimate = match exactly {
                    false => self.bound(part).cost,
                    true => self.cost(part, limit - others),
                };
                total = others + *estimate;
            }
        }
        total
    }

    /// What is known of the cost, which is at first what the best one-guess split allows.
    fn bound(&mut self, secrets: &[Id]) -> Bound {
        if secrets.len() <= 2 {
            return Bound { cost: by_counting(secrets.len()), exact: true };
        }
        if let Some(&known) = self.bounds.get(secrets) {
            return known;
        }
        // A possible secret that tells all the others apart cannot be beaten.
        let least = 2 * secrets.len() as u32 - 1;
        let exact = secrets.iter().any(|&guess| estimate(guess, secrets) == Some(least));
        let guesses = || UNIVERSE.distinct_guesses(secrets);
        let cost = match exact {
            true => least,
            false => guesses().filter_map(|guess| estimate(guess, secrets)).min().unwrap_or(least),
        };
        self.bounds.insert(secrets.into(), Bound { cost, exact });
        Bound { cost, exact }
    }
}

/// Each guess worth trying, after a lower bound on its cost. The most promising is first.
fn candidates(secrets: &[Id]) -> Vec<(u32, Id)> {
    let guesses = UNIVERSE.distinct_guesses(secrets);
    let mut list = Vec::from_iter(guesses.filter_map(|g| Some((estimate(g, secrets)?, g))));
    list.sort_by_key(|&(cost, guess)| (cost, secrets.binary_search(&guess).is_err(), guess));
    list
}

/// A lower bound on the cost of `guess`, or `None` if it would teach nothing.
fn estimate(guess: Id, secrets: &[Id]) -> Option<u32> {
    let counts = UNIVERSE.counts(guess, secrets);
    let parts = counts[..SOLVED].iter().map(|&count| usize::from(count));
    let useful = parts.clone().all(|count| count < secrets.len());
    useful.then(|| secrets.len() as u32 + parts.map(by_counting).sum::<u32>())
}

/// A lower bound from size alone. A guess has 8 results that go on, so at most 1 secret is found
/// by the first guess, 9 by the second and 73 by the third.
fn by_counting(count: usize) -> u32 {
    let found_earlier = [0, 1, 9, 73, 585];
    found_earlier.iter().map(|&found| count.saturating_sub(found) as u32).sum()
}
