//! Number baseball's part of the JSON protocol. Fields may be added, but never changed.

use serde::Serialize;
use serde_json::Value;

use super::advice::{Hint, Review};
use super::duel::RANDOM;
use super::number::{Length, Number, Score};
use super::{Scoresheet, Secrets};
use crate::games::to_json;

/// Numbers are text throughout, since a guess may start with 0.
#[derive(Serialize)]
struct State {
    digits: u8,
    innings: u8,
    guesses: Vec<Guess>,
    secret: Option<String>,
    #[serde(flatten)]
    duel: Option<DuelState>,
}

/// The lists are by the seat that chooses.
#[derive(Serialize)]
struct DuelState {
    choosing: bool,
    chosen: [bool; 2],
    secrets: [Option<String>; 2],
}

#[derive(Serialize)]
struct Guess {
    seat: u8,
    guess: Option<String>,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct HintFields {
    r#move: String,
    remaining: usize,
}

#[derive(Serialize)]
struct ReviewFields {
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
struct ReviewedMove {
    r#move: String,
    #[serde(flatten)]
    score: Score,
    remaining: usize,
    best: String,
}

pub fn state(sheet: &Scoresheet) -> Value {
    let guesses = sheet.guesses.iter().map(|scored| Guess {
        seat: scored.seat.0,
        guess: scored.guess.map(|guess| guess.to_string()),
        score: scored.score,
    });
    let text = |number: Option<Number>| number.map(|number| number.to_string());
    let (secret, duel) = match sheet.secrets {
        Secrets::Dealt(secret) => (text(secret), None),
        Secrets::Chosen(chosen, secrets) => (
            None,
            Some(DuelState { choosing: sheet.is_choosing(), chosen, secrets: secrets.map(text) }),
        ),
    };
    to_json(State {
        digits: sheet.length as u8,
        innings: sheet.innings,
        guesses: guesses.collect(),
        secret,
        duel,
    })
}

pub fn hint(hint: &Hint) -> Value {
    to_json(HintFields { r#move: hint.guess.to_string(), remaining: hint.remaining })
}

pub fn any_secret(length: Length) -> Value {
    to_json(HintFields { r#move: RANDOM.en.into(), remaining: length.secrets() })
}

pub fn review(review: &Review) -> Value {
    let moves = review.notes.iter().map(|note| ReviewedMove {
        r#move: note.guess.to_string(),
        score: note.score,
        remaining: note.left,
        best: note.best.to_string(),
    });
    to_json(ReviewFields { moves: moves.collect() })
}
