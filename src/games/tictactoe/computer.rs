//! Perfect play, and the computer player's three levels.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::board::Board;
use crate::games::Level;
use crate::games::cell::Cell;

/// The moves that the computer picks among at `level`.
pub fn candidates(level: Level, board: Board) -> Vec<Cell> {
    let lines = |mark| board.free().filter(move |&cell| board.makes_line(mark, cell));
    let mover = board.mover();
    match level {
        Level::Hard => best_moves(board),
        Level::Normal if lines(mover).next().is_some() => lines(mover).collect(),
        Level::Normal if lines(mover.other()).next().is_some() => lines(mover.other()).collect(),
        Level::Normal | Level::Easy => board.free().collect(),
    }
}

/// What each reachable position is worth to its mover. Above 0 is a win, and sooner is higher.
static VALUES: LazyLock<HashMap<Board, i8>> = LazyLock::new(|| {
    fn search(board: Board, values: &mut HashMap<Board, i8>) -> i8 {
        if let Some(&known) = values.get(&board) {
            return known;
        }
        let value = match board.winner() {
            Some(_) => board.marks() as i8 - 10,
            None => (board.free().map(|cell| -search(board.with(cell), values)).max()).unwrap_or(0),
        };
        values.insert(board, value);
        value
    }
    let mut values = HashMap::new();
    search(Board::default(), &mut values);
    values
});

pub fn value(board: Board) -> i8 {
    VALUES[&board]
}

/// The moves that win soonest, or else draw, or else lose latest.
pub fn best_moves(board: Board) -> Vec<Cell> {
    let keeps_value = |cell: &Cell| !board.is_over() && -value(board.with(*cell)) == value(board);
    board.free().filter(keeps_value).collect()
}
