//! Hints, from perfect play.

use std::cmp::Ordering;

use serde::Serialize;
use serde_json::{Value, json};

use super::board::Board;
use super::computer::{best_moves, value};
use super::words::Text;
use crate::games::Advice;
use crate::games::cell::Cell;
use crate::text::{Lang, Style, StyledText};

/// Why a hinted move is good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    #[serde(rename = "wins")]
    WinsNow,
    Blocks,
    ForcesWin,
    HoldsDraw,
    LastsLongest,
}

#[derive(Debug)]
pub struct Hint {
    pub cell: Cell,
    pub why: Why,
}

/// Of equally good moves, the one that is easiest to explain: a block, or else the centre.
pub fn hint(board: Board) -> Option<Hint> {
    let blocks = |cell| board.makes_line(board.mover().other(), cell);
    let plainest = |&cell: &Cell| (!blocks(cell), cell != Cell::CENTRE);
    let cell = best_moves(board).into_iter().min_by_key(plainest)?;
    let why = match value(board).cmp(&0) {
        _ if board.makes_line(board.mover(), cell) => Why::WinsNow,
        Ordering::Greater => Why::ForcesWin,
        Ordering::Equal if blocks(cell) => Why::Blocks,
        Ordering::Equal => Why::HoldsDraw,
        Ordering::Less => Why::LastsLongest,
    };
    Some(Hint { cell, why })
}

impl Advice for Hint {
    fn tell(&self, out: &mut StyledText) {
        out.push_styled_phrase(Style::Cyan, Text::Hint { cell: self.cell });
        out.line(match self.why {
            Why::WinsNow => Text::WinsNow,
            Why::Blocks => Text::Blocks,
            Why::ForcesWin => Text::ForcesWin,
            Why::HoldsDraw => Text::HoldsDraw,
            Why::LastsLongest => Text::LastsLongest,
        });
    }

    fn json(&self, _: Lang) -> Value {
        json!({ "move": self.cell.as_str(), "why": self.why })
    }
}
