//! Tic-tac-toe's part of the JSON protocol. Fields may be added, but never changed.

use serde::Serialize;
use serde_json::Value;

use super::TicTacToe;
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::to_json;

#[derive(Serialize)]
struct State {
    board: String,
    moves: Vec<u8>,
}

pub fn state(game: &TicTacToe) -> Value {
    to_json(State {
        board: Cell::all().map(|cell| game.board.at(cell).map_or(".", Mark::as_str)).collect(),
        moves: game.moves().iter().map(|cell| cell.number()).collect(),
    })
}
