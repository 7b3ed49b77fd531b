//! Keeps a small field from running out of opponents early.
//!
//! After three careless rounds, six players can be left as two threes who have yet to meet only
//! each other, and a three cannot be paired. A small field has few enough draws to list them all,
//! and to take one that leaves room for the later rounds.

use super::{Cost, FORBIDDEN};

/// Twelve can be paired in 10,395 ways, and fourteen in 135,135.
const LARGEST_FIELD: usize = 12;

/// How many draws one search may compare. It is a count and not a time, so that a seed replays.
const BUDGET: usize = 1_000_000;

/// A set of games, with one bit for each pair. Twelve players make 66 pairs.
type Games = u128;

fn game_bit([low, high]: [usize; 2]) -> Games {
    1 << (high * (high - 1) / 2 + low)
}

/// The cheapest draw of those that allow the most of `rounds_left` to be played, with the lower
/// index first in each pair. Gives `None` if the field is large or no later round can be provided for.
pub fn cheapest_that_lasts(costs: &[Vec<Cost>], rounds_left: u16) -> Option<Vec<[usize; 2]>> {
    if costs.len() > LARGEST_FIELD {
        return None;
    }
    let mut priced = legal_draws(costs, &Vec::from_iter(0..costs.len()));
    priced.sort_unstable();
    let draws: Vec<Games> = priced.into_iter().map(|(_, games)| games).collect();

    let opponents_left = |row: &Vec<Cost>| row.iter().filter(|&&cost| cost != FORBIDDEN).count();
    let most_rounds = costs.iter().map(opponents_left).min()?.min(usize::from(rounds_left));
    let chosen = (2..=most_rounds).rev().find_map(|rounds| {
        let mut budget = BUDGET;
        first_of_series(&draws, rounds, &mut budget)
    })?;

    let all_pairs =
        (0..costs.len()).flat_map(|low| (low + 1..costs.len()).map(move |high| [low, high]));
    Some(all_pairs.filter(|&pair| chosen & game_bit(pair) != 0).collect())
}

/// Every legal way to pair those who are `waiting`, with its cost.
fn legal_draws(costs: &[Vec<Cost>], waiting: &[usize]) -> Vec<(Cost, Games)> {
    let Some((&one, others)) = waiting.split_first() else {
        return vec![(0, 0)];
    };
    let mut draws = Vec::new();
    for &other in others.iter().filter(|&&other| costs[one][other] != FORBIDDEN) {
        let rest: Vec<usize> = others.iter().copied().filter(|&third| third != other).collect();
        for (cost, games) in legal_draws(costs, &rest) {
            draws.push((cost + costs[one][other], games | game_bit([one, other])));
        }
    }
    draws
}

/// The earliest of `draws` that begins a series of `rounds` draws with no game in common.
fn first_of_series(draws: &[Games], rounds: usize, budget: &mut usize) -> Option<Games> {
    if rounds == 1 {
        return draws.first().copied();
    }
    for (index, &games) in draws.iter().enumerate() {
        // A series with an earlier draw in it would have been found at that draw.
        let later = &draws[index + 1..];
        *budget = budget.checked_sub(later.len())?;
        let still_legal: Vec<Games> =
            later.iter().copied().filter(|next| next & games == 0).collect();
        if first_of_series(&still_legal, rounds - 1, budget).is_some() {
            return Some(games);
        }
    }
    None
}
