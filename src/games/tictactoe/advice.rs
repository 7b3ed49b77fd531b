//! Hints and reviews, from perfect play.

use std::cmp::Ordering;

use serde::Serialize;
use serde_json::{Value, json};

use super::TicTacToe;
use super::board::Board;
use super::computer::{best_moves, value};
use super::words::Text;
use crate::games::Advice;
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::text::{Style, StyledText};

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

    fn json(&self) -> Value {
        json!({ "move": self.cell.as_str(), "why": self.why })
    }
}

/// The result that a mistake gave up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ThrewAway {
    Win,
    Draw,
}

/// One move of a review.
#[derive(Debug)]
pub struct Note {
    pub mark: Mark,
    pub cell: Cell,
    /// What the move lost, and the move that would have kept it.
    pub mistake: Option<(ThrewAway, Cell)>,
}

#[derive(Debug)]
pub struct Review(pub Vec<Note>);

pub(super) fn review(game: &TicTacToe) -> Review {
    let note = |(board, cell): (Board, Cell)| {
        let lost = match (value(board).signum(), -value(board.with(cell)).signum()) {
            (1, ..1) => Some(ThrewAway::Win),
            (0, -1) => Some(ThrewAway::Draw),
            _ => None,
        };
        let better = hint(board).map(|hint| hint.cell);
        Note { mark: board.mover(), cell, mistake: lost.zip(better) }
    };
    Review(game.steps().map(note).collect())
}

impl Advice for Review {
    fn tell(&self, out: &mut StyledText) {
        out.push_styled_phrase(Style::Bold, Text::Review).end_line();
        for (index, &Note { mark, cell, mistake }) in self.0.iter().enumerate() {
            out.push_phrase(Text::Step { number: index + 1, mark: mark.as_str(), cell });
            if let Some((lost, better)) = mistake {
                let text = match lost {
                    ThrewAway::Win => Text::LostWin { better },
                    ThrewAway::Draw => Text::LostDraw { better },
                };
                out.push_styled_phrase(Style::Bad, text);
            }
            out.end_line();
        }
        if self.0.iter().all(|note| note.mistake.is_none()) {
            out.line(Text::Flawless);
        }
    }

    fn json(&self) -> Value {
        let moves = self.0.iter().map(|note| {
            json!({
                "mark": note.mark.as_str(),
                "move": note.cell.as_str(),
                "threw_away": note.mistake.map(|(lost, _)| lost),
                "best": note.mistake.map(|(_, cell)| cell.as_str()),
            })
        });
        json!({ "moves": Vec::from_iter(moves) })
    }
}
