//! Tic-tac-toe's part of the JSON protocol. Fields may be added, but never changed.

use serde::Serialize;
use serde_json::Value;

use super::TicTacToe;
use super::advice::{Hint, Review, ThrewAway, Why};
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::to_json;

#[derive(Serialize)]
struct State {
    board: String,
    moves: Vec<u8>,
}

#[derive(Serialize)]
struct HintFields {
    r#move: &'static str,
    why: Why,
}

#[derive(Serialize)]
struct ReviewFields {
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
struct ReviewedMove {
    mark: &'static str,
    r#move: &'static str,
    threw_away: Option<ThrewAway>,
    best: Option<&'static str>,
}

pub fn state(game: &TicTacToe) -> Value {
    to_json(State {
        board: Cell::all().map(|cell| game.board.at(cell).map_or(".", Mark::as_str)).collect(),
        moves: game.moves().iter().map(|cell| cell.number()).collect(),
    })
}

pub fn hint(hint: &Hint) -> Value {
    to_json(HintFields { r#move: hint.cell.as_str(), why: hint.why })
}

pub fn review(review: &Review) -> Value {
    let moves = review.0.iter().map(|note| ReviewedMove {
        mark: note.mark.as_str(),
        r#move: note.cell.as_str(),
        threw_away: note.mistake.map(|(lost, _)| lost),
        best: note.mistake.map(|(_, cell)| cell.as_str()),
    });
    to_json(ReviewFields { moves: moves.collect() })
}
