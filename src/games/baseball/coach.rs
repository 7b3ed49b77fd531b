//! What a guess is worth. The coach knows only a player's guesses and their results, never the secret.
//!
//! With three digits all that it says is exact. With four it [estimates](super::estimate) until few
//! secrets are left.

use std::cell::RefCell;
use std::collections::HashMap;

use super::estimate;
use super::number::{Clue, Length, Number};
use super::solver::Solver;
use super::table::{Id, THREE_DIGITS, Table};

/// With four digits, play is worked out exactly once no more than this many secrets are left.
const FEW_SECRETS: usize = 50;
/// How many four-digit positions are remembered.
const MEMO_POSITIONS: usize = 10_000;

thread_local! {
    /// These are kept between questions. They make answers quicker, and never change one.
    static SOLVER: RefCell<Solver<'static>> = RefCell::new(Solver::new(&THREE_DIGITS));
    static BEST_ESTIMATES: RefCell<HashMap<Vec<Clue>, Number>> = RefCell::default();
}

/// The innings that a guess cost on average, against best play and with best play after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub innings: f64,
    pub is_exact: bool,
}

/// What a player knows, with the digits renamed in the order that they were first guessed.
///
/// A class opens with many different guesses, but renamed they are nearly all 123, so the costly
/// early positions are found in the memo.
pub struct Position {
    length: Length,
    to_coach: [u8; 10],
    from_coach: [u8; 10],
    clues: Vec<Clue>,
    /// In order, and never empty.
    secrets: Vec<Number>,
}

impl Position {
    /// `None` if no secret fits the clues.
    pub fn new(length: Length, clues: &[Clue]) -> Option<Self> {
        // 0 keeps its name, since only it cannot start a secret.
        let mut order = vec![0];
        for digit in clues.iter().flat_map(|clue| clue.guess.digits().to_vec()).chain(1..10) {
            if !order.contains(&digit) {
                order.push(digit);
            }
        }
        let mut to_coach = [0; 10];
        let mut from_coach = [0; 10];
        for (name, digit) in (0..).zip(order) {
            to_coach[usize::from(digit)] = name;
            from_coach[usize::from(name)] = digit;
        }
        let clues = Vec::from_iter(clues.iter().map(|clue| clue.relabelled(to_coach)));
        let secrets = length.secrets_that_fit(&clues);
        (!secrets.is_empty()).then_some(Self { length, to_coach, from_coach, clues, secrets })
    }

    /// The innings that best play takes on average, from the start.
    pub fn par(length: Length) -> f64 {
        if length == Length::Four {
            return estimate::PAR;
        }
        let secrets = Vec::from_iter(0..length.secrets() as Id);
        let cost = SOLVER.with_borrow_mut(|solver| solver.cost(&secrets, u32::MAX));
        f64::from(cost) / secrets.len() as f64
    }

    /// How many secrets are still possible.
    pub fn remaining(&self) -> usize {
        self.secrets.len()
    }

    /// One of those. It is the best guess in the last inning, when learning more is no use.
    pub fn possible_secret(&self) -> Number {
        self.secrets[0].relabelled(self.from_coach)
    }

    /// The best guess if innings are no object. With four digits, it tries `budget` guesses at most.
    pub fn best_guess(&self, budget: u32) -> Number {
        let is_rushed =
            self.length == Length::Four && (budget as usize) < self.length.numbers().len();
        let best = if is_rushed {
            estimate::best_guess(&self.secrets, budget).unwrap_or(self.secrets[0])
        } else if self.is_exact() {
            self.solve(|solver, secrets| {
                solver.table.guesses[usize::from(solver.best_guess(secrets))]
            })
        } else {
            self.best_estimate()
        };
        best.relabelled(self.from_coach)
    }

    pub fn loss(&self, guess: Number) -> Loss {
        let guess = guess.relabelled(self.to_coach);
        if !self.is_exact() {
            let innings = estimate::loss(&self.secrets, guess, self.best_estimate());
            return Loss { innings, is_exact: false };
        }
        let extra = self.solve(|solver, secrets| {
            solver.table.id(guess).map_or(0, |guess| solver.extra_cost(secrets, guess))
        });
        Loss { innings: f64::from(extra) / self.secrets.len() as f64, is_exact: true }
    }

    fn is_exact(&self) -> bool {
        self.length == Length::Three || self.secrets.len() <= FEW_SECRETS
    }

    /// Runs `question` with a solver, and with the possible secrets as that solver knows them.
    fn solve<T>(&self, question: impl FnOnce(&mut Solver, &[Id]) -> T) -> T {
        if self.length == Length::Four {
            let table = Table::of_few(&self.secrets);
            let ids = Vec::from_iter(0..self.secrets.len() as Id);
            return question(&mut Solver::new(&table), &ids);
        }
        let all = self.length.all_secrets();
        let ids = self.secrets.iter().flat_map(|secret| all.binary_search(secret));
        let ids = Vec::from_iter(ids.map(|id| id as Id));
        SOLVER.with_borrow_mut(|solver| question(solver, &ids))
    }

    fn best_estimate(&self) -> Number {
        BEST_ESTIMATES.with_borrow_mut(|memo| {
            if memo.len() >= MEMO_POSITIONS {
                memo.clear();
            }
            let work_out =
                || estimate::best_guess(&self.secrets, u32::MAX).unwrap_or(self.secrets[0]);
            *memo.entry(self.clues.clone()).or_insert_with(work_out)
        })
    }
}
