//! Ultimate on a terminal: what is said of it, and its boards in words. [`picture`] draws them.

use serde_json::Value;

use super::picture;
use super::position::{Move, Position};
use super::words::Text;
use super::{Ultimate, json};
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::{Arrow, Canvas, Cursor, Game, GameView, Perspective, Scratch, Size, View};
use crate::model::{Seat, SeatResult, Verdict};
use crate::text::{Lang, StyledText};

impl GameView for Ultimate {
    fn may_move(&self, seat: Seat) -> bool {
        Game::may_move(self, seat)
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.moves.len() > seat.index()
    }

    fn prompt(&self, seat: Seat, _: Lang) -> &'static str {
        Mark::of(seat).as_str()
    }

    fn opening(&self, perspective: Perspective, out: &mut StyledText) {
        Mark::introduce(perspective, out);
        out.line(Text::Goal);
    }

    fn position(&self, perspective: Perspective, out: &mut StyledText) {
        self.boards(false, out);
        if !self.position.is_over() {
            let how = match self.position.allowed().only() {
                Some(board) => Text::OnBoard { board },
                None => Text::OnAnyBoard { example: self.example(Some(Cell::CENTRE)) },
            };
            self.position.mover().announce_turn(perspective, how, out);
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
        let how = match self.position.allowed().only() {
            Some(board) => Text::KeysOnBoard { board },
            None => Text::KeysOnAnyBoard { example: self.example(Some(Cell::CENTRE)) },
        };
        Mark::keys(how, is_my_turn, lang)
    }

    fn moves_made(&self) -> usize {
        self.moves.len()
    }

    fn slides(&self) -> Vec<View> {
        (0..=self.moves.len()).map(|moves| View::new(self.rewound(moves))).collect()
    }

    fn replay(&self, perspective: Perspective, out: &mut StyledText) {
        Mark::name_sides(perspective, out);
        for (mut position, chosen) in self.steps() {
            position.play(chosen);
            announce(&position, chosen, out);
        }
        self.boards(true, out);
    }

    fn explain(&self, _: SeatResult, out: &mut StyledText) {
        out.push_phrase(match self.position.verdict() {
            Some(Verdict::Won(seat)) => Text::ThreeInALine { mark: Mark::of(seat).as_str() },
            _ => Text::AllClosed,
        });
    }

    fn name_winner(&self, perspective: Perspective, winner: Seat, out: &mut StyledText) {
        Mark::of(winner).announce_win(perspective, out);
    }

    /// The cursor stays on the boards that may be played on, and jumps over the others.
    fn press_arrow(&self, arrow: Arrow, scratch: &mut Scratch) {
        let allowed = self.position.allowed();
        let from = scratch.cursor.and_then(|Cursor(number)| Move::numbered(number));
        let to = match from.filter(|from| allowed.has(from.board)) {
            None => {
                let off_centre = |one: &Move| (one.board != Cell::CENTRE, one.cell != Cell::CENTRE);
                self.position.legal().min_by_key(off_centre)
            }
            Some(from) => std::iter::successors(beside(from, arrow), |&at| beside(at, arrow))
                .find(|to| allowed.has(to.board))
                .or(Some(from)),
        };
        scratch.cursor = to.map(|to| Cursor(to.number()));
    }

    fn json(&self) -> Value {
        json::state(self)
    }
}

impl Ultimate {
    fn announce_last(&self, out: &mut StyledText) {
        if let Some(&chosen) = self.moves.last() {
            announce(&self.position, chosen, out);
        }
    }

    pub(super) fn boards(&self, over: bool, out: &mut StyledText) {
        if out.format.reader {
            for board in Cell::all() {
                board_in_words(&self.position, board, out);
            }
        } else {
            out.end_line();
            picture::draw(self, Canvas { rows: 13, scratch: &Scratch::default(), over }, out);
        }
    }
}

/// The next cell that way, which may be on the next board.
fn beside(Move { board, cell }: Move, arrow: Arrow) -> Option<Move> {
    if let Some(cell) = cell.beside(arrow) {
        return Some(Move { board, cell });
    }
    let facing = match arrow {
        Arrow::Up | Arrow::Down => Cell::at(cell.x(), 4 - cell.y()),
        Arrow::Left | Arrow::Right => Cell::at(4 - cell.x(), cell.y()),
    };
    Some(Move { board: board.beside(arrow)?, cell: facing? })
}

fn announce(after: &Position, chosen: Move, out: &mut StyledText) {
    let mover = after.mover().other();
    let mark = &mover.as_str();
    let phrase = match after.owner(chosen.board) {
        Some(_) => Text::Takes { mark, chosen },
        None if after.is_closed(chosen.board) => Text::Fills { mark, chosen },
        None => Text::Plays { mark, chosen },
    };
    mover.tell(phrase, out);
}

fn board_in_words(position: &Position, board: Cell, out: &mut StyledText) {
    let cells_of = |mark| {
        let theirs = Cell::all().filter(|&cell| position.at(Move { board, cell }) == mark);
        Vec::from_iter(theirs.map(Cell::as_str))
    };
    out.push_phrase(Text::BoardOpen { board });
    match position.owner(board) {
        Some(mark) => out.line(Text::BoardWon { mark: mark.as_str() }),
        None if position.is_closed(board) => out.line(Text::BoardFull),
        None if cells_of(None).len() == 9 => out.line(Text::BoardEmpty),
        None => {
            for mark in [Mark::X, Mark::O].into_iter().filter(|&m| !cells_of(Some(m)).is_empty()) {
                let cells = &cells_of(Some(mark)).join(", ");
                out.push_phrase(Text::MarksOn { mark: mark.as_str(), cells });
            }
            out.line(Text::FreeCells { cells: &cells_of(None).join(", ") });
        }
    }
}
