//! Exact best play, by branch and bound.
//!
//! The *cost* of a set of secrets is the fewest guesses, summed over all of them, that any
//! strategy needs. A guess costs one for each secret, plus the cost of each part it can leave.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::table::{Id, Table};

/// The memo is thinned when it outgrows this many sets, some 10 MB.
const MEMO_SETS: usize = 100_000;

const USELESS: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Bound {
    /// The cost is at least this.
    cost: u32,
    exact: bool,
}

/// Sets of secrets are slices of ids in rising order, never empty.
pub struct Solver<'a> {
    pub table: &'a Table,
    bounds: HashMap<Box<[Id]>, Bound>,
    answers: HashMap<Box<[Id]>, Id>,
}

impl<'a> Solver<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, bounds: HashMap::default(), answers: HashMap::default() }
    }

    /// The guess with the lowest cost, and among those the best worst case.
    pub fn best_guess(&mut self, secrets: &[Id]) -> Id {
        self.thin_memo();
        if let Some(&known) = self.answers.get(secrets) {
            return known;
        }
        let guess = (1..=secrets.len()).find_map(|depth| self.best_within(secrets, depth));
        let guess = guess.unwrap_or(secrets[0]);
        self.answers.insert(secrets.into(), guess);
        guess
    }

    /// Keeps the largest sets, which cost the most to solve and come up in most games.
    fn thin_memo(&mut self) {
        if self.bounds.len() + self.answers.len() <= MEMO_SETS {
            return;
        }
        let mut sizes =
            Vec::from_iter(self.bounds.keys().chain(self.answers.keys()).map(|set| set.len()));
        let (_, &mut cut, _) =
            sizes.select_nth_unstable_by_key(MEMO_SETS / 4, |&size| Reverse(size));
        self.bounds.retain(|set, _| set.len() > cut);
        self.answers.retain(|set, _| set.len() > cut);
    }

    /// How much more than the lowest cost it takes when `guess` comes first.
    pub fn extra_cost(&mut self, secrets: &[Id], guess: Id) -> u32 {
        self.thin_memo();
        let best = self.cost(secrets, u32::MAX);
        self.cost_of(guess, secrets, u32::MAX) - best
    }

    /// A lowest-cost guess after which lowest-cost play always ends within `depth` guesses.
    fn best_within(&mut self, secrets: &[Id], depth: usize) -> Option<Id> {
        if secrets.len() <= 2 || depth <= 1 {
            return (secrets.len() <= depth).then_some(secrets[0]);
        }
        let best = self.cost(secrets, u32::MAX);
        self.candidates(secrets, best + 1).map(|(_, guess)| guess).find(|&guess| {
            self.cost_of(guess, secrets, best + 1) == best
                && (self.table.split(guess, secrets).iter())
                    .all(|part| self.best_within(part, depth - 1).is_some())
        })
    }

    /// The cost of `secrets` if it is below `limit`; otherwise some bound that is not below it.
    pub fn cost(&mut self, secrets: &[Id], limit: u32) -> u32 {
        let known = self.bound(secrets);
        if known.exact || known.cost >= limit {
            return known.cost;
        }
        let mut best = limit;
        for (at_least, guess) in self.candidates(secrets, limit) {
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
        let parts = self.table.split(guess, secrets);
        let ways = self.table.misses.len() as u16;
        let sizes = parts.iter().map(|part| part.len() as u16);
        let mut estimates = Vec::from_iter(sizes.map(|size| u32::from(by_counting(size, ways))));
        let mut total = secrets.len() as u32 + estimates.iter().sum::<u32>();
        // Sharpen every part's estimate cheaply before solving any: most guesses fail here.
        for exactly in [false, true] {
            for (part, estimate) in parts.iter().zip(&mut estimates) {
                if total >= limit {
                    return total;
                }
                let others = total - *estimate;
                *estimate =
                    if exactly { self.cost(part, limit - others) } else { self.bound(part).cost };
                total = others + *estimate;
            }
        }
        total
    }

    /// What is known of the cost, which is at first what the best one-guess split allows.
    fn bound(&mut self, secrets: &[Id]) -> Bound {
        let size = secrets.len() as u32;
        // Nothing beats a possible secret that tells all the others apart.
        if size <= 2 || secrets.iter().any(|&guess| self.table.tells_apart(guess, secrets)) {
            return Bound { cost: 2 * size - 1, exact: true };
        }
        if let Some(&known) = self.bounds.get(secrets) {
            return known;
        }
        let cost = self.estimates(secrets).into_iter().min().unwrap_or(USELESS).into();
        // So low a bound leaves no part of more than two, and those are counted exactly.
        let bound = Bound { cost, exact: cost <= 2 * size };
        self.bounds.insert(secrets.into(), bound);
        bound
    }

    /// Each guess that may cost less than `limit`, paired with a lower bound on its cost. The most
    /// promising is first, and of equals a possible secret.
    fn candidates(&self, secrets: &[Id], limit: u32) -> impl Iterator<Item = (u32, Id)> + use<> {
        let estimates = self.estimates(secrets);
        let limit = limit.min(USELESS.into());
        let estimate = |guess: Id| u32::from(estimates[usize::from(guess)]);
        let guesses = self.table.distinct_guesses(secrets).filter(|&guess| estimate(guess) < limit);
        let ranked = guesses.map(|g| (estimate(g), secrets.binary_search(&g).is_err(), g));
        let mut list = Vec::from_iter(ranked);
        list.sort_unstable();
        list.into_iter().map(|(estimate, _, guess)| (estimate, guess))
    }

    /// For every guess a lower bound on its cost, or [`USELESS`] if it would teach nothing.
    fn estimates(&self, secrets: &[Id]) -> Vec<u16> {
        let size = secrets.len() as u16;
        let ways = self.table.misses.len() as u16;
        let mut totals = vec![size; self.table.guesses.len()];
        let mut counts = vec![0; totals.len()];
        for &result in &self.table.misses {
            self.table.count(result, secrets, &mut counts);
            for (total, &count) in totals.iter_mut().zip(&counts) {
                let count = u16::from(count);
                let cost = if count == size { USELESS } else { by_counting(count, ways) };
                *total = total.saturating_add(cost);
            }
        }
        totals
    }
}

/// A lower bound from size alone. If a guess can miss in 8 `ways`, at most 1 secret is found by the
/// first guess, 9 by the second and 73 by the third.
#[inline]
fn by_counting(count: u16, ways: u16) -> u16 {
    let by_second = ways.wrapping_add(1);
    let by_third = ways.wrapping_mul(by_second).wrapping_add(1);
    // Each secret costs a first guess, and one more for each guess that cannot have found it.
    count
        .wrapping_add(count.saturating_sub(1))
        .wrapping_add(count.saturating_sub(by_second))
        .wrapping_add(count.saturating_sub(by_third))
}
