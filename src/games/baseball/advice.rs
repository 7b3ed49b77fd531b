//! Hints and reviews. They come from a player's guesses and their results, never from the secret.

use serde_json::{Value, json};

use super::duel::RANDOM;
use super::entropy::Candidates;
use super::innings::push_score;
use super::number::{Length, Number, Score};
use super::tables::{Id, NUMBERS, TABLES};
use super::words::Text;
use super::{Scoresheet, Solver};
use crate::games::Advice;
use crate::model::Seat;
use crate::text::{Style, StyledText};

/// What a player knows of three digits, with the digits renamed in the order that they were first guessed.
///
/// A class opens with many different guesses, but renamed they are nearly all 123, so the solver
/// finds the costly early positions in its memo.
struct Position {
    to_solver: [u8; 10],
    from_solver: [u8; 10],
    secrets: Vec<Id>,
    innings_left: u8,
}

impl Position {
    fn new(guesses: &[(Number, Score)], innings_left: u8) -> Self {
        // 0 keeps its name, since only it cannot start a secret.
        let mut order = vec![0];
        for digit in guesses.iter().flat_map(|(n, _)| n.digits().to_vec()).chain(1..10) {
            if !order.contains(&digit) {
                order.push(digit);
            }
        }
        let mut to_solver = [0; 10];
        let mut from_solver = [0; 10];
        for (name, digit) in (0..).zip(order) {
            to_solver[usize::from(digit)] = name;
            from_solver[usize::from(name)] = digit;
        }
        let possible =
            |&id: &Id| TABLES.numbers[usize::from(id)].relabelled(from_solver).fits(guesses);
        let secrets = (0..NUMBERS as Id).filter(possible).collect();
        Self { to_solver, from_solver, secrets, innings_left }
    }

    /// The best guess. In the last inning that is a possible secret, as learning more is no use.
    fn best(&self, solver: &mut Solver) -> Option<Number> {
        let first = *self.secrets.first()?;
        let id = if self.innings_left <= 1 { first } else { solver.best_guess(&self.secrets) };
        Some(TABLES.numbers[usize::from(id)].relabelled(self.from_solver))
    }

    fn is_best(&self, guess: Number, solver: &mut Solver) -> bool {
        TABLES.id(guess.relabelled(self.to_solver)).is_some_and(|id| match self.innings_left {
            ..=1 => self.secrets.contains(&id),
            _ => solver.is_best(&self.secrets, id),
        })
    }
}

/// What the coach makes of one position.
struct Opinion {
    /// How many secrets are still possible.
    remaining: usize,
    best: Number,
}

/// Judges the position after `guesses`. If the guess that was `played` there is as good as any, it
/// is the one that is called best.
fn consult(
    view: &Scoresheet,
    guesses: &[(Number, Score)],
    played: Option<Number>,
    solver: &mut Solver,
    budget: u32,
) -> Option<Opinion> {
    let innings_left = view.innings.saturating_sub(guesses.len() as u8);
    match view.length {
        Length::Three => {
            let position = Position::new(guesses, innings_left);
            let best = position.best(solver)?;
            let as_good = played.filter(|&guess| position.is_best(guess, solver));
            Some(Opinion { remaining: position.secrets.len(), best: as_good.unwrap_or(best) })
        }
        Length::Four => {
            let candidates = Candidates::new(guesses, innings_left);
            let best = candidates.best(budget)?;
            let as_good = played.filter(|&guess| candidates.is_as_good(guess, best));
            Some(Opinion { remaining: candidates.count(), best: as_good.unwrap_or(best) })
        }
    }
}

#[derive(Debug)]
pub struct Hint {
    pub(super) guess: Number,
    pub(super) remaining: usize,
    /// The guess cannot be the secret, and is played for what it reveals.
    ruled_out: bool,
}

pub(super) fn hint(
    view: &Scoresheet,
    seat: Seat,
    solver: &mut Solver,
    budget: u32,
) -> Option<Hint> {
    let guesses = view.known_guesses(seat)?;
    let Opinion { remaining, best } = consult(view, &guesses, None, solver, budget)?;
    Some(Hint { guess: best, remaining, ruled_out: !best.fits(&guesses) })
}

impl Advice for Hint {
    fn tell(&self, out: &mut StyledText) {
        out.push_styled_phrase(Style::Cyan, Text::Hint { guess: &self.guess });
        out.line(Text::Remain { count: self.remaining });
        if self.ruled_out {
            out.line(Text::RuledOut);
        }
    }

    fn json(&self) -> Value {
        json!({ "move": self.guess.to_string(), "remaining": self.remaining })
    }
}

/// The hint for someone who has yet to choose a secret.
#[derive(Debug)]
pub struct AnySecret(pub Length);

impl Advice for AnySecret {
    fn tell(&self, out: &mut StyledText) {
        out.push_styled_phrase(Style::Cyan, Text::HintAnySecret).end_line();
    }

    fn json(&self) -> Value {
        json!({ "move": RANDOM.en, "remaining": self.0.secrets() })
    }
}

#[derive(Debug)]
pub(super) struct Note {
    pub guess: Number,
    pub score: Score,
    pub left: usize,
    /// The player's own guess, if none was better.
    pub best: Number,
}

#[derive(Debug)]
pub struct Review {
    length: Length,
    pub(super) notes: Vec<Note>,
}

pub(super) fn review(
    view: &Scoresheet,
    seat: Seat,
    solver: &mut Solver,
    budget: u32,
) -> Option<Review> {
    let guesses = view.known_guesses(seat)?;
    let mut notes = Vec::new();
    for (index, &(guess, score)) in guesses.iter().enumerate() {
        let best = consult(view, &guesses[..index], Some(guess), solver, budget)?.best;
        let numbers = view.length.numbers().iter();
        let left = numbers.filter(|number| number.fits(&guesses[..=index])).count();
        notes.push(Note { guess, score, left, best });
    }
    Some(Review { length: view.length, notes })
}

impl Advice for Review {
    fn tell(&self, out: &mut StyledText) {
        out.push_styled_phrase(Style::Bold, Text::Review { secrets: self.length.secrets() })
            .end_line();
        for (index, note) in self.notes.iter().enumerate() {
            out.push(format_args!("{:3}. {}: ", index + 1, note.guess));
            let end = out.column() + 20;
            push_score(note.score, false, out);
            out.pad_to(end);
            out.push_phrase(Text::Left { count: note.left });
            if note.best == note.guess {
                out.push_styled_phrase(Style::Good, Text::WasBest).end_line();
            } else {
                out.line(Text::Better { guess: &note.best });
            }
        }
        if self.notes.is_empty() {
            out.line(Text::NoGuesses);
        }
    }

    fn json(&self) -> Value {
        let moves = self.notes.iter().map(|note| {
            json!({
                "move": note.guess.to_string(),
                "strikes": note.score.strikes,
                "balls": note.score.balls,
                "remaining": note.left,
                "best": note.best.to_string(),
            })
        });
        json!({ "moves": Vec::from_iter(moves) })
    }
}
