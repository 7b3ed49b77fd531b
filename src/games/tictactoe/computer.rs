//! Perfect play, and the computer player's three levels.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::board::{Board, Cell};
use crate::text::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub fn word(self) -> Word {
        match self {
            Self::Easy => Word::new("easy", "쉬움"),
            Self::Normal => Word::new("normal", "보통"),
            Self::Hard => Word::new("hard", "어려움"),
        }
    }

    pub fn parse(folded: &str) -> Option<Self> {
        let levels = [Self::Easy, Self::Normal, Self::Hard];
        levels.into_iter().find(|level| level.word().matches(folded))
    }

    pub fn choose(self, board: Board, rng: &mut impl Rng) -> Option<Cell> {
        self.options(board).choose(rng).copied()
    }

    /// The moves that this level picks among.
    pub fn options(self, board: Board) -> Vec<Cell> {
        let lines = |mark| board.free().filter(move |&c| board.makes_line(mark, c));
        let mover = board.mover();
        match self {
            Self::Hard => best_moves(board),
            Self::Normal if lines(mover).next().is_some() => lines(mover).collect(),
            Self::Normal if lines(mover.other()).next().is_some() => lines(mover.other()).collect(),
            Self::Normal | Self::Easy => board.free().collect(),
        }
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
