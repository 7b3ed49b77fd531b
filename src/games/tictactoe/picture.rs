//! Tic-tac-toe on a terminal. Grids are ASCII: box-drawing characters have no agreed width in
//! East Asian terminals.

use std::fmt::Display;

use serde_json::{Value, json};

use super::TicTacToe;
use super::board::{Board, Cell, Mark};
use super::words::Text;
use crate::games::{Arrow, Canvas, Cast, Cursor, Game, Scene};
use crate::model::{Fate, Seat};
use crate::text::{Lang, Look, Page, Phrase, Style};

const RULE: &str = "    ---+---+---";

impl Scene for TicTacToe {
    fn may_move(&self, seat: Seat) -> bool {
        Game::may_move(self, seat)
    }

    fn prompt(&self, seat: Seat, _: Lang) -> &'static str {
        Mark::of(seat).as_str()
    }

    fn opening(&self, cast: Cast, page: &mut Page) {
        let (Some(me), Some(other)) = (cast.me, cast.opponent()) else {
            return;
        };
        let look = page.look;
        let (mark, who) = (&painted(Mark::of(me), look), &cast.who(other).to(look.lang));
        page.word(Text::YouPlay { mark, who });
        if let Some(level) = self.level {
            page.push(" (").push(level.word().text(look.lang)).push(")");
        }
        page.push(".").end();
    }

    fn position(&self, cast: Cast, page: &mut Page) {
        grid(self.board, page);
        self.turn(cast, Text::HowToType, page);
    }

    fn last_move(&self, cast: Cast, page: &mut Page) {
        self.announce_last(page);
        self.position(cast, page);
    }

    fn picture(&self, cast: Cast, canvas: Canvas, page: &mut Page) {
        let roomy = canvas.rows >= 11;
        let gap = |page: &mut Page| {
            if roomy {
                page.end();
            }
        };
        gap(page);
        self.opening(cast, page);
        if cast.me.is_none() {
            let look = page.look;
            for seat in cast.seats() {
                page.put(painted(Mark::of(seat), look)).push(": ");
                page.word(cast.who(seat)).push("   ");
            }
            page.end();
        }
        gap(page);
        for cell in Cell::all() {
            page.push(if cell.x() == 1 { "    " } else { "|" });
            self.spot(cell, canvas.cursor == Some(Cursor(cell.number())), page);
            match cell.number() {
                3 | 6 => page.push("\n").push(RULE).end(),
                9 => page.end(),
                _ => {}
            }
        }
        gap(page);
        self.announce_last(page);
        if !canvas.over {
            self.turn(cast, Text::HowToPoint, page);
        }
    }

    fn replay(&self, _: Cast, page: &mut Page) {
        for (before, cell) in self.steps() {
            announce(before.mover(), cell, page);
        }
        grid(self.board, page);
    }

    fn explain(&self, _: Fate, page: &mut Page) {
        page.word(match self.board.winner() {
            Some(mark) => Text::ThreeInARow { mark: mark.as_str() },
            None => Text::BoardFull,
        });
    }

    fn name_winner(&self, cast: Cast, winner: Seat, page: &mut Page) {
        let who = &cast.who(winner).to(page.look.lang);
        page.word(Text::Wins { mark: Mark::of(winner).as_str(), who });
    }

    /// The first press only brings the cursor up, on a free cell.
    fn steer(&self, from: Option<Cursor>, arrow: Arrow) -> Option<Cursor> {
        let to = match from.and_then(|Cursor(number)| Cell::numbered(number)) {
            None => self.board.free().min_by_key(|&cell| cell != Cell::CENTRE)?,
            Some(cell) => match arrow {
                Arrow::Up => Cell::at(cell.x(), cell.y() - 1),
                Arrow::Down => Cell::at(cell.x(), cell.y() + 1),
                Arrow::Left => Cell::at(cell.x() - 1, cell.y()),
                Arrow::Right => Cell::at(cell.x() + 1, cell.y()),
            }
            .unwrap_or(cell),
        };
        Some(Cursor(to.number()))
    }

    fn json(&self) -> Value {
        let cells = Cell::all().map(|cell| self.board.at(cell).map_or(".", Mark::as_str));
        let moves = self.moves().iter().map(|cell| cell.number());
        json!({"board": String::from_iter(cells), "moves": Value::from_iter(moves)})
    }
}

impl TicTacToe {
    fn announce_last(&self, page: &mut Page) {
        if let Some(&cell) = self.moves().last() {
            announce(self.board.mover().other(), cell, page);
        }
    }

    fn turn(&self, cast: Cast, how: Text, page: &mut Page) {
        match self.board.mover().seat() {
            _ if self.board.is_over() => {}
            seat if cast.me == Some(seat) => page.styled(Style::Good, Text::YourTurn).say(how),
            seat => cast.wait_for(seat, page),
        }
    }

    /// One cell in screen mode. Brackets carry the meaning; colour only repeats it.
    fn spot(&self, cell: Cell, pointed: bool, page: &mut Page) {
        let mark = self.board.at(cell);
        let text = mark.map_or(cell.as_str(), Mark::as_str);
        let (left, right, style) = match mark {
            _ if pointed => ('[', ']', Style::Inverse),
            None => (' ', ' ', Style::Dim),
            Some(mark) if self.board.makes_line(mark, cell) => ('*', '*', Style::GreenLamp),
            Some(mark) if self.moves().last() == Some(&cell) => ('(', ')', style(mark)),
            Some(mark) => (' ', ' ', style(mark)),
        };
        page.paint(style, format_args!("{left}{text}{right}"));
    }
}

fn style(mark: Mark) -> Style {
    match mark {
        Mark::X => Style::Cyan,
        Mark::O => Style::Magenta,
    }
}

fn painted(mark: Mark, look: Look) -> impl Display {
    look.paint(style(mark), mark.as_str())
}

fn announce(mark: Mark, cell: Cell, page: &mut Page) {
    page.say(Text::Plays { mark: &painted(mark, page.look), cell });
}

fn row(y: u8) -> impl Iterator<Item = Cell> {
    (1..=3).filter_map(move |x| Cell::at(x, y))
}

/// The board in line mode, with a map of the free cells beside it.
fn grid(board: Board, page: &mut Page) {
    if page.look.reader {
        return grid_in_words(board, page);
    }
    let with_map = page.look.columns >= 34 && !board.is_over();
    page.end();
    page.push("     1   2   3  x");
    if with_map {
        page.push("      ").word(Text::FreeCells);
    }
    page.end();
    for (y, label) in [(1, " 1   "), (2, " 2   "), (3, " 3   ")] {
        for cell in row(y) {
            page.push(if cell.x() == 1 { label } else { " | " });
            match board.at(cell) {
                Some(mark) => page.paint(style(mark), mark.as_str()),
                None => page.push(" "),
            };
        }
        for cell in row(y).filter(|_| with_map) {
            page.push(if cell.x() == 1 { "           " } else { " " });
            page.push(board.at(cell).map_or(cell.as_str(), |_| "."));
        }
        page.end();
        page.push(if y < 3 { RULE } else { " y" }).end();
    }
}

fn grid_in_words(board: Board, page: &mut Page) {
    for y in 1..=3 {
        page.word(Text::Row { y });
        for cell in row(y) {
            page.put(cell).push(" ");
            match board.at(cell) {
                Some(mark) => page.push(mark.as_str()),
                None => page.word(Text::Free),
            };
            page.push(if cell.x() < 3 { ", " } else { "." });
        }
        page.end();
    }
}
