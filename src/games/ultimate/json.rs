//! Ultimate's part of the JSON protocol. Fields may be added, but never changed.

use serde::Serialize;
use serde_json::Value;

use super::Ultimate;
use super::position::Move;
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::to_json;

#[derive(Serialize)]
struct State {
    moves: Vec<u8>,
    legal: Vec<u8>,
    /// A character for each cell: the nine of board 1, and then those of board 2.
    cells: String,
    /// A character for each board: its winner, `-` if it is full, or `.`.
    boards: String,
}

pub fn state(Ultimate { position, moves }: &Ultimate) -> Value {
    let cells = Cell::all().flat_map(|board| Cell::all().map(move |cell| Move { board, cell }));
    let unowned = |board| if position.is_closed(board) { "-" } else { "." };
    to_json(State {
        moves: moves.iter().copied().map(Move::number).collect(),
        legal: position.legal().map(Move::number).collect(),
        cells: cells.map(|cell| position.at(cell).map_or(".", Mark::as_str)).collect(),
        boards: Cell::all().map(|b| position.owner(b).map_or(unowned(b), Mark::as_str)).collect(),
    })
}
