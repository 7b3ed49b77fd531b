//! Tic-tac-toe on a terminal: what is said of it, and its board in line mode. Grids are ASCII:
//! box-drawing characters have no agreed width in East Asian terminals.

use serde_json::Value;

use super::board::Board;
use super::words::Text;
use super::{TicTacToe, json, picture};
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::{Arrow, Canvas, Cursor, Game, GameView, Perspective, Scratch, Size};
use crate::model::{Seat, SeatResult};
use crate::text::{Lang, StyledText};

const RULE: &str = "    ---+---+---";

impl GameView for TicTacToe {
    fn may_move(&self, seat: Seat) -> bool {
        Game::may_move(self, seat)
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.moves().len() > seat.index()
    }

    fn prompt(&self, seat: Seat, _: Lang) -> &'static str {
        Mark::of(seat).as_str()
    }

    fn opening(&self, perspective: Perspective, page: &mut StyledText) {
        Mark::introduce(perspective, page);
    }

    fn position(&self, perspective: Perspective, page: &mut StyledText) {
        grid(self.board, page);
        if !self.board.is_over() {
            self.board.mover().announce_turn(perspective, Text::HowToType, page);
        }
    }

    fn last_move(&self, perspective: Perspective, page: &mut StyledText) {
        self.announce_last(page);
        self.position(perspective, page);
    }

    fn picture(&self, _: Perspective, canvas: Canvas, page: &mut StyledText) {
        picture::draw(self, canvas, page);
    }

    fn least_size(&self) -> Size {
        picture::LEAST
    }

    fn mark(&self, seat: Seat) -> Option<&'static str> {
        Some(Mark::of(seat).as_str())
    }

    fn caption(&self, _: Perspective, _: bool, page: &mut StyledText) {
        self.announce_last(page);
    }

    fn keys(&self, is_my_turn: bool, _: &Scratch, lang: Lang) -> Vec<String> {
        Mark::keys(Text::Keys, is_my_turn, lang)
    }

    fn replay(&self, _: Perspective, page: &mut StyledText) {
        for (before, cell) in self.steps() {
            announce(before.mover(), cell, page);
        }
        grid(self.board, page);
    }

    fn explain(&self, _: SeatResult, page: &mut StyledText) {
        page.push_phrase(match self.board.winner() {
            Some(mark) => Text::ThreeInARow { mark: mark.as_str() },
            None => Text::BoardFull,
        });
    }

    fn name_winner(&self, perspective: Perspective, winner: Seat, page: &mut StyledText) {
        Mark::of(winner).announce_win(perspective, page);
    }

    /// The first press only brings the cursor up, on a free cell.
    fn press_arrow(&self, arrow: Arrow, scratch: &mut Scratch) {
        let to = match scratch.cursor.and_then(|Cursor(number)| Cell::numbered(number)) {
            None => self.board.free().min_by_key(|&cell| cell != Cell::CENTRE),
            Some(cell) => cell.beside(arrow).or(Some(cell)),
        };
        scratch.cursor = to.map(|to| Cursor(to.number()));
    }

    fn json(&self) -> Value {
        json::state(self)
    }
}

impl TicTacToe {
    fn announce_last(&self, page: &mut StyledText) {
        if let Some(&cell) = self.moves().last() {
            announce(self.board.mover().other(), cell, page);
        }
    }
}

fn announce(mark: Mark, cell: Cell, page: &mut StyledText) {
    mark.tell(Text::Plays { mark: &mark.as_str(), cell }, page);
}

/// The board in line mode, with a map of the free cells beside it.
fn grid(board: Board, page: &mut StyledText) {
    if page.format.reader {
        return grid_in_words(board, page);
    }
    let with_map = page.format.columns >= 34 && !board.is_over();
    page.end_line();
    page.push_str("     1   2   3  x");
    if with_map {
        page.push_str("      ").push_phrase(Text::FreeCells);
    }
    page.end_line();
    for y in 1..=3 {
        page.push_str(" ").push(y).push_str("  ");
        for cell in Cell::row(y) {
            page.push_str(if cell.x() == 1 { " " } else { " | " });
            match board.at(cell) {
                Some(mark) => page.push_styled(mark.style(), mark.as_str()),
                None => page.push_str(" "),
            };
        }
        if with_map {
            page.push_str("          ");
            for cell in Cell::row(y) {
                let label = if board.at(cell).is_some() { "." } else { cell.as_str() };
                page.push_str(" ").push_str(label);
            }
        }
        page.end_line();
        page.push_str(if y < 3 { RULE } else { " y" }).end_line();
    }
}

fn grid_in_words(board: Board, page: &mut StyledText) {
    for y in 1..=3 {
        page.push_phrase(Text::Row { y });
        for cell in Cell::row(y) {
            page.push(cell).push_str(" ");
            match board.at(cell) {
                Some(mark) => page.push_str(mark.as_str()),
                None => page.push_phrase(Text::Free),
            };
            page.push_str(if cell.x() < 3 { ", " } else { "." });
        }
        page.end_line();
    }
}
