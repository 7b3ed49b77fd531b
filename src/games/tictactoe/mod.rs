//! Tic-tac-toe, between two people or against the computer.

mod advice;
mod board;
mod computer;
mod json;
mod lines;
mod page;
mod picture;
mod review;
#[cfg(test)]
mod tests;
mod words;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::cell::Cell;
use super::mark::Mark;
use super::{Advice, Analysis, Game, GameInfo, Level, Options, Viewer, boxed};
use crate::model::{Ranking, Seat, Verdict};
use crate::text::Word;
use board::{Board, parse_cell};
use words::{IllegalMove, Text};

pub const GAME: GameInfo = GameInfo {
    word: Word::new("tictactoe", "틱택토").or(&["ttt", "tic-tac-toe"]),
    seats: 2,
    is_puzzle: false,
    options: &[Options::NONE],
    arguments: Word::NONE,
    ranking: Ranking::Rating,
    title: |_| Word::new("tic-tac-toe", "틱택토"),
    blurb: Word::new("Tic-tac-toe against another person", "다른 사람과 틱택토"),
    moves: |_| Word::new("1-9, or x y", "1-9 또는 x y"),
    rules: |_, _, out| out.line(Text::Rules),
    start: |_, _, _, _| boxed(TicTacToe::default()),
    restore: |_, transcript| TicTacToe::restore(transcript).map(boxed),
    page: page::PAGE,
    #[cfg(test)]
    test_support: tests::SUPPORT,
};

/// A game with its moves in order. It hides nothing, so it is its own view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct TicTacToe {
    board: Board,
    /// The cells in the order that they were played. Those past the last move are unused.
    order: [Cell; 9],
}

impl TicTacToe {
    fn restore(transcript: &str) -> Option<Self> {
        let mut game = Self::default();
        for cell in transcript.split_whitespace() {
            game.play(game.board.mover().seat(), parse_cell(cell).ok()?).ok()?;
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
        parse_cell(text)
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
}

impl Analysis for TicTacToe {
    /// The whole game is solved once and then looked up, so any budget is enough.
    fn computer_move(&self, _: Seat, level: Level, _: u32, rng: &mut StdRng) -> Option<String> {
        computer::candidates(level, self.board).choose(rng).map(Cell::to_string)
    }

    fn hint(&self, _: Seat, _: u32) -> Option<Box<dyn Advice>> {
        Some(Box::new(advice::hint(self.board)?))
    }

    fn review(&self, seat: Seat, _: u32) -> Option<Box<dyn Advice>> {
        Some(Box::new(review::review(self, Mark::of(seat))))
    }
}
