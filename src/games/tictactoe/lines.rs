//! Tic-tac-toe on a terminal: what is said of it, and its board in line mode. Grids are ASCII:
//! box-drawing characters have no agreed width in East Asian terminals.

use serde_json::Value;

use super::board::Board;
use super::words::Text;
use super::{TicTacToe, json, picture};
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::{Arrow, Canvas, Cursor, Game, GameView, Perspective, Scratch, Size, View};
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

    fn opening(&self, perspective: Perspective, out: &mut StyledText) {
        Mark::introduce(perspective, out);
    }

    fn position(&self, perspective: Perspective, out: &mut StyledText) {
        grid(self.board, out);
        if !self.board.is_over() {
            self.board.mover().announce_turn(perspective, Text::HowToType, out);
        }
    }

    fn last_move(&self, perspective: Perspective, out: &mut StyledText) {
        self.announce_last(out);
        self.position(perspective, out);
    }

    fn picture(&self, _: Perspective, canvas: Canvas, out: &mut StyledText) {
        picture::draw(self, canvas, out);
    }

    fn least_size(&self) -> Size {
        picture::LEAST
    }

    fn mark(&self, seat: Seat) -> Option<&'static str> {
        Some(Mark::of(seat).as_str())
    }

    fn caption(&self, _: Perspective, _: bool, out: &mut StyledText) {
        self.announce_last(out);
    }

    fn keys(&self, is_my_turn: bool, _: &Scratch, lang: Lang) -> Vec<String> {
        Mark::keys(Text::Keys, is_my_turn, lang)
    }

    fn moves_made(&self) -> usize {
        self.moves().len()
    }

    fn slides(&self) -> Vec<View> {
        let earlier = self.steps().map(|(board, _)| Self { board, ..*self });
        earlier.chain([*self]).map(View::new).collect()
    }

    fn replay(&self, perspective: Perspective, out: &mut StyledText) {
        Mark::name_sides(perspective, out);
        for (before, cell) in self.steps() {
            announce(before.mover(), cell, out);
        }
        grid(self.board, out);
    }

    fn explain(&self, _: SeatResult, out: &mut StyledText) {
        out.push_phrase(match self.board.winner() {
            Some(mark) => Text::ThreeInARow { mark: mark.as_str() },
            None => Text::BoardFull,
        });
    }

    fn name_winner(&self, perspective: Perspective, winner: Seat, out: &mut StyledText) {
        Mark::of(winner).announce_win(perspective, out);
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
    fn announce_last(&self, out: &mut StyledText) {
        if let Some(&cell) = self.moves().last() {
            announce(self.board.mover().other(), cell, out);
        }
    }
}

fn announce(mark: Mark, cell: Cell, out: &mut StyledText) {
    mark.tell(Text::Plays { mark: &mark.as_str(), cell }, out);
}

/// The board in line mode, with a map of the free cells beside it.
fn grid(board: Board, out: &mut StyledText) {
    if out.format.reader {
        return grid_in_words(board, out);
    }
    let with_map = out.format.columns >= 34 && !board.is_over();
    out.end_row();
    out.push_str("     1   2   3  x");
    if with_map {
        out.push_str("      ").push_phrase(Text::FreeCells);
    }
    out.end_line();
    for (y, label) in [(1, " 1  "), (2, " 2  "), (3, " 3  ")] {
        out.push_str(label);
        for cell in Cell::row(y) {
            out.push_str(if cell.x() == 1 { " " } else { " | " });
            match board.at(cell) {
                Some(mark) => out.push_styled(mark.style(), mark.as_str()),
                None => out.push_str(" "),
            };
        }
        if with_map {
            out.push_str("          ");
            for cell in Cell::row(y) {
                let label = if board.at(cell).is_some() { "." } else { cell.as_str() };
                out.push_str(" ").push_str(label);
            }
        }
        out.end_row();
        out.push_str(if y < 3 { RULE } else { " y" }).end_row();
    }
}

pub fn grid_in_words(board: Board, out: &mut StyledText) {
    for y in 1..=3 {
        out.push_phrase(Text::Row { y });
        for cell in Cell::row(y) {
            out.push(cell).push_str(" ");
            match board.at(cell) {
                Some(mark) => out.push_str(mark.as_str()),
                None => out.push_phrase(Text::Free),
            };
            out.push_str(if cell.x() < 3 { ", " } else { "." });
        }
        out.end_line();
    }
}
