//! Tic-tac-toe, between two people or against the computer.

mod advice;
mod board;
mod computer;
mod picture;
#[cfg(test)]
mod tests;
mod words;

use rand::rngs::StdRng;

pub use advice::{hint, review};
pub use computer::Level;
pub use words::IllegalMove;

use super::{Entry, Game, Ranking, Viewer};
use crate::model::{Seat, Verdict};
use crate::text::Word;
use board::{Board, Cell, Mark};
use words::Text;

pub const BETWEEN_PEOPLE: Entry = Entry {
    word: Word::new("tictactoe", "틱택토").or(&["ttt", "tic-tac-toe"]),
    args: Word::new("", ""),
    moves: Word::new("1-9, or x y", "1-9 또는 x y"),
    title: &Text::Title,
    blurb: &Text::Blurb,
    rules: |_, page| page.line(Text::Rules),
    people: 2,
    computer: false,
    coached: true,
    ranking: Ranking::Rating,
};

pub const AGAINST_COMPUTER: Entry = Entry {
    word: Word::new("computer", "컴퓨터"),
    args: Word::new("[easy|normal|hard]", "[쉬움|보통|어려움]"),
    title: &Text::ComputerTitle,
    blurb: &Text::ComputerBlurb,
    people: 1,
    computer: true,
    ranking: Ranking::Unranked,
    ..BETWEEN_PEOPLE
};

/// A game with its moves in order. It hides nothing, so it is its own view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TicTacToe {
    board: Board,
    /// Only as many as the board has marks mean anything.
    order: [Cell; 9],
    level: Option<Level>,
}

impl TicTacToe {
    pub fn against(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    pub fn restore(transcript: &str) -> Option<Self> {
        let mut game = Self::default();
        for cell in transcript.split_whitespace() {
            game.play(game.board.mover().seat(), Cell::parse(cell).ok()?).ok()?;
        }
        Some(game)
    }

    fn moves(&self) -> &[Cell] {
        &self.order[..self.board.marks()]
    }

    /// Each move, with the board as it was before it.
    fn steps(&self) -> impl Iterator<Item = (Board, Cell)> {
        self.moves().iter().scan(Board::default(), |board, &cell| {
            Some((std::mem::replace(board, board.with(cell)), cell))
        })
    }
}

impl Game for TicTacToe {
    type Move = Cell;
    type IllegalMove = IllegalMove;
    type View = Self;

    fn parse(&self, text: &str) -> Result<Cell, IllegalMove> {
        Cell::parse(text)
    }

    fn play(&mut self, seat: Seat, cell: Cell) -> Result<(), IllegalMove> {
        if !self.may_move(seat) {
            return Err(IllegalMove::NotYourTurn);
        }
        if self.board.at(cell).is_some() {
            let free = self.board.free().next().unwrap_or(cell);
            return Err(IllegalMove::Taken { cell: cell.number(), free: free.number() });
        }
        self.order[self.board.marks()] = cell;
        self.board = self.board.with(cell);
        Ok(())
    }

    fn may_move(&self, seat: Seat) -> bool {
        self.board.mover().seat() == seat && !self.board.is_over()
    }

    fn verdict(&self) -> Option<Verdict> {
        match self.board.winner() {
            Some(mark) => Some(Verdict::Won(mark.seat())),
            None => self.board.is_over().then_some(Verdict::Drawn),
        }
    }

    fn view(&self, _: Viewer) -> Self {
        *self
    }

    /// The cells in order: `5 1 9`.
    fn transcript(&self) -> String {
        let cells: Vec<&str> = self.moves().iter().map(|cell| cell.as_str()).collect();
        cells.join(" ")
    }

    fn computer_move(&self, rng: &mut StdRng) -> Option<Cell> {
        self.level?.choose(self.board, rng)
    }
}

impl Mark {
    fn seat(self) -> Seat {
        Seat(self as u8)
    }

    fn of(seat: Seat) -> Self {
        if seat == Self::X.seat() { Self::X } else { Self::O }
    }
}
