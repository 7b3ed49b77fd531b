//! Number baseball's part of the JSON protocol. Fields may be added, but never changed.

use serde::Serialize;
use serde_json::Value;

use super::number::{Number, Score};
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

/// Each list is indexed by the seat that chooses the secret.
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

pub fn state(sheet: &Scoresheet) -> Value {
    let guesses = sheet.guesses.iter().map(|scored| Guess {
        seat: scored.seat.0,
        guess: scored.guess.map(|guess| guess.to_string()),
        score: scored.score,
    });
    let text = |number: Option<Number>| number.map(|number| number.to_string());
    let mut state = State {
        digits: sheet.length as u8,
        innings: sheet.innings,
        guesses: guesses.collect(),
        secret: None,
        duel: None,
    };
    match sheet.secrets {
        Secrets::Dealt(secret) => state.secret = text(secret),
        Secrets::Chosen(chosen, secrets) => {
            let choosing = sheet.is_choosing();
            state.duel = Some(DuelState { choosing, chosen, secrets: secrets.map(text) });
        }
    }
    to_json(state)
}
